"""Bots that are told a wrong sheet find out in play, and those told a right one play as ever."""

import logging

import pytest
from msgspec.structs import replace

from gankai import Arena, Bots, Match, Team
from gankai.bots.jobs.onlooker import Onlooker
from gankai.match.drawn import draw_game

BLUE, RED = ["ilvane", "oszric", "tobbin"], ["korrum", "teska", "wrenna"]


def play(change=lambda sheet: sheet, profile="master", minutes=1.5, id="sleet"):
    """Blue's bots, whose sheet of one skill has been changed, and the match's hash."""
    arena, made = Arena("brawl", blue=BLUE, red=RED), []
    true = arena.describe()
    told = replace(true, skills=true.skills | {id: change(true.skills[id])})

    def blue(_, team, seed):
        made.append(Bots(told, team, profile, seed=seed))
        made[0].listen(True)
        return made[0]

    result = Match(arena, blue, "master", seed=1, minutes=minutes).run()
    return made[0], result.hash


def weaker(sheet):
    hit = sheet.effects[0]
    weak = replace(hit, amount=[it / 3 for it in hit.amount], power_ratio=hit.power_ratio / 3)
    return replace(sheet, effects=(weak, *sheet.effects[1:]))


WRONG = {
    "damage": (weaker, 3),
    "cooldown": (lambda sheet: replace(sheet, cooldown=tuple(it / 2 for it in sheet.cooldown)), 2),
    "cost": (lambda sheet: replace(sheet, cost=tuple(it / 2 for it in sheet.cost)), 2),
}


@pytest.mark.parametrize("key", WRONG)
def test_a_wrong_number_is_corrected_and_told_once(key, caplog):
    change, factor = WRONG[key]
    with caplog.at_level(logging.WARNING, "gankai.bots"):
        bots, _ = play(change)
    (correction,) = bots.corrections
    assert (correction.skill, correction.key) == ("sleet", key)
    assert correction.found / correction.stated == pytest.approx(factor, rel=0.1)
    assert caplog.messages == [str(correction)]
    told = [it for it in bots.take_reasons() if str(correction) in it.notes]
    assert [(it.hero, it.team) for it in told] == [(-1, Team.BLUE.value)]


@pytest.mark.parametrize(("id", "factor"), [("sleet", 2), ("knell", 2), ("cinder_bolt", 0.6)])
def test_a_wrong_range_is_corrected(id, factor):
    true = Arena().describe().skills[id].range
    bots, _ = play(lambda sheet: replace(sheet, range=factor * true), minutes=2, id=id)
    (correction,) = bots.corrections
    assert (correction.key, correction.stated) == ("range", factor * true)
    assert correction.found == pytest.approx(true, rel=0.15)


def test_a_job_prices_by_the_corrected_sheet(monkeypatch):
    costs, look = [], Onlooker.look

    def spy(self, observation):
        costs.append(self.rules.game.skills["sleet"].cost[0])
        return look(self, observation)

    monkeypatch.setattr(Onlooker, "look", spy)
    play(WRONG["cost"][0], "master,warm.enabled=true,warm.opening=-3")
    assert costs[-1] / costs[0] == pytest.approx(2, rel=0.1)


def test_a_right_description_plays_the_same_match_and_classic_corrects_nothing():
    bots, digest = play()
    assert (bots.corrections, digest) == ([], play(profile="master,sheets.corrects=false")[1])
    assert play(weaker, "classic")[0].corrections == []


def test_late_commands_and_resting_are_not_held_against_a_sheet():
    match = Match(draw_game(1300035), seed=1300035, minutes=10)
    match.run()
    assert [bots.corrections for _, bots in match.spec_controllers] == [[], []]
