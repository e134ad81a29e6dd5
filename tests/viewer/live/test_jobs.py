"""The jobs, and the bots' answers to pings, as a person meets them in the page."""

import time

from playwright.sync_api import expect

from gankai import Matchups
from gankai.game import BOT, HUMAN, Team
from gankai.match.drafting import drafted_lineups
from gankai.replay import Replay
from gankai.viewer.live import unattended
from gankai.viewer.live.session import LiveSession


def begin(page, site, job, **options):
    page.goto(site)
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name=job).click()
    for label, name in options.items():
        page.get_by_label(label).select_option(name)
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_function("() => globalThis.gankai?.scene?.time > 0.5")


def end(page, tmp_path):
    page.get_by_role("button", name="Leave").click()
    page.get_by_role("button", name="End the match").click()
    expect(page.get_by_role("link", name="Watch the replay")).to_be_visible()
    return Replay.open(max((tmp_path / "replays").iterdir(), key=lambda it: it.stat().st_mtime))


def test_the_bots_draft_round_the_players_hero(page, serve, tmp_path):
    begin(page, serve(), "Practice", **{"Bots' heroes": "drafted"})
    replay = end(page, tmp_path)
    blue = [it.name for it in replay.observation(replay.start).players if it.team is Team.BLUE]
    assert blue == drafted_lineups(replay.description, Matchups(), Team, blue[:1], [], 1)[0]


def test_a_warm_match_is_disclosed_and_practice_is_not(page, serve, tmp_path):
    site = serve()
    begin(page, site, "Warm", level="hard", **{"Enemy style": "cautious"})
    info = end(page, tmp_path).info
    assert (info.blue.split(",")[0], info.red) == ("hard", "warm,style=cautious")
    expect(page.get_by_role("dialog")).to_contain_text("This was a warm match")
    begin(page, site, "Practice")
    assert end(page, tmp_path).info.red == "hard,style=cautious"
    expect(page.get_by_role("dialog")).not_to_contain_text("warm match")


def test_closing_the_tab_hands_the_hero_to_a_bot_until_it_is_opened(
    page, serve, tmp_path, monkeypatch
):
    monkeypatch.setattr(unattended, "GRACE", 0)
    steps, step = [], LiveSession.step
    monkeypatch.setattr(LiveSession, "step", lambda session: steps.append(step(session)))
    site = serve()
    tab = page.context.new_page()
    begin(tab, site, "Practice")
    tab.get_by_role("button", name="4×").click()
    tab.wait_for_function("() => gankai.stream.pace === 4")
    hero = tab.evaluate("gankai.hero")
    tab.close()
    enough, deadline = len(steps) + 100, time.monotonic() + 60
    while len(steps) < enough and time.monotonic() < deadline:
        time.sleep(0.1)

    page.goto(site)
    page.get_by_role("link", name="Return to your match").click()
    expect(page.locator("#toast")).to_contain_text("A bot played it for 0:")
    page.wait_for_function("() => gankai.me?.hero.items.length > 0")
    seats = []
    for frame in end(page, tmp_path).frames():
        [seat] = [one.seat for one in frame.observation().players if one.hero == hero]
        commanded = any(command.hero == hero for command in frame.commands(Team.BLUE))
        if not seats or seats[-1][0] != seat:
            seats.append([seat, False])
        seats[-1][1] |= commanded
    assert seats == [[HUMAN, False], [BOT, True], [HUMAN, False]]


def test_a_player_can_step_away_and_watch(page, serve):
    begin(page, serve(), "Takeover")
    page.get_by_role("button", name="Step away").click()
    expect(page.locator("#toast")).to_have_text("A bot is playing your hero.")
    page.wait_for_function("() => gankai.me.hero.items.length > 0")
    page.get_by_role("button", name="Take it back").click()
    expect(page.locator("#toast")).to_contain_text("Your hero is yours again")


def test_a_portrait_shows_an_allys_reason_and_never_an_enemys(page, serve):
    begin(page, serve(), "Practice")
    ally = page.locator("#banner .line-up").first.locator("[aria-pressed=false]").first
    name = ally.get_attribute("title")
    ally.click()
    expect(page.locator("#ally h2")).to_have_text(name)
    expect(page.locator("#ally p").first).to_contain_text("Order")
    teams = "gankai.stream.reasons.map(({ hero }) => gankai.game.participants.get(hero).team)"
    assert set(page.evaluate(teams)) == {"blue"}
    page.locator("#banner .chip").last.click()
    expect(page.locator("#ally")).to_be_empty()


def test_a_ping_gets_a_yes_or_a_no_with_its_reason(page, serve):
    begin(page, serve(), "Practice")
    page.evaluate("gankai.act({ kind: 'ping', name: 'gather', x: gankai.me.x, y: gankai.me.y })")
    expect(page.locator("#pings")).to_contain_text("Gather here")
    expect(page.locator("#pings")).to_contain_text("Yes")
    page.evaluate("gankai.act({ kind: 'ping', name: 'attack', x: -gankai.me.x, y: -gankai.me.y })")
    expect(page.locator("#pings")).to_contain_text("No, it would be a dive")
