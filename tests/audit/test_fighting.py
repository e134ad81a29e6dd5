"""Stands in fire, missed kill, wasted skill, inhuman reflex, and exchanges."""

import pytest

from gankai.audit import Fault, thresholds
from gankai.game import EffectKind
from gankai.match.scenario import MID, Lasting, Scenario, tower

OPEN = Scenario(towers=False)


def attack(it):
    return it.attack(it.foe)


STARFALL = OPEN.ours("wrenna", at=MID).theirs("ilvane", at=MID.shifted(700), level=4)
STAR = STARFALL.start("sparring:idle").description.skills["falling_star"]


def star(beside):
    return lambda it: it.time == 1 and it.do("cast", name="falling_star", x=beside, y=0.0)


def test_staying_at_the_edge_of_a_marked_area_is_standing_in_fire(cases):
    assert cases(Fault.STANDS_IN_FIRE, STARFALL, 3, None, star(STAR.radius + 40))


def test_stepping_out_is_not_and_nor_is_a_hit_that_nobody_could_leave(cases):
    def step_out(it):
        return it.view.shots and it.steer(-1, 0)

    assert not cases(Fault.STANDS_IN_FIRE, STARFALL, 3, step_out, star(STAR.radius + 40))
    assert not cases(Fault.STANDS_IN_FIRE, STARFALL, 3, None, star(0.0))


def test_a_rooted_hero_is_not_blamed(cases):
    rooted = OPEN.ours("wrenna", at=MID, effects=[Lasting(kind=EffectKind.ROOT, seconds=5)])
    scenario = rooted.theirs("ilvane", at=MID.shifted(700), level=4)
    assert not cases(Fault.STANDS_IN_FIRE, scenario, 3, None, star(STAR.radius + 40))


def prey(hp):
    return OPEN.ours("wrenna", at=MID).theirs("ilvane", at=MID.shifted(300), hp=hp)


def test_watching_an_enemy_that_one_attack_would_kill_is_a_missed_kill(cases):
    (case,) = cases(Fault.MISSED_KILL, prey(5), 3)
    assert case.severity == 3


def test_taking_it_is_not_and_nor_is_leaving_one_that_is_unsure_or_unsafe(cases):
    assert not cases(Fault.MISSED_KILL, prey(5), 3, lambda it: it.time > 1.5 and attack(it))
    assert not cases(Fault.MISSED_KILL, prey(300), 3)
    assert not cases(Fault.MISSED_KILL, prey(5).theirs("teska", "korrum", near=MID), 3)


def stunned(seconds):
    stun = Lasting(kind=EffectKind.STUN, seconds=seconds)
    return OPEN.ours("korrum", at=MID, ranks={"battering_run": 1}).theirs(
        "teska", at=MID.shifted(300), effects=[stun]
    )


def test_stunning_a_hero_that_stays_stunned_anyway_is_a_waste_but_chaining_is_not(cases):
    def charge(it):
        return it.time == 1 and it.cast("battering_run", it.foe)

    assert cases(Fault.WASTED_SKILL, stunned(5), 3, charge)
    assert not cases(Fault.WASTED_SKILL, stunned(1.4), 3, charge)


def test_an_ultimate_on_a_hero_that_an_ally_is_finishing_is_a_waste(play):
    dying = OPEN.theirs("teska", at=MID.shifted(200), hp=5)
    scenario = dying.ours("calloway", "wrenna", at=MID, level=4)
    last_stand = dying.ours("calloway", "wrenna", at=MID, level=4, health=0.2)

    def snipe(it):
        return it.time == 1 and it.cast("long_goodbye", it.foe)

    both = [snipe, lambda it: it.time >= 1 and attack(it)]
    helped = play(scenario, 3, both)
    needed = play(scenario, 3, [snipe, None])
    assert helped.blue.kills == needed.blue.kills == 1
    assert Fault.WASTED_SKILL in [case.fault for case in helped.cases]
    assert Fault.WASTED_SKILL not in [case.fault for case in needed.cases]
    assert Fault.WASTED_SKILL not in [case.fault for case in play(last_stand, 3, both).cases]


def reacting(delay):
    seen = []

    def script(it):
        seen.extend([it.time] if it.foe else [])
        return seen and it.time >= seen[0] + delay - 1e-6 and attack(it)

    return script


def test_attacking_a_hero_sooner_than_a_person_could_see_it_is_inhuman(cases):
    scenario = OPEN.ours("wrenna", at=MID).theirs("teska", at=MID.shifted(2700))

    def approach(it):
        return it.steer(-1, -1)

    assert cases(Fault.INHUMAN_REFLEX, scenario, 6, reacting(0.1), approach)
    assert not cases(Fault.INHUMAN_REFLEX, scenario, 6, reacting(thresholds.REFLEX_TIME), approach)


def dodging(delay):
    def script(it):
        for shot in it.view.shots:
            if abs(it.view.time - shot.started_at - delay) < 0.01:
                side = -1 if it.me.x > it.me.y else 1
                return it.move(side * 150, -side * 150)
        return []

    return script


def test_dodging_every_skillshot_as_it_is_cast_is_inhuman(cases):
    scenario = OPEN.ours("korrum", at=MID, level=15).theirs(
        "ilvane", at=MID.shifted(700), level=11, ranks={"cinder_bolt": 6}
    )

    def bolt(it):
        return it.cast("cinder_bolt", it.foe)

    assert cases(Fault.INHUMAN_REFLEX, scenario, 36, dodging(0.1), bolt)
    assert not cases(Fault.INHUMAN_REFLEX, scenario, 36, dodging(0.2), bolt)


def exchanges(team):
    return team.exchanges, team.exchanges_won, team.exchanges_lost


def test_an_exchange_belongs_to_whoever_struck_first_and_is_won_by_deaths(play):
    uneven = OPEN.ours("teska", at=MID, level=15).theirs("solenne", at=MID.shifted(120), hp=400)

    def answer(it):
        return it.time > 0.5 and attack(it)

    won = play(uneven, 8, attack, answer)
    assert (exchanges(won.blue), exchanges(won.red)) == ((1, 1, 0), (0, 0, 0))
    lost = play(uneven, 8, answer, attack)
    assert (exchanges(lost.blue), exchanges(lost.red)) == ((0, 0, 0), (1, 0, 1))


def test_a_poke_is_no_exchange(play):
    found = play(prey(700), 4, lambda it: attack(it) if it.time < 1 else it.do("stop"))
    assert exchanges(found.blue) == (0, 0, 0)


def test_a_kill_by_a_targeted_skill_counts_only_while_the_skill_is_ready(cases):
    def korrum(**details):
        ours = OPEN.ours("korrum", at=MID, ranks={"battering_run": 1}, **details)
        return ours.theirs("ilvane", at=MID.shifted(450), hp=5)

    assert cases(Fault.MISSED_KILL, korrum(), 3)
    assert not cases(Fault.MISSED_KILL, korrum(cooldowns={"battering_run": 9}), 3)
    assert not cases(Fault.MISSED_KILL, korrum(health=0.1), 3)
    stun = Lasting(kind=EffectKind.STUN, seconds=2)
    assert not cases(Fault.MISSED_KILL, korrum(effects=[stun]), 3)


def test_a_kill_under_their_tower_is_not_safe(cases):
    guard = tower("mid", theirs=True)
    scenario = (
        Scenario()
        .ours("wrenna", at=guard.shifted(-1000))
        .theirs("ilvane", at=guard.shifted(-650), hp=5)
    )
    assert not cases(Fault.MISSED_KILL, scenario, 3)
    assert cases(Fault.MISSED_KILL, scenario.without(guard), 3)


@pytest.mark.parametrize(("hero", "skill"), [("korrum", "cave_in"), ("tobbin", "great_peal")])
def test_an_area_stun_is_wasted_only_if_it_catches_nobody_else(cases, hero, skill):
    stun = Lasting(kind=EffectKind.STUN, seconds=5)
    one = OPEN.ours(hero, at=MID, level=4).theirs("teska", at=MID.shifted(250), effects=[stun])

    def script(it):
        foe = it.foe
        return it.time == 1 and it.do("cast", name=skill, x=foe.x, y=foe.y)

    assert cases(Fault.WASTED_SKILL, one, 2, script)
    assert not cases(Fault.WASTED_SKILL, one.theirs("hodrek", at=MID.shifted(350)), 2, script)
