import pytest

from gankai import Command, CommandKind, HeroState, Kind, Observation, Player, Team, Unit

PLAYER = Player(0, Team.BLUE)


@pytest.mark.parametrize("sequence", [list, tuple, iter])
def test_a_record_takes_any_sequence(sequence):
    hero = HeroState(items=sequence(["boots"]), abilities=sequence([]))
    unit = Unit(0, Kind.HERO, Team.BLUE, 0.0, 0.0, 1.0, tags=sequence(["boss"]), hero=hero)
    seen = Observation(
        0.0, Team.BLUE, sequence([unit]), players=sequence([PLAYER]), events=sequence([])
    )
    assert (seen.units, seen.players, seen.events) == ([unit], (PLAYER,), [])
    assert (unit.tags, hero.items, hero.abilities) == (("boss",), ("boots",), ())
    assert Command(CommandKind.STOP, 0, tags=sequence(["now"])).tags == ("now",)


@pytest.mark.parametrize(
    ("field", "make"),
    [
        ("players", lambda: Observation(0.0, Team.BLUE, [], players=PLAYER)),
        ("units", lambda: Observation(0.0, Team.BLUE, {})),
        ("items", lambda: HeroState(items="boots")),
    ],
)
def test_what_is_no_sequence_is_refused_by_name(field, make):
    with pytest.raises(TypeError, match=f"{field} must be a list or a tuple"):
        make()
