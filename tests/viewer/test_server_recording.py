"""What the bot server records, with one team's view and no rounding, opens in the page."""

from playwright.sync_api import expect

from gankai import Arena, Bots, Replay, Team
from gankai.content import load_content
from gankai.server import messages, to_wire
from gankai.server.library import ProfileLibrary
from gankai.server.match import HostedMatch
from gankai.server.recordings import Recordings


def test_it_shows_the_very_numbers_and_the_reasons(show, tmp_path):
    arena = Arena()
    opening = messages.Open(version=1, description=arena.describe(), team=Team.RED)
    match = HostedMatch(opening, ProfileLibrary(load_content()))
    match.recording = Recordings(tmp_path).start(opening, "0", stopped=lambda: None)
    red = Bots(arena.describe(), Team.RED, "classic")
    for _ in range(120):
        seen = arena.observe(Team.RED)
        match.receive(to_wire.observation(seen))
        match.answer()
        arena.apply(Team.RED, red.step(seen))
        arena.advance()
    match.recording.finish(None)

    hero = next(unit for unit in seen.units if unit.hero and unit.team is Team.RED)
    page = show(Replay.open(tmp_path / match.recording.name), f"#t={seen.time}&hero={hero.id}")
    read = """([time, id]) => gankai.replay.ticks(time, "red")
        .findLast((tick) => tick.time <= time + 1e-6).units.find((unit) => unit.id === id)"""
    shown = page.evaluate(read, [seen.time, hero.id])
    assert hero.x != round(hero.x, 4)
    assert (shown["x"], shown["y"], shown["hero"]["gold"]) == (hero.x, hero.y, hero.hero.gold)
    expect(page.locator(".tree .active").first).to_be_visible()
