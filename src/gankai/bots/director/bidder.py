"""A tactic as the roster sees it: with a name, a priority, and rivals of the same."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.bid import Bid
from gankai.bots.director.context import TeamContext
from gankai.bots.director.tactic import Tactic, name_of


@final
class Bidder:
    """One team's instance of a tactic, with its name and priority in the roster."""

    def __init__(self, tactic: Tactic, priority: int) -> None:
        self.tactic: Final = tactic
        self.name: Final = name_of(type(tactic))
        tactic.name = self.name
        self.priority: Final = priority
        self.layer: Final = type(tactic).layer

    def ask(self, team: TeamContext) -> list[Bid]:
        """Its bids for `team.free`, marked as its own and ranked."""
        bids = self.tactic.bids(team)
        for bid in bids:
            bid.tactic, bid.priority, bid.layer = self.name, self.priority, self.layer
            bid.made_at = team.now
            bid.held_until = team.now + bid.seconds
            bid.rank = bid.worth
            running = team.running_job(self.name, bid.job)
            if running is not None:
                bid.held_until = max(bid.held_until, running.held_until)
                bid.rank *= team.params.director.loyalty
        return bids


def in_tiers(bidders: list[Bidder]) -> list[list[Bidder]]:
    """Groups of one layer and priority, in the order in which they bid."""
    tiers: dict[tuple[int, int], list[Bidder]] = {}
    for bidder in bidders:
        tiers.setdefault((bidder.layer.value, -bidder.priority), []).append(bidder)
    return [tiers[key] for key in sorted(tiers)]
