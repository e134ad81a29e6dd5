"""Plays each recipe of docs/cookbook.md as it is printed. A test is named after its heading.

Every hero has 1000 health, 200 mana, 50 attack damage, a speed of 350 and no armour.
"""

import re
import tomllib
from pathlib import Path

import pytest
from msgspec import structs

from gankai.content import load_content
from gankai.game import Refusal, Team

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = {
    re.sub(r"\W+", "_", section.partition("\n")[0].lower()): "\n".join(
        re.findall(r"```toml\n(.*?)```", section, re.S)
    )
    for section in PAGE.split("\n## ")[1:]
}
BRAM = "version = 1\n[heroes.bram]\nstats = { health = 1000, move_speed = 350 }\n"


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cookbook")
    (folder / "bram.toml").write_text(BRAM)
    (folder / "recipes.toml").write_text("\n".join(["version = 1", *RECIPES.values()]))
    return load_content(folder / "bram.toml", folder / "recipes.toml")


@pytest.fixture
def cook(request, pack, bout):
    """Starts a bout with the recipe that the test is named after. `status` replaces its one."""
    written = tomllib.loads(RECIPES[request.function.__name__.removeprefix("test_")])

    def start(*foes, stats=None, status=None, **details):
        tables = ("skills", "statuses", "units")
        kit = {it: {id: getattr(pack, it)[id] for id in written.get(it, ())} for it in tables}
        if status:
            ((id, skill),) = kit["skills"].items()
            effect = structs.replace(skill.effects[0], status=status)
            kit["skills"] = {id: structs.replace(skill, effects=(effect,))}
        kit |= {"resources": pack.heroes["bram"].resources, "stats": stats or {}}
        return bout(kit, foes or [(300, 0)], **details)

    return start


def test_every_recipe_has_a_test_and_ids_of_its_own():
    assert len(RECIPES) >= 28
    assert [name for name in RECIPES if f"test_{name}" not in globals()] == []
    builtin = load_content()
    for text in RECIPES.values():
        for table in ("skills", "statuses", "units"):
            assert not tomllib.loads(text).get(table, {}).keys() & getattr(builtin, table).keys()


@pytest.mark.parametrize(
    ("level", "armour", "distance", "factor"), [(1, 0, 200, 1.2), (5, 40, 1200, 2)]
)
def test_scaling(cook, level, armour, distance, factor):
    scene = cook((distance, 0), level=level, stats={"armour": armour})
    scene.cast("long_lob", scene.foe)
    assert scene.losses() == [(40 + 10 * level + 0.5 * armour) * factor]


def test_conditions(cook):
    scene = cook(health=0.55)
    assert scene.refusal("last_resort", scene.foe) is Refusal.DISABLED
    scene.cast("zap", scene.me, by=scene.foe)
    scene.cast("last_resort", scene.foe)
    assert (scene.losses(), scene.stacks(scene.foe, "stun")) == ([80], 0)
    scene.cast("chill", scene.foe)
    scene.cast("last_resort", scene.foe)
    assert scene.lasts(scene.foe, "stun") == 1


@pytest.mark.parametrize(("attacks", "notches"), [(0, 0), (2, 2), (4, 3)])
def test_marks_and_stacks(cook, attacks, notches):
    scene = cook((150, 0))
    scene.strike(scene.foe, attacks)
    assert scene.stacks(scene.foe, "notched") == notches
    scene.cast("split_open", scene.foe)
    assert scene.losses() == [50 * attacks + 20 + 40 * notches]
    assert scene.stacks(scene.foe, "notched") == 0


def test_zones(cook):
    scene = cook((500, 0), (500, 200), (500, 300))
    stays, leaves, _ = scene.foes
    scene.cast("tar_pool", (500, 0))
    scene.walk(leaves, (500, 400))
    assert [scene.now(it).move_speed for it in (stays, leaves)] == [350 * 0.8, 350]
    scene.run(5)
    assert scene.losses() == [4 * 30, 30, 0]
    assert scene.now(stays).move_speed == 350


@pytest.mark.parametrize("walled", [True, False])
def test_terrain(cook, walled):
    scene = cook()
    if walled:
        scene.cast("palisade", (500, 0))
    scene.cast("ram", scene.foe)
    scene.run(0.5)
    assert scene.now(scene.foe).x == pytest.approx(500 - 40 - 50 if walled else 600, abs=1)
    assert scene.stacks(scene.foe, "stun") == walled
    scene.cast("ghost_walk")
    start = scene.elapsed
    scene.walk(scene.me, (700, 0))
    assert scene.elapsed - start == pytest.approx(700 / 350, abs=0.11)


@pytest.mark.parametrize(("answer", "damage"), [("zap", 300), ("daze", 0), ("shove", 0)])
def test_channels(cook, answer, damage):
    scene = cook()
    scene.cast("gather_thunder")
    scene.cast(answer, scene.me, by=scene.foe)
    scene.run(1.8)
    assert scene.losses() == [0]
    scene.step()
    assert scene.losses() == [damage]


@pytest.mark.parametrize(("wait", "extra"), [(0, 70), (5, 0)])
def test_an_empowered_attack(cook, wait, extra):
    scene = cook((150, 0))
    scene.cast("wind_up")
    scene.run(wait)
    scene.strike(scene.foe, 2)
    assert scene.losses() == [2 * 50 + extra]


@pytest.mark.parametrize(("wait", "refusal"), [(1, None), (3, Refusal.UNKNOWN_NAME)])
def test_recasts(cook, wait, refusal):
    scene = cook()
    scene.cast("sally", (0, 500))
    scene.run(wait)
    assert scene.refusal("withdraw") is refusal
    assert scene.place(scene.me) == (0, 500 if refusal else 0)
    assert scene.refusal("sally", (0, 0)) is Refusal.ON_COOLDOWN


def test_allies_and_enemies(cook):
    scene = cook(allies=[(0, 300)], foe={"health": 0.5})
    for unit in (scene.foe, *scene.allies):
        scene.cast("verdict", unit)
    assert scene.losses([scene.foe, *scene.allies]) == [90, -120]


@pytest.mark.parametrize(
    ("status", "x", "attacks"),
    [
        ("taunt", 195, 2),
        ("charm", 90, 0),
        ("fear", 300 + 2 * 350, 0),
        ("knock_up", 300, 0),
        ("sleep", 300, 0),
        ("disarm", 195, 0),
    ],
)
def test_crowd_control(cook, status, x, attacks):
    scene = cook((300, 0), (0, 600), status=status)
    scene.cast("jeer")
    assert [scene.stacks(it, status) for it in scene.foes] == [1, 0]
    scene.tell(scene.foe, "attack", at=scene.me)
    assert scene.lasts(scene.foe, status) == 2
    assert (scene.place(scene.foe), len(scene.hits(scene.foe))) == ((x, 0), attacks)


@pytest.mark.parametrize(
    ("status", "hurt_by", "stunned"),
    [("immune", ["attack"], 0), ("untargetable", ["blast"], 0), ("invulnerable", [], 1)],
)
def test_immunities(cook, status, hurt_by, stunned):
    scene = cook((150, 0), status=status)
    scene.cast("lead_cloak")
    for skill in ("zap", "blast"):
        scene.refusal(skill, scene.me, by=scene.foe)
    scene.do(scene.foe, "attack", at=scene.me)
    scene.refusal("daze", scene.me, by=scene.foe)
    scene.run(0.5)
    assert [it.name or "attack" for it in scene.logged("damage")] == hurt_by
    assert scene.stacks(scene.me, "stun") == stunned
    scene.run(2.2)
    scene.cast("zap", scene.me, by=scene.foe)
    assert scene.logged("damage")[-1].name == "zap"


def test_summons_and_illusions(cook):
    scene = cook((1000, 0))
    scene.cast("call_boars", (-200, 0))
    told, left = scene.units("boar")
    scene.cast("body_double")
    (double,) = scene.units("summon", Team.BLUE)[2:]
    assert (double.name, double.owner, double.max_hp) == (scene.me.name, scene.me.id, 1000)
    for unit in (told, double):
        scene.do(unit, "attack", at=scene.foe)
    scene.run(9.5)
    assert [set(scene.hits(it)) for it in (told, left, double)] == [{20}, set(), {0.4 * 50}]
    scene.run(0.5)
    assert scene.units("summon") == []


@pytest.mark.parametrize(("ours", "share"), [("old_soldier", 1), ("", 0)])
def test_more_stats(cook, rules, ours, share):
    scale = rules.combat.armour_scale
    armour = [{"kind": "buff", "stat": "armour", "amount": scale}]
    scene = cook((150, 0), ours=ours, foe={"effects": armour})
    scene.cast("zap", scene.foe)
    assert scene.losses() == [100 / (2 - 0.5 * share)]
    scene.cast("daze", scene.me, by=scene.foe)
    assert scene.lasts(scene.me, "stun") == pytest.approx(2 * (1 - 0.3 * share))
    scene.strike(scene.me, 4, by=scene.foe)
    assert len(scene.hits(scene.foe)) == 4 - share


def test_dispels(cook):
    scene = cook(allies=[(0, 300)])
    (ally,) = scene.allies
    for skill, unit in (("daze", ally), ("chill", ally), ("chill", scene.me)):
        scene.cast(skill, unit, by=scene.foe)
    scene.cast("rinse", ally)
    assert [len(scene.now(it).statuses) for it in (ally, scene.me)] == [0, 1]


@pytest.mark.parametrize(("rank", "damage"), [(1, [60, 0, 0]), (2, [0, 60, 60])])
def test_range_by_rank(cook, rank, damage):
    scene = cook((500, 0), (800, 0), (800, 240), level=2, ranks={"mortar": rank})
    scene.cast("mortar", (2000, 0))
    assert scene.losses() == damage


def test_several_hits(cook):
    scene = cook((300, 0), (300, 20))
    scene.cast("flurry", scene.foe)
    scene.run(2)
    assert [it.time for it in scene.logged("damage")] == pytest.approx([0.1, 0.3, 0.5, 0.7, 0.9])
    assert scene.losses() == [5 * 25, 0]


def test_auras(cook):
    scene = cook(allies=[(0, 500)])
    everyone = (scene.me, *scene.allies, scene.foe)
    scene.step()
    assert [scene.now(it).attack_damage for it in everyone] == [65, 65, 50]
    scene.walk(scene.allies[0], (0, 600))
    assert [scene.now(it).attack_damage for it in everyone] == [65, 50, 50]


@pytest.mark.parametrize(
    ("skill", "hit"),
    [("flame_fan", [1, 1, 0, 0]), ("halo", [0, 1, 1, 0]), ("furrow", [1, 0, 0, 1])],
)
def test_cones_rings_and_rectangles(cook, skill, hit):
    scene = cook((200, 0), (400, 200), (0, 400), (750, 100))
    scene.cast(skill, (100, 0))
    assert scene.losses() == [50 * it for it in hit]


@pytest.mark.parametrize(
    ("skill", "damage"), [("leaping_spark", [160, 120, 90, 0]), ("homing_disc", [90, 90, 0, 0])]
)
def test_bounces_and_returns(cook, skill, damage):
    scene = cook((300, 0), (550, 0), (900, 0), (1200, 0))
    scene.cast(skill, scene.foe)
    scene.run(2)
    assert scene.losses() == damage


def test_stealth_and_vision(cook):
    scene = cook((300, 0), (2500, 0))
    far = scene.foes[1]
    scene.cast("slip_away")
    assert (scene.sees(scene.me, theirs=True), scene.sees(far)) == (False, False)
    scene.cast("signal_flare", (2500, 0))
    assert (scene.sees(scene.me, theirs=True), scene.sees(far)) == (True, True)
    scene.run(5)
    assert not scene.sees(far)


@pytest.mark.parametrize(("skill", "mine", "its"), [("trade_places", 300, 0), ("heave", 0, -250)])
def test_swaps_and_throws(cook, skill, mine, its):
    scene = cook()
    scene.cast(skill, scene.foe)
    assert (scene.place(scene.me), scene.place(scene.foe)) == ((mine, 0), (its, 0))


def test_dashes_that_hit(cook):
    scene = cook((200, 0), (500, 120), (400, 140))
    scene.cast("run_through", (100, 0))
    scene.run(1)
    assert (scene.losses(), scene.place(scene.me)) == ([75, 75, 0], (700, 0))


def test_other_costs(cook):
    scene = cook((150, 0), hp=100)
    scene.strike(scene.foe)
    assert scene.refusal("outburst") is Refusal.NO_MANA
    scene.strike(scene.foe, 2)
    scene.cast("outburst")
    scene.cast("blood_dart", scene.foe)
    assert scene.resource("rage") == 3 * 20 - 40
    assert scene.losses([scene.foe, scene.me]) == [3 * 50 + 110 + 130, 60]
    assert scene.refusal("blood_dart", scene.foe) is Refusal.NO_MANA
    assert scene.now(scene.me).hero.mana == 200


def test_permanent_stacks(cook):
    scene = cook(pawns=[(0, 200), (0, 400)])
    for unit in (*scene.pawns, scene.foe):
        scene.cast("zap", unit)
    scene.cast("slay", scene.me, by=scene.foe)
    assert scene.run(2, until=lambda: scene.logged("respawn"))
    assert scene.now(scene.me).attack_damage == 50 + 2 * 2


def test_hitting_structures(cook):
    scene = cook((2000, 1850), at=(1600, 1600))
    both = (scene.theirs("tower"), scene.foe)
    scene.cast("blast", (2000, 2000))
    assert scene.losses(both[:1]) == [0]
    scene.cast("undermine", (2000, 2000))
    assert (scene.losses(both), [scene.stacks(it, "disarm") for it in both]) == ([100, 100], [1, 0])


def test_charges(cook):
    scene = cook()
    refusals = [scene.refusal("throwing_knife", scene.foe) for _ in range(4)]
    assert refusals == [None, None, None, Refusal.ON_COOLDOWN]
    stored = []
    for _ in range(4):
        stored.append(scene.ability(scene.me, "throwing_knife").charges)
        scene.run(5)
    assert stored == [0, 1, 2, 3]


def test_forms_and_toggles(cook):
    scene = cook()
    scene.cast("dig_in")
    scene.cast("shell", scene.foe)
    scene.tell(scene.me, "move", at=(0, 500))
    scene.run(1.8)
    assert (scene.now(scene.me).attack_range, scene.place(scene.me)) == (150 + 300, (0, 0))
    scene.cast("dig_in")
    assert scene.refusal("shell", scene.foe) is Refusal.UNKNOWN_NAME
    me = scene.now(scene.me)
    assert (me.attack_range, me.hero.mana, me.vy) == pytest.approx((150, 200 - 2 * 10, 350))


@pytest.mark.parametrize(("runs_to", "stunned"), [(640, 1), (700, 0)])
def test_tethers(cook, runs_to, stunned):
    scene = cook()
    scene.cast("grave_chain", scene.foe)
    assert scene.now(scene.foe).move_speed == 350 * 0.8
    scene.tell(scene.foe, "move", at=(runs_to, 0))
    scene.run(3)
    assert (scene.stacks(scene.foe, "stun"), scene.stacks(scene.foe, "slow")) == (stunned, 0)


@pytest.mark.parametrize(("answer", "end"), [("zap", (-3600, -3600)), ("daze", (0, 600))])
def test_teleports(cook, answer, end):
    scene = cook()
    scene.cast("sidestep", (0, 900))
    assert scene.place(scene.me) == (0, 600)
    scene.cast("homeward")
    scene.cast(answer, scene.me, by=scene.foe)
    scene.run(3)
    assert scene.place(scene.me) == end


@pytest.mark.parametrize(("health", "left"), [(240, 0), (250, 200)])
def test_execute(cook, health, left):
    scene = cook(foe={"hp": health})
    scene.cast("coup", scene.foe)
    assert scene.now(scene.foe).hp == left
    assert (scene.ability(scene.me, "coup").ready_at <= scene.time) == (left == 0)


def test_cheat_death(cook):
    scene = cook()
    left = []
    for skill in ("zap", "slay", "slay"):
        scene.cast(skill, scene.me, by=scene.foe)
        left.append(scene.now(scene.me).hp)
    assert left == [900, 1 + 0.3 * 1000, 0]


def test_spell_shield(cook):
    scene = cook(mana=0)
    scene.cast("raise_ward")
    seen = []
    for skill in ("blast", "zap", "zap"):
        scene.cast(skill, scene.me, by=scene.foe)
        seen.append((scene.lost(scene.me), scene.now(scene.me).hero.mana))
    assert seen == [(100, 0), (100, 50), (200, 50)]


def test_reflect(cook):
    scene = cook((300, 0), (0, 300), ours="spite", theirs="spite")
    scene.cast("zap", scene.me, by=scene.foe)
    scene.run(1)
    assert scene.losses([scene.me, *scene.foes]) == [100, 30, 0]


def test_trap(cook):
    scene = cook((500, 400), (500, -400))
    scene.cast("jaw_trap", (500, 0))
    scene.run(5)
    assert (len(scene.zones()), len(scene.zones(theirs=True))) == (1, 0)
    for foe in scene.foes:
        scene.walk(foe, (500, 0))
    assert (scene.losses(), scene.zones()) == ([90, 0], [])


def test_cleave(cook):
    scene = cook((150, 0), (250, 200), (-200, 0))
    scene.strike(scene.foe)
    assert scene.losses() == [50, 25, 0]


@pytest.mark.parametrize(
    ("seconds", "then", "lost"),
    [(0.1, "long_draw", 50), (1, "long_draw", 50 + 100), (3, "", 50 + 200), (1, "daze", 0)],
)
def test_a_charged_up_shot(cook, seconds, then, lost):
    scene = cook()
    scene.cast("long_draw", (900, 0))
    scene.run(seconds)
    if then:
        scene.cast(then, scene.me, by=scene.foe if then == "daze" else scene.me)
    scene.run(3)
    assert scene.losses() == [lost]


def test_a_mana_shield(cook):
    scene = cook(stats={"mana": 60})
    for _ in range(3):
        scene.cast("zap", scene.me, by=scene.foe)
    assert (scene.hits(target=scene.me), scene.now(scene.me).hero.mana) == ([40, 40, 100], 0)


def test_armour_from_behind(cook):
    scene = cook((300, 0), (-100, 300), (-300, 100), at=(-70, 0))
    scene.walk(scene.me, (0, 0))
    for foe in scene.foes:
        scene.cast("zap", scene.me, by=foe)
    assert scene.hits(target=scene.me) == [100, 100, 60]


def test_orbiting_blades(cook):
    """A blade moves 36 degrees between pulses, and reaches 28 each way: one pulse of each pass."""
    scene = cook((250, 0), (100, 0), (400, 0), at=(-70, 0))
    scene.walk(scene.me, (0, 0))
    scene.cast("blade_wheel")
    scene.run(5)
    assert scene.losses() == [2 * 2 * 15, 0, 0]


@pytest.mark.parametrize(("jumps", "x", "lost"), [(True, 600, [60, 0]), (False, 0, [60, 60])])
def test_a_jump_to_your_own_shot(cook, jumps, x, lost):
    scene = cook((300, 0), (1000, 0))
    scene.cast("send_wisp", (900, 0))
    scene.run(0.9)
    if jumps:
        scene.cast("join_wisp")
    scene.run(2)
    assert (scene.place(scene.me), scene.losses()) == ((x, 0), lost)


def test_taking_over_a_creep(cook):
    scene = cook(pawns=[(0, 300), (0, 400), (0, 500)])
    assert scene.refusal("win_over", scene.foe) is Refusal.BAD_TARGET
    for pawn in scene.pawns:
        scene.cast("win_over", pawn)
    ours = [(round(it.y), it.owner, it.attack_damage) for it in scene.units("pawn")]
    assert ours == [(400, scene.me.id, 20), (500, scene.me.id, 20)]
