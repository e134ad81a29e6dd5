import pytest
from hypothesis import given
from hypothesis import strategies as st

from gankai import Arena, Bots, InputError, Team

GAME = Arena().describe()


def warmed(field, seconds=30):
    field.spec = "warm"
    field.ours(5000)
    field.bots.set_win_chance(0.99)
    field.run(seconds)
    return field.bots


def test_new_bots_carry_on_from_a_state(field):
    old = warmed(field)
    old.set_level(7, 0.33)
    new = Bots(field.describe(), Team.BLUE, "warm")
    assert (new.adapted, new.skill()) == (False, 0.5)
    new.resume(old.resume_state())
    assert (new.adapted, new.skill(), new.skill(7)) == (True, old.skill(), 0.33)
    assert new.skill() < 0.4
    assert new.resume_state() == old.resume_state()
    assert len(old.resume_state()) < 100


def test_the_same_spec_keeps_a_warm_match_and_another_ends_it(field):
    bots = warmed(field)
    bots.set_level(7, 0.33)
    before = bots.resume_state()
    bots.set_profile("warm")
    assert bots.resume_state() == before
    bots.set_profile("hard")
    assert (bots.skill(), bots.skill(7), bots.adapted) == (0.75, 0.33, True)


def test_bots_with_no_job_have_nothing_to_keep(field):
    field.ours(5000)
    field.run(3)
    assert (field.bots.resume_state(), field.bots.adapted, field.bots.skill()) == ("", False, None)
    field.bots.resume("")


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ("2:[]", "of version 2"),
        ("1:[true,null,[7,0,null],{},{}]", "not a state"),
        ('1:[true,null,null,{"1":2},{}]', "not a state"),
        ("1:" + "[" * 100_000, "not a state"),
        ("1:\ud800", "not a state"),
    ],
    ids=["newer", "dial", "level", "deep", "no text"],
)
def test_a_bad_state_is_refused_and_changes_nothing(state, cause):
    bots = Bots(GAME, Team.BLUE, "warm")
    before = bots.resume_state()
    with pytest.raises(InputError, match=cause):
        bots.resume(state)
    assert bots.resume_state() == before


@given(st.integers(0, 60), st.text('0123456789.,:-"[]{}e', max_size=3))
def test_a_damaged_state_is_refused_or_usable(at, damage):
    whole = '1:[true,3,[0.2,-0.1,400.0],{"1":0.5},{"2":[0.3,200.0]}]'
    bots = Bots(GAME, Team.BLUE, "warm,takeover.estimates=true")
    try:
        bots.resume(whole[:at] + damage + whole[at + 1 :])
    except InputError:
        assert not bots.adapted
    else:
        assert -1 <= bots.skill() <= 1


@pytest.mark.parametrize("value", [-0.1, 1.1, float("nan")])
def test_a_level_or_a_chance_out_of_range_is_refused(value):
    bots = Bots(GAME, Team.BLUE, "warm")
    with pytest.raises(InputError, match="from 0 to 1"):
        bots.set_level(1, value)
    with pytest.raises(InputError, match="from 0 to 1"):
        bots.set_win_chance(value)
