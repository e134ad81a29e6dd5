"""The trees and builds that heroes play by, read from content packs and checked."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from gankai.bots.hero.builds import Build, Stage, improvise, inventories
from gankai.bots.hero.pack_leaves import all_leaves
from gankai.content import Content, load_content
from gankai.content.layout import is_built_in
from gankai.content.report import Report
from gankai.documents import Document, convert, fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import Description, Role
from gankai.tree import Forest, Tree
from gankai.tree.kinds import LeafClass

ROOT = "Hero"
GENERAL_FIGHT = "HeroFight"
_OWN_FIGHT = "Fight."


class Playbook:
    """A tree named `Fight.HERO`, and a build in `builds/HERO.toml`, belong to that hero."""

    def __init__(
        self,
        content: Content | None = None,
        trees: Sequence[Path] = (),
        leaves: Sequence[LeafClass] = (),
    ) -> None:
        """`trees` and `leaves` are added to those of the content."""
        self.content = content or load_content()
        report = Report()
        self._forest = Forest(all_leaves(self.content, report, leaves))
        report.raise_any()
        self._builds: dict[str, Build] = {}
        self._fights: dict[str, str] = {}
        self._needs: dict[str, list[str]] = {}
        problems = [*self._read_trees([*self.content.files("trees", ".xml"), *trees])]
        for hero, document in self.content.documents("builds").items():
            try:
                self._builds[hero] = read_build(document, self.content, hero)
            except InputError as error:
                problems += error.problems
        # A pack may change a hero or the shop so that our own tree or build no longer fits it.
        # Its author cannot edit those, and the hero improvises.
        problems = [p for p in problems if not (self.content.packs and is_built_in(p.file))]
        if problems:
            raise InputError(*problems)

    def tree_for(self, hero: str, skills: Sequence[str]) -> Tree:
        """A hero of another game may share a name with one of ours, but not its skills."""
        own = self._fights.get(fold(hero))
        fits = own is not None and all(skill in skills for skill in self._needs.get(own, ()))
        return self._forest.build(ROOT, swap={GENERAL_FIGHT: own} if own and fits else {})

    def try_trees(self) -> None:
        """Raises now whatever building a hero's tree would raise in mid-match."""
        for swap in ({}, *({GENERAL_FIGHT: name} for name in self._fights.values())):
            self._forest.build(ROOT, swap)

    def build_for(self, game: Description, hero: str, role: Role, skills: list[str]) -> Build:
        build = self._builds.get(fold(hero))
        if build is not None:
            named = [*build.consumables, *(id for s in build.stages for id in (*s.buy, *s.sell))]
            if all(id in game.items for id in named):
                return replace(build, skills=tuple(id for id in build.skills if id in skills))
        return improvise(game, role, skills)

    def _read_trees(self, paths: Sequence[Path]) -> Iterator[Problem]:
        broken = False
        for path in paths:
            try:
                self._forest.load(path)
            except InputError as error:
                broken = True
                yield from error.problems
        if broken:
            return
        try:
            self._forest.check()
        except InputError as error:
            yield from error.problems
        for name in self._forest.names():
            if fold(name).startswith(fold(_OWN_FIGHT)):
                self._fights[fold(name[len(_OWN_FIGHT) :])] = name
        yield from self._check_skills()

    def _check_skills(self) -> Iterator[Problem]:
        heroes = {fold(id): sheet for id, sheet in self.content.heroes.items()}
        from_items = [id for item in self.content.items.values() for id in item.skills]
        owners = {tree: hero for hero, tree in self._fights.items()}
        for use in self._forest.uses():
            skill = str(use.ports.get("skill") or "")
            if not skill or skill in from_items:
                continue
            self._needs.setdefault(use.tree, []).append(skill)
            owner = heroes.get(owners.get(use.tree, ""))
            if owner is not None and skill not in owner.skills:
                cause = f"{owners[use.tree]} has no skill '{skill}'"
                fix = suggest(skill, owner.skills)
                yield Problem(cause, fix, str(use.file), f"line {use.line}")


def read_build(document: Document, content: Content, hero: str) -> Build:
    """The build in a document, with its ids spelled as the content spells them."""
    build = convert(document, Build)
    problems: list[Problem] = []
    sheet = {fold(id): sheet for id, sheet in content.heroes.items()}.get(hero)

    def spelled(ids: Sequence[str], known: Sequence[str], *key: str | int) -> tuple[str, ...]:
        spellings = {fold(id): id for id in known}
        for at, id in enumerate(ids):
            if fold(id) not in spellings:
                what = "skill of this hero" if key == ("skills",) else "item"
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
