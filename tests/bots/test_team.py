import bisect
from itertools import pairwise

import pytest

from gankai.bots import load_profile
from gankai.bots.perception.reaction import ReactionDelay
from gankai.bots.world.state import WorldState
from gankai.game import HUMAN, Activity, CommandKind, HeroState, Observation, Team


@pytest.mark.parametrize("reaction", [0.2, 1.0])
@pytest.mark.parametrize("appears", [2.0, 2.1, 2.2, 2.3])
def test_nothing_new_is_answered_sooner_than_the_reaction_time(field, reaction, appears):
    field.spec = f"classic,human.reaction={reaction}"
    field.ours(5000)
    field.run(appears)
    enemy = field.theirs(5400, hp=10)
    attack = next(command for command in field.run(2) if command.target == enemy)
    assert reaction - 1e-9 <= attack.answers - appears <= reaction + 0.2


@pytest.mark.parametrize("limit", [300, 60])
def test_no_minute_holds_more_commands_than_the_limit(field, limit):
    field.spec = f"classic,human.think_interval=0.1,human.commands={limit}"
    field.ours(5000)
    minions = [field.unit("minion", 5300, theirs=True) for _ in range(2)]
    for tick in range(900):
        field.change(minions[tick % 2], hp=10)
        field.change(minions[1 - tick % 2], hp=400)
        field.run(0.1)
    times = [command.answers for command in field.commands]
    busiest = max(bisect.bisect_left(times, time + 60) - at for at, time in enumerate(times))
    assert 0.9 * limit < busiest <= limit


@pytest.mark.parametrize("interval", [0.2, 0.24, 0.3, 0.36])
@pytest.mark.parametrize("alone", [False, True])
def test_a_think_interval_between_two_ticks_holds_on_average(field, interval, alone):
    spec = f"classic,human.think_interval={interval}"
    field.spec = "classic" if alone else spec
    hero = field.ours(5000)
    field.theirs(5400)
    field.bots.set_profile(spec, hero)
    field.run(1)
    decided = set()
    field.bots.listen(True)
    for _ in range(300):
        field.run(0.1)
        decided |= {reason.time for reason in field.bots.take_reasons() if reason.hero == hero}
    assert len(decided) == pytest.approx(30 / interval, abs=2)


@pytest.mark.parametrize(("reaction", "least"), [(0.2, 0.2), (0.23, 0.2), (0.3, 0.3), (0.48, 0.4)])
def test_a_reaction_between_two_ticks_holds_on_average(field, reaction, least):
    field.ours(5000)
    params, rules = load_profile(f"classic,human.reaction={reaction}").params, field.rules()
    waits = []
    for tick in range(200):
        memory = ReactionDelay(rules, params)
        memory.add(WorldState(Observation(tick / 10, Team.BLUE, []), []))
        waits.append(next(w / 10 for w in range(9) if memory.noticed((tick + w) / 10, params)))
    assert (min(waits), sum(waits) / 200) == pytest.approx((least, reaction), abs=0.003)


def test_a_standing_command_is_not_repeated_at_every_decision(field):
    hero = field.ours(5000, hero=HeroState(activity=Activity.MOVING))
    times = []
    for tick in range(100):
        field.change(hero, x=5000 - 20 * tick)
        times += [command.answers for command in field.run(0.1)]
    assert len(times) > 1
    assert all(later - earlier > 2.99 for earlier, later in pairwise(times))


def test_only_heroes_in_the_bots_seat_are_commanded(field):
    bot, player = field.ours(5000), field.ours(5000)
    field.seats[player] = HUMAN
    assert {command.hero for command in field.run(1)} == {bot}
    field.seats = {bot: HUMAN}
    assert {command.hero for command in field.run(4)} == {player}


def test_a_profile_can_change_for_one_hero_in_mid_match(field):
    field.spec = "classic,stage=1"
    field.ours(5000, hp=350)
    timid = field.ours(5000, hp=350)
    field.unit("tower", 9000, 6000)
    field.run(1)
    field.bots.set_profile("classic,flee.health=0.4", timid)
    home = [c.hero for c in field.run(1) if c.kind is CommandKind.MOVE and (c.x, c.y) == (0, 0)]
    assert set(home) == {timid}


def test_an_observation_of_the_other_team_is_refused(field):
    field.run(1)
    with pytest.raises(ValueError, match="red's"):
        field.bots.step(Observation(2.0, Team.RED, []))


def test_a_unit_with_no_real_place_is_ignored(field):
    field.ours(5000)
    field.theirs(float("nan"), hp=10)
    real = field.theirs(5400, hp=200)
    assert field.run(1)[-1].target == real
