"""Each price against the rule that it follows from. Five a side make a win worth 2,500."""

import pytest

from gankai import (
    Economy,
    Effect,
    HeroState,
    Kind,
    Regeneration,
    Respawn,
    Scoring,
    SkillSheet,
    Stats,
    TimeLimit,
    UnitSheet,
)
from gankai.bots.world.distances import DETOUR

WIN = 2500
WALK = 7000 * DETOUR / 350
WALK_BACK = WALK * 0.55
"""A hero that is walking loses that share of its farm."""


def death(field, ours=True):
    field.ours(7000)
    field.theirs(13_000)
    seen = field.appraiser()
    worth = seen.look()
    hero = (seen.world.allies if ours else seen.world.enemies)[0]
    return worth.death(hero, ours, hero)


def price_of(field, id):
    seen = field.appraiser()
    worth = seen.look()
    [structure] = [one for one in seen.world.their_structures if one.id == id]
    return worth.structure(structure)


@pytest.mark.parametrize(
    ("respawn", "cost"),
    [
        (Respawn(base=30), 30 + WALK_BACK),
        (Respawn(), WALK_BACK),
        (Respawn(base=30, place="in_place"), 30),
        (Respawn(place="in_place"), 0),
    ],
)
def test_a_death_costs_the_time_dead_and_the_walk_back(field, respawn, cost):
    field.settings = {"respawn": respawn, "economy": Economy(kill=0)}
    assert death(field) == pytest.approx(cost)


def test_a_bounty_counts_as_the_time_that_it_takes_to_farm(field):
    # A minion pays 20, and one is farmed in 8 s.
    field.settings = {"respawn": Respawn(place="in_place"), "economy": Economy(kill=200)}
    assert death(field) == pytest.approx(80)


@pytest.mark.parametrize(("heroes", "share"), [(1, 1), (4, 1 / 4)])
def test_with_no_respawn_a_death_is_the_heros_part_of_the_match(field, heroes, share):
    field.settings = {"respawns": False, "economy": Economy(kill=0)}
    for _ in range(heroes - 1):
        field.ours(7000)
    assert death(field) == pytest.approx(WIN * share)


@pytest.mark.parametrize(("score", "share"), [(0, 1 / 10), (8, 1 / 2)])
def test_a_kill_that_scores_is_its_part_of_what_is_left_to_win(field, score, share):
    field.settings = {
        "victory": "score",
        "scoring": Scoring(to_win=10, kill=1),
        "respawn": Respawn(place="in_place"),
        "economy": Economy(kill=0),
    }
    field.scores = {"blue_score": float(score), "red_score": 0.0}
    assert death(field, ours=False) == pytest.approx(WIN * share)


@pytest.mark.parametrize(("protection", "weight"), [("lanes", 1), ("none", 0.4)])
def test_a_structure_is_worth_more_the_nearer_it_brings_the_end(field, protection, weight):
    field.settings = {"protection": protection}
    line = [field.unit("tower", x, theirs=True) for x in (12_000, 16_000)]
    line.append(field.unit("core", 19_000, theirs=True))
    for y in (-6000, 6000):
        for x in (12_000, 16_000):
            field.unit("tower", x, y, theirs=True)
    # All have the core's health, so a team has 1/16, 1/9, 1/4 and all of a win as they fall.
    shares = [(1 / 9 - 1 / 16) * weight, (1 / 4 - 1 / 9) * weight, 1 - 1 / 4]
    assert [price_of(field, id) for id in line] == pytest.approx([WIN * one for one in shares])


def test_prices_follow_the_structures_from_look_to_look(field):
    core = field.unit("core", 19_000, theirs=True)
    towers = [field.unit("tower", 12_000, y, theirs=True) for y in (-6000, 0, 6000)]
    field.settings = {"protection": "lanes"}
    seen = field.appraiser()
    assert seen.look().theirs.exposure == pytest.approx(1 / 9)
    health = seen.world.their_structures[0].max_hp
    field.change(towers[1], hp=health / 2)
    assert seen.look(after=1).theirs.exposure == pytest.approx(1 / 2.5**2)
    field.change(core, hp=2 * health, max_hp=2 * health)
    theirs = seen.look(after=1).theirs
    assert theirs.exposure == pytest.approx((2 / 4.5) ** 2)
    assert theirs.share(seen.world.their_structures[0]) == pytest.approx(1 - 1 / 4)


@pytest.mark.parametrize(("victory", "worth"), [("towers", WIN), ("heroes", 0)])
def test_the_last_tower_is_the_match_only_where_towers_win(field, victory, worth):
    field.settings = {"victory": victory}
    assert price_of(field, field.unit("tower", 12_000, theirs=True)) == worth


def test_the_tie_break_counts_for_more_as_the_limit_nears(field):
    field.settings = {
        "victory": "heroes",
        "time_limit": TimeLimit(seconds=600, tie_break=["towers"]),
    }
    tower = field.unit("tower", 12_000, theirs=True)
    early = price_of(field, tower)
    field.time = 590.0
    assert 0 < early < WIN / 10
    assert price_of(field, tower) > WIN / 4


@pytest.mark.parametrize(("theirs", "outlook"), [(0, 0.0), (3, -0.75)])
def test_at_the_limit_the_outlook_is_that_of_the_lead(field, theirs, outlook):
    field.settings = {"time_limit": TimeLimit(seconds=600, tie_break=["last_hits"])}
    field.rivals[100] = {"last_hits": theirs}
    field.time = 599.9
    assert field.worth().standing.outlook() == pytest.approx(outlook, abs=0.01)


def test_what_the_tie_break_does_not_count_is_worth_nothing_at_the_limit(field):
    field.settings = {
        "victory": "heroes",
        "time_limit": TimeLimit(seconds=600, tie_break=["kills"]),
    }
    field.time = 590.0
    assert price_of(field, field.unit("tower", 12_000, theirs=True)) == 0


@pytest.mark.parametrize(
    ("rules", "cost"),
    [
        ({"regeneration": Regeneration(fountain=0.1)}, WALK + 10 + WALK),
        ({"regeneration": Regeneration(fountain=0.1), "recall": 5}, 5 + 10 + WALK),
        ({"regeneration": Regeneration(fountain=0, resting=0.05, resting_after=4)}, 4 + 20),
        ({"regeneration": Regeneration(fountain=0, resting=0)}, 100 + WALK_BACK),
    ],
)
def test_health_costs_the_quickest_way_to_get_it_back_or_else_a_life(field, rules, cost):
    field.settings = {"respawn": Respawn(base=100), "economy": Economy(kill=0), **rules}
    field.ours(7000)
    seen = field.appraiser()
    assert seen.look().health(seen.world.allies[0]) == pytest.approx(cost)


@pytest.mark.parametrize(("hp", "healed"), [(1000, 0), (900, 0.1), (200, 0.3)])
def test_a_health_pack_is_worth_only_what_the_hero_lacks(field, hp, healed):
    field.skills = {"mend": SkillSheet(targeting="self", effects=[Effect(kind="heal", amount=300)])}
    field.sheets["pack"] = UnitSheet(kind=Kind.PICKUP, buff="mend")
    field.ours(7000, hp=hp)
    field.unit("pack", 7500)
    seen = field.appraiser()
    worth, hero = seen.look(), seen.world.allies[0]
    assert worth.pickup(seen.world.pickups[0].type, hero) == pytest.approx(
        healed * worth.health(hero)
    )


@pytest.mark.parametrize(
    ("growth", "level", "laning"), [(50, 2, True), (50, 12, False), (0, 1, False)]
)
def test_laning_lasts_while_heroes_have_most_of_their_growth_ahead(field, growth, level, laning):
    field.growth = Stats(health=growth)
    field.ours(7000, hero=HeroState(level=level))
    assert field.worth().is_laning is laning
