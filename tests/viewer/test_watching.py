import math
import re

import pytest
from playwright.sync_api import expect

from gankai.game import Kind, Team
from gankai.reasons.text import active_branch


def name_of(replay, hero):
    [player] = [each for each in replay.observation(0).players if each.hero == hero]
    return replay.description.heroes[player.name].name


def picture(page):
    page.wait_for_function("() => !gankai.changed && !gankai.renderer.isStale")
    return page.evaluate("() => gankai.renderer.canvas.toDataURL()")


def test_seek_select_a_hero_on_the_map_and_read_its_reason(show, recorded):
    replay, time = recorded.replay, round(recorded.kill.time) - 2
    places = {u.id: (u.x, u.y) for u in replay.observation(time).units if u.hero and u.hp > 0}
    # Heroes can stand on each other, and buttons cover the map's corners.
    apart = [
        id for id in places if sum(math.dist(places[id], at) < 100 for at in places.values()) == 1
    ]
    apart = [id for id in apart if any(n.operator for n in replay.reason(time, id).trace.notes)]
    hero = min(apart, key=lambda id: math.hypot(*places[id]))
    page = show(replay, "#t=0")
    expect(page.get_by_text("Pick a hero")).to_be_visible()
    page.get_by_label("Time", exact=True).fill(str(time))
    expect(page.locator("#now")).to_have_text(f"{time // 60}:{time % 60:02}.0")
    x, y = page.evaluate(
        "(id) => gankai.renderer.viewport.pixel(gankai.scene.actors.get(id))", hero
    )
    page.locator("#map").click(position={"x": x, "y": y})
    expect(page.locator(".hero h2")).to_contain_text(name_of(replay, hero))

    reason = replay.reason(time, hero)
    expect(page.locator(".order")).to_have_text(reason.order or "none")
    branch = [reason.outline.nodes[node] for node in active_branch(reason.outline, reason.trace)]
    doing = page.locator(".tree .active .node").last.inner_text()
    assert (
        doing.replace(" ", "").lower()
        == (branch[-1].name or branch[-1].tag).replace(" ", "").lower()
    )
    notes = {str(note).replace(">=", "≥") for note in reason.trace.notes if note.node >= 0}
    assert any(" < " in note or " ≥ " in note for note in notes)
    assert set(page.locator(".tree .note").all_inner_texts()) == notes

    page.get_by_role("button", name="Whole", exact=True).click()
    expect(page.locator(".tree li")).to_have_count(len(reason.outline.nodes))
    expect(page.locator(".tree .active")).to_have_count(len(branch))


def test_targets_are_listed_by_appeal(show, recorded):
    replay = recorded.replay
    heroes = {player.hero for player in replay.observation(0).players}
    reason, ranking = next(
        (reason, ranking)
        for reason in replay.reasons()
        for ranking in reason.rankings[:1]
        if reason.hero >= 0 and len(ranking.entries) > 1 and dict(ranking.entries).keys() <= heroes
    )
    page = show(replay, f"#t={reason.time:.3f}&hero={reason.hero}")
    names = [name_of(replay, hero) for hero, _ in ranking.entries]
    expect(page.locator(".ranking").first.locator(".who")).to_have_text(names)


def test_it_plays_pauses_and_steps(show, recorded):
    page = show(recorded.replay)
    page.get_by_role("button", name="16×").click()
    page.wait_for_function("() => gankai.time > 25")
    page.keyboard.press("Space")
    expect(page.get_by_label("Play", exact=True)).to_be_visible()
    page.get_by_label("Time", exact=True).fill("10")
    expect(page.locator("#now")).to_have_text("0:10.0")
    for key, shown in [(",", "0:09.9"), (".", "0:10.0"), ("Shift+ArrowRight", "0:40.0")]:
        page.keyboard.press(key)
        expect(page.locator("#now")).to_have_text(shown)
    page.get_by_label("Time", exact=True).fill(str(int(recorded.replay.end) - 1))
    page.keyboard.press("Space")
    expect(page.locator("#toast")).to_have_text(re.compile("No winner|wins"))


def test_a_hero_moves_between_ticks(show, recorded):
    before, after = (
        {unit.id: unit for unit in recorded.replay.observation(time).units} for time in (5, 5.1)
    )
    hero = next(
        id for id, unit in before.items() if unit.kind is Kind.HERO and unit.x != after[id].x
    )
    page = show(recorded.replay, "#t=5.025")
    x = page.evaluate("(id) => gankai.scene.actors.get(id).x", hero)
    assert x == pytest.approx(0.75 * before[hero].x + 0.25 * after[hero].x)


def test_a_link_brings_back_the_moment(show, recorded):
    kill = recorded.kill
    page = show(recorded.replay, "#t=1:00")
    viewport = "gankai.renderer.viewport"
    where = f"() => [gankai.time, gankai.view, {viewport}.scale, {viewport}.originX]"
    whole_map = page.evaluate(where)
    page.get_by_label(f"{name_of(recorded.replay, kill.id)}, {kill.team.value}").click()
    page.get_by_role("group", name="Fog").get_by_text(kill.team.value).click()
    page.get_by_label("Zoom in").click()
    page.wait_for_function("() => !gankai.changed")
    followed = page.evaluate(where)
    page.get_by_label("Copy link").click()
    assert f"t=1:00.0&hero={kill.id}&view={kill.team.value}" in page.url
    page.reload()
    expect(page.locator(".hero h2")).to_contain_text(name_of(recorded.replay, kill.id))
    assert whole_map != followed
    assert page.evaluate(where) == pytest.approx(followed)


def test_a_link_that_makes_no_sense_opens_the_start(show, recorded):
    page = show(recorded.replay, "#t=soon&hero=%E4%BD%A0&view=__proto__&zoom=1e999&x=NaN&tab=9")
    expect(page.locator("#now")).to_have_text("0:00.0")
    expect(page.get_by_text("Pick a hero")).to_be_visible()


def test_fog_hides_what_the_team_did_not_see(show, recorded):
    page = show(recorded.replay, "#t=40")
    shown = {}
    for team, button in [(Team.BLUE, "Blue"), (Team.RED, "Red"), (Team.NEUTRAL, "No fog")]:
        page.get_by_role("group", name="Fog").get_by_text(button).click()
        picture(page)
        shown[team] = set(page.evaluate("() => [...gankai.scene.actors.keys()]"))
        seen = recorded.replay.observation(40, team)
        assert shown[team] == {unit.id for unit in seen.units if unit.hp > 0}
    assert shown[Team.BLUE] < shown[Team.NEUTRAL]


def test_the_timeline_marks_deaths_and_fights(show, recorded):
    page = show(recorded.replay, "#t=0")
    kills = [death for death in recorded.deaths if death.kind is Kind.HERO]
    expect(page.locator(".mark.kill")).to_have_count(len(kills))
    expect(page.locator(".mark.tower")).to_have_count(len(recorded.deaths) - len(kills))
    minutes, seconds = divmod(int(kills[0].time), 60)
    page.locator(f'.mark.kill[title^="{minutes}:{seconds:02} "]').first.dispatch_event("click")
    assert page.evaluate("() => gankai.time") == pytest.approx(kills[0].time - 0.1)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#feed")).to_contain_text(name_of(recorded.replay, kills[0].id))
    fights = page.evaluate("() => gankai.timeline.fights")
    expect(page.locator(".fight")).to_have_count(len(fights))
    assert sum(fight["kills"] for fight in fights) == len(kills)
    page.get_by_label("Time", exact=True).fill("0")
    page.get_by_label("Next fight").click()
    assert page.evaluate("() => gankai.time") == pytest.approx(fights[0]["start"] - 2)


def test_the_scoreboard_and_the_gold_lead(show, recorded):
    replay = recorded.replay
    page = show(replay, f"#t={replay.end}&tab=scores")
    seen = replay.observation(replay.end)
    items = {unit.id: unit.hero.items for unit in seen.units if unit.hero}
    for player, row in zip(seen.players, page.locator(".scores tbody tr").all(), strict=True):
        cells = row.locator("td").all_inner_texts()
        score = f"{player.kills}/{player.deaths}/{player.assists}"
        assert cells[1:4] == [str(player.level), score, str(player.last_hits)]
        assert row.locator(".slot img").count() == len(items[player.hero])
    lead = sum(p.gold_earned * (1 if p.team is Team.BLUE else -1) for p in seen.players)
    expect(page.locator(".graph b")).to_contain_text("Blue +" if lead > 0 else "Red +")


def test_the_director_is_told_and_drawn_layer_by_layer(show, recorded):
    reason = recorded.squad
    page = show(recorded.replay, f"#t={reason.time:.3f}&side={reason.team}&tab=director")
    verdicts = [it for it in reason.notes if not it.startswith(("Won:", "Waiting:", "Lost:"))]
    expect(page.locator(".verdict")).to_have_text(verdicts)
    layers = {mark.layer for mark in reason.marks}
    assert layers >= {"squads", "targets", "threat", "orders"}
    pictures = [picture(page)]
    for layer in sorted(layers):
        page.get_by_role("button", name=layer, exact=True).click()
        pictures.append(picture(page))
    assert len(set(pictures)) == len(pictures)


def test_every_bid_of_the_director_is_listed_under_its_outcome(show, recorded):
    def outcomes(reason):
        return {note.partition(":")[0] for note in reason.notes} & {"Won", "Waiting", "Lost"}

    reason = max(recorded.replay.reasons(), key=lambda reason: len(outcomes(reason)))
    assert outcomes(reason) >= {"Won", "Lost"}
    page = show(recorded.replay, f"#t={reason.time:.3f}&side={reason.team}&tab=director")
    for outcome in ("Won", "Waiting", "Lost"):
        notes = [note for note in reason.notes if note.startswith(f"{outcome}: ")]
        tactics = [note.removeprefix(f"{outcome}: ").partition(" for ")[0] for note in notes]
        expect(page.locator(f".bids.{outcome.lower()} li > b")).to_have_text(tactics)
    expect(page.locator(".bids img")).to_have_count(page.locator(".bids .who").count())
