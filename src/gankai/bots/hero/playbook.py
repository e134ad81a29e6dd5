"""The trees and builds that heroes play by, read from content packs and checked."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from gankai.bots.hero.build_file import read_build
from gankai.bots.hero.builds import Build, default_build
from gankai.bots.hero.fight_trees import hero_key, migrate_id, own_fights, runnable_fights
from gankai.bots.hero.pack_leaves import all_leaves
from gankai.content import Content, load_content
from gankai.content.layout import is_built_in
from gankai.documents import fold
from gankai.errors import InputError, Problem, ProblemList, suggest
from gankai.game import Description, Role
from gankai.tree import Forest, Tree
from gankai.tree.kinds import LeafClass

ROOT = "Hero"
GENERAL_FIGHT = "HeroFight"


class Playbook:
    """A tree named `Fight_HERO`, and a build in `builds/HERO.toml`, belong to that hero."""

    def __init__(
        self,
        content: Content | None = None,
        trees: Sequence[Path] = (),
        leaves: Sequence[LeafClass] = (),
        *,
        run_code: bool = True,
    ) -> None:
        """`trees` and `leaves` are added to those of the content.

        Without `run_code`, the packs' leaves are only read: it can be checked, but not played.
        """
        self.content = content or load_content()
        report = ProblemList()
        leaves = all_leaves(self.content, report, leaves, run_code=run_code)
        self._forest = Forest(leaves, migrate=migrate_id)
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
        own = self._fights.get(hero_key(hero))
        fits = own is not None and all(skill in skills for skill in self._needs.get(own, ()))
        return self._forest.build(ROOT, swap={GENERAL_FIGHT: own} if own and fits else {})

    def try_trees(self) -> None:
        """Raises now whatever building a hero's tree would raise in mid-match."""
        fights = runnable_fights(self._forest, self.content.heroes)
        for swap in ({}, *({GENERAL_FIGHT: name} for name in fights)):
            self._forest.build(ROOT, swap)

    def build_for(self, game: Description, hero: str, role: Role, skills: list[str]) -> Build:
        build = self._builds.get(fold(hero))
        if build is not None:
            named = [*build.consumables, *(id for s in build.stages for id in (*s.buy, *s.sell))]
            if all(id in game.items for id in named):
                return replace(build, skills=tuple(id for id in build.skills if id in skills))
        return default_build(game, role, skills)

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
        self._fights = own_fights(self._forest)
        yield from self._check_skills()

    def _check_skills(self) -> Iterator[Problem]:
        heroes = {hero_key(id): sheet for id, sheet in self.content.heroes.items()}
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
