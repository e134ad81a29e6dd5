"""Composed kits are played, and played against, from their sheets alone."""

import pytest
from msgspec import convert

from gankai.bots import Order, OrderKind
from gankai.game import (
    Ability,
    Activity,
    CommandKind,
    HeroState,
    Kind,
    Resource,
    Shot,
    SkillSheet,
    Stats,
    Status,
    StatusKind,
    StatusSheet,
    Team,
    UnitSheet,
)

X = 10_000
BOLT = {"targeting": "unit", "range": 700, "cooldown": [8]}
DAMAGE = {"kind": "damage", "amount": [100]}


def hero(field, statuses=None, hp=1000, **skills):
    field.spec = "master,stage=1"
    field.skills |= {id: convert(sheet, SkillSheet) for id, sheet in skills.items()}
    field.settings["statuses"] = convert(statuses or {}, dict[str, StatusSheet])
    return field.ours(X, name="skilled", hp=hp)


def fight(field, me, x=X + 450, **details):
    enemy = field.theirs(x, **details)
    field.bots.give(me, Order(OrderKind.GANK, 60, target=enemy))
    return enemy


def casts(field, seconds=0.5):
    return [it.name for it in field.run(seconds) if it.kind is CommandKind.CAST]


def named(id, until=5, **more):
    return (Status(StatusKind.OTHER, until, name=id, **more),)


@pytest.mark.parametrize(("is_marked", "first"), [(False, "mark"), (True, "payoff")])
def test_a_mark_is_set_up_before_its_payoff(field, is_marked, first):
    bonus = {"kind": "damage", "amount": [250], "only_if": [{"status": "brand"}]}
    me = hero(
        field,
        {"brand": {}},
        payoff=BOLT | {"effects": [DAMAGE, bonus]},
        mark=BOLT | {"effects": [{"kind": "status", "status": "brand", "duration": [5]}]},
    )
    fight(field, me, statuses=named("brand") if is_marked else ())
    assert casts(field)[0] == first


def test_a_plain_stun_is_cast_before_what_hurts_the_stunned_more(field):
    bonus = {"kind": "damage", "amount": [300], "only_if": [{"trait": "stops_walking"}]}
    strong = {"kind": "damage", "amount": [220]}
    me = hero(
        field,
        payoff=BOLT | {"effects": [strong, bonus]},
        stun=BOLT | {"effects": [{"kind": "root", "duration": [0.6]}]},
    )
    fight(field, me)
    assert casts(field)[0] == "stun"


@pytest.mark.parametrize(("stacks", "is_cast"), [(5, True), (0, False)])
def test_stacks_are_cashed_in_only_when_there_are_some(field, stacks, is_cast):
    scaling = [{"status": "debt", "of": "target", "ratio": [90]}]
    collect = BOLT | {"cooldown": [60], "effects": [{"kind": "damage", "scaling": scaling}]}
    me = hero(field, {"debt": {"stacks": 5}}, collect=collect)
    fight(field, me, statuses=named("debt", stacks=stacks) if stacks else ())
    assert bool(casts(field)) == is_cast


@pytest.mark.parametrize(("stacks", "is_cast"), [(5, True), (2, False)])
def test_a_payoff_waits_for_the_stacks_that_attacks_are_still_adding(field, stacks, is_cast):
    scaling = [{"status": "debt", "of": "target", "ratio": [60]}]
    collect = BOLT | {"cooldown": [30], "effects": [{"kind": "damage", "scaling": scaling}]}
    lend = [{"kind": "status", "status": "debt", "duration": [5]}]
    tally = {"targeting": "passive", "trigger": "attack", "effects": lend}
    me = hero(field, {"debt": {"stacks": 5}}, collect=collect, tally=tally)
    fight(field, me, attack_damage=10.0, statuses=named("debt", stacks=stacks))
    assert bool(casts(field)) == is_cast


@pytest.mark.parametrize(("hp", "is_cast"), [(250, True), (900, False)])
def test_a_skill_is_aimed_only_at_whom_its_requirements_allow(field, hp, is_cast):
    low = [{"by": "health_share", "below": [0.3]}]
    me = hero(field, execute=BOLT | {"only_if": low, "effects": [DAMAGE]})
    fight(field, me, hp=hp)
    assert bool(casts(field)) == is_cast


@pytest.mark.parametrize(("ally_hp", "on_ally"), [(150, True), (1000, False)])
def test_one_skill_heals_an_ally_or_hurts_an_enemy_by_what_is_needed(field, ally_hp, on_ally):
    heal = {"kind": "heal", "amount": [300], "only_if": [{"is_a": "ally"}]}
    harm = DAMAGE | {"only_if": [{"is_a": "enemy"}]}
    me = hero(field, dose=BOLT | {"hits": "heroes", "effects": [heal, harm]})
    ally = field.ours(X + 100, hp=ally_hp)
    enemy = fight(field, me, target=ally)
    targets = [it.target for it in field.run(0.5) if it.kind is CommandKind.CAST]
    assert targets == [ally if on_ally else enemy]


@pytest.mark.parametrize("is_held", [True, False])
def test_a_dispel_is_kept_for_an_ally_who_needs_it(field, is_held):
    cleanse = BOLT | {"hits": "allies", "effects": [{"kind": "remove", "removes": "debuffs"}]}
    hero(field, cleanse=cleanse)
    ally = field.ours(X + 200, statuses=(Status(StatusKind.STUN, 4),) if is_held else ())
    field.theirs(X + 600, target=ally)
    assert bool(casts(field)) == is_held


POOL = {"targeting": "point", "range": 700, "radius": 250, "duration": [8], "interval": 0.5}


def zone(x, team=Team.RED, **more):
    return Shot(team, x, 0, x, 0, 0, 0, ability="pool", radius=250, damage=50, until=8, **more)


@pytest.mark.parametrize(("team", "leaves"), [(Team.RED, True), (Team.BLUE, False)])
def test_a_hero_leaves_an_enemy_zone_and_not_its_own(field, team, leaves):
    field.skills["pool"] = convert(POOL | {"effects": [DAMAGE]}, SkillSheet)
    field.spec = "master,stage=1"
    fight(field, field.ours(X), attack_damage=10.0)
    field.shots.append(zone(X + 50, team))
    moves = [it for it in field.run(0.5) if it.kind is CommandKind.MOVE]
    assert any((it.x - X - 50) ** 2 + it.y**2 > 250**2 for it in moves) == leaves


@pytest.mark.parametrize(("is_there", "attacks"), [(True, False), (False, True)])
def test_a_hero_does_not_follow_its_victim_into_a_deadly_zone(field, is_there, attacks):
    field.skills["pool"] = convert(POOL | {"effects": [DAMAGE]}, SkillSheet)
    field.spec = "master,stage=1"
    fight(field, field.ours(X, attack_range=100.0), X + 600, attack_damage=10.0)
    field.shots += [zone(X + 600)] if is_there else []
    kinds = {it.kind for it in field.run(0.5)}
    assert bool(kinds & {CommandKind.ATTACK, CommandKind.MOVE}) == attacks


STORM = {"targeting": "self", "radius": 600, "duration": [5], "interval": 0.5, "channel": True}


@pytest.mark.parametrize("is_channelling", [True, False])
def test_a_dear_stun_is_spent_to_break_a_channel(field, is_channelling):
    stun = BOLT | {"cooldown": [60], "effects": [{"kind": "stun", "duration": [0.3]}]}
    me = hero(field, stun=stun, storm=STORM | {"ultimate": True, "effects": [DAMAGE]})
    field.change(me, hero=HeroState(abilities=(Ability("stun", 1, 0),)))
    channel = {"channel": "storm", "channel_until": 5} if is_channelling else {}
    field.theirs(X + 650, name="skilled", hero=HeroState(**channel))
    assert casts(field) == (["stun"] if is_channelling else [])


def test_a_hero_gives_no_order_that_would_break_its_own_channel(field):
    me = hero(field, storm=STORM | {"cooldown": [30], "effects": [DAMAGE]})
    fight(field, me)
    assert casts(field, 0.3) == ["storm"]
    field.change(me, hero=HeroState(activity=Activity.CASTING, channel="storm"))
    assert field.run(4) == []
    field.change(me, hero=HeroState(activity=Activity.IDLE))
    assert field.run(1) != []


@pytest.mark.parametrize(("charges", "pokes"), [(3, True), (1, False)])
def test_the_last_charge_is_kept_from_a_poke(field, charges, pokes):
    poke = {"kind": "damage", "amount": [70]}
    me = hero(field, dart=BOLT | {"charges": [3], "cooldown": [30], "effects": [poke]})
    field.change(me, hero=HeroState(abilities=(Ability("dart", 1, 0, charges=charges),)))
    field.theirs(X + 700, attack_damage=160.0)
    assert bool(casts(field)) == pokes


@pytest.mark.parametrize(
    ("until", "pierces", "is_cast"), [(5, False, False), (5, True, True), (0.2, False, True)]
)
def test_an_immunity_is_waited_out(field, until, pierces, is_cast):
    me = hero(field, bolt=BOLT | {"pierces_immunity": pierces, "effects": [DAMAGE]})
    fight(field, me, statuses=named("immune", until))
    assert bool(casts(field, 1)) == is_cast


@pytest.mark.parametrize(("rage", "is_cast"), [(60, True), (40, False)])
def test_a_cost_is_paid_in_its_own_resource(field, rage, is_cast):
    me = hero(field, bolt=BOLT | {"resource": "rage", "cost": [50], "effects": [DAMAGE]})
    field.resources = {"rage": {}}
    field.change(me, hero=HeroState(mana=0, max_mana=100, resources=(Resource("rage", rage),)))
    fight(field, me)
    assert bool(casts(field)) == is_cast


@pytest.mark.parametrize(("enemy_at", "goes_off"), [(200, False), (5000, True)])
def test_a_toggle_is_switched_off_once_it_hits_nobody(field, enemy_at, goes_off):
    burn = {"targeting": "self", "radius": 300, "toggle": True, "interval": 1, "upkeep": [10]}
    me = hero(field, burn=burn | {"effects": [DAMAGE]})
    on = (Ability("burn", 1, -10, active=True),)
    field.change(me, hero=HeroState(mana=200, max_mana=400, abilities=on))
    fight(field, me, X + enemy_at)
    assert bool(casts(field)) == goes_off


@pytest.mark.parametrize("commanded", [True, False])
def test_a_summon_is_sent_at_the_victim_if_it_takes_commands(field, commanded):
    stats = Stats(health=300, attack_damage=30, attack_speed=1, attack_range=100, move_speed=400)
    field.sheets["hound"] = UnitSheet(kind=Kind.SUMMON, commanded=commanded, stats=stats)
    me = hero(field)
    hound = field.unit("hound", X - 100, owner=me)
    enemy = fight(field, me)
    told = [(it.kind, it.target) for it in field.run(1) if it.hero == hound]
    assert told == ([(CommandKind.ATTACK, enemy)] if commanded else [])


@pytest.mark.parametrize(("enemy_at", "is_cast"), [(450, True), (5000, False)])
def test_an_empowered_attack_is_readied_only_for_a_victim(field, enemy_at, is_cast):
    ready = {"kind": "status", "on": "self", "status": "hot", "duration": [4]}
    field.skills["blow"] = convert(
        {"targeting": "passive", "trigger": "attack", "effects": [DAMAGE]}, SkillSheet
    )
    statuses = {"hot": {"traits": ["ends_on_use"], "skills": ["blow"]}}
    me = hero(field, statuses, heat={"targeting": "self", "cooldown": [8], "effects": [ready]})
    field.own = ("heat",)
    fight(field, me, X + enemy_at)
    assert bool(casts(field)) == is_cast
