"""Who plays: line-ups that a user names, and those drawn from a seed."""

from collections.abc import Mapping, Sequence
from random import Random

from gankai.arena.ids import MOST_HEROES
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import HeroSheet, Role


def hero_ids_for(names: Sequence[str], heroes: Mapping[str, HeroSheet], place: str) -> list[str]:
    """The ids of these heroes as the content spells them. Raises InputError."""
    if len(names) > MOST_HEROES:
        cause = f"a side cannot have {len(names)} heroes"
        raise InputError(Problem(cause, f"Name at most {MOST_HEROES}.", place=place))
    ids = {fold(id): id for id in heroes}
    problems = [
        Problem(f"there is no hero {name[:60]!r}", suggest(name, heroes), place=place)
        for name in dict.fromkeys(names)
        if fold(name) not in ids
    ]
    if problems:
        raise InputError(*problems)
    return [ids[fold(name)] for name in names]


def fill_lineup(
    picked: Sequence[str],
    size: int,
    rivals: Sequence[str],
    heroes: Mapping[str, HeroSheet],
    random: Random,
) -> list[str]:
    """Fills a line-up as players would: no hero or role twice, and none of the rivals' heroes.

    Each wish gives way, the last first, when there are too few heroes to meet it.
    """
    team = list(picked)
    while len(team) < size:
        roles: list[Role] = [heroes[id].role for id in team]
        wishes = {
            id: (team.count(id), roles.count(sheet.role), id in rivals)
            for id, sheet in sorted(heroes.items())
        }
        best = min(wishes.values())
        open_roles = [
            role
            for role in Role
            if any(heroes[id].role is role and wishes[id] == best for id in wishes)
        ]
        # The role is drawn first, or the side that picks second would meet other odds.
        role = open_roles[int(random.random() * len(open_roles))]
        choices = [id for id in wishes if heroes[id].role is role and wishes[id] == best]
        team.append(choices[int(random.random() * len(choices))])
    return team
