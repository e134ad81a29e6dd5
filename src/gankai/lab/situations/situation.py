"""A situation's file: reading one, and writing one from a moment of a replay."""

import re
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from gankai.arena.snapshot import Snapshot
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.bots.params.retired import RETIRED, describe
from gankai.content import Content
from gankai.content.layout import SITUATION_VERSION
from gankai.documents import Document, fold, read_toml
from gankai.documents.names import fold_keyword
from gankai.documents.writing import toml_text
from gankai.errors import InputError, Problem
from gankai.game import Map, Team
from gankai.lab.situations.expectations import AnyExpectation
from gankai.match.scenario import Scenario
from gankai.match.spec import relocate_paths
from gankai.replay import Replay

_SECONDS = 10.0
_TO_BE_WRITTEN = """
# Say what should happen, then run: gankai test FILE
#
# [[expect]]
# hero = {hero}
# that = "dies"
# when = "never"
"""


class Situation(Snapshot, frozen=True, kw_only=True):
    """A test of the bots: a starting position, two teams, and what should happen."""

    about: str = ""
    """What it shows, for people."""
    map: str | Map = "5v5"
    """A name, or a file from this one's folder."""
    seconds: Annotated[float, Meta(gt=0, le=3600)] = _SECONDS
    """How long it is played."""
    seed: Annotated[int, Meta(ge=0, le=2**53 - 1)] = 0
    seeds: Annotated[int, Meta(ge=1, le=100)] = 1
    """How many times it is played, from `seed` up. It must pass every time."""
    our_team: str = DEFAULT_PROFILE
    """A profile, with any overrides, or `sparring:NAME`."""
    their_team: str = "sparring:idle"
    expect: Annotated[tuple[AnyExpectation, ...], Meta(max_length=100)] = ()

    def __post_init__(self) -> None:
        problems = []
        for key, spec in (("our_team", self.our_team), ("their_team", self.their_team)):
            if _runs_code(spec):
                fix = "Name that team on the command line, with --ours or --theirs."
                problems.append(Problem("could run code, which a file may not", fix, place=key))
        if not self.expect:
            fix = "Add an [[expect]] table that says what should happen."
            problems.append(Problem("expects nothing, and so could never fail", fix))
        if problems:
            raise InputError(*problems)

    def team(self, key: str, folder: Path) -> str:
        """That side's spec, with the files that it names found from the situation's folder."""
        spec: str = getattr(self, key)
        words = (word.strip().replace("\\", "/") for word in re.split("[,=+]", spec))
        files = {Path(word): str(folder / word) for word in words if fold(word).endswith(".toml")}
        return relocate_paths(spec, files, {})

    def scenario(self, folder: Path) -> Scenario:
        """The starting position. A map's file is found from `folder`."""
        position = {name: getattr(self, name) for name in Snapshot.__struct_fields__}
        is_file = isinstance(self.map, str) and fold(self.map).endswith(".toml")
        field = str(folder / str(self.map).strip().replace("\\", "/")) if is_file else self.map
        return Scenario(map=field, seed=self.seed, **position)


def read_situation(path: Path) -> Document:
    """A situation's file, migrated to the current version. Raises InputError."""
    document = read_toml(path, version=SITUATION_VERSION)
    if document.version > 1:
        if retired := retired_parameters(document):
            raise InputError(*retired)
        return document
    # In version 1, a team that names no profile is `classic`.
    data = dict(document.data)
    teams = {fold_keyword(key): key for key in data}
    data.setdefault(teams.get("our_team", "our_team"), "classic")
    for key in (teams.get("our_team"), teams.get("their_team")):
        if key and isinstance(spec := data[key], str) and "=" in spec.partition(",")[0]:
            data[key] = f"classic,{spec}"
    return Document(data, document.sources)


def retired_parameters(document: Document) -> list[Problem]:
    """A problem for each retired parameter that a situation's team specs set."""
    return [
        document.problem([team], *describe(key))
        for team, spec in document.data.items()
        if fold_keyword(team) in ("our_team", "their_team") and isinstance(spec, str)
        for setting in spec.split(",")
        for key in map(fold_keyword, setting.split("=")[:-1])
        if key in RETIRED
    ]


def _runs_code(spec: str) -> bool:
    """Split before it is folded, as a spec is: folding can merge a sign with what follows it."""
    parts = [part.split("=") for part in spec.split(",")]
    words = (word.partition(":") for part in parts for word in part)
    return any(fold(part[0]) == "pack" and len(part) > 1 for part in parts) or any(
        fold(scheme) == "py" and colon for scheme, colon, _ in words
    )


def from_replay(replay: Replay, time: float, side: Team, content: Content) -> str:
    """The text of a situation that lacks only its expectations."""
    game = replay.description
    if game.name != content.describe(game.map).name:
        cause = "is not of the arena, where situations are played"
        raise InputError(Problem(cause, "Choose a replay of the arena.", replay.name))
    seen = replay.observation(time)
    if not -game.tick <= time - seen.time <= max(1.0, game.tick):
        cause = f"has no moment at {time:g} s: the nearest is at {seen.time:g} s"
        raise InputError(Problem(cause, "Choose a time within the match.", replay.name))
    scenario = Scenario.from_observation(game, seen, side)
    if content.maps.get(fold(game.map.name)) == game.map:
        scenario = scenario.but(map=game.map.name)
    try:
        scenario.arena(content)
    except InputError as error:
        error.add_note("Give --content the packs that the match was played with.")
        raise
    position = Snapshot(**{name: getattr(scenario, name) for name in Snapshot.__struct_fields__})
    settings = {
        "version": SITUATION_VERSION,
        "about": f"From {Path(replay.name).name}, at {seen.time:g} s.",
        "seconds": _SECONDS,
        "our_team": DEFAULT_PROFILE,
        "their_team": DEFAULT_PROFILE,
        "map": msgspec.to_builtins(scenario.map),
    }
    ours = next((hero.name for hero in scenario.heroes if not hero.theirs), "")
    example = _TO_BE_WRITTEN.format(hero=msgspec.json.encode(ours).decode())
    return toml_text(settings | _rounded(msgspec.to_builtins(position))) + example


def _rounded(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _rounded(data[key]) for key in sorted(data, key=lambda key: key != "name")}
    if isinstance(data, list | tuple):
        return [_rounded(value) for value in data]
    return round(data, 3) if isinstance(data, float) else data
