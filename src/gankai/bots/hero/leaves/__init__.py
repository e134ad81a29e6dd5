"""The leaves that hero trees are made of."""

from gankai.bots.hero.leaves import (
    abilities,
    choices,
    defence,
    dodge,
    farm,
    fight,
    flee,
    gank,
    kits,
    lane,
    laning,
    obey,
    objectives,
    shop,
    siege,
    state,
    survival,
    target,
    turns,
)
from gankai.tree import Action, Condition

_MODULES = (
    state,
    shop,
    dodge,
    kits,
    survival,
    flee,
    choices,
    target,
    fight,
    gank,
    abilities,
    defence,
    obey,
    objectives,
    farm,
    siege,
    lane,
    laning,
    turns,
)

LEAVES = [
    leaf
    for module in _MODULES
    for leaf in vars(module).values()
    if isinstance(leaf, type)
    and issubclass(leaf, (Action, Condition))
    and leaf.__module__ == module.__name__
    and not leaf.__name__.startswith("_")
]
