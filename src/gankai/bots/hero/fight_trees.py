"""How the tree that says how one hero fights is named: `Fight_` and the hero's id."""

from collections.abc import Iterable

from gankai.documents import fold
from gankai.tree import Forest
from gankai.tree.names import replace_forbidden

_PREFIX = "Fight_"


def hero_key(hero: str) -> str:
    """A hero's id in the form that is compared with a tree's ID: `Dr. Bram` is `dr__bram`."""
    return replace_forbidden(fold(hero))


def fighter_of(tree: str) -> str | None:
    """The `hero_key` of the hero whom a tree with that ID belongs to, if it names one."""
    name, prefix = hero_key(tree), fold(_PREFIX)
    return name.removeprefix(prefix) if name.startswith(prefix) else None


def own_fights(forest: Forest) -> dict[str, str]:
    """The IDs of the heroes' own trees, by `hero_key`."""
    return {hero: name for name in forest.names() if (hero := fighter_of(name)) is not None}


def runnable_fights(forest: Forest, heroes: Iterable[str]) -> list[str]:
    """The IDs of the heroes' own trees, less subtrees such as `Fight_close` that only look so.

    Such a subtree is called by another tree, and is named after none of the `heroes`.
    """
    known = set(map(hero_key, heroes))
    called = {it for name in forest.names() for it in forest.called_from([name]) - {name}}
    return [
        name for hero, name in own_fights(forest).items() if hero in known or name not in called
    ]


def migrate_id(tree: str) -> str:
    """Today's ID for a stored `Fight.HERO`, whose dot BehaviorTree.CPP refuses. Others stay."""
    prefix, dot, hero = tree.partition(".")
    return (
        f"{prefix}_{replace_forbidden(hero.strip())}" if dot and fold(prefix) == "fight" else tree
    )
