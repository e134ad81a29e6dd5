"""The match as the detectors read it: this tick, and a short memory of those before."""

# mypyc: compile

from typing import Final, final

from gankai.audit.faults import Fault
from gankai.audit.findings import Case
from gankai.audit.hero import Blow, Hero
from gankai.audit.terrain import Terrain, apart, given, is_structure, length
from gankai.audit.thresholds import AFTERMATH, ARRIVED, LAST_FIGHT, MEMORY, NEAR
from gankai.game.command import Command, CommandKind
from gankai.game.description import Description
from gankai.game.event import Event, EventKind
from gankai.game.observation import Observation, Player, Unit
from gankai.game.terms import BOT, INSTANT, Kind, Team, opponent
from gankai.game.trait_table import STANDING, traits_of


@final
class Death:
    def __init__(self, time: float, unit: Unit, killer: int) -> None:
        self.time: Final = time
        self.unit: Final = unit
        """As it last was alive."""
        self.killer: Final = killer


@final
class Field:
    def __init__(self, description: Description) -> None:
        self.description: Final = description
        self.traits: Final = traits_of(description)
        self.terrain: Final = Terrain(description)
        self.tick: Final[float] = float(description.tick)
        self._persist: Final[bool] = description.actions.persist
        self.time = 0.0
        self.world = Observation(0.0, Team.NEUTRAL, [])
        """The widest view that there is."""
        self.blue: Observation | None = None
        self.red: Observation | None = None
        self.commands: list[Command] = []
        """Of both teams, in answer to this tick."""
        self.heroes: Final[list[Hero]] = []
        self.players: tuple[Player, ...] = ()
        self.blows: list[Blow] = []
        """Of this tick, as are `deaths`."""
        self.deaths: list[Death] = []
        self.settled: list[Death] = []
        """The deaths of heroes whose aftermath has just passed."""
        self.cases: Final[list[Case]] = []
        self._heroes: Final[dict[int, Hero]] = {}
        self._units_before: list[Unit] = []
        self._losses: list[Death] = []
        """Of heroes and structures, for as long as anything is remembered."""
        self._unsettled: list[Death] = []

    def move_on(
        self,
        world: Observation,
        blue: Observation | None,
        red: Observation | None,
        commands: list[Command],
    ) -> None:
        self._units_before = self.world.units
        self.time = world.time
        self.world = world
        self.blue = blue
        self.red = red
        self.commands = commands
        self._find_heroes()
        self.blows = []
        self.deaths = []
        for event in world.events:
            self._note(event)
        self._take_commands()
        self.settle(self.time - AFTERMATH)

    def settle(self, time: float) -> None:
        """Hands the deaths up to `time` to the detectors."""
        self.settled = []
        while self._unsettled and self._unsettled[0].time <= time + INSTANT:
            self.settled.append(self._unsettled.pop(0))

    def hero(self, id: int) -> Hero | None:
        return self._heroes.get(id)

    def hero_of(self, unit: Unit | None) -> Hero | None:
        return None if unit is None or unit.kind is not Kind.HERO else self._heroes.get(unit.id)

    def unit(self, id: int) -> Unit | None:
        """As it is, or as it was if it has just gone."""
        unit = _find(self.world.units, id)
        return _find(self._units_before, id) if unit is None else unit

    def view(self, team: Team) -> Observation | None:
        return self.blue if team is Team.BLUE else self.red if team is Team.RED else None

    def within(self, a: Unit, b: Unit, distance: float) -> bool:
        """`distance` is a threshold, and so not in the game's units."""
        return apart(a, b) <= distance * self.terrain.unit

    def around(self, place: Unit, team: Team, time: float, distance: float = NEAR) -> list[Hero]:
        """The team's heroes that were alive there and then."""
        found: list[Hero] = []
        for hero in self.heroes:
            if hero.team is team:
                step = hero.at(time)
                if step.health > 0.0 and self.within(step.unit, place, distance):
                    found.append(hero)
        return found

    def minion_near(self, place: Unit, distance: float, team: Team | None = None) -> bool:
        for unit in self.world.units:
            wanted = unit.kind is Kind.MINION and (team is None or unit.team is team)
            if wanted and self.within(unit, place, distance):
                return True
        return False

    def was_traded(self, death: Death) -> bool:
        """Whether the enemy lost a hero or a structure in the same fight."""
        for loss in self._losses:
            theirs = loss.unit.team is opponent(death.unit.team)
            then = death.time - LAST_FIGHT <= loss.time <= death.time + AFTERMATH
            if theirs and then and self.within(loss.unit, death.unit, NEAR):
                return True
        return False

    def gold(self, team: Team) -> float:
        """All that it has earned, or 0 where the game does not say."""
        total = 0.0
        for player in self.players:
            if player.team is team:
                total += given(player.gold_earned)
        return total

    def name(self, id: str) -> str:
        """What players call a skill, an item or a unit."""
        game = self.description
        sheet = game.skills.get(id) or game.items.get(id) or game.units.get(id)
        return id if sheet is None else sheet.name or id

    def flag(self, fault: Fault, hero: Hero, time: float, severity: float, what: str) -> Case:
        """A detector may keep the case, and make it worse for as long as the fault goes on."""
        case = Case(
            fault=fault,
            time=round(time, 3),
            team=hero.team,
            hero=hero.id,
            name=hero.name,
            severity=round(given(severity), 3),
            what=what,
        )
        self.cases.append(case)
        return case

    def _find_heroes(self) -> None:
        for unit in self.world.units:
            if unit.kind is Kind.HERO and unit.id not in self._heroes:
                sheet = self.description.heroes.get(unit.name)
                name = (sheet.name if sheet else "") or unit.name or f"hero {unit.id}"
                self.heroes.append(Hero(self.traits, self.time, unit, name))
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
            hero.move_on(self.time, _find(self.world.units, hero.id), seen)
            hero.judged = hero.is_bot and self.view(hero.team) is not None

    def _note(self, event: Event) -> None:
        if event.kind is EventKind.DAMAGE:
            self._note_blow(event)
        elif event.kind is EventKind.DEATH:
            self._note_death(event)
        elif event.kind is EventKind.CAST or event.kind is EventKind.GOLD:
            hero = self.hero(event.source if event.kind is EventKind.CAST else event.target)
            if hero is not None:
                hero.acted_at = self.time

    def _note_blow(self, event: Event) -> None:
        target = self.unit(event.target)
        if target is None:
            return
        blow = Blow(self.time, self.unit(event.source), target, given(event.amount), event.name)
        self.blows.append(blow)
        attacker = self.hero_of(blow.source)
        victim = self.hero_of(target)
        if attacker is not None:
            attacker.dealt.append(blow)
            attacker.acted_at = self.time
        if victim is not None:
            victim.taken.append(blow)
            if attacker is not None:
                attacker.fought_at = victim.fought_at = self.time

    def _note_death(self, event: Event) -> None:
        unit = _find(self._units_before, event.target)
        if unit is None:
            return
        death = Death(self.time, unit, event.source)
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

    def _is_done(self, hero: Hero, command: Command) -> bool:
        left = length(command.x - hero.unit.x, command.y - hero.unit.y)
        return command.kind is CommandKind.MOVE and left <= ARRIVED * self.terrain.unit


def _find(units: list[Unit], id: int) -> Unit | None:
    """A tick asks for so few units that searching costs less than an index would."""
    for unit in units:
        if unit.id == id:
            return unit
    return None
