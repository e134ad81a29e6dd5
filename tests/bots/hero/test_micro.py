"""What `master` does with its hands, each beside `classic` in the same position."""

from pathlib import Path

import pytest

from gankai import Bots, Order, OrderKind, Playbook
from gankai.game import (
    FOREVER,
    Ability,
    CommandKind,
    Effect,
    EffectKind,
    HeroState,
    Shot,
    SkillSheet,
    Status,
    StatusKind,
    Targeting,
    Team,
)
from gankai.match.scenario import MID, Scenario

DAMAGE = Effect(kind=EffectKind.DAMAGE, amount=(500,))
STUN = Effect(kind=EffectKind.STUN, duration=(1,))


def caster(field, spec, sheet, **details):
    field.spec = f"classic,stage=1,{spec}"
    field.skills = {"spell": sheet}
    state = HeroState(abilities=(Ability("spell", 1, 0.0),))
    return field.ours(5000, name="skilled", hero=state, **details)


def with_released_trees(field):
    """Release 0.1.0's own trees, which users have copied, and whose leaves must keep working."""
    trees = sorted(Path(__file__).with_name("released_trees").glob("*.xml"))
    field._bots = Bots(field.describe(), Team.BLUE, field.spec, playbook=Playbook(trees=trees))


def casts(field, seconds=0.5):
    return [command for command in field.run(seconds) if command.kind is CommandKind.CAST]


@pytest.mark.parametrize("lead", [0, 1])
def test_a_skillshot_leads_its_target(field, lead):
    sheet = SkillSheet(
        targeting=Targeting.POINT, range=900, radius=50, delay=0.5, effects=(DAMAGE,)
    )
    caster(field, f"aim.lead={lead}", sheet)
    field.theirs(5600, vy=300.0, strikes_at=-9.0)
    # Any bot allows for its own reaction time of 0.2 s.
    assert casts(field)[0].y == pytest.approx(300 * (0.2 + 0.5 * lead))


@pytest.mark.parametrize(("crowd", "y"), [("true", 140), ("false", 0)])
def test_an_area_is_shifted_to_take_in_a_second_hero(field, crowd, y):
    sheet = SkillSheet(targeting=Targeting.POINT, range=900, radius=200, effects=(DAMAGE,))
    caster(field, f"aim.crowd={crowd}", sheet)
    field.theirs(5600, hp=400)
    field.theirs(5600, 280)
    assert casts(field)[0].y == pytest.approx(y)


@pytest.mark.parametrize(
    ("chains", "until", "cast"), [(1, 3.0, False), (1, 0.4, True), (0, 3, True)]
)
def test_a_stun_waits_for_the_last_one_to_end(field, chains, until, cast):
    sheet = SkillSheet(targeting=Targeting.UNIT, range=700, effects=(DAMAGE, STUN))
    caster(field, f"thrift.chains={bool(chains)}", sheet)
    field.theirs(5400, statuses=(Status(StatusKind.STUN, float(until)),))
    assert bool(casts(field)) is cast


@pytest.mark.parametrize(("chains", "count"), [(True, 1), (False, 2)])
def test_two_bots_do_not_stun_at_once(field, chains, count):
    sheet = SkillSheet(targeting=Targeting.UNIT, range=700, effects=(DAMAGE, STUN))
    for _ in range(2):
        caster(field, f"thrift.chains={chains}", sheet)
    field.theirs(5400)
    assert len(casts(field)) == count


@pytest.mark.parametrize(("coming", "cast"), [(400.0, False), (10.0, True)])
def test_no_ultimate_is_spent_on_the_doomed(field, coming, cast):
    sheet = SkillSheet(targeting=Targeting.UNIT, range=900, ultimate=True, effects=(DAMAGE,))
    caster(field, "thrift.doomed=1", sheet)
    victim = field.theirs(5800, hp=300)
    field.shots = [Shot(Team.BLUE, 0, 0, 5800, 0, 0.0, 2.0, target=victim, damage=coming)]
    assert bool(casts(field)) is cast


@pytest.mark.parametrize(("share", "cast"), [(0.5, True), (0, False)])
def test_the_ultimate_is_spent_before_dying(field, share, cast):
    sheet = SkillSheet(targeting=Targeting.UNIT, range=700, ultimate=True, effects=(DAMAGE,))
    hero = caster(field, f"thrift.last_gasp={share}", sheet, hp=290)
    field.theirs(5400, target=hero)
    with_released_trees(field)
    field.run(0.2)
    field.change(hero, hp=200)
    assert bool(casts(field, 0.8)) is cast


AREA = (5050, 0, 5050, 0)
LINE = (5900, 20, 4500, 20)


@pytest.mark.parametrize("path", [AREA, LINE])
@pytest.mark.parametrize(
    ("chance", "lands_at", "dodges"), [(1, 1.5, True), (1, 0.35, False), (0, 1.5, False)]
)
def test_it_steps_out_of_an_ability_if_there_is_time(field, path, chance, lands_at, dodges):
    field.spec = f"classic,stage=1,dodge.chance={chance}"
    field.ours(5000)
    field.theirs(5450, hp=200)
    field.shots = [Shot(Team.RED, *map(float, path), 0.0, lands_at, ability="fire", radius=150.0)]
    first = field.run(0.3)[0]
    assert (first.kind is CommandKind.MOVE) is dodges
    if dodges:
        assert abs(first.y - 20) > 150 if path is LINE else abs(first.x - 5050) > 150


@pytest.mark.parametrize(
    ("chance", "strikes_at", "backs"), [(1, 1.0, True), (1, 0.0, False), (0, 1.0, False)]
)
def test_a_ranged_hero_backs_off_between_attacks(field, chance, strikes_at, backs):
    field.spec = f"classic,stage=1,kite.chance={chance}"
    field.ours(5000, strikes_at=strikes_at)
    field.theirs(5200, hp=250, attack_range=100.0)
    first = field.run(0.3)[0]
    assert first.kind is (CommandKind.MOVE if backs else CommandKind.ATTACK)
    assert not backs or 5200 - 500 < first.x < 5000


@pytest.mark.parametrize(
    ("swerves", "enemy", "straight"), [(1, 4500, False), (1, 5600, True), (0, 4500, True)]
)
def test_flight_goes_round_an_enemy_in_the_way(field, swerves, enemy, straight):
    field.spec = f"classic,stage=1,escape.swerves={bool(swerves)}"
    field.ours(5000, hp=100)
    field.theirs(enemy)
    move = field.run(0.3)[0]
    assert ((move.x, move.y) == (0, 0)) is straight
    assert straight or (move.x - enemy) ** 2 + move.y**2 > 500**2


@pytest.mark.parametrize(("free", "name"), [(True, "near"), (False, "far")])
def test_a_ganker_hits_whom_it_can_reach(field, free, name):
    field.spec = f"classic,stage=1,classic.trees={not free}"
    hero = field.ours(5000)
    enemies = {"near": field.theirs(5300, hp=300), "far": field.theirs(6400)}
    field.bots.give(hero, Order(OrderKind.GANK, 9, target=enemies["far"]))
    assert field.run(0.3)[0].target == enemies[name]


@pytest.mark.parametrize(("peel", "peels"), [(1.1, True), (1, False)])
def test_a_support_stops_whoever_dives_its_carry(field, peel, peels):
    sheet = SkillSheet(targeting=Targeting.UNIT, range=700, effects=(STUN,))
    support = caster(field, f"focus.peel={peel}", sheet)
    carry = field.ours(5100, 300)
    field.theirs(5450, hp=400, attack_damage=300.0)
    diver = field.theirs(5100, 380, hp=5000, attack_range=100.0, target=carry)
    with_released_trees(field)
    aimed = [command.target for command in casts(field) if command.hero == support]
    assert (aimed[:1] == [diver]) is peels


def test_master_beats_classic_in_mirrored_fights():
    lead = 0.0
    for team in (("korrum", "ilvane", "wrenna"), ("brindle", "oszric"), ("teska", "solenne")):
        scenario = Scenario(towers=False, clock=400)
        scenario = scenario.ours(*team, near=MID, level=8).theirs(*team, near=MID, level=8)
        scene = scenario.start("master,stage=1", "classic,stage=1")
        for side, bots in scene.controllers.items():
            enemy = next(it for it in scene.units("hero") if it.team is not side)
            for hero in scene.units("hero", side):
                bots.give(hero.id, Order(OrderKind.GANK, 999, target=enemy.id))
        scene.run(15)
        lead += sum(it.hp * (1 if it.team is Team.BLUE else -1) for it in scene.units("hero"))
    assert lead > 0


def test_an_area_that_never_lands_is_not_dodged_for_ever(field):
    field.spec = "classic,stage=1,dodge.chance=1"
    field.ours(5000)
    field.theirs(5450, hp=200)
    field.shots = [Shot(Team.RED, *map(float, AREA), 0.0, FOREVER, ability="fire", radius=150.0)]
    assert field.run(0.3)[0].kind is CommandKind.ATTACK


def test_a_slow_is_noticed_only_after_the_reaction_time(field):
    sheet = SkillSheet(targeting=Targeting.UNIT, range=700, effects=(DAMAGE,))
    hero = caster(field, "escape.parting=true", sheet, hp=100)
    field.theirs(5400, target=hero)
    with_released_trees(field)
    assert not casts(field, 1)
    field.change(hero, move_speed=200.0)
    assert casts(field, 1)[0].answers == pytest.approx(1.2)


def test_a_hero_between_a_wall_and_an_enemy_tower_finds_its_way():
    start = (250, 1700)
    scene = Scenario(clock=500).ours("teska", at=start, level=9).start("master,stage=1")
    scene.bots.give(0, Order(OrderKind.GO, 999, x=2570, y=-2570))
    assert scene.run(20, until=lambda: scene.distance(scene.ours(), (2570, -2570)) < 1500)
