"""Composed kits are no mistake, and a wrong sheet among them is still named."""

import pytest
from msgspec.structs import replace

from gankai import Match, MatchInfo, Recorder, Replay, Team
from gankai.conform import Mistake, examine
from gankai.match.drawn import draw_game


def findings(game, team, path, minutes, **skills):
    """Of blue's view, with these skills changed in the description that is recorded."""
    match = Match(game, team, team, minutes=minutes)
    sheets = match.description.skills
    changed = {id: replace(sheets[id], **keys) for id, keys in skills.items()}
    told = replace(match.description, skills=sheets | changed)
    with Recorder(path / "it.replay", told, MatchInfo(), Team.BLUE) as recorder:
        match.watchers.append(recorder.add)
        recorder.finish(match.run().winner, "")
    return {(it.mistake, it.subject) for it in examine(Replay.open(path / "it.replay")).findings}


def test_zones_charges_toggles_and_resources_fit_their_sheets(kit_fight, tmp_path):
    assert findings(kit_fight, "sparring:good", tmp_path, 1) == set()


def test_a_wrong_pulse_of_a_zone_does_not(kit_fight, kit_content, tmp_path):
    damage, slow = kit_content.skills["t_pool"].effects
    wrong = {"effects": (replace(damage, amount=(60.0,)), slow)}
    found = findings(kit_fight, "sparring:good", tmp_path, 1, t_pool=wrong)
    assert found == {(Mistake.SKILL_MISMATCH, "t_pool's damage")}


@pytest.mark.parametrize("seed", [3, 5, 7])
def test_drawn_kits_are_no_mistake(seed, tmp_path):
    assert findings(draw_game(seed, kits=True), "master", tmp_path, 3) == set()
