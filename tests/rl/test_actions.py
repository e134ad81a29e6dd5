from collections import Counter

import numpy as np
import pytest

from gankai import EffectKind, Team, load_content
from gankai.arena.snapshot import Lasting
from gankai.match.scenario import MID, Scenario, camp, tower
from gankai.rl.actions import ActionTable
from gankai.rl.arena_v0 import parallel_env
from gankai.rl.slots import AgentSlots, SlotLayout, TeamView

HEROES = sorted(load_content().heroes)
ITEMS = ("tonic", "mercy_bell", "oathstone", "garnet")


def allowed(scenario, **settings):
    env = parallel_env(scenario=scenario, **settings)
    mask = env.reset(seed=0)[0]["blue_0"]["action_mask"]
    return {name for name, open_to in zip(env.action_names, mask, strict=True) if open_to}


def random_play(env, seed):
    """How often each verb was used. Every verb that is open is as likely as any other."""
    dice, used = np.random.default_rng(seed), Counter()
    verbs = np.array([name.split()[0] for name in env.action_names])
    seen, _ = env.reset(seed=seed)
    while env.agents:
        actions = {}
        for agent in env.agents:
            numbers = np.flatnonzero(seen[agent]["action_mask"])
            verb = dice.choice(np.unique(verbs[numbers]))
            actions[agent] = dice.choice(numbers[verbs[numbers] == verb])
            used[verb] += 1
        seen, _, _, _, infos = env.step(actions)
        refused = {env.action_names[actions[a]]: infos[a]["refused"] for a in infos}
        assert not any(refused.values()), refused
    return used


@pytest.mark.parametrize(("seed", "place"), [(0, MID), (1, camp("tidecaller")), (2, tower("mid"))])
def test_the_arena_refuses_no_action_that_is_masked_in(seed, place):
    kit = {"level": 9, "gold": 3000, "items": ITEMS, "health": 0.5, "experience": 0.95}
    brawl = Scenario(clock=600, waves=True, camps=True).ours("teska", dead=20, **kit)
    brawl = brawl.ours(*HEROES[::2], at=place, **kit).theirs(*HEROES[1::2], near=place, **kit)
    used = random_play(parallel_env(["blue", "red"], scenario=brawl, minutes=0.5, ticks=1), seed)
    assert set(used) == {"wait", "stop", "recall", "move", "attack", "cast", "learn", "buy", "sell"}


def test_agents_and_bots_who_share_a_wallet_never_count_on_the_same_gold(tmp_path):
    (tmp_path / "rules.toml").write_text("version = 1\n[rules.shop]\nshared_wallet = true\n")
    env = parallel_env(["blue_1", "blue_3", "red"], content=[tmp_path], minutes=0.2, ticks=1)
    assert random_play(env, 0)["buy"] > 10


@pytest.mark.parametrize("hero", HEROES[::2])
@pytest.mark.parametrize("effect", [EffectKind.STUN, EffectKind.ROOT, EffectKind.SILENCE])
def test_a_cast_or_a_recall_is_masked_out_only_if_the_arena_would_refuse_it(hero, effect):
    held = [Lasting(kind=effect, seconds=5)]
    arena = (
        Scenario()
        .ours(hero, at=MID, level=9, items=ITEMS, effects=held, mana_points=70)
        .theirs("korrum", at=MID.shifted(200))
        .arena()
    )
    layout = SlotLayout(arena.describe(), 5)
    menu, around = ActionTable(layout), AgentSlots(TeamView(arena.observe(Team.BLUE)), 0)
    mask = menu.mask(around, 1)
    for ability in ["", *layout.abilities]:
        numbers = [
            number
            for number, action in enumerate(menu.actions)
            if (action.verb, action.what) == ("cast" if ability else "recall", ability)
            and (action.aim, action.slot) in (("", None), ("self", None), ("enemy", 0))
        ]
        accepted = False
        for number in numbers:
            arena.reset(0)
            arena.apply(Team.BLUE, [menu.command(around, number)])
            arena.advance()
            accepted |= not arena.observe(Team.BLUE).rejections
        assert accepted == any(mask[number] for number in numbers), ability


def test_a_dead_hero_can_only_shop_and_learn():
    names = allowed(Scenario().ours("wrenna", dead=10, gold=60, items=("garnet",), ranks={}))
    assert {name for name in names if "learn" not in name} == {"wait", "buy tonic", "sell garnet"}


def test_a_tower_that_is_protected_cannot_be_attacked():
    for tier, open_to in ((1, True), (2, False)):
        names = allowed(Scenario().ours("wrenna", near=tower("mid", tier, theirs=True)))
        assert ("attack structure_0" in names) == open_to


def test_an_action_that_is_masked_out_does_nothing_and_says_so():
    env = parallel_env(scenario=Scenario().ours("wrenna", at=MID, gold=900))
    env.reset(seed=0)
    seen, _, _, _, infos = env.step({"blue_0": env.action_names.index("buy garnet")})
    assert infos["blue_0"]["refused"] == "masked"
    assert seen["blue_0"]["observation"][env.feature_names.index("items.garnet")] == 0


def kit_slots(content, ours=None, theirs=None):
    scenario = Scenario(towers=False).ours("tester", at=MID, level=3, **ours or {})
    arena = scenario.theirs("tester", at=MID.shifted(300), **theirs or {}).arena(content)
    menu = ActionTable(SlotLayout(arena.describe(), 5))
    slots = AgentSlots(TeamView(arena.observe(Team.BLUE)), 0)
    mask = menu.mask(slots, 1)
    return {str(it): menu.command(slots, at) for at, it in enumerate(menu.actions) if mask[at]}


def under(status, stacks=1):
    return {"effects": [Lasting(kind=EffectKind.STATUS, status=status, stacks=stacks)]}


def test_a_recast_takes_the_slot_of_the_skill_that_it_replaces(kit_content):
    plain, poised = kit_slots(kit_content), kit_slots(kit_content, under("t_poised"))
    assert plain["cast skill_4 self"].name == "t_lunge"
    assert poised["cast skill_4 enemy_0"].name == "t_riposte"
    assert "cast skill_4 self" not in poised


def test_the_mask_knows_resources_requirements_and_who_cannot_be_named(kit_content):
    dart, verdict = "cast skill_6 e", "cast skill_7 enemy_0"
    # Two levels give 10 of zeal, which cannot be spent.
    assert dart in kit_slots(kit_content, {"resources": {"zeal": 30}})
    assert dart not in kit_slots(kit_content, {"resources": {"zeal": 29}})
    assert verdict in kit_slots(kit_content, theirs=under("t_marked", 2))
    assert verdict not in kit_slots(kit_content, theirs=under("t_marked", 1))
    assert "attack enemy_0" not in kit_slots(kit_content, theirs=under("untargetable"))
    assert "move e" not in kit_slots(kit_content, under("fear"))


def test_a_cast_in_a_direction_goes_to_the_range_of_its_rank():
    game = Scenario().arena().describe()
    ranges = game.skills["rude_waking"].by_rank.range
    for rank in (1, 3):
        arena = Scenario().ours("vesmira", at=(0, 0), ranks={"rude_waking": rank}).arena()
        menu = ActionTable(SlotLayout(game, 5))
        number = [*map(str, menu.actions)].index("cast skill_0 e")
        command = menu.command(AgentSlots(TeamView(arena.observe(Team.BLUE)), 0), number)
        assert command.x == pytest.approx(ranges[rank - 1])
