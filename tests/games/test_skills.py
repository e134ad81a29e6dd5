"""A game may have skills that no sheet expresses."""

import pytest
from adapters import Dressed, Opaque, behind, but
from canyon import plays_well
from msgspec.structs import replace

from gankai import CommandKind, EventKind, Purpose
from gankai.match.adapters import Adapter
from gankai.match.scenario import MID, Scenario


def casts(scene, seconds=3):
    scene.run(seconds)
    return [command.name for command in scene.commands if command.kind is CommandKind.CAST]


def overridden(**numbers):
    def dress(unit):
        if unit.hero and unit.hero.abilities:
            shown = tuple(but(ability, **numbers) for ability in unit.hero.abilities)
            return {"hero": but(unit.hero, abilities=shown)}
        return None

    return Dressed(dress)


class Only(Adapter):
    """Says of one skill only what it is for."""

    def __init__(self, skill, *purposes):
        self.skill, self.purposes = skill, purposes

    def describe(self, game):
        sheet = game.skills[self.skill]
        sheet = replace(sheet, effects=(), dash_speed=0, purposes=self.purposes)
        # Under another name the hero has no tree of its own, which would cast the skill by id.
        heroes = {f"other {id}": hero for id, hero in game.heroes.items()}
        return replace(game, skills=game.skills | {self.skill: sheet}, heroes=heroes)

    def show(self, view):
        units = [but(unit, name=f"other {unit.name}") if unit.hero else unit for unit in view.units]
        return but(view, units=units)


def knowing(hero, skill, **state):
    return Scenario().ours(hero, at=MID, ranks={skill: 1}, **state)


@pytest.mark.parametrize(
    ("numbers", "cast"),
    [({}, True), ({"castable": False}, False), ({"cost": 9999}, False), ({"range": 100}, False)],
)
def test_an_observation_overrides_a_sheet(spec, numbers, cast):
    poke = knowing("ilvane", "cinder_bolt").theirs("korrum", at=MID.shifted(700))
    assert bool(casts(poke.start(behind(overridden(**numbers), spec=spec)), 1)) == cast


@pytest.mark.parametrize(("numbers", "cast"), [({}, False), ({"damage": 5000}, True)])
def test_a_skill_that_the_game_says_would_kill_is_cast_with_the_last_of_the_mana(numbers, cast):
    dry = knowing("ilvane", "cinder_bolt", mana_points=50).theirs("korrum", at=MID.shifted(750))
    assert bool(casts(dry.start(behind(overridden(**numbers))), 0.5)) == cast


def test_every_skill_opaque(spec):
    played = plays_well(lambda: [Opaque()], spec=spec)
    landed = {event.name for event in played.events if event.kind is EventKind.DAMAGE}
    assert len(landed) > 4


@pytest.mark.parametrize(("purposes", "cast"), [((Purpose.ENGAGE,), True), ((), False)])
def test_an_opaque_engage_closes_on_a_dying_enemy(spec, purposes, cast):
    chase = knowing("teska", "fleche").theirs("ilvane", at=MID.shifted(400), hp=60)
    assert bool(casts(chase.start(behind(Only("fleche", *purposes), spec=spec)))) == cast


@pytest.mark.parametrize(("health", "cast"), [(0.15, True), (1, False)])
def test_an_opaque_escape_is_for_getting_away(spec, health, cast):
    hunted = knowing("teska", "fleche", health=health).theirs("korrum", at=MID.shifted(250))
    scene = hunted.start(behind(Only("fleche", Purpose.ESCAPE), spec=spec))
    assert bool(casts(scene, 1)) == cast
    assert not cast or scene.distance(scene.ours(), scene.theirs()) > 600


@pytest.mark.parametrize(("health", "cast"), [(0.2, True), (1, False)])
def test_an_opaque_finisher_waits_for_the_wounded(spec, health, cast):
    duel = knowing("ilvane", "cinder_bolt").theirs("korrum", at=MID.shifted(500), health=health)
    assert bool(casts(duel.start(behind(Only("cinder_bolt", Purpose.FINISH), spec=spec)))) == cast


@pytest.mark.parametrize(("health", "cast"), [(0.4, True), (1, False)])
def test_an_opaque_heal_is_for_the_hurt(spec, health, cast):
    scene = knowing("teska", "tempo", health=health)
    assert bool(casts(scene.start(behind(Only("tempo", Purpose.HEAL), spec=spec)))) == cast


@pytest.mark.parametrize("fight", [True, False])
def test_an_opaque_summon_is_called_in_a_fight(spec, fight):
    scene = knowing("teska", "tempo")
    if fight:
        scene = scene.theirs("ilvane", at=MID.shifted(200), health=0.4)
    assert bool(casts(scene.start(behind(Only("tempo", Purpose.ENGAGE), spec=spec)))) == fight
