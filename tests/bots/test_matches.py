"""Whole matches in the arena."""

from collections import Counter

import pytest

from gankai import Arena, Bots, EventKind, Match, Refusal, Targeting, Team, load_content


class Watched:
    """Bots whose casts and rejected commands are counted."""

    def __init__(self):
        self.casts = Counter()
        self.refusals = Counter()
        self.commands = 0

    def __call__(self, description, team, seed):
        self.bots = Bots(description, team, seed=seed)
        return self

    def step(self, observation):
        ours = {player.hero for player in observation.players if player.team is observation.team}
        for event in observation.events:
            if event.kind is EventKind.CAST and event.source in ours:
                self.casts[event.name] += 1
        self.refusals.update(rejection.reason for rejection in observation.rejections)
        commands = self.bots.step(observation)
        self.commands += len(commands)
        return commands


@pytest.fixture(scope="module")
def watched():
    heroes = sorted(load_content().documents("builds"))
    team = Watched()
    for seed, first in enumerate((0, 5, 7)):
        Match(Arena(blue=heroes[first : first + 5]), team, "classic", seed=seed).run()
    return team


def test_every_active_ability_of_every_hero_with_a_build_gets_cast(watched):
    content = load_content()
    skills = {skill for id in content.documents("builds") for skill in content.heroes[id].skills}
    active = {id for id in skills if content.skills[id].targeting is not Targeting.PASSIVE}
    assert active - set(watched.casts) == set()


def test_commands_are_refused_only_for_what_a_bot_has_had_no_time_to_notice(watched):
    # Its target has just died or left its sight, or it has just been stunned or killed.
    too_new = {Refusal.BAD_TARGET, Refusal.OUT_OF_RANGE, Refusal.DISABLED, Refusal.DEAD}
    assert set(watched.refusals) <= too_new
    assert watched.refusals.total() < 0.1 * watched.commands


@pytest.mark.parametrize("stage", [1, 4])
@pytest.mark.parametrize("side", [Team.BLUE, Team.RED])
def test_bots_beat_an_idle_team_within_20_minutes(side, stage):
    teams = [f"classic,stage={stage}", "sparring:idle"]
    match = Match(Arena(), *(teams if side is Team.BLUE else teams[::-1]), seed=stage, minutes=20)
    assert match.run().winner is side
