"""A game on a grid with no fountain and no structure, won by its score."""

from playwright.sync_api import expect

from gankai import Description, Kind, MatchInfo, Observation, Recorder, Replay, Team, Unit

GAME = Description(
    tick=1,
    victory="score",
    scoring={"to_win": 200},
    time_limit={"seconds": 90, "tie_break": ["score"]},
    actions={"grid": 1},
    heroes={"knight": {"stats": {"move_speed": 3}}},
    units={"flag": {"kind": "point", "radius": 6}, "rune": {"kind": "pickup"}},
    map={
        "lanes": [{"name": "mid", "points": [[0, 0], [60, 0]]}],
        "capture_points": [{"name": "<b>mill", "unit": "flag", "at": [30, 0]}],
        "pickups": [{"unit": "rune", "at": [10, 0]}],
    },
)

COLOUR_AT = """([x, y]) => {
    const { ctx, viewport } = gankai.renderer;
    return [...ctx.getImageData(...viewport.pixel({ x, y }), 1, 1).data.slice(0, 3)];
}"""


def test_the_score_the_time_left_a_point_and_a_pickup_are_shown(show, tmp_path):
    with Recorder(tmp_path / "a.replay", GAME, MatchInfo()) as recorder:
        for time in range(21):
            units = [Unit(1, Kind.POINT, Team.RED, 30, 0, 100 - 3 * time, max_hp=100)]
            units += [Unit(2, Kind.PICKUP, Team.NEUTRAL, 10, 0, 1)] * (time < 20)
            seen = Observation(time, Team.NEUTRAL, units, blue_score=7, red_score=2.5 * time)
            recorder.add({Team.NEUTRAL: seen}, {})
        recorder.finish(None, "")
    page = show(Replay.open(tmp_path / "a.replay"), "#t=11")

    def strongest(*place):
        colour = page.evaluate(COLOUR_AT, place)
        return "rgb"[colour.index(max(colour))] if max(colour) > 240 else None

    expect(page.locator("#banner .score")).to_have_text(["7", "27"])
    expect(page.locator("#banner .left")).to_have_text("1:19 left")
    expect(page.locator("#banner .points i")).to_have_attribute("title", "<b>mill: red's")
    # Blue has taken a third, clockwise from the top.
    assert (strongest(36, 0), strongest(10, 0)) == ("b", "r")
    assert strongest(24, 0) != "b"
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#banner .score")).to_have_text(["7", "50"])
    assert (strongest(30, -6), strongest(10, 0)) == ("b", None)
