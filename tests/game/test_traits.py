"""A game's own rows in the table of traits: how they are read, checked and stored."""

import pytest

from gankai import (
    CommandKind,
    CommandSheet,
    Description,
    Effect,
    EffectKind,
    Kind,
    Lane,
    Map,
    SkillSheet,
    Status,
    StatusKind,
    StatusSheet,
    Team,
    Unit,
    load_description,
    save_description,
)
from gankai.content import load_content
from gankai.errors import InputError
from gankai.game import trait_table as bits
from gankai.game.check import problems
from gankai.game.traits import COMMANDS, EFFECTS, STATUSES

MAP = Map(lanes=[Lane(name="mid", points=[(0, 0), (1000, 0)])])
DOZE = StatusSheet(traits=["stops_walking", "stops_casting"], name="Dozing")


def game(effect=None, **rows):
    skills = {"hex": SkillSheet(targeting="unit", effects=[Effect(**effect)])} if effect else {}
    return Description(map=MAP, skills=skills, **rows)


def under(*statuses):
    return Unit(0, Kind.HERO, Team.BLUE, 0.0, 0.0, 1.0, statuses=statuses)


def test_every_kind_has_a_row():
    assert set(EFFECTS) == set(EffectKind)
    assert set(COMMANDS) == set(CommandKind)
    assert set(STATUSES) >= {kind.value for kind in StatusKind}


def test_a_status_has_traits_only_in_a_game_that_defines_it_and_only_until_it_ends():
    unit = under(Status(StatusKind.OTHER, 5.0, name="doze"))
    table = bits.traits_of(game(statuses={"doze": DOZE}))
    assert table.active(unit, 4.0) == bits.STOPS_WALKING | bits.STOPS_CASTING
    assert table.active(unit, 5.0) == 0
    assert table.until(unit, bits.STOPS_WALKING) == 5.0
    assert bits.traits_of(game()).active(unit, 4.0) == 0


def test_the_name_of_the_ability_behind_a_status_is_not_read_as_a_status():
    table = bits.traits_of(game(statuses={"doze": DOZE}))
    assert table.active(under(Status(StatusKind.SLOW, name="doze"))) == bits.SLOWS
    assert table.active(under(Status(StatusKind.OTHER, name="stun"))) == 0


def test_a_row_with_a_built_in_id_replaces_it_for_its_effect_too():
    mute = StatusSheet(traits=["stops_casting", "stops_items"])
    effect = Effect(kind=EffectKind.SILENCE, duration=(1.0,))
    assert bits.traits_of(game(statuses={"silence": mute})).effect(effect).has(bits.STOPS_ITEMS)
    assert not bits.traits_of(game()).effect(effect).has(bits.STOPS_ITEMS)


@pytest.mark.parametrize("name", ["game.toml", "game.json"])
def test_rows_survive_a_file(tmp_path, name):
    ward = CommandSheet(traits=["needs_place"], stopped_by=["stops_items"])
    effect = {"kind": "status", "status": "doze", "duration": 2}
    described = game(effect, statuses={"doze": DOZE}, commands={"ward": ward})
    save_description(described, tmp_path / name)
    assert load_description(tmp_path / name) == described


@pytest.mark.parametrize(
    ("effect", "statuses", "key", "says"),
    [
        ({"kind": "status", "status": "dose", "duration": 1}, {"doze": []}, "status", "'doze'"),
        ({"kind": "status", "duration": 1}, {}, "status", "is missing"),
        ({"kind": "status", "status": "root"}, {}, "duration", "needs a duration"),
        ({"kind": "stun", "status": "root", "duration": 1}, {}, "status", "names no status"),
        ({"kind": "status", "status": "a", "duration": 1}, {"a": ["changes_stat"]}, "stat", "stat"),
        (None, {"a": ["slows", "damages"]}, "traits", "damages and slows cannot share"),
        (None, {"a": ["displaces"]}, 0, "only an effect displaces"),
        (None, {"slow": ["stops_walking"]}, "traits", "Keep slows"),
        (None, {"other": []}, "other", "cannot be a status's id"),
    ],
)
def test_a_row_that_cannot_work_is_refused_with_its_cause(effect, statuses, key, says):
    rows = {id: StatusSheet(traits=traits) for id, traits in statuses.items()}
    [flaw] = problems(game(effect, statuses=rows))
    assert flaw.key_path[-1] == key
    assert says in f"{flaw.cause} {flaw.fix}"


@pytest.mark.parametrize(
    ("sheet", "says"),
    [({"traits": ["stops_walkin"]}, "stops_walking"), ({"colour": "red"}, "doze.colour")],
)
def test_a_misspelt_trait_or_colour_is_refused(sheet, says):
    with pytest.raises(InputError, match=says):
        game(statuses={"doze": StatusSheet(**sheet)})


def test_a_pack_defines_a_status_that_its_skills_name_in_any_letter_case(tmp_path):
    skill = """version = 1
[skills.lullaby]
targeting = "unit"
range = 600
effects = [{ kind = "status", status = "Doze", duration = 2 }]
"""
    (tmp_path / "skills.toml").write_text(skill)
    with pytest.raises(InputError, match="unknown status 'Doze'"):
        load_content(tmp_path)
    (tmp_path / "statuses.toml").write_text('version = 1\n[statuses.doze]\ntraits = ["harmful"]')
    content = load_content(tmp_path)
    described = content.describe(content.map("5v5"))
    assert (
        bits.traits_of(described).effect(described.skills["lullaby"].effects[0]).mask
        == bits.HARMFUL
    )
