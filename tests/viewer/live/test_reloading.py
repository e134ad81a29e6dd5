"""A designer edits a tree while playing."""

from playwright.sync_api import expect

from gankai.replay import Replay

TREE = '<root BTCPP_format="4">\n<BehaviorTree ID="Lane">{}</BehaviorTree></root>'


def test_the_page_shows_a_broken_edit_and_takes_up_a_good_one(page, serve, tmp_path):
    file = tmp_path / "pack" / "trees" / "lane.xml"
    file.parent.mkdir(parents=True)
    file.write_text(TREE.format('<FollowWave name="Before"/>'))
    site = serve(tmp_path / "pack")
    page.goto(site)
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_function("() => globalThis.gankai?.scene?.time > 1")

    def play_on():
        now = page.evaluate("gankai.scene.time")
        page.wait_for_function(f"() => gankai.scene.time > {now + 2}")

    file.write_text(TREE.format('<HealthBelow share="&lt;b>half"/>'))
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("lane.xml: line 2")
    expect(alert).to_contain_text("<b>half")
    play_on()
    page.reload()
    expect(alert).to_contain_text("last good version")
    page.get_by_role("button", name="4×").click()

    file.write_text(TREE.format('<FollowWave name="After"/>'))
    expect(page.locator("#toast")).to_have_text("Trees and profiles reloaded.")
    expect(alert).to_have_count(0)
    play_on()
    page.get_by_role("button", name="Leave").click()
    page.get_by_role("button", name="End the match").click()
    expect(page.get_by_role("link", name="Watch the replay")).to_be_visible()

    [path] = (tmp_path / "replays").iterdir()
    names = [
        name
        for reason in Replay.open(path).reasons()
        for name in ("Before", "After")
        if reason.outline is not None and name in [node.name for node in reason.outline.nodes]
    ]
    assert (names[0], names[-1]) == ("Before", "After")


def test_the_lobby_offers_a_new_profile_and_shows_a_broken_one(serve, ask, tmp_path):
    profiles = tmp_path / "pack" / "profiles"
    profiles.mkdir(parents=True)
    (profiles / "first.toml").write_text("version = 1")
    site = serve(tmp_path / "pack")
    assert "novice" not in ask(site, "/")[1]
    (profiles / "novice.toml").write_text("version = 1")
    assert "novice" in ask(site, "/")[1]
    (profiles / "first.toml").write_text("version = 1\nflee.health = 9")
    assert "9 is out of range" in ask(site, "/")[1]
