"""What is made of a skill's requirements from an observation alone."""

import pytest

from gankai.documents import Document, convert
from gankai.game import Description, Kind, Team, Unit
from gankai.game.kits.book import SkillBook
from gankai.game.observed_casts import can_affect, meets_conditions

MAP = {"lanes": [{"name": "mid", "points": [[0, 0], [1, 1]]}]}
UNITS = [
    Unit(id, kind, team, 0, 0, 1)
    for id, (kind, team) in enumerate(
        [(Kind.HERO, Team.BLUE), (Kind.HERO, Team.RED), (Kind.MINION, Team.RED)]
    )
]


def requiring(**requirement):
    skill = {"targeting": "self", "hits": "units", "only_if": [requirement]}
    game = convert(Document.of({"map": MAP, "skills": {"it": skill}}, "game"), Description)
    book = SkillBook(game)
    return book, UNITS, UNITS[0], book.skill("it", 1)


@pytest.mark.parametrize("in_doubt", [True, False])
@pytest.mark.parametrize(("fact", "hit"), [("allied_hero", 0), ("enemy_hero", 1)])
def test_a_heros_side_is_never_in_doubt(fact, hit, in_doubt):
    assert [it.id for it in UNITS if can_affect(*requiring(is_a=fact), it, in_doubt)] == [hit]


@pytest.mark.parametrize("in_doubt", [True, False])
def test_the_type_of_a_triggers_damage_always_is(in_doubt):
    assert meets_conditions(*requiring(damage_type="magic"), in_doubt) == in_doubt
