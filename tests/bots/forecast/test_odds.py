"""A `plain` hero has a threat of 300 and 1,000 health, so its strength alone is 300,000."""

from math import sqrt

import pytest

from gankai.bots.forecast.combatants import FIGHT_LENGTH, Combatant, EnemyTracker, presence
from gankai.bots.forecast.odds import CERTAIN, FightSide, odds_of
from gankai.bots.perception.camps import CampState, EpicKillDetector
from gankai.bots.world.vec2 import Vec2
from gankai.game import Ability, Effect, EffectKind, HeroState, Hits, SkillSheet, Targeting
from gankai.game.map import Camp

HERE = Vec2(5000, 0)


def odds(field, fire=0.0):
    field.spec = "master"
    nearby = field.nearby()
    ours, theirs = FightSide(), FightSide()
    for hero in nearby.world.allies + nearby.world.enemies:
        combatant = Combatant(hero.id, hero, hero, 0.0, nearby.damage_model, 0.0)
        (ours if hero.ours else theirs).add(combatant, 1.0)
    theirs.fire = fire
    return odds_of(ours, theirs)


@pytest.mark.parametrize(("ours", "theirs"), [(1, 1), (2, 1), (5, 4), (2, 3)])
def test_equal_heroes_fall_one_by_one(field, ours, theirs):
    for _ in range(ours):
        field.ours(5000)
    for _ in range(theirs):
        field.theirs(5000)
    # The first to fall fights for one life, the second for two, and so on.
    lives = [sum(range(count + 1)) for count in (ours, theirs)]
    assert odds(field) == pytest.approx(sqrt(lives[0] / lives[1]))


def test_nobody_is_no_threat(field):
    field.ours(5000)
    assert odds(field) == CERTAIN


def test_a_nearly_dead_enemy_is_weak_whatever_its_damage(field):
    field.ours(5000)
    field.theirs(5000, hp=100, attack_damage=250.0)
    assert odds(field) == pytest.approx(sqrt(300 * 1000 / (750 * 100)))


def test_a_tower_fires_for_as_long_as_its_heroes_last(field):
    field.ours(5000)
    field.theirs(5000)
    assert odds(field, fire=650) == pytest.approx(sqrt(300 / (300 + 650)))


@pytest.mark.parametrize(("ready_at", "health"), [(0.0, 1440), (60.0, 1000)])
def test_a_ready_heal_counts_as_health(field, ready_at, health):
    heal = Effect(kind=EffectKind.HEAL, amount=(440,))
    field.skills = {"mend": SkillSheet(targeting=Targeting.UNIT, hits=Hits.ALLIES, effects=(heal,))}
    field.ours(5000, name="skilled", hero=HeroState(abilities=(Ability("mend", 1, ready_at),)))
    field.theirs(5000)
    assert odds(field) == pytest.approx(sqrt(health / 1000))


def weight(field, walk, age):
    """Of an enemy who was `walk` seconds from the fight, `age` seconds ago."""
    field.spec = "master"
    field.ours(5000)
    field.theirs(5000 + 500 + 350 + walk * 350 / 1.15)
    nearby = field.nearby()
    enemy = nearby.world.enemies[0]
    return presence(
        Combatant(enemy.id, enemy, enemy, age, nearby.damage_model, 0.0), HERE, nearby.params
    )


@pytest.mark.parametrize("share", [0, 0.25, 1, 2])
def test_a_hero_counts_for_the_part_of_the_fight_that_it_reaches(field, share):
    field.spec = "master"
    field.ours(0)
    horizon = FIGHT_LENGTH
    assert weight(field, horizon * share, 0.0) == pytest.approx(max(0, 1 - share))


@pytest.mark.parametrize(("age", "could_come"), [(15.0, False), (30.0, True)])
def test_an_enemy_out_of_sight_counts_once_it_could_have_walked_here(field, age, could_come):
    found = weight(field, 30, age)
    assert found == pytest.approx(field.nearby().params.unseen.chance if could_come else 0)


def test_a_dead_enemy_is_expected_back_from_its_base(field):
    field.spec = "master"
    field.ours(5000)
    field.rivals = {100: {"respawn_at": 12.0}}
    nearby = field.nearby()
    [foe] = EnemyTracker(field.rules()).enemies(nearby.world, nearby.damage_model, {}, False)
    assert (foe.x, foe.y, foe.age) == (20_000, 0, -12)


@pytest.mark.parametrize(("paid", "taken"), [((200, 200), True), ((200, 3), False)])
def test_the_scoreboard_shows_that_they_have_taken_an_epic_monster(field, paid, taken):
    field.camps = (Camp(name="pit", at=(9000, 3000), monsters=("beast",), epic=True, respawn=90),)
    field.ours(5000)
    rules = field.rules()
    dens = [CampState(field.camps[0], rules)]
    scoreboard = EpicKillDetector(rules)
    for earned in ((0, 0), paid):
        field.rivals = {100 + at: {"gold_earned": 500.0 + gold} for at, gold in enumerate(earned)}
        scoreboard.read(dens, field.nearby().world)
    assert dens[0].up_at == (90 if taken else 0)
