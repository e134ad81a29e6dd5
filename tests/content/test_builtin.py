"""What the built-in pack promises, whatever its numbers are."""

import math
from collections import Counter
from itertools import combinations

import pytest

from gankai.content import load_content
from gankai.content.layout import BUILTIN
from gankai.content.mirror import reflect
from gankai.game import DamageType, EffectKind, Kind, Role, Targeting, Team, opponent
from gankai.game.check import problems
from gankai.game.check.references import sheet_references
from gankai.game.routes import router_for
from gankai.game.routing.capsule import capsules_of

CONTENT = load_content()
WIDEST = max(hero.radius for hero in CONTENT.heroes.values())


def kit(sheet):
    return [CONTENT.skills[id] for id in sheet.skills]


def test_there_are_four_heroes_of_each_role():
    assert Counter(hero.role for hero in CONTENT.heroes.values()) == dict.fromkeys(Role, 4)


@pytest.mark.parametrize("id", CONTENT.heroes)
def test_a_hero_has_a_passive_and_three_skills(id):
    skills = kit(CONTENT.heroes[id])
    actives = [skill for skill in skills if skill.targeting is not Targeting.PASSIVE]
    assert (len(skills), len(actives), sum(skill.ultimate for skill in actives)) == (4, 3, 1)
    assert all(skill.name and skill.about and skill.effects for skill in skills)
    needs = [level for skill in actives for level in skill.levels]
    for level in range(1, len(CONTENT.rules.experience.levels) + 2):
        assert sum(need <= level for need in needs) >= level, "a skill point cannot be spent"


@pytest.mark.parametrize("role", Role)
def test_the_first_two_heroes_of_a_role_are_the_released_ones(role):
    # A stored situation that names a role takes its heroes in order of id.
    ids = sorted(id for id, hero in CONTENT.heroes.items() if hero.role is role)
    assert [id in CONTENT.documents("builds") for id in ids] == [True, True, False, False]


def test_no_two_heroes_have_the_same_kit():
    shapes = {
        frozenset((s.targeting, frozenset(e.kind for e in s.effects)) for s in kit(hero))
        for hero in CONTENT.heroes.values()
    }
    assert len(shapes) == len(CONTENT.heroes)


def test_the_heroes_use_every_mechanic():
    skills = [skill for hero in CONTENT.heroes.values() for skill in kit(hero)]
    effects = [effect for skill in skills for effect in skill.effects]
    damage = [effect for effect in effects if effect.kind is EffectKind.DAMAGE]
    wanted = {"damage", "heal", "shield", "stun", "slow", "root", "silence", "buff"}
    assert {effect.kind.value for effect in effects} >= wanted
    assert {skill.targeting for skill in skills} == set(Targeting)
    assert {effect.damage_type for effect in damage} == set(DamageType)
    assert any(effect.duration for effect in damage)
    assert any(skill.dash_speed for skill in skills)
    assert any(skill.delay for skill in skills if skill.targeting is Targeting.POINT)
    assert any(s.projectile_speed for s in skills if s.targeting is Targeting.DIRECTION)


def test_the_shop_has_recipes_a_potion_and_an_active():
    items = CONTENT.items.values()
    assert len(items) >= 24
    assert any(item.parts for item in items)
    drinks = [e.kind for item in items if item.consumable for s in kit(item) for e in s.effects]
    assert EffectKind.HEAL in drinks
    lasting = [skill for item in items if not item.consumable for skill in kit(item)]
    assert any(skill.targeting is not Targeting.PASSIVE for skill in lasting)


def test_every_skill_belongs_to_something():
    tables = ("heroes", "units", "items", "skills", "statuses")
    named = sheet_references(**{table: getattr(CONTENT, table) for table in tables})
    owned = {one.id for one in named if one.table == "skills"}
    rewards = {camp.buff for each in CONTENT.maps.values() for camp in each.camps if camp.buff}
    assert owned | rewards == set(CONTENT.skills)


def test_it_passes_the_checks_of_a_users_pack():
    assert load_content(BUILTIN).maps == CONTENT.maps


def test_the_map_for_ten_is_larger_and_richer():
    small, large = CONTENT.map("5v5"), CONTENT.map("10v10")
    assert (small.team_size, large.team_size) == (5, 10)
    assert large.bounds[2] > small.bounds[2]
    assert len(large.camps) > len(small.camps)


@pytest.mark.parametrize("name", ["5v5", "10v10"])
def test_a_standard_map_has_the_parts_of_a_moba(name):
    field = CONTENT.map(name)
    assert len(field.lanes) == 3
    for team in (Team.BLUE, Team.RED):
        towers = [s.lane for s in field.structures if s.team is team and s.kind is Kind.TOWER]
        assert Counter(towers) == {lane.name: 3 for lane in field.lanes}
        assert sum(bool(camp.buff) for camp in field.camps if camp.side is team) == 2
    assert [camp.side for camp in field.camps if camp.epic] == [Team.NEUTRAL] * 2


@pytest.mark.parametrize("map", CONTENT.maps.values(), ids=CONTENT.maps)
class TestEachMap:
    def test_its_description_is_sound(self, map):
        assert problems(CONTENT.describe(map)) == []

    def test_it_is_the_same_for_both_sides(self, map):
        for lane in map.lanes:
            assert [reflect(point) for point in reversed(lane.points)] == list(lane.points)
        pieces = {(s.team, s.at, s.unit, s.lane) for s in map.structures}
        pieces |= {(f.team, f.at, f.radius, None) for f in map.fountains}
        pieces |= {(c.side, c.at, c.monsters, (c.buff, c.respawn)) for c in map.camps}
        pieces |= {(Team.NEUTRAL, p.at, p.unit, p.first_spawn, p.respawn) for p in map.pickups}
        pieces |= {(Team.NEUTRAL, p.at, p.unit) for p in map.capture_points}
        assert {(opponent(team), reflect(at), *rest) for team, at, *rest in pieces} == pieces
        for shapes in (map.walls, map.brush):
            outlines = {(shape.radius, frozenset(shape.points)) for shape in shapes}
            assert {(r, frozenset(reflect(p) for p in ps)) for r, ps in outlines} == outlines

    def test_no_open_ground_is_cut_off(self, map):
        router, home = router_for(map, WIDEST), map.fountains[0].at
        # The brawl's parapets run off the map, and what is beyond them is scenery.
        widest = 1200 if map.name == "brawl" else math.inf
        steps = range(int(map.bounds[0]), int(map.bounds[2]) + 1, 200)
        ground = [(x, y) for x in steps for y in steps if x + y <= 0 and router.is_open(x, y)]
        ground = [(x, y) for x, y in ground if abs(x - y) <= widest]
        places = [thing.at for thing in (*map.fountains, *map.structures, *map.camps)]
        assert [at for at in ground + places if math.isinf(router.travel(*home, *at))] == []

    def test_a_hero_can_walk_right_round_each_structure_and_camp(self, map):
        router = router_for(map, WIDEST)
        bodies = [(s.at, s.unit) for s in map.structures]
        bodies += [(camp.at, camp.monsters[0]) for camp in map.camps]
        for (x, y), unit in bodies:
            out = CONTENT.units[unit].radius + 2 * WIDEST
            for step in range(16):
                angle = step * math.tau / 16
                assert router.is_open(x + out * math.cos(angle), y + out * math.sin(angle)), (x, y)

    def test_each_lane_has_brush_near_its_middle(self, map):
        sight = min(hero.sight for hero in CONTENT.heroes.values())
        for lane in map.lanes:
            middle = lane.points[len(lane.points) // 2]
            assert any(math.dist(middle, p) < sight for patch in map.brush for p in patch.points)

    def test_patches_of_brush_are_apart_and_can_be_entered(self, map):
        # Ground in two patches counts as the first one's, which is always blue's.
        for a, b in combinations(capsules_of(map.brush), 2):
            line = (*b.place(-b.half, 0), *b.place(b.half, 0))
            (swollen,) = capsules_of([map.brush[a.owner]], b.radius)
            assert not swollen.intersects(*line), map.brush[a.owner]
        router = router_for(map, WIDEST)
        assert all(router.is_open(*point) for patch in map.brush for point in patch.points)
