"""Faults among composed kits. The numbers are those of `tests/kit_pack`."""

import pytest

from gankai.audit import Fault
from gankai.game import EffectKind
from gankai.match.scenario import MID, Lasting, Scenario

OPEN = Scenario(towers=False)


@pytest.fixture
def found(cases, kit_content):
    return lambda *arguments: cases(*arguments, content=kit_content)


def duel(ours=None, theirs=None, apart=450):
    scenario = OPEN.ours("tester", at=MID, **{"level": 3} | (ours or {}))
    return scenario.theirs("tester", at=MID.shifted(apart), **theirs or {})


def under(status, stacks=1):
    return [Lasting(kind=EffectKind.STATUS, status=status, stacks=stacks)]


def casts(name):
    return lambda it: it.time == 0.5 and it.cast(name, it.foe)


def test_staying_in_a_zone_is_standing_in_fire(found):
    (case,) = found(Fault.STANDS_IN_FIRE, duel(), 8, None, casts("t_pool"))
    # It notices in 0.4 s, walks 350 at 315 a second, and has 0.2 s to spare: 4 of 12 pulses.
    assert case.severity == pytest.approx(8 * 20 / 1000)


def test_leaving_it_is_not_and_nor_is_being_held_in_it_or_followed_by_it(found):
    def leave(it):
        return it.time >= 1 and it.steer(-1, -1)

    rooted = duel({"effects": [Lasting(kind=EffectKind.ROOT)]})
    assert not found(Fault.STANDS_IN_FIRE, duel(), 8, leave, casts("t_pool"))
    assert not found(Fault.STANDS_IN_FIRE, rooted, 8, None, casts("t_pool"))
    assert not found(Fault.STANDS_IN_FIRE, duel(), 40, None, casts("t_cinders"))


def test_a_skill_that_needs_a_mark_misses_a_kill_only_with_the_mark(found):
    def missed(*effects, **options):
        prey = duel({"ranks": {}}, {"hp": 100, "effects": [*effects]}, **options)
        return bool(found(Fault.MISSED_KILL, prey, 3))

    assert missed(*under("t_marked", 2))
    assert not missed(*under("t_marked", 1))
    assert not missed(*under("t_marked", 2), *under("immune"))
    assert not missed(*under("t_marked", 2), *under("untargetable"))


def test_a_recast_that_would_kill_is_a_missed_kill(found):
    assert found(Fault.MISSED_KILL, duel({"effects": under("t_poised")}, {"hp": 20}), 3)
    assert not found(Fault.MISSED_KILL, duel(theirs={"hp": 20}), 3)


def test_a_channel_ends_a_walk_and_so_is_not_being_stuck(found):
    def walk_and_channel(it):
        return it.move(-3000, -3000) if it.time == 0 else casts("t_beam")(it)

    assert not found(Fault.STUCK, duel(), 8, walk_and_channel)
