"""The match as the detectors read it: this tick, and a short memory of those before."""

# mypyc: compile

from typing import Final, final

from gankai.audit.faults import Fault
from gankai.audit.findings import FaultCase
from gankai.audit.hero import DamageRecord, HeroHistory
from gankai.audit.terrain import MapGeometry, distance_between, is_structure, length, or_default
from gankai.audit.thresholds import AFTERMATH, ARRIVED, LAST_FIGHT, MEMORY, NEAR
from gankai.game.command import Command, CommandKind
from gankai.game.description import Description
from gankai.game.event import Event, EventKind
from gankai.game.kits.book import SkillBook
from gankai.game.match_rules import Victory
from gankai.game.observation import Observation, Player, Unit
from gankai.game.terms import BOT, INSTANT, Kind, Team, opponent
from gankai.game.trait_table import FORCED, STANDING


@final
class DeathRecord:
    """A unit's death: its match time, and the id of its killer."""

    def __init__(self, time: float, unit: Unit, killer: int) -> None:
        self.time: Final = time
        self.unit: Final = unit
        """As it last was alive."""
        self.killer: Final = killer


@final
class MatchState:
    """The current tick of an audited match, with each hero's recent history and the cases."""

    def __init__(self, description: Description) -> None:
        self.description: Final = description
        self.book: Final = SkillBook(description)
        self.traits: Final = self.book.traits
        self.terrain: Final = MapGeometry(description)
        self.tick: Final[float] = float(description.tick)
        self._persist: Final[bool] = description.actions.persist
        victories = description.victories()
        self.core_wins: Final = Victory.CORE in victories
        self.towers_matter: Final = self.core_wins or Victory.TOWERS in victories
        """Whether the fall of a tower brings a victory nearer."""
        self.time = 0.0
        self.world = Observation(0.0, Team.NEUTRAL, [])
        """The widest view that there is."""
        self.blue: Observation | None = None
        self.red: Observation | None = None
        self.commands: list[Command] = []
        """Of both teams, in answer to this tick."""
        self.heroes: Final[list[HeroHistory]] = []
        self.players: tuple[Player, ...] = ()
        self.hits: list[DamageRecord] = []
        """Of this tick, as are `deaths`."""
        self.deaths: list[DeathRecord] = []
        self.settled: list[DeathRecord] = []
        """The deaths of heroes whose aftermath has just passed."""
        self.cases: Final[list[FaultCase]] = []
        self._heroes: Final[dict[int, HeroHistory]] = {}
        self._units_before: list[Unit] = []
        self._losses: list[DeathRecord] = []
        """Of heroes and structures, for as long as anything is remembered."""
        self._unsettled: list[DeathRecord] = []

    def advance(
        self,
        world: Observation,
        blue: Observation | None,
        red: Observation | None,
        commands: list[Command],
    ) -> None:
        """Takes the next tick: the widest view, each team's own, and both teams' commands."""
        self._units_before = self.world.units
        self.time = world.time
        self.world = world
        self.blue = blue
        self.red = red
        self.commands = commands
        self._find_heroes()
        self.hits = []
        self.deaths = []
        for event in world.events:
            self._note(event)
        self._take_commands()
        self.settle(self.time - AFTERMATH)

    def settle(self, time: float) -> None:
        """Moves the heroes' deaths up to `time` into `settled`, for detectors to judge."""
        self.settled = []
        while self._unsettled and self._unsettled[0].time <= time + INSTANT:
            self.settled.append(self._unsettled.pop(0))

    def hero(self, id: int) -> HeroHistory | None:
        """The history of the hero with that id, if there is one."""
        return self._heroes.get(id)

    def hero_of(self, unit: Unit | None) -> HeroHistory | None:
        """The history of that unit, if it is a hero."""
        return None if unit is None or unit.kind is not Kind.HERO else self._heroes.get(unit.id)

    def unit(self, id: int) -> Unit | None:
        """The unit with that id as it is now, or as it was if it has just gone."""
        unit = _find(self.world.units, id)
        return _find(self._units_before, id) if unit is None else unit

    def view(self, team: Team) -> Observation | None:
        """What that team sees, if the audit has its view."""
        return self.blue if team is Team.BLUE else self.red if team is Team.RED else None

    def within(self, a: Unit, b: Unit, distance: float) -> bool:
        """Whether two units are that close, in the thresholds' units and not the game's."""
        return distance_between(a, b) <= distance * self.terrain.length_unit

    def heroes_near(
        self, place: Unit, team: Team, time: float, distance: float = NEAR
    ) -> list[HeroHistory]:
        """The team's heroes that were alive there and then."""
        found: list[HeroHistory] = []
        for hero in self.heroes:
            if hero.team is team:
                snapshot = hero.at(time)
                if snapshot.health > 0.0 and self.within(snapshot.unit, place, distance):
                    found.append(hero)
        return found

    def minion_near(self, place: Unit, distance: float, team: Team | None = None) -> bool:
        """Whether a minion, of `team` or of any, is within that threshold of the place."""
        for unit in self.world.units:
            wanted = unit.kind is Kind.MINION and (team is None or unit.team is team)
            if wanted and self.within(unit, place, distance):
                return True
        return False

    def was_traded(self, death: DeathRecord) -> bool:
        """Whether the enemy lost a hero or a structure in the same fight."""
        for loss in self._losses:
            theirs = loss.unit.team is opponent(death.unit.team)
            then = death.time - LAST_FIGHT <= loss.time <= death.time + AFTERMATH
            if theirs and then and self.within(loss.unit, death.unit, NEAR):
                return True
        return False

    def gold(self, team: Team) -> float:
        """All the gold that the team has earned, or 0 where the game does not say."""
        total = 0.0
        for player in self.players:
            if player.team is team:
                total += or_default(player.gold_earned)
        return total

    def name(self, id: str) -> str:
        """The display name of an ability, an item or a unit."""
        game = self.description
        sheet = game.skills.get(id) or game.items.get(id) or game.units.get(id)
        return id if sheet is None else sheet.name or id

    def flag(
        self, fault: Fault, hero: HeroHistory, time: float, severity: float, what: str
    ) -> FaultCase:
        """Adds a case, and returns it so that it can be updated while the fault goes on."""
        case = FaultCase(
            fault=fault,
            time=round(time, 3),
            team=hero.team,
            hero=hero.id,
            name=hero.name,
            severity=round(or_default(severity), 3),
            what=what,
        )
        self.cases.append(case)
        return case

    def _find_heroes(self) -> None:
        for unit in self.world.units:
            if unit.kind is Kind.HERO and unit.id not in self._heroes:
                sheet = self.description.heroes.get(unit.name)
                name = (sheet.name if sheet else "") or unit.name or f"hero {unit.id}"
                self.heroes.append(HeroHistory(self.traits, self.time, unit, name))
                self._heroes[unit.id] = self.heroes[-1]
        if self.world.players is not self.players:
            self.players = self.world.players
            for player in self.players:
                listed = self._heroes.get(player.hero)
                if listed is not None:
                    listed.is_bot = player.seat == BOT
                    listed.respawn_at = player.respawn_at
        for hero in self.heroes:
            theirs = self.red if hero.team is Team.BLUE else self.blue
            # Without the enemy's view, a hero must assume that it is seen.
            seen = theirs is None or _find(theirs.units, hero.id) is not None
            hero.advance(self.time, _find(self.world.units, hero.id), seen)
            hero.judged = hero.is_bot and self.view(hero.team) is not None

    def _note(self, event: Event) -> None:
        if event.kind is EventKind.DAMAGE:
            self._note_hit(event)
        elif event.kind is EventKind.DEATH:
            self._note_death(event)
        elif event.kind is EventKind.CAST or event.kind is EventKind.GOLD:
            hero = self.hero(event.source if event.kind is EventKind.CAST else event.target)
            if hero is not None:
                hero.acted_at = self.time

    def _note_hit(self, event: Event) -> None:
        target = self.unit(event.target)
        if target is None:
            return
        hit = DamageRecord(
            self.time, self.unit(event.source), target, or_default(event.amount), event.name
        )
        self.hits.append(hit)
        attacker = self.hero_of(hit.source)
        victim = self.hero_of(target)
        if attacker is not None:
            attacker.dealt.append(hit)
            attacker.acted_at = self.time
        if victim is not None:
            victim.taken.append(hit)
            if attacker is not None:
                attacker.fought_at = victim.fought_at = self.time

    def _note_death(self, event: Event) -> None:
        unit = _find(self._units_before, event.target)
        if unit is None:
            return
        death = DeathRecord(self.time, unit, event.source)
        self.deaths.append(death)
        if unit.kind is Kind.HERO:
            self._unsettled.append(death)
        if unit.kind is Kind.HERO or is_structure(unit):
            self._losses = [loss for loss in self._losses if loss.time >= self.time - MEMORY]
            self._losses.append(death)

    def _take_commands(self) -> None:
        for hero in self.heroes:
            standing = hero.standing
            if standing is not None and (not self._persist or self._is_done(hero, standing)):
                hero.standing = None
        for command in self.commands:
            commanded = self._heroes.get(command.hero)
            # The first of a tick has priority.
            first = commanded is not None and commanded.commanded_at != self.time
            stands = self.traits.command(command.kind, command.name).has(STANDING)
            if commanded is not None and first and stands:
                commanded.standing = command
                commanded.commanded_at = self.time

    def _is_done(self, hero: HeroHistory, command: Command) -> bool:
        """A move is done on arrival. A channel, or a taunt or the like, ends any command."""
        state = hero.unit.hero
        if (state is not None and state.channel != "") or hero.now.has(FORCED):
            return True
        left = length(command.x - hero.unit.x, command.y - hero.unit.y)
        return command.kind is CommandKind.MOVE and left <= ARRIVED * self.terrain.length_unit


def _find(units: list[Unit], id: int) -> Unit | None:
    """A tick asks for so few units that searching costs less than an index would."""
    for unit in units:
        if unit.id == id:
            return unit
    return None
