import pytest

from gankai import Match
from gankai.audit import Auditor
from gankai.game import Command, CommandKind, Kind, Team


class Hands:
    """What a script sees of one tick, and the commands that it can give one hero."""

    def __init__(self, view, me, start):
        self.view = view
        self.me = me
        self.time = round(view.time - start, 3)
        self.foes = self.units(Kind.HERO, theirs=True)
        self.foe = self.foes[0] if self.foes else None

    def units(self, kind, *, theirs):
        found = [it for it in self.view.units if it.kind is kind and it.hp > 0]
        return [it for it in found if (it.team is not self.me.team) == theirs]

    def nearest(self, kind, *, theirs=True):
        def squared(unit):
            return (unit.x - self.me.x) ** 2 + (unit.y - self.me.y) ** 2

        return min(self.units(kind, theirs=theirs), key=squared, default=None)

    def do(self, kind, **details):
        return [Command(CommandKind(kind), self.me.id, **details)]

    def move(self, x, y):
        return self.do("move", x=float(x), y=float(y))

    def steer(self, x, y):
        return self.do("steer", x=float(x), y=float(y))

    def attack(self, unit):
        return unit and self.do("attack", target=unit.id)

    def cast(self, name, unit):
        return unit and self.do("cast", name=name, target=unit.id, x=unit.x, y=unit.y)


class Scripted:
    """Each hero follows the script in its place in the list, or else the last."""

    def __init__(self, scripts):
        self._scripts = scripts if isinstance(scripts, list) else [scripts]
        self._start = None

    def step(self, view):
        self._start = view.time if self._start is None else self._start
        heroes = [it for it in view.units if it.kind is Kind.HERO and it.team is view.team]
        commands = []
        for place, hero in enumerate(heroes):
            script = self._scripts[min(place, len(self._scripts) - 1)]
            if script and hero.hp > 0:
                commands += script(Hands(view, hero, self._start)) or []
        return commands


@pytest.fixture
def play():
    """Plays a scenario by scripts, or by team specs, and returns the audit's findings."""

    def call(scenario, seconds, ours=None, theirs=None, replay=None, content=None):
        sides = [
            side if isinstance(side, str) else lambda *_, side=side: Scripted(side)
            for side in (ours, theirs)
        ]
        arena = scenario.arena(content)
        match = Match(arena, *sides, minutes=seconds / 60, replay=replay)
        auditor = Auditor(match.description, arena.spectate)
        match.watchers.append(auditor.watch)
        winner = match.run().winner
        auditor.watch({team: arena.observe(team) for team in (Team.BLUE, Team.RED)}, {})
        return auditor.finish(winner)

    return call


@pytest.fixture
def cases(play):
    """The same, for only our cases of one fault."""

    def call(fault, *arguments, **options):
        found = play(*arguments, **options).cases
        return [it for it in found if it.fault is fault and it.team is Team.BLUE]

    return call
