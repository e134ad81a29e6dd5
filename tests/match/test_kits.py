"""Composed kits in seats, adapters and scenarios. The numbers are those of `tests/kit_pack`."""

from random import Random

import pytest
from msgspec import structs

from gankai import (
    HUMAN,
    Arena,
    Command,
    CommandKind,
    EffectKind,
    InputError,
    Kind,
    Match,
    Team,
    load_content,
)
from gankai.documents.writing import toml_text
from gankai.match import adapters
from gankai.match.adapted_game import AdaptedGame
from gankai.match.drawn.kits import draw_composed_heroes
from gankai.match.scenario import MID, Lasting, Scenario

OPEN = Scenario(towers=False)
IDLE = "sparring:idle"
NO_LENGTHS = (
    "cast_time",
    "delay",
    "interval",
    "threshold",
    "angle",
    "spread",
    "orbit",
    "sight_time",
)


def duel(ours=None, theirs=None):
    scenario = OPEN.ours("tester", at=MID, level=3, **ours or {})
    return scenario.theirs("tester", at=MID.shifted(450), level=3, **theirs or {})


def marked(stacks):
    return {
        "effects": [Lasting(kind=EffectKind.STATUS, status="t_marked", stacks=stacks, seconds=5)]
    }


def cast(hero, name, target=None):
    aim = {} if target is None else {"target": target.id}
    return Command(CommandKind.CAST, hero.id, name=name, **aim)


def ability(hero, id):
    return next(one for one in hero.hero.abilities if one.id == id)


def hound(game):
    return next(unit for unit in game.observe(Team.BLUE).units if unit.kind is Kind.SUMMON)


def give(game, *commands, ticks=1):
    game.apply(Team.BLUE, commands)
    for _ in range(ticks):
        game.advance()
    return game.observe(Team.BLUE)


class Sender:
    """Sends any summon to (0, 900)."""

    def __init__(self, *_):
        pass

    def step(self, seen):
        ids = [unit.id for unit in seen.units if unit.kind is Kind.SUMMON]
        walks = [Command(CommandKind.MOVE, id, x=0.0, y=900.0) for id in ids]
        return walks or [Command(CommandKind.CAST, 0, name="t_hound")]


class Summoner(Sender):
    def step(self, seen):
        return [Command(CommandKind.CAST, 0, name="t_hound")]


@pytest.mark.parametrize(
    ("human", "bot", "goes"), [(Sender, IDLE, True), (Summoner, Sender, False)]
)
def test_a_summon_obeys_only_its_owners_seat(kit_content, human, bot, goes):
    arena = OPEN.ours("tester", at=(0, 0), seat=HUMAN).arena(kit_content)
    Match(arena, {HUMAN: human, "bot": bot}, IDLE, minutes=0.1).run()
    assert (hound(arena).y > 800) == goes


ADAPTERS = [adapters.Steered, adapters.StraightMoves, adapters.Lapsing, adapters.AttackOnNearest]


@pytest.mark.parametrize("adapter", ADAPTERS)
def test_a_summon_moves_and_attacks_whatever_the_action_model(kit_content, adapter):
    game = AdaptedGame(duel().arena(kit_content), adapter)
    give(game, Command(CommandKind.CAST, 0, name="t_hound"), ticks=2)
    give(game, Command(CommandKind.MOVE, hound(game).id, x=-400.0, y=-400.0), ticks=30)
    assert (hound(game).x, hound(game).y) == pytest.approx((-400, -400), abs=5)
    give(game, Command(CommandKind.ATTACK, hound(game).id, target=100))
    assert hound(game).target == 100


def test_a_straight_move_does_not_go_on_into_a_channel(kit_content):
    game = AdaptedGame(duel().arena(kit_content), adapters.StraightMoves)
    give(game, Command(CommandKind.MOVE, 0, x=-2000.0, y=-2000.0))
    seen = give(game, Command(CommandKind.CAST, 0, name="t_beam", target=100), ticks=15)
    assert seen.units[0].hero.channel == "t_beam"


def test_a_scale_reaches_a_range_by_rank_and_a_zone(kit_content):
    arena = duel({"ranks": {"t_mark": 2}}).arena(kit_content)
    game = AdaptedGame(arena, lambda: adapters.Scaled(0.25))
    seen = give(game, Command(CommandKind.CAST, 0, name="t_pool", target=100), ticks=3)
    assert ability(seen.units[0], "t_mark").range == 800 / 4
    assert [shot.radius for shot in seen.shots] == [300 / 4]


def test_a_scale_reaches_every_length_of_a_skill_and_nothing_else(tmp_path):
    tables = draw_composed_heroes(20, Random(0))
    (tmp_path / "drawn.toml").write_text(toml_text({"version": 1, **tables}))
    game = Arena(content=load_content(tmp_path)).describe()
    scaled = adapters.Scaled(4).describe(game)
    for id, skill in game.skills.items():
        after = scaled.skills[id]
        for key, value in structs.asdict(skill).items():
            if isinstance(value, float):
                assert getattr(after, key) == value * (1 if key in NO_LENGTHS else 4), key
        if skill.by_rank:
            assert after.by_rank.range == tuple(4 * one for one in skill.by_rank.range)
        for old, new in zip(skill.effects, after.effects, strict=True):
            assert new.speed == 4 * old.speed
            assert [it.radius for it in new.only_if] == [4 * it.radius for it in old.only_if]


def test_a_status_has_its_stacks_effects_and_skills(kit_content):
    scene = duel({"ranks": {"t_mark": 2}}, marked(2) | {"ranks": {}}).start(
        IDLE, content=kit_content
    )
    assert scene.theirs().move_speed == pytest.approx(350 * (1 - 2 * 0.1))
    scene.command(cast(scene.ours(), "t_mark", scene.theirs()))
    scene.run(0.5)
    assert (scene.theirs().hp, scene.theirs().statuses) == (900, ())


def test_a_status_ends_when_it_says(kit_content):
    scene = duel(theirs=marked(3)).start(IDLE, content=kit_content)
    scene.run(4.8)
    assert scene.theirs().statuses[0].stacks == 3
    scene.run(0.4)
    assert (scene.theirs().hp, scene.theirs().move_speed) == (1000, 350)


def test_a_hero_has_the_resources_and_charges_that_it_is_given(kit_content):
    given = {"resources": {"Zeal": 35}, "charges": {"t_dart": 1}}
    scene = duel(given).start(IDLE, content=kit_content)
    assert scene.ours().hero.resources[0].amount == 35
    assert scene.theirs().hero.resources[0].amount == 50 + 2 * 5
    scene.run(5.8)
    assert ability(scene.ours(), "t_dart").charges == 1
    scene.run(0.4)
    assert ability(scene.ours(), "t_dart").charges == 2


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (marked(4), "t_marked has no 4 stacks"),
        ({"resources": {"zael": 1}}, "no resource 'zael'.*zeal"),
        ({"charges": {"t_dart": 3}}, "cannot store 3"),
        ({"charges": {"t_pool": 1}}, "no ability with charges"),
        ({"effects": [Lasting(kind=EffectKind.SUMMON)]}, "does not last"),
    ],
)
def test_what_a_kit_lacks_is_refused(kit_content, given, says):
    with pytest.raises(InputError, match=says):
        duel(given).arena(kit_content)


def kit_state(seen):
    """What a capture keeps of each hero. A zone's slow is lost with the zone."""
    return [
        (
            [(it.id, it.rank, it.charges, it.replaces) for it in unit.hero.abilities],
            [(it.id, round(it.amount, 3)) for it in unit.hero.resources],
            sorted((it.kind.value, it.stacks) for it in unit.statuses if it.name != "t_pool"),
        )
        for unit in seen.units
        if unit.hero
    ]


def test_any_moment_of_a_fight_is_captured(kit_fight, kit_content, casts_everything):
    match = Match(kit_fight, casts_everything, casts_everything, minutes=0.15)
    while match.step(4) is None:
        seen = kit_fight.spectate()
        scenario = Scenario.from_observation(match.description, seen)
        assert kit_state(scenario.arena(kit_content).spectate()) == kit_state(seen)


@pytest.mark.parametrize("seed", range(3))
def test_moments_of_drawn_kits_are_captured(casts_everything, seed, tmp_path):
    tables = draw_composed_heroes(5, Random(seed))
    (tmp_path / "drawn.toml").write_text(toml_text({"version": 1, **tables}))
    content, heroes = load_content(tmp_path), list(tables["heroes"])
    fight = OPEN.ours(*heroes, at=MID, level=9).theirs(*heroes, at=MID.shifted(300), level=9)
    arena = fight.arena(content)
    match = Match(arena, casts_everything, casts_everything, minutes=0.15)
    while match.step(9) is None:
        seen = arena.spectate()
        again = Scenario.from_observation(match.description, seen).start(IDLE, content=content)
        assert [unit.id for unit in again.units("hero")] == [it.hero for it in seen.players]
        again.run(0.5)
