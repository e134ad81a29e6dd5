"""A link restores the view, and says what it could not."""

import pytest
from playwright.sync_api import expect

from gankai.game import Kind, Team


def test_a_copied_link_keeps_the_layers_and_the_whole_tree(show, recorded):
    time = recorded.squad.time
    hero = next(mark for mark in recorded.squad.marks if mark.layer == "squads").units[0]
    page = show(recorded.replay, f"#t={time:.3f}&hero={hero}")
    for name in ("threat", "orders", "Whole"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_label("Copy link").click()
    page.reload()
    expect(page.locator('.layer[aria-pressed="false"]')).to_have_text(["threat", "orders"])
    expect(page.get_by_role("button", name="Whole", exact=True, pressed=True)).to_be_visible()
    expect(page.locator("#link-note")).to_be_hidden()


def test_a_link_to_a_hero_in_fog_looks_where_it_is(show, recorded):
    seen = {unit.id for unit in recorded.replay.observation(8, Team.BLUE).units}
    units = recorded.replay.observation(8).units
    hidden = [unit for unit in units if unit.kind is Kind.HERO and unit.id not in seen]
    hero = min(hidden, key=lambda unit: max(abs(unit.x), abs(unit.y)))
    page = show(recorded.replay, f"#t=8&view=blue&hero={hero.id}")
    expect(page.locator("#link-note")).to_contain_text("is out of sight")
    camera = "() => [gankai.renderer.camera.x, gankai.renderer.camera.y]"
    in_fog = page.evaluate(camera)
    show(recorded.replay, f"#t=8&view=red&hero={hero.id}")
    expect(page.locator("#link-note")).to_be_hidden()
    assert in_fog == pytest.approx(page.evaluate(camera))
    assert in_fog != [0, 0]


def test_each_part_that_was_ignored_is_named(show, recorded):
    bad = ["heor=1", "t=soon", "view=green", "hero=<b>x", "tab=9", "zoom=7", "x=5", "hide=wards"]
    page = show(recorded.replay, f"#{'&'.join(bad)}&side=red")
    expect(page.locator("#link-note p")).to_contain_text([f"Ignored {part}: " for part in bad])
    expect(page.locator("#link-note p")).to_have_count(len(bad))
    page.get_by_label("Dismiss").click()
    expect(page.locator("#link-note")).to_be_hidden()
    show(recorded.replay, "#t=99:00")
    expect(page.locator("#link-note")).to_contain_text("this is the nearest moment")


def test_a_fault_is_named_and_stays_in_the_link_only_at_its_moment(show, recorded):
    page = show(recorded.replay, f"#t=0:30.0&hero={recorded.kill.id}&fault=tower_suicide")
    expect(page.locator(".fault")).to_contain_text("Fault: Tower suicide")
    page.get_by_label("Copy link").click()
    assert "fault=tower_suicide" in page.url
    page.keyboard.press("ArrowRight")
    page.get_by_label("Copy link").click()
    assert "fault" not in page.url.partition("#")[2]
