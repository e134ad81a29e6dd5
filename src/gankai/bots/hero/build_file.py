"""From a build's file to a build that can be bought."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gankai.bots.hero.builds import Build, Stage, default_build, inventories
from gankai.content import Content
from gankai.content.layout import is_built_in
from gankai.documents import Document, convert, fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import Description, Role


class BuildLibrary:
    """The builds of some content, by hero."""

    def __init__(self, content: Content) -> None:
        self._builds: dict[str, Build] = {}
        self._from_users: set[str] = set()
        self.problems: list[Problem] = []
        for hero, document in content.documents("builds").items():
            if not all(is_built_in(source.name) for source in document.sources):
                self._from_users.add(hero)
            try:
                self._builds[hero] = read_build(document, content, hero)
            except InputError as error:
                self.problems += error.problems

    def build_for(self, game: Description, hero: str, role: Role, skills: list[str]) -> Build:
        """The hero's own build if the game has all its items, or else one made up for it."""
        build = self._usable(game, hero)
        if build is None:
            return default_build(game, role, skills)
        return replace(build, skills=tuple(id for id in build.skills if id in skills))

    def is_by_designer(self, game: Description, hero: str) -> bool:
        """Whether `build_for` gives a build that a user's pack wrote or changed."""
        return fold(hero) in self._from_users and self._usable(game, hero) is not None

    def _usable(self, game: Description, hero: str) -> Build | None:
        build = self._builds.get(fold(hero))
        if build is None:
            return None
        named = [*build.consumables, *(id for s in build.stages for id in (*s.buy, *s.sell))]
        return build if all(id in game.items for id in named) else None


def read_build(document: Document, content: Content, hero: str) -> Build:
    """The build in a document, with its ids spelled as the content spells them."""
    build = convert(document, Build)
    problems: list[Problem] = []
    sheet = {fold(id): sheet for id, sheet in content.heroes.items()}.get(hero)

    def spelled(ids: Sequence[str], known: Sequence[str], *key: str | int) -> tuple[str, ...]:
        spellings = {fold(id): id for id in known}
        for at, id in enumerate(ids):
            if fold(id) not in spellings:
                what = "ability of this hero" if key == ("skills",) else "item"
                cause = f"'{id}' is no {what}"
                problems.append(document.problem([*key, at], cause, suggest(id, known)))
        return tuple(spellings.get(fold(id), id) for id in ids)

    items = list(content.items)
    build = Build(
        skills=spelled(build.skills, list(sheet.skills if sheet else content.skills), "skills"),
        consumables=spelled(build.consumables, items, "consumables"),
        stages=tuple(
            Stage(
                buy=spelled(stage.buy, items, "stages", at, "buy"),
                sell=spelled(stage.sell, items, "stages", at, "sell"),
            )
            for at, stage in enumerate(build.stages)
        ),
    )
    if not problems:
        problems += _inventory_problems(document, build, content)
    if problems:
        raise InputError(*problems)
    return build


def _inventory_problems(document: Document, build: Build, content: Content) -> Iterator[Problem]:
    slots = content.rules.shop.slots
    before: list[str] = []
    for at, held in enumerate(inventories(build, content.items)):
        for id in build.stages[at].sell:
            if id not in before:
                cause = f"sells '{id}', which is not held by then"
                yield document.problem(["stages", at, "sell"], cause, "Buy it in an earlier stage.")
        for id in build.stages[at].buy:
            if content.items[id].consumable:
                cause = f"'{id}' is used up, so this stage would never be done"
                yield document.problem(["stages", at, "buy"], cause, "List it under consumables.")
        if len(held) > slots:
            cause = f"ends with {len(held)} items, and a hero has {slots} slots"
            yield document.problem(["stages", at], cause, "Sell an item in this stage.")
            return
        before = held
