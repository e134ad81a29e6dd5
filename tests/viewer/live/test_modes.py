"""The maps that have rules of their own, from the lobby."""

import re

from playwright.sync_api import expect


def begin(page, map, goal):
    page.get_by_role("button", name=map, exact=True).click()
    expect(page.locator(".goal")).to_have_text(goal)
    page.get_by_label("Allies").select_option("sparring:idle")
    page.get_by_label("Opponents").select_option("sparring:idle")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#toast .gold")).to_have_text(goal)


def test_a_brawl_offers_no_recall(page, serve):
    page.goto(serve())
    begin(page, "brawl", re.compile("To win, destroy the enemy's core. There is no recall."))
    expect(page.locator("#hud .ability").first).to_be_visible()
    expect(page.get_by_label("Recall")).to_have_count(0)
    page.get_by_label("Controls").click()
    expect(page.locator("dialog")).to_contain_text("Spend a skill point")
    expect(page.locator("dialog")).not_to_contain_text("Recall")


def test_a_right_click_on_a_point_walks_there_and_takes_it(page, serve):
    page.goto(serve())
    begin(page, "capture", re.compile(r"To win, reach a score of \d+\..* the higher score wins"))
    expect(page.get_by_label("Recall")).to_have_count(1)
    page.get_by_role("button", name="4×").click()
    where = """() => {
        const { viewport, canvas } = gankai.renderer;
        const [x, y] = gankai.game.map.capture_points.find((it) => it.at[0] + it.at[1] < 0).at;
        const [left, top] = viewport.pixel({ x, y });
        return [left, top + canvas.getBoundingClientRect().top];
    }"""
    page.evaluate("gankai.renderer.camera.setZoom(0.1)")
    page.wait_for_function("() => gankai.renderer.viewport.scale < 0.11")
    page.mouse.click(*page.evaluate(where), button="right")
    expect(page.locator('#banner .points i[title$="blue\'s"]')).to_have_count(1)
    expect(page.locator("#banner .score .blue").first).not_to_have_text("0")
