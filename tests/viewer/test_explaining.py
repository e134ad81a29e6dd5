"""The Why and Director tabs say how old their figures are, and what they measure."""

import re

import pytest
from playwright.sync_api import expect

from gankai.bots.worth.chances import win_chance


def health_checks(replay):
    """Reasons, with the hero's health as its tree had it and as it was."""
    for reason in replay.reasons():
        notes = [] if reason.trace is None else reason.trace.notes
        note = next((it for it in notes if it.label == "health" and it.operator), None)
        if note and reason.outline.nodes[note.node].tag != "PickAlly" and reason.expectations:
            [unit] = [it for it in replay.observation(reason.time).units if it.id == reason.hero]
            if unit.hp > 0:
                yield reason, note.value, unit.hp / unit.max_hp


def test_health_that_a_hero_has_not_noticed_is_told(show, recorded):
    replay = recorded.replay
    reason, noticed, real = next(it for it in health_checks(replay) if abs(it[1] - it[2]) > 0.04)
    page = show(replay, f"#t={reason.time:.3f}&hero={reason.hero}&tree=whole")
    expect(page.locator(".news")).to_contain_text(f"health went from {noticed:.2f} to {real:.2f}")
    expect(page.locator(".thought")).to_contain_text("just now")
    health = page.locator(".note", has_text=re.compile(r"^health \d")).first
    expect(health.locator("+ .unit")).to_have_text("of full health")
    expect(page.locator(".tree li", has_text="HasOrder").first).to_contain_text("with a place")

    reason, _, _ = next(it for it in health_checks(replay) if abs(it[1] - it[2]) < 0.01)
    show(replay, f"#t={reason.time + 0.09:.3f}&hero={reason.hero}")
    expect(page.locator(".thought")).to_contain_text("0.1 s ago")
    expect(page.locator(".news")).not_to_contain_text("health")


def test_a_squads_odds_follow_from_the_forecast_that_is_shown(show, recorded):
    reason = recorded.squad
    page = show(recorded.replay, f"#t={reason.time:.3f}&side={reason.team}&tab=director")
    verdict = page.locator(".verdict", has_text="against").first.inner_text()
    percent, odds = map(
        float, re.search(r"wins (\d+)%, which is odds of ([\d.]+)", verdict).groups()
    )
    assert win_chance(odds) == pytest.approx(percent / 100, abs=0.011)
    expect(page.locator(".forecast .caption b").first).to_have_text(f"{percent:.0f}%")
    expect(page.locator(".caption", has_text="threat")).to_contain_text("damage in one combo")
