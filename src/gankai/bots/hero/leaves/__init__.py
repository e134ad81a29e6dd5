"""The leaves that hero trees are made of."""

from gankai.bots.hero.leaves import (
    dodge,
    fight,
    flee,
    gank,
    lane,
    obey,
    shop,
    skills,
    spend,
    state,
    target,
)
from gankai.tree import Action, Condition

LEAVES = [
    leaf
    for module in (state, shop, dodge, flee, target, fight, gank, skills, spend, obey, lane)
    for leaf in vars(module).values()
    if isinstance(leaf, type)
    and issubclass(leaf, (Action, Condition))
    and leaf.__module__ == module.__name__
    and not leaf.__name__.startswith("_")
]
