"""What the lobby offers, and the match that a choice from it gives."""

from collections.abc import Collection
from pathlib import Path
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gankai.arena import Arena
from gankai.arena.lineups import fill
from gankai.bots.reloading import Edition, PackWatcher
from gankai.content import Content
from gankai.errors import InputError, Problem, suggest
from gankai.game import BOT, HUMAN, Description, Team
from gankai.match import Match
from gankai.match.runner import Side
from gankai.match.spec import TeamSpec
from gankai.sparring import OPPONENTS
from gankai.viewer.live.person import Person
from gankai.viewer.live.session import Session


class Choices(Struct, frozen=True):
    games: dict[str, Description]
    """By map."""
    teams: list[str]
    """Team specs. A request may name no other, since a spec can read a file or run code."""

    @classmethod
    def of(cls, content: Content) -> "Choices":
        maps = sorted(content.maps.items(), key=lambda entry: (entry[1].team_size, entry[0]))
        profiles = sorted(content.documents("profiles"))
        return cls(
            {name: content.describe(field) for name, field in maps},
            [*profiles, *(f"sparring:{name}" for name in OPPONENTS)],
        )


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    map: str = "5v5"
    hero: str | None = None
    """None leaves every hero to the bots."""
    team: Literal["blue", "red"] = "blue"
    allies: str = "classic"
    opponents: str = "classic"
    seed: Annotated[int, Meta(ge=0, le=2**53 - 1)] = 0

    def check(self, choices: Choices) -> None:
        _among(self.map, choices.games, "map")
        _among(self.allies, choices.teams, "allies")
        _among(self.opponents, choices.teams, "opponents")
        if self.hero is not None:
            _among(self.hero, choices.games[self.map].heroes, "hero")


def _among(name: str, offered: Collection[str], place: str) -> None:
    if name not in offered:
        cause = f"{name[:60]!r} is not on offer"
        raise InputError(Problem(cause, suggest(name, offered), place=place))


def bots_match(setup: Setup, edition: Edition, replay: Path) -> Match:
    content = edition.content
    specs = [TeamSpec(text, content, edition.playbook) for text in (setup.allies, setup.opponents)]
    blue, red = specs if setup.team == "blue" else reversed(specs)
    arena = Arena(content.maps[setup.map], content)
    return Match(arena, blue, red, seed=setup.seed, replay=replay, reasons=True)


def session(setup: Setup, hero: str, packs: PackWatcher, replay: Path) -> Session:
    """The person's hero is the first of its line-up, and the seed draws the rest."""
    edition = packs.edition
    content, playbook = edition.content, edition.playbook
    team, field = Team(setup.team), content.maps[setup.map]
    random = Random(f"line-ups/{setup.seed}")
    ours = fill([hero], field.team_size, [], content.heroes, random)
    theirs = fill([], field.team_size, ours, content.heroes, random)
    blue_heroes, red_heroes = (ours, theirs) if team is Team.BLUE else (theirs, ours)
    arena = Arena(field, content, blue=blue_heroes, red=red_heroes)

    person = Person()
    allies: Side = {BOT: TeamSpec(setup.allies, content, playbook), HUMAN: person.join}
    opponents: Side = {BOT: TeamSpec(setup.opponents, content, playbook)}
    blue, red = (allies, opponents) if team is Team.BLUE else (opponents, allies)
    match = Match(arena, blue, red, seed=setup.seed, replay=replay, reasons=True)
    person.hero = next(player.hero for player in arena.observe(team).players if player.team is team)
    arena.hand_over(person.hero, HUMAN)
    return Session(match, person, team, replay, packs, edition)
