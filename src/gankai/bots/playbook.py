"""What a team of bots plays by: trees, builds and tactics, read from content packs and checked."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from gankai.bots import classic
from gankai.bots.director.tactic import Tactic, name_of
from gankai.bots.director.tactics import TACTICS
from gankai.bots.hero.build_file import BuildLibrary
from gankai.bots.hero.pack_leaves import all_leaves
from gankai.bots.hero.trees import HeroTrees
from gankai.bots.pack_tactics import added_tactics
from gankai.bots.params.resolved import Params
from gankai.bots.params.retired import NEEDS, READ_BY_LEAF
from gankai.bots.params.settings import parameters
from gankai.content import Content, load_content
from gankai.content.layout import is_built_in
from gankai.errors import InputError, Problem, ProblemList, suggest
from gankai.tree.kinds import LeafClass


class Playbook:
    """The behaviour trees, item builds and tactics that bots play, loaded from content.

    A tree named `Fight_HERO`, and a build in `builds/HERO.toml`, belong to that hero.
    """

    def __init__(
        self,
        content: Content | None = None,
        trees: Sequence[Path] = (),
        leaves: Sequence[LeafClass] = (),
        tactics: Sequence[type[Tactic]] = (),
        *,
        run_code: bool = True,
    ) -> None:
        """`trees`, `leaves` and `tactics` are added to those of the content.

        Without `run_code`, the packs' Python is only read: it can be checked, but not played.
        """
        self.content = content or load_content()
        report = ProblemList()
        self._leaves = all_leaves(self.content, report, leaves, run_code=run_code)
        known = [*TACTICS, *classic.TACTICS]
        added = added_tactics(self.content, tactics, known, report, run_code=run_code)
        self._added_tactics = {kind: kind.priority for kind in added}
        report.raise_any()
        self._files = [*self.content.files("trees", ".xml"), *trees]
        self._trees = HeroTrees(self.content, self._leaves, self._files, built_in_fights=False)
        self.builds = BuildLibrary(self.content)
        # A pack may change a hero or the shop so that our own tree or build no longer fits it.
        # Its author cannot edit those, and the hero improvises.
        problems = [*self._trees.problems, *self.builds.problems]
        self.misfits = [p for p in problems if self.content.packs and is_built_in(p.file)]
        """Why each such tree or build is left out."""
        if problems := [p for p in problems if p not in self.misfits]:
            raise InputError(*problems)

    def trees(self, *, of_classic: bool = False) -> HeroTrees:
        """The trees that heroes play: `master`'s, or else the base design's."""
        return self._classic_trees if of_classic else self._trees

    def try_trees(self) -> None:
        """Raises now whatever building a hero's tree would raise in mid-match."""
        self._trees.try_trees()

    def tactics(self, params: Params, origin: str = "") -> dict[type[Tactic], int]:
        """The tactics that a team with these parameters plays, each with its priority.

        Raises InputError, naming `origin`, if they give a priority to an unknown tactic.
        """
        chosen = (classic.TACTICS if params.classic.tactics else TACTICS) | self._added_tactics
        by_name = {name_of(kind): kind for kind in TACTICS | classic.TACTICS | chosen}
        for name, priority in params.priorities().items():
            if name not in by_name:
                cause = f"there is no tactic '{name}'"
                raise InputError(Problem(cause, suggest(name, by_name), origin, "tactics"))
            chosen[by_name[name]] = priority
        return {kind: rank for kind, rank in chosen.items() if rank and kind.stage <= params.stage}

    def unread(self, params: Params, origin: str) -> Iterator[Problem]:
        """A warning for each parameter that is set, but that no tree or tactic in play reads."""
        playing = {name_of(kind) for kind in self.tactics(params, origin)}
        for key, (off, needs) in NEEDS.items() if params.classic.tactics else ():
            [(setting, value)] = needs.items()
            met = params.values.get(setting) == value or setting.partition(".")[2] in playing
            if params.values[key] != off and not met:
                cause = f"'{key}' has no effect: only a part of master reads it"
                yield Problem(
                    cause, f"Extend master, or set {setting} = {str(value).lower()}.", origin
                )
        for key, leaf in () if params.classic.trees else READ_BY_LEAF.items():
            is_set = params.values[key] != parameters()[key].default
            if is_set and not params.classic.tactics and not self._trees.plays(leaf):
                cause = f"'{key}' has no effect: only the leaf {leaf} reads it"
                yield Problem(cause, "Remove it, or use that leaf in a tree.", origin)

    @cached_property
    def _classic_trees(self) -> HeroTrees:
        own = [file for file in self._files if not is_built_in(file)]
        built_in = [file for file in self._files if is_built_in(file)]
        return HeroTrees(self.content, self._leaves, [*built_in, *classic.TREES, *own])


def playbook_for(content: Content | None = None) -> Playbook:
    """The content's own, with nothing added. The built-in one is read only once."""
    is_built_in_content = content is None or content is load_content()
    return _built_in_playbook() if is_built_in_content else Playbook(content)


_built_in_playbook = cache(Playbook)
