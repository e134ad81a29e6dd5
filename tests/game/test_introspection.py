import inspect
import pydoc

import pytest

import gankai
from gankai import Command, CommandKind, Kind, Observation, Team, Unit

RECORDS = "Ability Command Event HeroState Observation Player Rejection Shot Status Unit"


@pytest.mark.parametrize("name", RECORDS.split())
def test_help_shows_and_explains_every_field(name):
    record = getattr(gankai, name)
    shown = pydoc.plain(pydoc.render_doc(record))
    signature = inspect.signature(record)
    assert f"{name}{signature}" in shown
    assert all(f"    {field}: " in record.__doc__ for field in signature.parameters)


def test_the_signature_is_the_one_that_the_class_takes():
    unit = Unit(1, Kind.HERO, Team.RED, 2.0, 3.0, 4.0)
    parameters = inspect.signature(Unit).parameters
    assert set(parameters) == {name for name in dir(unit) if not name.startswith("_")}
    assert (parameters["target"].default, parameters["target"].annotation) == (unit.target, int)


def test_a_record_prints_what_is_not_a_default():
    attack = Command(CommandKind.ATTACK, 0, target=1, answers=2.0)
    assert repr(attack) == "Command(ATTACK, hero=0, target=1)"
    assert repr(Observation(1.5, Team.RED, [])) == "Observation(time=1.5, team=RED, units=[])"
