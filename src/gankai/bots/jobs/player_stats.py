"""Statistics that show how well one hero is played."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.game.event import Event, EventKind
from gankai.game.observation import Observation, Player, Unit
from gankai.game.sheets import SkillSheet
from gankai.game.terms import (
    FOREVER,
    NOBODY,
    UNKNOWN,
    UNKNOWN_ID,
    Activity,
    Hits,
    Kind,
    Targeting,
    known,
)

STATISTICS: Final = {
    "last_hits": (1, 8.0),
    "uptime": (1, 10.0),
    "slack": (-1, 3.0),
    "reaction": (-1, 3.0),
    "standing": (-1, 20.0),
    "turning": (1, 20.0),
    "casting": (1, 15.0),
    "aim": (1, 4.0),
    "struck": (-1, 4.0),
    "deaths": (-1, 60.0),
    "unspent": (-1, 20.0),
}
"""For each name: 1 if more is better or else -1, and the cases or seconds that it needs."""

_TRADE_RADIUS: Final = 800.0
"""An enemy hero this close can be traded with."""

_LAST_HIT_GAP: Final = 300.0
"""A minion that dies this far past a hero's range could have been its last hit."""

_RUN_PERIODS: Final = 3.0
"""Attacks less than this many of their periods apart are one run."""

_HALF_SLACK: Final = 0.3
"""An attack this share of its period late counts half. One long pause must not outweigh many."""

_LONGEST_REACTION: Final = 1.5
"""Seconds. A longer pause after a kill is a choice, and no slowness."""

_LONGEST_FLIGHT: Final = 1.5
"""Seconds within which an aimed ability has hit or missed."""

_STRAIGHT: Final = 0.95
"""The cosine of the least change of course that is a turn."""


@final
class Tally:
    """A running ratio: a summed amount, over the number of cases or seconds observed."""

    def __init__(self) -> None:
        self.amount = 0.0
        self.evidence = 0.0
        self.kept_amount = 0.0
        self.kept_evidence = 0.0
        """Both terms as they were when the player last moved."""

    def add(self, amount: float, evidence: float) -> None:
        """Adds to both terms."""
        self.amount += amount
        self.evidence += evidence


@final
class PlayerStats:
    """Gathers one player's statistics from every observation while they play the hero.

    A player has often stood still for a while before the game calls them gone. So whatever happens
    while they stand still for `absent` seconds, or since they last moved, is not counted.
    """

    def __init__(self, hero: int, rules: GameInfo, absent: float) -> None:
        self._hero: Final = hero
        self._rules: Final = rules
        self._absent: Final = absent
        self._tallies: Final = {name: Tally() for name in STATISTICS}
        self._all: Final = list(self._tallies.values())
        self._was: Unit | None = None
        self._score: Player | None = None
        self._time = -FOREVER
        self._still = 0.0
        self._dx = 0.0
        self._dy = 0.0
        self._minions: list[int] = []
        self._victim = NOBODY
        self._hit_at = -FOREVER
        self._target_died_at = -FOREVER
        self._aimed_at = -FOREVER
        self._threatened_at = -FOREVER
        self._shows_attacks = False
        self._shows_casts = False
        self._shows_ability_hits = False
        self._shows_last_hits = False

    def seconds(self) -> float:
        """For how long the player has been seen to play."""
        return self._tallies["deaths"].kept_evidence

    def read(self) -> dict[str, float]:
        """Each statistic by name, or `UNKNOWN` if the game hides it or evidence is short."""
        found: dict[str, float] = {}
        for name, tally in self._tallies.items():
            enough = tally.kept_evidence >= STATISTICS[name][1]
            found[name] = tally.kept_amount / tally.kept_evidence if enough else UNKNOWN
        for name, shown in (
            ("uptime", self._shows_attacks),
            ("casting", self._shows_casts),
            ("aim", self._shows_ability_hits),
            ("struck", self._shows_ability_hits),
            ("last_hits", self._shows_last_hits),
        ):
            if not shown:
                found[name] = UNKNOWN
        return found

    def see(self, observation: Observation) -> None:
        """Takes in one observation."""
        passed = observation.time - self._time
        if passed == 0:
            return
        self._time = observation.time
        if passed < 0:
            self._hit_at = self._target_died_at = self._aimed_at = self._threatened_at = -FOREVER
        was = self._was
        me: Unit | None = None
        for unit in observation.units:
            if unit.id == self._hero and unit.hp > 0:
                me = unit
        self._was = me
        if was is None or not 0 < passed <= max(_LONGEST_REACTION, 2 * self._rules.tick):
            self._score = None
            self._minions = []
        elif me is None:
            self._tallies["deaths"].add(60.0, 0.0)
        else:
            self._tallies["deaths"].add(0.0, passed)
            moved = self._walk(me, was, passed)
            self._play(me, moved, passed, observation)

    def _walk(self, me: Unit, was: Unit, passed: float) -> bool:
        dx, dy = me.x - was.x, me.y - was.y
        length = math.sqrt(dx * dx + dy * dy)
        if not length > 0:
            self._still += passed
            return False
        for tally in self._all:
            if self._still >= self._absent:
                tally.amount, tally.evidence = tally.kept_amount, tally.kept_evidence
            else:
                tally.kept_amount, tally.kept_evidence = tally.amount, tally.evidence
        self._still = 0.0
        turned = dx * self._dx + dy * self._dy < _STRAIGHT * length
        self._tallies["turning"].add(1.0 if turned else 0.0, passed)
        self._dx, self._dy = dx / length, dy / length
        return True

    def _play(self, me: Unit, moved: bool, passed: float, observation: Observation) -> None:
        rules = self._rules
        sheet = rules.type_of(Kind.HERO, me.name)
        reach = me.attack_range * rules.scale if known(me.attack_range) else sheet.range
        rate = me.attack_speed if known(me.attack_speed) else sheet.attack_speed
        enemies: list[int] = []
        minions: list[int] = []
        lost = len(self._minions)
        in_range = False
        victim_lives = False
        for unit in observation.units:
            if unit.team is me.team or unit.hp <= 0:
                continue
            dx, dy = unit.x - me.x, unit.y - me.y
            apart = math.sqrt(dx * dx + dy * dy) * rules.scale
            victim_lives = victim_lives or unit.id == self._victim
            in_range = in_range or apart <= reach + 2 * sheet.radius
            if unit.kind is Kind.HERO and apart <= _TRADE_RADIUS:
                enemies.append(unit.id)
            elif unit.kind is Kind.MINION and apart <= 2 * (reach + _LAST_HIT_GAP):
                lost -= 1 if unit.id in self._minions else 0
                if apart <= reach + _LAST_HIT_GAP:
                    minions.append(unit.id)
        self._minions = minions

        idle = not moved and _is_idle(me)
        self._react(idle, victim_lives)
        self._farm(me, lost, passed, observation.players)
        if _shows_activity(me) and not self._is_home(me):
            self._tallies["standing"].add(passed if idle else 0.0, passed)
        if in_range:
            self._tallies["uptime"].add(0.0, passed * rate)
        if enemies:
            self._tallies["casting"].add(0.0, passed)
        for event in observation.events:
            if event.kind is EventKind.CAST:
                self._cast(event, enemies)
            elif event.kind is EventKind.DAMAGE:
                self._damage(event, rate, enemies)

    def _react(self, idle: bool, victim_lives: bool) -> None:
        """Times how long the hero stands idle after its target has died."""
        now = self._time
        if self._victim != NOBODY and not victim_lives:
            self._victim = NOBODY
            if idle and now - self._hit_at < _LONGEST_REACTION:
                self._target_died_at = now
        elif self._target_died_at > -FOREVER and not idle:
            if now - self._target_died_at < _LONGEST_REACTION:
                self._tallies["reaction"].add(now - self._target_died_at, 1.0)
            self._target_died_at = -FOREVER

    def _farm(self, me: Unit, died: int, passed: float, players: tuple[Player, ...]) -> None:
        before = self._score
        for player in players:
            self._shows_last_hits = self._shows_last_hits or player.last_hits > 0
            if player.hero != me.id:
                continue
            self._score = player
            if before is not None and died > 0:
                taken = min(died, player.last_hits - before.last_hits)
                self._tallies["last_hits"].add(float(taken), float(died))
            gold = UNKNOWN if me.hero is None else me.hero.gold
            if self._rules.game.shop is not None and player.gold_earned > 0 and known(gold):
                self._tallies["unspent"].add(passed * min(1.0, gold / player.gold_earned), passed)

    def _cast(self, event: Event, enemies: list[int]) -> None:
        self._shows_casts = True
        if not enemies:
            return
        aimed = _is_aimed(self._rules.game.skills.get(event.name))
        if event.source == self._hero:
            self._tallies["casting"].add(1.0, 0.0)
            if aimed:
                self._tallies["aim"].add(0.0, 1.0)
                self._aimed_at = self._time
        elif aimed and event.source in enemies:
            self._tallies["struck"].add(0.0, 1.0)
            self._threatened_at = self._time

    def _damage(self, event: Event, rate: float, enemies: list[int]) -> None:
        now = self._time
        self._shows_attacks = True
        if event.name:
            self._shows_ability_hits = True
            mine = event.source == self._hero and event.target in enemies
            if not (mine or event.target == self._hero):
                return
            if not _is_aimed(self._rules.game.skills.get(event.name)):
                return
            if mine and now - self._aimed_at < _LONGEST_FLIGHT:
                self._tallies["aim"].add(1.0, 0.0)
                self._aimed_at = -FOREVER
            elif not mine and now - self._threatened_at < _LONGEST_FLIGHT:
                self._tallies["struck"].add(1.0, 0.0)
                self._threatened_at = -FOREVER
        elif event.source == self._hero and now > self._hit_at:
            self._tallies["uptime"].add(1.0, 0.0)
            periods = (now - self._hit_at) * rate
            if event.target == self._victim and 0 < periods < _RUN_PERIODS:
                late = max(0.0, periods - 1)
                self._tallies["slack"].add(late / (late + _HALF_SLACK), 1.0)
            self._victim = event.target
            self._hit_at = now

    def _is_home(self, me: Unit) -> bool:
        rules = self._rules
        dx, dy = me.x * rules.scale - rules.home.x, me.y * rules.scale - rules.home.y
        return dx * dx + dy * dy <= rules.fountain_radius * rules.fountain_radius


def _shows_activity(me: Unit) -> bool:
    state = me.hero
    return me.target != UNKNOWN_ID or (state is not None and state.activity is not Activity.UNKNOWN)


def _is_idle(me: Unit) -> bool:
    """For a hero that has not moved."""
    activity = Activity.UNKNOWN if me.hero is None else me.hero.activity
    return me.target == NOBODY if activity is Activity.UNKNOWN else activity is Activity.IDLE


def _is_aimed(ability: SkillSheet | None) -> bool:
    if ability is None or ability.hits is Hits.ALLIES or ability.dash_speed > 0:
        return False
    return ability.targeting is Targeting.POINT or ability.targeting is Targeting.DIRECTION
