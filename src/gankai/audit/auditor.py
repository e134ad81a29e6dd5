"""Audits a match tick by tick, as it is played or read."""

# mypyc: compile

import math
from collections.abc import Callable
from typing import Final, final

from gankai.audit.clock import AuditClock
from gankai.audit.detector import Detector, HeroDetector
from gankai.audit.detectors.base import LostBase
from gankai.audit.detectors.closing import CannotClose
from gankai.audit.detectors.dithering import Dithering
from gankai.audit.detectors.farm import StealsFarm
from gankai.audit.detectors.fire import StandsInFire
from gankai.audit.detectors.flight import FlightIntoDanger
from gankai.audit.detectors.idle import Idle
from gankai.audit.detectors.late_flight import LateFlight
from gankai.audit.detectors.missed_kill import MissedKill
from gankai.audit.detectors.pings import IgnoresPings
from gankai.audit.detectors.recall import BadRecall
from gankai.audit.detectors.reflex import InhumanReflex
from gankai.audit.detectors.rotation import WastedRotation
from gankai.audit.detectors.shop import ShopLoop
from gankai.audit.detectors.stuck import Stuck
from gankai.audit.detectors.tower_suicide import TowerSuicide
from gankai.audit.detectors.ultimate import UnusedUltimate
from gankai.audit.detectors.wasted_skill import WastedSkill
from gankai.audit.evidence import Evidence
from gankai.audit.exchanges import Exchanges
from gankai.audit.field import Field
from gankai.audit.findings import Findings, TeamFigures
from gankai.audit.hero import Hero
from gankai.audit.laning import Laning
from gankai.game.cleaning import ObservationCleaner
from gankai.game.command import Command
from gankai.game.description import Description
from gankai.game.observation import Observation
from gankai.game.terms import Team
from gankai.replay.overview import overview
from gankai.replay.playback import origin

_TEAMS: Final = (Team.BLUE, Team.RED)


@final
class Auditor:
    """Its `watch` is a match's watcher. `spectate` supplies the whole field where views lack it."""

    def __init__(
        self, description: Description, spectate: Callable[[], Observation] | None = None
    ) -> None:
        self._spectate: Final = spectate
        self._field: Final = Field(description)
        self._clock: Final = AuditClock(self._field.terrain, self._field.tick)
        self._cleaner: Final = ObservationCleaner()
        self._evidence: Final = Evidence()
        self._judged: Final[set[Team]] = set()
        self._blue: Final = TeamFigures()
        self._red: Final = TeamFigures()
        self._exchanges: Final = Exchanges(self._blue, self._red)
        self._laning: Final = Laning(self._blue, self._red)
        self._of_deaths: Final[list[Detector]] = [TowerSuicide(), LateFlight()]
        """These wait for the aftermath, which the end of the match cuts short."""
        self._detectors: Final[list[Detector]] = [
            *self._of_deaths,
            UnusedUltimate(),
            WastedSkill(),
            LostBase(),
            ShopLoop(),
            StealsFarm(),
            self._exchanges,
            self._laning,
        ]
        for team in _TEAMS:
            self._detectors.extend([StandsInFire(team), CannotClose(team), IgnoresPings(team)])
        self._of_heroes: Final[list[HeroDetector]] = []
        self._followed = 0

    def watch(self, views: dict[Team, Observation], commands: dict[Team, list[Command]]) -> None:
        """One tick: what each team saw and answered. Only a team with a view is judged."""
        blue = views.get(Team.BLUE)
        red = views.get(Team.RED)
        world = views.get(Team.NEUTRAL)
        if world is None and self._spectate is not None:
            world = self._spectate()
        if world is None:
            world = overview(list(views.values()))
        world = self._cleaner.clean(world)
        clock = self._clock
        clock.advance(world)
        world = clock.convert(world)
        blue = None if blue is None else clock.convert(blue)
        red = None if red is None else clock.convert(red)
        if len(self._judged) < len(_TEAMS):
            self._judged.update([team for team in _TEAMS if team in views])
        field = self._field
        field.move_on(world, blue, red, commands.get(Team.BLUE, []) + commands.get(Team.RED, []))
        self._evidence.watch(field)
        while self._followed < len(field.heroes):
            self._follow(field.heroes[self._followed])
        for each in self._of_heroes:
            if each.hero.alive and each.hero.judged:
                each.watch(field)
            else:
                each.forget()
        for detector in self._detectors:
            detector.watch(field)

    def finish(self, winner: Team | None) -> Findings:
        """Call it once, after the last tick has been watched."""
        field = self._field
        field.settle(math.inf)
        for detector in self._of_deaths:
            detector.watch(field)
        self._exchanges.close(math.inf)
        for player in field.players:
            figures = self._blue if player.team is Team.BLUE else self._red
            figures.kills += player.kills
            figures.assists += player.assists
        clock = self._clock
        for case in field.cases:
            case.time = round(clock.start + case.time, 3)
        return Findings(
            seconds=round(clock.now - clock.first, 3),
            origin=origin(clock.start),
            winner=None if winner is Team.NEUTRAL else winner,
            gold_leader=self._laning.gold_leader,
            judged=[team for team in _TEAMS if team in self._judged],
            blue=self._blue,
            red=self._red,
            cases=sorted(field.cases, key=lambda case: case.time),
            unjudged=self._evidence.unjudged(field),
        )

    def _follow(self, hero: Hero) -> None:
        self._followed += 1
        self._of_heroes.extend(
            [
                Idle(hero),
                Dithering(hero),
                Stuck(hero),
                FlightIntoDanger(hero),
                BadRecall(hero),
                MissedKill(hero),
                WastedRotation(hero),
                InhumanReflex(hero),
            ]
        )
