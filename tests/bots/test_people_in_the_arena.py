"""The audit's view of bots beside a stand-in for a person."""

from collections import Counter

import pytest

from gankai import BOT, HUMAN, Arena, Bots, Command, CommandKind, Match, Team
from gankai.audit import Auditor, Fault


class StandIn:
    """Plays one hero alone, ignores every order, and pings every 20 seconds."""

    def __init__(self, description, team, seed):
        self.bots = Bots(description, team, "classic,stage=1", seed=seed, seat=HUMAN)

    def step(self, observation):
        commands = self.bots.step(observation)
        if round(observation.time * 10) % 200 == 100:
            commands.append(Command(CommandKind.PING, 1, name="gather", x=-3000.0, y=-3000.0))
        return commands


def beside(person, allies, opponents, minutes):
    arena = Arena()
    match = Match(arena, {BOT: allies, HUMAN: person}, opponents, seed=5, minutes=minutes)
    arena.hand_over(1, HUMAN)
    return arena, match


def faults(allies):
    arena, match = beside(StandIn, allies, "classic", 12)
    auditor = Auditor(match.description, arena.spectate)
    match.watchers.append(auditor.watch)
    return Counter(case.fault for case in auditor.finish(match.run().winner).cases)


def test_manners_remove_the_faults_that_classic_has():
    rude, polite = faults("classic"), faults("master")
    assert rude[Fault.IGNORES_PINGS] > 20
    assert polite[Fault.IGNORES_PINGS] == 0
    assert polite[Fault.STEALS_FARM] < rude[Fault.STEALS_FARM] / 2


@pytest.mark.parametrize("person", ["sparring:idle", StandIn])
def test_a_person_who_stands_still_or_goes_their_own_way_does_not_stop_a_win(person):
    assert beside(person, "master", "sparring:walker", 25)[1].run().winner is Team.BLUE
