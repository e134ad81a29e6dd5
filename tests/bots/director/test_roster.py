"""The roster's rules, tried with tactics that bid what the test tells them to."""

import pytest

from gankai import Bots, InputError, Order, OrderKind, Playbook, Team
from gankai.bots import Bid, Layer, Tactic, Task

TIMID = (("flee.health", 0.9),)


@pytest.fixture
def script(field):
    """`script[name]` is what that tactic bids: a function of the free heroes' ids."""
    script = {}

    def tactic(name, priority, layer=Layer.JOB):
        def bids(self, team):
            return script[name]([mate.id for mate in team.free]) if name in script else []

        return type(name, (Tactic,), {"bids": bids, "priority": priority, "layer": layer})

    tactics = [tactic("High", 30), tactic("Red", 20), tactic("Blue", 20)]
    playbook = Playbook(tactics=[*tactics, tactic("Brawl", 25, Layer.FIGHT)])
    for _ in range(3):
        field.ours(5000)
    field._bots = Bots(field.describe(), Team.BLUE, "master,stage=2", playbook=playbook)
    return script


def wants(reason, heroes=None, count=3, changes=(), **terms):
    """Bids for `heroes`, or else for the first `count` who are free."""

    def bids(free):
        bid = Bid(reason, **terms)
        for hero in free[:count] if heroes is None else heroes:
            bid.add(hero, Task(OrderKind.GO, changes=changes))
        return [bid]

    return bids


def owners(field, seconds=1.0):
    return {hero: order.reason for hero, order in field.orders(seconds).items()}


def test_priority_comes_before_worth(field, script):
    script |= {"High": wants("high", [0]), "Red": wants("red", [0, 1], worth=1e6)}
    assert owners(field) == {0: "high", 1: "red"}


@pytest.mark.parametrize(("worth", "first", "second"), [(99, "red", "blue"), (101, "blue", "red")])
def test_of_equal_priorities_the_worthier_chooses_and_the_other_bids_again(
    field, script, worth, first, second
):
    script["Red"] = wants("red", count=1, worth=100)
    script["Blue"] = wants("blue", count=1, worth=worth)
    assert owners(field) == {0: first, 1: second}


@pytest.mark.parametrize(("worth", "owner"), [(199, "red"), (201, "blue")])
@pytest.mark.parametrize("renewed", [True, False])
def test_a_job_under_way_counts_double(field, script, worth, owner, renewed):
    script["Red"] = wants("red", [0], worth=100, seconds=0 if renewed else 10)
    field.run(1)
    script["Blue"] = wants("blue", [0], worth=worth)
    if not renewed:
        del script["Red"]
    assert owners(field) == {0: owner}


def test_a_bid_stands_for_its_seconds_and_gets_its_hero_back(field, script):
    script["Red"] = wants("red", [0], seconds=5)
    field.run(1)
    script.clear()
    script["High"] = wants("high", [0])
    assert owners(field) == {0: "high"}
    script.clear()
    assert owners(field, 3) == {0: "red"}
    assert owners(field) == {}


def test_parameter_changes_go_with_the_hero(field, script):
    field.change(0, hp=800)
    script["Red"] = wants("red", [0], changes=TIMID, seconds=60)
    script["High"] = wants("high", [0])
    assert all((c.x, c.y) != (0, 0) for c in field.run(2) if c.hero == 0)
    script["High"] = wants("high", [0], changes=TIMID)
    assert any((c.x, c.y) == (0, 0) for c in field.run(2) if c.hero == 0)


def test_a_fight_interrupts_only_a_lower_job_that_is_not_urgent(field, script):
    script["High"] = wants("high", [0])
    script["Red"] = wants("red", [1])
    script["Blue"] = wants("blue", [2], urgent=True)
    script["Brawl"] = wants("brawl")
    assert owners(field) == {0: "high", 1: "brawl", 2: "blue"}
    del script["Brawl"]
    assert owners(field) == {0: "high", 1: "red", 2: "blue"}


@pytest.mark.parametrize(("priority", "owner"), [(100, "game"), (19, "red")])
def test_a_games_order_is_a_bid_of_its_own_priority(field, script, priority, owner):
    script["Red"] = wants("red", count=1)
    field.bots.give(0, Order(OrderKind.HOLD, 60.0, reason="game", priority=priority))
    assert owners(field) == ({0: "game", 1: "red"} if owner == "game" else {0: "red"})


def test_a_hero_who_is_leaving_is_free_for_no_one(field, script):
    field.change(0, hp=50)
    script["Red"] = wants("red")
    assert owners(field, 2) == {1: "red", 2: "red"}


@pytest.mark.parametrize("urgent", [False, True])
def test_a_hero_who_ignores_orders_still_heeds_an_urgent_one(field, script, urgent):
    field.bots.set_profile("master,stage=2,errors.wayward=1", 0)
    script["Red"] = wants("red", [0, 1], urgent=urgent)
    assert set(owners(field)) == ({0, 1} if urgent else {1})


def test_a_profile_reorders_tactics_and_turns_them_off(field, script):
    script |= {"High": wants("high", [0]), "Red": wants("red", [0], seconds=60)}
    field.bots.set_profile("master,stage=2,tactics.red=31")
    assert owners(field) == {0: "red"}
    field.bots.set_profile("master,stage=2,tactics.red=0,tactics.high=0")
    assert field.bots.orders() == {}
    with pytest.raises(InputError, match=r"no tactic 'pusj'.*push"):
        field.bots.set_profile("master,tactics.pusj=50")


def bid_notes(field):
    [notes] = [reason.notes for reason in field.bots.take_reasons() if reason.hero < 0]
    return [note for note in notes if not note.startswith("In hero-seconds")]


def test_a_bid_that_waits_for_a_hero_is_not_listed_as_lost_too(field, script):
    script["Red"] = wants("red", count=1, seconds=60)
    field.run(1)
    script["High"] = wants("high")
    field.bots.listen(True)
    field.run(1)
    notes = bid_notes(field)
    assert [note.partition(" for")[0] for note in notes] == ["Won: high", "Waiting: red"]


def test_the_directors_reason_lists_the_bids_won_and_lost(field, script):
    script |= {"High": wants("to guard", count=2), "Red": wants("to raid", count=1, worth=70)}
    script["Brawl"] = wants("to fight", [2], seconds=3)
    field.bots.listen(True)
    field.run(1)
    notes = bid_notes(field)
    assert notes == [
        "Won: high for plain 0, plain 1 (priority 30): to guard.",
        "Won: brawl for plain 2 (priority 25): to fight. It stands for 3 s more.",
        "Waiting: red for plain 2 (priority 20, worth 70 s): to raid.",
        "Lost: red for plain 0 (priority 20, worth 70 s): to raid.",
    ]


def test_the_directors_reason_lists_a_games_order(field, script):
    field.bots.give(0, Order(OrderKind.HOLD, 2.5, reason="a cutscene"))
    field.bots.listen(True)
    field.run(1)
    notes = bid_notes(field)
    assert notes == ["Won: game for plain 0 (priority 100): a cutscene. It stands for 2 s more."]


@pytest.mark.parametrize("listening", [False, True])
def test_a_tactic_may_offer_one_bid_again_and_again(field, script, listening):
    [same] = wants("red", [0, 1])([])
    script |= {"High": wants("high", [0]), "Red": lambda free: [same]}
    field.bots.listen(listening)
    assert owners(field) == {0: "high", 1: "red"}


def test_a_tactic_given_as_a_class_is_checked_as_a_packs_is():
    loud = type("Loud", (Tactic,), {"bids": lambda self, team: [], "priority": 200})
    with pytest.raises(InputError, match="priority must be a whole number from 1 to 99"):
        Playbook(tactics=[loud])
