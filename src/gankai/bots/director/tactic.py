"""The base classes of the director's parts: tactics, and the analyses that they share."""

# mypyc: compile

import re
from random import Random
from typing import ClassVar, Final, TypeVar, final

from mypy_extensions import mypyc_attr

from gankai.bots.director.bid import Bid, Layer
from gankai.bots.director.context import TeamContext
from gankai.bots.world.game_info import GameInfo
from gankai.reasons.record import Reason


class Analysis:
    """Knowledge that several tactics need, or that lasts from one update to the next."""

    def __init__(self, shared: "Analyses") -> None:
        """Override this to get, from `shared`, the analyses that this one builds on."""

    def update(self, team: TeamContext) -> None:
        """Called once at each update of the director, before any tactic bids."""
        raise NotImplementedError

    def report(self, team: TeamContext, reason: Reason) -> None:
        """Adds what it has found to the director's reason."""


_Kind = TypeVar("_Kind", bound=Analysis)


@final
class Analyses:
    """One team's analyses. Each is made when it is first asked for, so unused ones cost nothing."""

    def __init__(self, rules: GameInfo, random: Random) -> None:
        self.rules: Final = rules
        self.random: Final = random
        self.all: Final[list[Analysis]] = []
        """Each comes after those that it builds on."""

    def get(self, kind: type[_Kind]) -> _Kind:
        """The team's one analysis of that class."""
        for analysis in self.all:
            if type(analysis) is kind:
                return analysis
        made = kind(self)
        self.all.append(made)
        return made


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactic:
    """One thing that a team can do together. It reads the world, bids, and changes nothing."""

    about: ClassVar[str] = ""
    stage: ClassVar[int] = 2
    """The lowest `stage` of a profile that plays it."""
    layer: ClassVar[Layer] = Layer.JOB
    priority: ClassVar[int] = 50
    """For a pack's tactic, from 1 to 99. The built-in ones have theirs in one list."""
    name: str = ""
    """What profiles and reasons call it. The director sets it."""

    def __init__(self, shared: Analyses) -> None:
        """Override this to get the analyses that `bids` reads."""

    def bids(self, team: TeamContext) -> list[Bid]:
        """What it would do with `team.free`. It is asked again if another bid takes any of them."""
        raise NotImplementedError

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        """Whether one of its standing bids still has a use for that hero."""
        return True


def name_of(tactic: type) -> str:
    """What profiles and reasons call a tactic: `MeetWave` is `meet_wave`."""
    return re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", tactic.__name__).lower()
