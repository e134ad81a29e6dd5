"""A small game made of the arena's parts, and what a team did in a match of it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters import Adapted
from msgspec.structs import replace

from gankai import Arena, EventKind, Match, Result, Team, load_content

PACK = Path(__file__).with_suffix("")

LANING = 2.5
"""Minutes."""

PATHS = (
    [(-1500, -3000), (-2500, -2600), (-2500, -2200), (-2500, 900), (-1700, 1700)],
    [(3000, 1500), (2600, 2500), (2200, 2500), (-900, 2500), (-1700, 1700)],
)
"""The canyon's waypoint graph."""


@cache
def content(changes):
    if not changes:
        return load_content(PACK)
    with TemporaryDirectory() as folder:
        file = Path(folder, "changes.toml")
        file.write_text(f"version = 1\n{changes}", encoding="utf-8")
        return load_content(PACK, file)


def canyon(changes="", team_size=3):
    """`changes` are lines of a content file."""
    packs = content(changes)
    return Arena(replace(packs.map("canyon"), team_size=team_size), packs)


@dataclass
class Played:
    team: Team
    result: Result | None = None
    bots: Adapted | None = None
    events: list = field(default_factory=list)
    """Those that the team's heroes caused."""
    refusals: Counter = field(default_factory=Counter)

    @property
    def won(self):
        return self.result.winner is self.team

    @property
    def heroes(self):
        return [hero for hero in self.result.heroes if hero.team is self.team]

    def total(self, name):
        return sum(getattr(hero, name) for hero in self.heroes)

    def a_minute(self, name):
        return self.total(name) / self.result.seconds * 60

    def count(self, kind: EventKind):
        return sum(event.kind is kind for event in self.events)


def play(*adapters, game=None, spec="classic", against="classic", seed=0, minutes=20, watch=None):
    """Bots of `spec` behind the adapters, as blue for an even seed and red for an odd one.

    Seeds 2n and 2n + 1 play the same match with sides and line-ups swapped.
    """
    played = Played(Team.RED if seed % 2 else Team.BLUE)

    def enter(description, team, seed):
        played.bots = Adapted(adapters, spec, description, team, seed)
        return played.bots

    sides = (against, enter) if seed % 2 else (enter, against)
    match = Match(game or canyon(), *sides, seed=seed // 2, minutes=minutes)
    own = {one.hero for one in match.game.observe(played.team).players if one.team is played.team}

    def note(views, commands):
        view = views[played.team]
        played.events += [event for event in view.events if event.source in own]
        for rejection in view.rejections:
            played.refusals[rejection.command.kind, rejection.reason] += 1
        if watch:
            watch(view, commands[played.team])

    match.watchers.append(note)
    played.result = match.run()
    return played


def laning(make, spec, game):
    """Against `classic`, from each side."""
    return [play(*make(), game=game, spec=spec, seed=seed, minutes=LANING) for seed in (0, 1)]


@cache
def usual_last_hits(spec):
    return sum(played.total("last_hits") for played in laning(tuple, spec, None))


def plays_well(make=tuple, *, spec, game=None, buys=True):
    """Behind the adapters that `make()` gives, they win, buy, cast, last-hit and stay alive."""
    won = play(*make(), game=game, spec=spec, against="sparring:walker", minutes=10)
    assert won.won
    assert won.total("deaths") <= won.total("kills") / 3
    assert all(hero.items for hero in won.heroes) == buys
    assert won.count(EventKind.CAST) >= 5 * len(won.heroes)
    both = laning(make, spec, game)
    assert sum(played.total("last_hits") for played in both) >= usual_last_hits(spec) / 2
    assert sum(played.total("deaths") for played in both) <= 2 * len(won.heroes)
    return won
