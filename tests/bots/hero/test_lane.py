import pytest

from gankai.content import load_content
from gankai.game import CommandKind, EventKind, Team
from gankai.match.scenario import Scenario, lane


def first_attack(field):
    return next((c.target for c in field.run(0.3) if c.kind is CommandKind.ATTACK), None)


@pytest.mark.parametrize(("health", "takes"), [(98, True), (99, False)])
def test_it_takes_a_minion_that_one_attack_kills(field, health, takes):
    field.ours(5000)
    minion = field.unit("minion", 5300, theirs=True, hp=health)
    field.unit("minion", 5300, theirs=True)
    assert (first_attack(field) == minion) is takes


@pytest.mark.parametrize(("blow", "takes"), [(0.0, False), (60.0, True), (150.0, False)])
def test_it_counts_the_damage_that_lands_before_its_own(field, blow, takes):
    field.spec = "classic,stage=1"
    field.ours(5000, strikes_at=0.8)
    field.theirs(6400)  # With an enemy hero near, it does not push.
    minion = field.unit("minion", 5300, theirs=True, hp=150)
    field.unit("minion", 5250, target=minion, attack_damage=blow, attack_speed=0.2, strikes_at=0.5)
    assert (first_attack(field) == minion) is takes


def farm_alone(hero):
    """The enemy minions that die in its lane in four minutes, and those that it kills."""
    scenario = Scenario(waves=True).ours(hero, at=lane("mid", 0.4))
    scene = scenario.start("classic,stage=1,shop.trip=10")
    seen = set()
    for _ in range(240):
        scene.run(1)
        seen |= {
            u.id for u in scene.units("minion", Team.RED) if abs(u.x - u.y) < 1200 and u.x < 3000
        }
    deaths = [e for e in scene.events if e.kind is EventKind.DEATH and e.target in seen]
    taken = [event for event in deaths if event.source == scene.ours().id]
    return len(deaths), len(taken)


def test_alone_in_a_lane_a_bot_last_hits_four_minions_in_five():
    farmed = [farm_alone(hero) for hero in sorted(load_content().heroes)]
    assert min(died for died, _ in farmed) >= 35
    assert sum(taken for _, taken in farmed) >= 0.8 * sum(died for died, _ in farmed)


@pytest.mark.parametrize(("minions", "attacks"), [(2, True), (0, False)])
def test_it_attacks_a_tower_only_behind_minions(field, minions, attacks):
    field.ours(5000)
    tower = field.unit("tower", 5900, theirs=True)
    for _ in range(minions):
        field.unit("minion", 5700)
    assert (first_attack(field) == tower) is attacks
