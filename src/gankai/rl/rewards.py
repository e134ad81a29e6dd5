"""The reward function."""

import math
from dataclasses import asdict, dataclass
from numbers import Real
from typing import Self

from gankai.errors import InputError, Problem
from gankai.game import Kind, Observation, Team, opponent


@dataclass(frozen=True, kw_only=True)
class Rewards:
    """The weight of each term. A step's reward is the sum of the terms' changes."""

    win: float = 10.0
    """For the whole team, which loses as much by a defeat. A draw or a time-out pays nothing."""
    structure: float = 2.0
    """For the whole team: a full bar of an enemy structure's health. Its own costs as much."""
    kill: float = 1.0
    assist: float = 0.5
    death: float = -1.0
    last_hit: float = 0.05
    level: float = 0.2
    team_spirit: float = 0.0
    """The share of a hero's own terms that is replaced by its team's mean, bots included."""

    def __post_init__(self) -> None:
        for name, weight in asdict(self).items():
            if not isinstance(weight, Real) or not math.isfinite(weight):
                raise InputError(Problem(f"is {weight!r}", "Give a number.", place=name))
            object.__setattr__(self, name, float(weight))  # A NumPy float32 would round the totals.
        if not 0 <= self.team_spirit <= 1:
            fix = "Give a share from 0 to 1."
            raise InputError(Problem(f"is {self.team_spirit:g}", fix, place="team_spirit"))

    @classmethod
    def sparse(cls) -> Self:
        """1 for a win, -1 for a defeat, and nothing else."""
        return cls(win=1, structure=0, kill=0, assist=0, death=0, last_hit=0, level=0)


def scores(weights: Rewards, view: Observation, winner: Team | None) -> dict[int, float]:
    """The running total of each hero of the view's team, of which a reward is the difference."""
    own = {
        player.hero: weights.kill * player.kills
        + weights.assist * player.assists
        + weights.death * player.deaths
        + weights.last_hit * player.last_hits
        + weights.level * player.level
        for player in view.players
        if player.team is view.team
    }
    lead = sum(
        unit.hp / unit.max_hp * (1 if unit.team is view.team else -1)
        for unit in view.units
        if unit.kind is Kind.TOWER or unit.kind is Kind.CORE
    )
    shared = weights.structure * lead + weights.team_spirit * sum(own.values()) / len(own)
    shared += weights.win * ((winner is view.team) - (winner is opponent(view.team)))
    return {hero: shared + (1 - weights.team_spirit) * score for hero, score in own.items()}
