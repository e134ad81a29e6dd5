"""A composed kit, played with the mouse and the keys."""

import re

import pytest
from playwright.sync_api import expect

from gankai.bots.reloading import PackWatcher
from gankai.game import Command, CommandKind, Team
from gankai.viewer.live import setup, wire

PACK = """version = 1
[heroes.korrum]
skills = ["jab", "stance", "vigil", "whistle"]
resources.grit = { name = "Grit", start = 30, most = 50 }
[skills]
jab = { targeting = "direction", range = 300, levels = [1, 3] }
sweep = { targeting = "direction", range = 300, angle = 90, resource = "grit", cost = 20 }
boon = { targeting = "unit", hits = "heroes", range = 500, charges = 2, cooldown = 900 }
vigil = { targeting = "self", channel = true, duration = 900, cast_time = 0.3 }
[skills.stance]
targeting = "self"
toggle = true
effects = [{ kind = "status", on = "self", status = "braced" }]
[skills.whistle]
targeting = "self"
effects = [{ kind = "summon", on = "self", unit = "hound", duration = 900 }]
[statuses.braced]
replaces = { jab = "sweep" }
skills = ["boon"]
[units.hound]
kind = "summon"
commanded = true
stats = { health = 100, move_speed = 900 }
"""


PLACED = """version = 1
heroes.korrum.skills = ["lob", "lance", "tame"]
rules.waves.first = 0
[skills]
lob = { targeting = "point", range = 900, min_range = 300, radius = 40 }
lance = { targeting = "direction", range = 900, offset = 60, ends_at_aim = true, radius = 40 }
[skills.tame]
targeting = "self"
hits = "allied_units"
radius = 9000
effects = [{ kind = "convert", duration = 900 }]
"""


@pytest.fixture
def pack(request, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "kit.toml").write_text(getattr(request, "param", PACK))
    return tmp_path / "pack"


@pytest.fixture
def playing(page, serve, pack):
    page.goto(serve(pack))
    page.get_by_role("button", name="Korrum").click()
    expect(page.locator(".sheet")).to_contain_text(re.compile("Replaces Jab with Sweep|Lob"))
    page.get_by_label("Allies").select_option("sparring:idle")
    page.get_by_label("Opponents").select_option("sparring:idle")
    page.get_by_role("button", name="Play", exact=True).click()
    wait(page, "true")
    page.mouse.move(900, 200)
    return page


def wait(page, condition):
    page.wait_for_function(
        f"() => {{ const me = globalThis.gankai?.me; return me && {condition} }}"
    )


def test_a_form_keeps_its_keys_and_is_paid_for_in_its_own_resource(playing):
    page = playing
    buttons, toast = page.locator(".ability .cast"), page.locator("#toast")
    page.keyboard.press("w")
    expect(buttons.first).to_have_accessible_name("Sweep")
    expect(buttons.nth(1).locator(".active")).to_be_visible()
    page.keyboard.press("Shift+Q")
    expect(page.locator(".ranks .learned")).to_have_count(1)
    page.keyboard.press("q")
    expect(page.locator("#hud .meter.resource")).to_have_text("Grit 10 / 50")
    page.keyboard.press("q")
    expect(toast).to_have_text("Not enough Grit")

    # The skill that the status gives takes the next key, and can be aimed at either side.
    page.keyboard.press("d")
    expect(toast).to_contain_text("Point at a hero")
    x, y = page.evaluate("gankai.renderer.viewport.pixel(gankai.me)")
    page.locator("#map").hover(position={"x": x, "y": y})
    page.keyboard.press("d")
    expect(buttons.nth(4).locator(".charges")).to_have_text("1")

    page.keyboard.press("w")
    expect(buttons).to_have_count(4)
    expect(buttons.first).to_have_accessible_name("Jab")


def test_a_held_move_spares_a_channel_and_a_summon_takes_its_own_keys(playing):
    page = playing
    page.keyboard.press("r")
    expect(page.locator(".summons")).to_contain_text("1 summon")
    gap = "Math.hypot(...['x', 'y'].map((it) => gankai.scene.now.units.find("
    gap += "(unit) => unit.owner === me.id)[it] - me[it]))"
    page.keyboard.press("x")
    wait(page, f"{gap} > 500")
    page.keyboard.press("z")
    wait(page, f"{gap} < 350")

    page.mouse.down(button="right")
    wait(page, "me.hero.activity === 'moving'")
    page.keyboard.press("e")
    wait(page, "me.hero.channel")
    wait(page, f"gankai.scene.time > {page.evaluate('gankai.scene.time') + 1.5}")
    expect(page.locator("#waiting")).to_contain_text("Vigil")
    page.mouse.up(button="right")
    page.mouse.click(900, 200, button="right")
    wait(page, "!me.hero.channel")


# From the next frames: how far from the hero each arc of radius 40 is centred.
ARCS = """async () => {
    const { ctx, viewport } = gankai.renderer, found = new Set();
    ctx.arc = (x, y, radius, ...rest) => {
        const [fromX, fromY] = viewport.pixel(gankai.me);
        const away = Math.hypot(x - fromX, y - fromY) / viewport.scale;
        if (Math.abs(radius / viewport.scale - 40) < 1e-6) found.add(Math.round(away));
        Object.getPrototypeOf(ctx).arc.call(ctx, x, y, radius, ...rest);
    };
    while (!found.size) await new Promise(requestAnimationFrame);
    delete ctx.arc;
    return [...found].sort((a, b) => a - b);
}"""


@pytest.mark.parametrize("pack", [PLACED], ids=["placed"], indirect=True)
def test_an_aim_keeps_to_its_limits_and_a_converted_minion_takes_commands(playing):
    page = playing
    for key, away, centres in (("q", 150, [300]), ("q", 400, [400]), ("w", 400, [60, 400])):
        place = f"gankai.renderer.viewport.pixel({{ x: gankai.me.x + {away}, y: gankai.me.y }})"
        x, y = page.evaluate(place)
        page.locator("#map").hover(position={"x": x, "y": y})
        page.keyboard.down(key)
        assert page.evaluate(ARCS) == pytest.approx(centres, abs=5)
        page.keyboard.up(key)

    wait(page, "gankai.scene.now.units.some((unit) => unit.kind === 'minion')")
    page.keyboard.press("e")
    expect(page.locator(".summons")).to_contain_text("1 summon")
    page.keyboard.press("x")
    ours = "gankai.scene.now.units.find((unit) => unit.owner === me.id)"
    wait(page, f"Math.hypot({ours}.x - me.x - 400, {ours}.y - me.y) < 20")


def test_a_player_commands_only_their_own_summons(pack, tmp_path):
    with (pack / "kit.toml").open("a") as file:
        for hero in PackWatcher([]).edition.content.heroes.keys() - {"korrum"}:
            file.write(f'[heroes.{hero}]\nskills = ["whistle"]\n')
    chosen = setup.LobbySetup(allies="sparring:idle", opponents="sparring:idle")
    session = setup.session(chosen, "korrum", PackWatcher([pack]), tmp_path / "a.replay")
    game, me = session.match.game, session.human.hero
    ally = next(it.hero for it in game.observe(Team.BLUE).players if it.hero != me)
    game.apply(Team.BLUE, [Command(CommandKind.CAST, it, name="whistle") for it in (me, ally)])
    session.step()
    [[mine], [theirs]] = (wire.summons_of(game.observe(Team.BLUE), it) for it in (me, ally))
    for summon in (mine, theirs, ally, None):
        session.take(wire.Act(CommandKind.MOVE, x=0, y=0, summon=summon))
    assert [command.hero for command in session.human.step(game.observe(Team.BLUE))] == [mine, me]
    session.close()
