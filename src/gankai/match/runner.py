"""A match of any game, from its first tick to its result."""

import math
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from types import TracebackType
from typing import Self, cast

from gankai.bots import Bots
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.compiled import is_compiled
from gankai.errors import InputError, Problem
from gankai.game import BOT, HUMAN, Controller, ControllerFactory, Game, Team
from gankai.match.hashing import controller_seed, next_hash
from gankai.match.loop import Seat, TickLoop, Watcher, combine_watchers
from gankai.match.recording import MatchRecorder
from gankai.match.result import Result, TowerCounts, scores, standing_towers
from gankai.match.seating import TAKEOVER, SupportsHandOver
from gankai.match.spec import TeamSpec

DEFAULT_MINUTES = 60.0
MAX_MINUTES = 1440.0

ControllerSource = str | ControllerFactory
"""A team spec, or anything that makes a controller from the description, the side and a seed."""

Side = ControllerSource | Mapping[str, ControllerSource]
"""One entrant for the whole team, or one for each seat: `{BOT: "hard", HUMAN: person}`."""


class Match:
    """Resets `game` from `seed` and plays it, until it names a winner or `minutes` have passed.

    With `replay`, the match is recorded to that file, and with `reasons` so is why each decision
    was made. A recorded match that may be left unfinished belongs in a `with` block. `force` lets
    the replay replace a file of another kind. If the replay cannot be written, as on a full disk,
    the match is played to its end and `result` is set before InputError is raised.
    """

    def __init__(
        self,
        game: Game,
        blue: Side = DEFAULT_PROFILE,
        red: Side = DEFAULT_PROFILE,
        *,
        seed: int = 0,
        minutes: float = DEFAULT_MINUTES,
        replay: Path | str | None = None,
        reasons: bool = False,
        force: bool = False,
    ) -> None:
        check_minutes(minutes)
        if reasons and replay is None:
            cause = "reasons are kept in a replay, and none is being recorded"
            raise InputError(Problem(cause, "Name a replay file too.", place="reasons"))
        game.reset(seed)
        self.game = game
        self.description = game.describe()
        self.seed = seed
        self.result: Result | None = None
        """Set once the match is over."""
        self.watchers: list[Watcher] = []
        """Each is shown every tick that is played after it was added."""
        self.spec_controllers: list[tuple[TeamSpec, Controller]] = []
        """The controllers that were made from team specs."""
        self.players: dict[Team, int] = {}
        """The hero of each player whom a team spec has seated."""
        self._hand_overs: list[tuple[int, int, str]] = []
        """Pending changes of seat, as (tick, hero, seat), with the next one last."""

        self._towers = [standing_towers(game.observe(team)) for team in (Team.BLUE, Team.RED)]
        self._winner: Team | None = None
        self._open = ExitStack()
        self._recording: MatchRecorder | None = None
        with self._closing_on_error():
            seats = self._seat(blue, Team.BLUE), self._seat(red, Team.RED)
        self._names = [" + ".join(seat.label for seat in side) for side in seats]
        for at, team in enumerate((Team.BLUE, Team.RED)):
            if team in self.players:
                self._names[at] = seats[at][0].label
        self._controllers = [seat.controller for side in seats for seat in side]
        self._loop = TickLoop(game, *seats)
        self._hand_over()
        self._minute = self._ticks_in(60)
        self._limit = self._ticks_in(minutes * 60)
        self._hash = b""
        self._cpu_seconds = 0.0
        if replay is not None:
            explainers = self._controllers if reasons else []
            with self._closing_on_error():
                self._recording = self._open.enter_context(
                    MatchRecorder(
                        Path(replay), game, seed, *self._names, explainers=explainers, force=force
                    )
                )

    @property
    def ticks(self) -> int:
        """How many ticks have been played."""
        return self._loop.ticks

    @property
    def adapted(self) -> bool:
        """Whether a team has played a warm match so far, adapting its skill to the player."""
        return any(getattr(one, "adapted", False) is True for one in self._controllers)

    @property
    def seconds(self) -> float:
        """Seconds of game time that have been played."""
        return round(self.ticks * self.description.tick, 6)

    def step(self, ticks: int = 1) -> Result | None:
        """Plays that many ticks, or fewer if the match ends. Once it has, returns its result."""
        loop = self._loop
        until = min(loop.ticks + ticks, self._limit)
        watcher = combine_watchers(
            [self._recording.add, *self.watchers] if self._recording else self.watchers
        )
        with self._closing_on_error():
            # A minute at a time, which also lets Ctrl-C in: compiled code never looks for it.
            while self.result is None and loop.ticks < until:
                start = time.process_time()
                stop = min(until, self._hand_overs[-1][0]) if self._hand_overs else until
                loop.play(min(stop, (loop.ticks // self._minute + 1) * self._minute), watcher)
                self._hand_over()
                self._cpu_seconds += time.process_time() - start
                if loop.winner is not None or loop.ticks == self._limit:
                    self._finish()
                elif loop.ticks % self._minute == 0:
                    self._hash = next_hash(self._hash, self.game)
        return self.result

    def run(self) -> Result:
        """Plays to the end."""
        result = self.step(self._limit)
        assert result is not None
        return result

    def close(self) -> None:
        """Stops recording, and tells the controllers. The replay opens as far as it goes."""
        self.__exit__(None, None, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._recording = None
        self._open.__exit__(kind, error, traceback)

    @contextmanager
    def _closing_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.__exit__(type(error), error, error.__traceback__)
            raise

    def _ticks_in(self, seconds: float) -> int:
        return max(1, math.ceil(round(seconds / self.description.tick, 6)))

    def _seat(self, side: Side, team: Team) -> list[Seat]:
        if isinstance(side, Mapping):
            return [self._make_seat(source, team, seat) for seat, source in side.items()]
        spec = TeamSpec(side) if isinstance(side, str) else side
        if not isinstance(spec, TeamSpec) or spec.seating is None or spec.player is None:
            return [self._make_seat(spec, team, None)]
        place = f"team spec '{spec.text}'"
        if not isinstance(self.game, SupportsHandOver):
            fix = "Give the game a method hand_over(hero, seat)."
            raise InputError(Problem("this game cannot seat a player", fix, place=place))
        hero = self.players[team] = spec.seating.hero_in(self.game.observe(team), self.seed, place)
        turns = cycle([BOT if spec.takeover is None else TAKEOVER, HUMAN])
        due = [(0, hero, HUMAN)]
        due += [(self._ticks_in(time), hero, next(turns)) for time in spec.seating.times]
        self._hand_overs = sorted(self._hand_overs[::-1] + due, key=lambda one: one[0])[::-1]
        seats = {BOT: spec, HUMAN: spec.player, TAKEOVER: spec.takeover}
        entered = [self._make_seat(source, team, seat) for seat, source in seats.items() if source]
        if spec.profile is not None and spec.profile.values.get("warm.enabled"):
            cast(Bots, entered[0].controller).favour(hero)
        return entered

    def _hand_over(self) -> None:
        while self._hand_overs and self._hand_overs[-1][0] <= self.ticks:
            _, hero, seat = self._hand_overs.pop()
            assert isinstance(self.game, SupportsHandOver)
            self.game.hand_over(hero, seat)

    def _make_seat(self, source: ControllerSource, team: Team, seat: str | None) -> Seat:
        factory = TeamSpec(source) if isinstance(source, str) else source
        seed = controller_seed(self.seed, team, seat or BOT)
        if isinstance(factory, TeamSpec):
            if factory.seating is not None and team not in self.players:
                cause, fix = (
                    "seats a player, and is itself given one seat",
                    "Give it the whole side.",
                )
                raise InputError(Problem(cause, fix, place=f"team spec '{factory.text}'"))
            controller = factory(self.description, team, seed, seat or BOT)
            self.spec_controllers.append((factory, controller))
            label = factory.text
        else:
            controller = factory(self.description, team, seed)
            label = type(controller).__name__
        if ended := getattr(controller, "match_ended", None):
            self._open.callback(lambda: ended(self._winner))
        return Seat(seat, controller, label)

    def _finish(self) -> None:
        winner = self._winner = self._loop.winner
        blue, red = self.game.observe(Team.BLUE), self.game.observe(Team.RED)
        result = self.result = Result(
            winner=None if winner is Team.NEUTRAL else winner,
            seconds=self.seconds,
            cpu_seconds=round(self._cpu_seconds, 6),
            compiled=is_compiled(),
            hash=next_hash(self._hash, self.game).hex(),
            towers_destroyed=TowerCounts(
                blue=max(0, self._towers[1] - standing_towers(red)),
                red=max(0, self._towers[0] - standing_towers(blue)),
            ),
            heroes=scores(blue, self.players.values()) + scores(red, self.players.values()),
            timed_out=winner is None,
            ticks=self.ticks,
            seed=self.seed,
            map=self.description.map.name,
            blue=self._names[0],
            red=self._names[1],
            adapted=self.adapted,
        )
        if self._recording:
            self._recording.finish({Team.BLUE: blue, Team.RED: red}, winner, result.hash)
        self.close()


def check_minutes(minutes: float, place: str = "minutes") -> None:
    """Raises InputError, located at `place`, unless a match may last that many minutes."""
    if not 0 < minutes <= MAX_MINUTES:
        fix = f"Give a number above 0 and up to {MAX_MINUTES:g}."
        raise InputError(Problem(f"a match cannot last {minutes:g} minutes", fix, place=place))
