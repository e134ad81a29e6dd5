"""Shop loop, steals farm and ignores pings."""

import pytest

from gankai.audit import Fault
from gankai.game import Kind
from gankai.match.scenario import MID, Scenario

RICH = Scenario().ours("wrenna", gold=20_000)


def trading(*trades):
    def script(it):
        turn = round(it.time * 10)
        return turn < len(trades) and it.do(trades[turn][0], name=trades[turn][1])

    return script


def test_selling_an_item_and_buying_it_again_is_a_loop(cases):
    owner = Scenario().ours("wrenna", gold=20_000, items=["galeblade"])
    assert cases(Fault.SHOP_LOOP, owner, 1, trading(("sell", "galeblade"), ("buy", "galeblade")))
    assert not cases(
        Fault.SHOP_LOOP, owner, 1, trading(("sell", "galeblade"), ("buy", "kingsbane"))
    )


@pytest.mark.parametrize(("item", "loops"), [("hunters_boots", 1), ("tonic", 0), ("garnet", 0)])
def test_a_second_pair_of_boots_is_a_mistake_but_a_second_potion_or_part_is_not(cases, item, loops):
    assert len(cases(Fault.SHOP_LOOP, RICH, 1, trading(("buy", item), ("buy", item)))) == loops


def lane_with(seat):
    return (
        Scenario(towers=False)
        .ours("wrenna", at=MID)
        .ours("calloway", at=MID.shifted(-100), seat=seat)
        .their_minions("melee", at=MID.shifted(300), hp=5)
    )


def last_hit(after):
    return lambda it: it.time >= after and it.attack(it.nearest(Kind.MINION))


def test_taking_the_minion_that_a_person_is_attacking_is_stealing(cases):
    (case,) = cases(Fault.STEALS_FARM, lane_with("human"), 2, [last_hit(0), last_hit(0.2)])
    assert "Calloway" in case.what


@pytest.mark.parametrize(
    ("seat", "scripts"),
    [
        ("human", [None, last_hit(0.2)]),
        ("human", [last_hit(0), None]),
        ("bot", [last_hit(0), last_hit(0.2)]),
    ],
    ids=["yields", "the person is away", "from a bot"],
)
def test_other_last_hits_are_not(play, seat, scripts):
    found = play(lane_with(seat), 2, scripts)
    assert found.blue.last_hits == 1
    assert Fault.STEALS_FARM not in [case.fault for case in found.cases]


def ping(name, at):
    return lambda it: it.time == at and it.do("ping", name=name, x=0.0, y=0.0)


@pytest.mark.parametrize(
    ("seat", "answer", "ignored"),
    [
        ("human", None, 1),
        ("human", ping("yes", 2.5), 1),
        ("human", ping("retreat", 1), 1),
        ("human", ping("yes", 1.5), 0),
        ("human", ping("no", 1.5), 0),
        ("bot", None, 0),
    ],
)
def test_a_persons_ping_needs_a_yes_or_a_no_within_two_seconds(cases, seat, answer, ignored):
    assert (
        len(cases(Fault.IGNORES_PINGS, lane_with(seat), 4, [answer, ping("attack", 0)])) == ignored
    )


@pytest.mark.parametrize(("farming", "stolen"), [(True, 1), (False, 0)])
def test_a_person_who_is_farming_wants_the_next_minion_that_they_can_kill(cases, farming, stolen):
    scenario = lane_with("human").their_minions("siege", at=MID.shifted(420))

    def person(it):
        siege = max(it.units(Kind.MINION, theirs=True), key=lambda unit: unit.hp)
        return it.attack(siege) if farming and it.time < 1 else it.do("stop")

    def bot(it):
        weakest = min(it.units(Kind.MINION, theirs=True), key=lambda unit: unit.hp)
        return it.time == 1.5 and it.attack(weakest)

    assert len(cases(Fault.STEALS_FARM, scenario, 3, [bot, person])) == stolen
