"""Sends heroes to an inner structure that minions are destroying."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid
from gankai.bots.director.context import TeamContext
from gankai.bots.director.tactic import Tactic
from gankai.bots.director.waves import cover_task, falls_in, wave_lasts

_DIRE: Final = 45.0
"""Seconds. A structure that would fall sooner than this cannot wait for a hero to be free."""

_LASTS: Final = 4.0
"""Seconds for which the heroes stay after the last hit on it."""

_LATE: Final = 12.0
"""Seconds by which a hero may be too late for the last structure, and still try."""


@final
class SaveBase(Tactic):
    about: ClassVar[str] = (
        "Takes up to two heroes from any job for an inner structure that minions are destroying, "
        "unless we would win first."
    )

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        free = list(team.free)
        worth = team.worth
        for front in team.world.fronts:
            tower = front.our_structure
            if tower is None or not worth.ours.is_inner(tower) or team.sent_to(tower):
                continue
            seconds = falls_in(tower, front, team)
            if seconds >= min(_DIRE, team.wins_in()):
                continue
            ends = worth.ours.ends_match([tower])
            # Minions take the core while its defenders chase heroes, so then no fight interrupts.
            bid = Bid("minions are felling our base", job=front.path, seconds=_LASTS, urgent=ends)
            bid.price("the structure", worth.win if ends else worth.structure(tower))
            in_time = min(wave_lasts(front, team), seconds + (_LATE if ends else 0.0))
            # Where the match hangs on it, one may be slow or be called away.
            for trip, mate in team.nearest(free, tower)[: 2 if worth.ours.is_vital(tower) else 1]:
                if trip < in_time:
                    bid.add(mate.id, cover_task(mate, front, tower, team))
                    free.remove(mate)
            if bid.tasks:
                bids.append(bid)
        return bids
