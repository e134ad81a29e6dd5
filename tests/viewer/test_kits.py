"""Composed kits in a replay: what the page draws on the ground, and its tooltips."""

import pytest
from playwright.sync_api import expect

from gankai import Command, CommandKind, Match, Replay, Scenario
from gankai.content import load_content
from gankai.match.scenario import MID

PACK = """version = 1
[heroes.korrum]
skills = ["fence", "hoop", "pit", "cord", "fade"]
resources.grit = { name = "<i>Grit", start = 30, most = 50 }
[skills]
fence = { targeting = "point", range = 900, radius = 60, across = 400, duration = 9, wall = true }
hoop = { targeting = "point", range = 900, radius = 200, inner_radius = 120, duration = 9 }
pit = { targeting = "point", range = 900, radius = 90, duration = 9, trap = true }
cord = { targeting = "unit", range = 900, duration = 9, leash = 2000 }
[skills.fade]
name = "<img src=x>"
targeting = "self"
levels = [1, 1]
effects = [
  { kind = "status", on = "self", status = "faded", amount = [2, 3], duration = 9 },
]
[statuses.faded]
stacks = 5
traits = ["invisible"]
"""
PLACES = {"fence": (0, 450), "hoop": (-450, 0), "pit": (0, -450)}
"""From the caster."""


class Caster:
    """Casts all of its skills at 1 s."""

    def __init__(self, description, team, seed):
        pass

    def step(self, seen):
        [me] = [unit for unit in seen.units if unit.id == 0]
        casts = [
            Command(CommandKind.CAST, 0, name=name, x=me.x + dx, y=me.y + dy)
            for name, (dx, dy) in PLACES.items()
        ]
        casts += [Command(CommandKind.CAST, 0, name=name, target=100) for name in ("cord", "fade")]
        return casts if seen.time == 1 else []


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kits")
    (folder / "kit.toml").write_text(PACK)
    scenario = Scenario(towers=False).ours("korrum", at=MID, level=2, ranks={"fade": 2})
    arena = scenario.theirs("teska", at=MID.shifted(600)).arena(load_content(folder / "kit.toml"))
    Match(arena, Caster, "sparring:idle", minutes=0.1, replay=folder / "a.replay").run()
    return Replay.open(folder / "a.replay")


# For each offset from the caster, whether the map there differs without the scene's shots.
COVERED = """(offsets) => {
    const { renderer, scene } = gankai;
    const me = scene.unit(0), foe = scene.unit(100);
    const points = offsets.map((it) =>
        it ? { x: me.x + it[0], y: me.y + it[1] }
           : { x: (me.x + foe.x) / 2, y: (me.y + foe.y) / 2 });
    const colours = (shots) => {
        const now = { ...scene.now, shots };
        renderer.draw(Object.assign(Object.create(scene), { now }), -1, []);
        const at = (point) => renderer.viewport.pixel(point).map(Math.round);
        return points.map((point) => renderer.ctx.getImageData(...at(point), 1, 1).data.join());
    };
    do colours([]); while (renderer.isStale);
    const [bare, drawn] = [colours([]), colours(scene.now.shots)];
    return bare.map((colour, at) => colour !== drawn[at]);
}"""


def test_zones_cover_their_own_ground_and_a_trap_is_for_its_team(replay, show):
    page = show(replay, "#t=4&hero=0&zoom=0.3&view=blue")
    along_the_wall, beside_it = (180, 450), (0, 560)
    in_the_ring, in_its_hole = (-610, 0), (-450, 0)
    trap, tether = PLACES["pit"], None
    assert all(page.evaluate(COVERED, [along_the_wall, in_the_ring, trap, tether]))
    assert not any(page.evaluate(COVERED, [beside_it, in_its_hole]))
    page.keyboard.press("v")
    page.wait_for_function("() => gankai.scene.now.team === 'red'")
    seen = page.evaluate("gankai.scene.now.shots.map((shot) => shot.ability)")
    assert "fence" in seen
    assert "pit" not in seen


def test_the_hero_panel_has_stacks_resources_and_tooltips_as_text(replay, show):
    hero = show(replay, "#t=4&hero=0").locator("section.hero")
    expect(hero.locator("h2")).to_contain_text("Faded ×3")
    expect(hero.locator(".meter.resource")).to_have_text("<i>Grit 30 / 50")
    hero.get_by_label("<img src=x>").hover()
    tooltip = hero.get_by_role("tooltip")
    expect(tooltip).to_contain_text("<img src=x>Gives you 2/3 stacks of Faded for 9 s.")
    expect(tooltip).to_contain_text("The bearer is invisible.")
    expect(tooltip.locator(".by-rank b")).to_have_text("3")
