"""A series of matches between two entrants, and what is said of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from gankai import Command, ControllerFactory, Description, Match, Observation, Team, opponent
from gankai.lab.interval import score_interval
from puffer.adapter import POLICY, SCRIPT, PufferMoba
from puffer.rules import Control
from puffer.stuck import StuckTimer

_game = cache(PufferMoba)
_VERDICTS = {1.0: "won", 0.5: "drew", 0.0: "lost"}


class Script:
    """Holds the seat of a team that the game plays itself. A replay shows the class's name."""

    def __init__(self, description: Description, team: Team, seed: int) -> None:
        pass

    def step(self, observation: Observation) -> list[Command]:
        return []


class Policy(Script):
    """The same, for the trained policy."""


_NATIVE: dict[str, ControllerFactory] = {SCRIPT: Script, POLICY: Policy}


class Outcome(NamedTuple):
    """One match, for the first entrant. A match that time ends is a draw."""

    score: float
    minutes: float
    stuck: float
    """The longest that one of its heroes was, in seconds."""
    line: str


@dataclass(frozen=True)
class Series:
    """An entrant is a team spec, or the game's own `script` or `policy`."""

    ours: str
    theirs: str
    control: Control = Control.ROUTED
    fog: bool = False
    minutes: float = 15.0
    record: Path | None = None
    """A folder for the replays."""

    def side(self, seed: int) -> Team:
        """Ours. The policy was trained as blue alone, and other entrants change sides."""
        if POLICY in (self.ours, self.theirs):
            return Team.BLUE if self.ours == POLICY else Team.RED
        return Team.RED if seed % 2 else Team.BLUE

    def play(self, seed: int) -> Outcome:
        """Plays one match."""
        game, side = _game(self.control, self.fog), self.side(seed)
        entrants = {side: self.ours, opponent(side): self.theirs}
        game.native = {team: who for team, who in entrants.items() if who in (SCRIPT, POLICY)}
        blue, red = (_NATIVE.get(entrants[team], entrants[team]) for team in (Team.BLUE, Team.RED))
        replay = self.record and self.record / f"puffer-{seed}.replay"
        timer = StuckTimer(side, game.describe().tick)
        with Match(
            game, blue, red, seed=seed, minutes=self.minutes, replay=replay, reasons=bool(replay)
        ) as match:
            match.watchers.append(timer)
            result = match.run()
        score = 0.5 if result.winner is None else float(result.winner is side)
        towers = {Team.BLUE: result.towers_destroyed.blue, Team.RED: result.towers_destroyed.red}
        us = [hero for hero in result.heroes if hero.team is side]
        them = [hero for hero in result.heroes if hero.team is not side]
        line = (
            f"seed {seed}, {side.value}: {_VERDICTS[score]} in {result.seconds / 60:.1f} min; "
            f"towers {towers[side]}-{towers[opponent(side)]}, "
            f"kills {sum(h.deaths for h in them)}-{sum(h.deaths for h in us)}, "
            f"levels {sum(h.level for h in us)}-{sum(h.level for h in them)}"
        )
        if timer.longest:
            line += f"; stuck {timer.longest:.1f} s ({timer.hero}, until {timer.ended_at:.0f} s)"
        return Outcome(score, result.seconds / 60, timer.longest, line)

    def summary(self, outcomes: Sequence[Outcome]) -> str:
        """The score with its 95% interval, the matches' lengths, and the longest time stuck."""
        scores, lengths = [one.score for one in outcomes], [one.minutes for one in outcomes]
        counts = ", ".join(f"{word} {scores.count(score)}" for score, word in _VERDICTS.items())
        score, low, high = score_interval([[score] for score in scores])
        return (
            f"{self.ours} against {self.theirs}: {counts}. "
            f"Score {score:.2f} (95% interval {low:.2f} to {high:.2f}).\n"
            f"Minutes: {min(lengths):.1f} to {max(lengths):.1f}, median {median(lengths):.1f}. "
            f"Longest stuck: {max(one.stuck for one in outcomes):.1f} s."
        )
