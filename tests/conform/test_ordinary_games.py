"""What sound games do is no mistake, and the nearest thing that is one is still named."""

import pytest
from msgspec.structs import replace

from gankai import Team
from gankai.conform import Mistake
from gankai.server import records


def found(report):
    return {(one.mistake, one.subject) for one in report.findings}


def camp(every, *, fresh_ids):
    """Two like monsters wander off to each other's place, and are sent home every so often."""

    def observe(sent):
        resets, since = divmod(int(sent.time), every)
        for index, home in enumerate((20.0, 45.0)):
            id = 9000 + index + 2 * resets * fresh_ids
            x = home + (25 if index == 0 else -25) * since / every
            sent.units.append(records.WireUnit(id, "monster", Team.NEUTRAL, x, 5.0, 500.0))
        if fresh_ids:
            sent.units[-1].x, sent.units[-2].x = 20.0, 45.0

    return observe


@pytest.mark.parametrize("fresh_ids", [False, True])
def test_a_camp_that_is_reset_now_and_then(integrate, fresh_ids):
    assert found(integrate("footbridge", 130, observe=camp(20, fresh_ids=fresh_ids))) == set()


def test_monsters_that_are_renumbered_all_the_time(integrate):
    report = integrate("footbridge", 60, observe=camp(2, fresh_ids=True))
    assert found(report) == {(Mistake.IDS_CHANGE, "monster")}


def our_heroes(sent):
    return [unit for unit in sent.units if unit.kind == "hero" and unit.team is Team.BLUE]


def test_illusions_that_come_and_go(integrate):
    def observe(sent):
        if sent.time % 4 < 2:
            hero = our_heroes(sent)[0]
            sent.units.append(replace(hero, id=9000 + int(sent.time // 4), owner=hero.id))

    assert found(integrate("footbridge", 40, observe=observe)) == set()


@pytest.mark.parametrize("swapped", [True, False])
def test_a_hero_may_be_swapped_for_another_but_not_renumbered(integrate, swapped):
    def observe(sent):
        hero, other = our_heroes(sent)
        turn = int(sent.time // 5)
        hero.id += 1000 * turn
        hero.name, other.name = f"hero {turn * swapped}", "other"

    report = integrate("footbridge", 28, observe=observe)
    assert ((Mistake.IDS_CHANGE, "own heroes") in found(report)) is not swapped


def shifted(record, seconds):
    """Moves every moment in a message."""
    if isinstance(record, list | tuple):
        for entry in record:
            shifted(entry, seconds)
    for name in getattr(record, "__struct_fields__", ()):
        value = getattr(record, name)
        if (name in ("time", "until") or name.endswith("_at")) and value is not None:
            setattr(record, name, value + seconds)
        else:
            shifted(value, seconds)


@pytest.mark.parametrize("start", [1.8e9, -45.0])
def test_a_clock_may_start_anywhere(integrate, start):
    report = integrate("arena", 90, observe=lambda sent: shifted(sent, start))
    assert found(report) == set()
    assert Mistake.SKILL_MISMATCH not in report.unexamined


@pytest.mark.parametrize(
    ("reading", "mistakes"),
    [
        (19 - 1e-4, set()),
        (1e8, {Mistake.TIME_JUMPS, Mistake.TIME_RUNS_BACKWARDS}),
        (-1e8, {Mistake.TIME_JUMPS, Mistake.TIME_RUNS_BACKWARDS}),
    ],
)
def test_one_odd_reading_causes_no_other_finding(integrate, reading, mistakes):
    def observe(sent):
        sent.time = reading if sent.time == 20 else sent.time

    assert {
        mistake for mistake, _ in found(integrate("footbridge", 60, observe=observe))
    } == mistakes
