"""A person's whole visit, with the mouse and the keys."""

import pytest
from playwright.sync_api import expect

from gankai.game import HUMAN, EventKind, Team
from gankai.replay import Replay

NAME = "<script>弓手"

# One blow kills a minion, so that a last hit needs no timing, and the waits are short. Minions
# do no harm, so that none can break the recall.
PACK = f"""
version = 1
[rules]
recall = 2.0
[rules.waves]
first = 1
[heroes.ilvane]
name = "{NAME}"
[heroes.ilvane.stats]
attack_damage = 5000
health = 100000
move_speed = 700
[units.core.stats]
health = 1
""" + "".join(
    f"[units.{minion}]\nstats.attack_damage = 0\ngrowth.attack_damage = 0\n"
    for minion in ("melee", "ranged", "siege")
)


@pytest.fixture
def lobby(page, serve, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "quick.toml").write_text(PACK, encoding="utf-8")
    page.goto(serve(tmp_path / "pack"))
    page.get_by_label("Seed").fill("1")
    return page


def wait(page, condition):
    page.wait_for_function(
        f"() => {{ const me = globalThis.gankai?.me; return me && {condition} }}"
    )


def test_a_hero_buys_walks_last_hits_casts_pings_and_recalls(lobby, tmp_path):
    page = lobby
    page.get_by_role("button", name=NAME).click()
    page.get_by_label("Allies").select_option("sparring:idle")
    page.get_by_label("Opponents").select_option("sparring:idle")
    page.get_by_role("button", name="Play", exact=True).click()
    wait(page, "true")

    page.keyboard.press("p")
    page.get_by_role("region", name="Shop").get_by_label("Tonic").click(button="right")
    expect(page.locator("#hud").get_by_label("Tonic")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("q")
    expect(page.locator("#toast")).to_contain_text("Learn that ability first")
    page.keyboard.press("Shift+Q")
    expect(page.locator(".ranks .learned")).to_have_count(1)

    page.get_by_role("button", name="4×").click()
    page.locator("#minimap").click(button="right")
    minion = """[...gankai.scene.actors.values()]
        .filter(({ unit, x, y }) => unit.team === "red" && unit.kind === "minion")
        .filter(({ x, y }) => Math.hypot(x - me.x, y - me.y) < 650)
        .sort((a, b) => b.unit.hp - a.unit.hp)[0]"""
    page.wait_for_function(
        f"""() => {{
            const {{ me }} = gankai;
            if (!gankai.stream.pace) return {minion} || gankai.setPace(4);
            if ({minion}) gankai.setPace(0);
        }}"""
    )
    x, y = page.evaluate(
        f"() => {{ const {{ me }} = gankai; return gankai.renderer.viewport.pixel({minion}) }}"
    )
    page.locator("#map").click(button="right", position={"x": x, "y": y})
    page.keyboard.press("Space")
    wait(page, "gankai.scene.player(me.id).last_hits > 0")

    page.keyboard.down("q")
    expect(page.locator(".ability .cast").first).to_have_attribute("aria-pressed", "true")
    page.keyboard.up("q")
    wait(page, "me.hero.abilities[0].ready_at > 0 && me.hero.activity !== 'casting'")
    page.keyboard.press("v")
    page.keyboard.down("Tab")
    expect(page.locator(".scores .selected")).to_contain_text(NAME)
    page.keyboard.up("Tab")
    page.keyboard.press("b")
    wait(page, "gankai.shop.canTrade(me)")

    page.get_by_role("button", name="Leave").click()
    page.get_by_role("button", name="End the match").click()
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_label(f"{NAME}, blue")).to_be_visible()

    [saved] = (tmp_path / "replays").iterdir()
    replay = Replay.open(saved)
    [mine] = [player.hero for player in replay.observation(1).players if player.seat == HUMAN]
    events = [event for frame in replay.frames() for event in frame.events(Team.BLUE)]
    done = {event.kind for event in events if event.source == mine}
    assert done >= {EventKind(kind) for kind in ("buy", "death", "cast", "ping", "recall")}


def test_a_player_can_leave_the_page_and_come_back(lobby):
    page = lobby
    page.get_by_role("button", name="Red").click()
    page.get_by_role("button", name="10v10").click()
    page.get_by_role("button", name="Play", exact=True).click()
    wait(page, "gankai.scene.time > 0.5")
    page.get_by_role("link", name="gankai").click()
    page.get_by_role("link", name="Return to your match").click()
    wait(page, "me.team === 'red' && gankai.scene.time > 0.5")
    expect(page.locator("#banner .chip")).to_have_count(20)


def test_the_bots_can_be_watched_from_the_lobby(lobby):
    page = lobby
    page.get_by_label("Allies").select_option("sparring:walker")
    page.get_by_label("Opponents").select_option("sparring:idle")
    page.get_by_role("button", name="Watch the bots").click()
    expect(page.locator(".title")).to_contain_text("sparring:walker vs sparring:idle · seed 1")
    page.get_by_role("link", name="gankai").click()
    expect(page.locator(".replays a")).to_have_count(1)
