"""A set of behaviour trees, from which each hero gets its own."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gankai.bots.hero.fight_trees import hero_key, migrate_id, own_fights, runnable_fights
from gankai.content import Content
from gankai.content.layout import is_built_in
from gankai.errors import InputError, Problem, suggest
from gankai.tree import Forest, Tree
from gankai.tree.kinds import LeafClass

ROOT = "Hero"
GENERAL_FIGHT = "HeroFight"


class HeroTrees:
    """The trees of some files, later ones replacing earlier. `Fight_HERO` belongs to that hero."""

    def __init__(
        self,
        content: Content,
        leaves: Sequence[LeafClass],
        files: Sequence[Path],
        *,
        built_in_fights: bool = True,
    ) -> None:
        """Without `built_in_fights`, a hero plays a tree of its own only if a pack gives it one."""
        self.content = content
        self._forest = Forest(leaves, migrate=migrate_id)
        self._fights: dict[str, str] = {}
        self._needs: dict[str, list[str]] = {}
        self.problems = [*self._read_trees(files)]
        if not built_in_fights:
            homes = self._forest.homes()
            own = self._fights.items()
            self._fights = {hero: tree for hero, tree in own if not is_built_in(homes[tree][0])}

    def tree_for(self, hero: str, skills: Sequence[str]) -> Tree:
        """A hero of another game may share a name with one of ours, but not its skills."""
        own = self._fights.get(hero_key(hero))
        fits = own is not None and all(skill in skills for skill in self._needs.get(own, ()))
        return self._forest.build(ROOT, swap={GENERAL_FIGHT: own} if own and fits else {})

    def plays(self, leaf: str) -> bool:
        """Whether any hero's tree has that leaf."""
        played = self._forest.called_from([ROOT, *self._fights.values()])
        return any(use.leaf == leaf and use.tree in played for use in self._forest.uses())

    def try_trees(self) -> None:
        """Raises now whatever building a hero's tree would raise in mid-match."""
        fights = runnable_fights(self._forest, self.content.heroes)
        for swap in ({}, *({GENERAL_FIGHT: name} for name in fights)):
            self._forest.build(ROOT, swap)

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
