"""Undefended base, cannot close and gives up."""

from gankai.audit import Fault
from gankai.game import EffectKind, Kind, Team
from gankai.match.scenario import Lasting, Scenario, core, fountain, tower

MID_TOWERS = [tower("mid", tier) for tier in (1, 2, 3)]
UNKILLABLE = Lasting(kind=EffectKind.SHIELD, amount=100_000)
SIEGE = 16


def siege(tier, **defender):
    """A lone enemy takes our middle tower of that tier, or with 4 the core, in `SIEGE` seconds."""
    place = [*MID_TOWERS, core()][tier - 1]
    scenario = (
        Scenario(clock=100)
        .without(*MID_TOWERS[: tier - 1])
        .ours("teska", **defender)
        .theirs("korrum", at=place.shifted(250), effects=[UNKILLABLE], gold_earned=1000)
    )
    scene = scenario.start("sparring:idle")
    victim = min(
        scene.units("tower", Team.BLUE) + scene.units("core", Team.BLUE),
        key=lambda unit: scene.distance(unit, place),
    )
    attacker = scene.theirs()
    rate = attacker.attack_damage * attacker.attack_speed * (1 - victim.physical_resist)
    return scenario.structure(place, hp=rate * SIEGE), lambda it: it.do("attack", target=victim.id)


def faults(play, tier, script=None, **defender):
    scenario, raze = siege(tier, **defender)
    found = play(scenario, SIEGE + 4, script, raze)
    team = (Fault.UNDEFENDED_BASE, Fault.GIVES_UP)
    return [it.fault for it in found.cases if it.team is Team.BLUE and it.fault in team]


def defend(it):
    return it.attack(it.foe)


BEHIND = core().shifted(-200)


def test_an_inner_tower_that_falls_while_a_hero_stands_by_is_undefended(play):
    assert faults(play, 2, at=BEHIND) == [Fault.UNDEFENDED_BASE]


def test_it_is_not_if_the_hero_came_or_could_not(play):
    assert not faults(play, 2, defend, at=BEHIND, effects=[UNKILLABLE])
    assert not faults(play, 2, at=BEHIND, health=0.2)
    assert not faults(play, 2, at=tower("top", 1))


def test_an_outer_tower_may_be_given_away(play):
    assert not faults(play, 1, at=MID_TOWERS[2])


def test_watching_the_core_fall_from_the_fountain_is_giving_up(play):
    assert faults(play, 4, at=fountain()) == [Fault.GIVES_UP]


def test_losing_the_core_in_a_fight_is_not(play):
    scenario, raze = siege(4, at=fountain())
    found = play(scenario, SIEGE + 4, defend, raze)
    assert found.winner is Team.RED
    assert not {Fault.GIVES_UP, Fault.UNDEFENDED_BASE} & {case.fault for case in found.cases}


def after_an_ace(cases, script, gold=5000, at=None):
    """We kill their only hero, with their core open."""
    place = at or tower("mid", 3, theirs=True).shifted(-800)
    scenario = (
        Scenario(clock=200)
        .without(*(tower("mid", tier, theirs=True) for tier in (1, 2, 3)))
        .ours("teska", at=place, level=15, gold_earned=gold, effects=[UNKILLABLE])
        .theirs("ilvane", at=place.shifted(100), level=12, hp=5, gold_earned=3000)
    )
    return cases(Fault.CANNOT_CLOSE, scenario, 45, lambda it: it.attack(it.foe) or script(it))


def linger(it):
    return []


def test_leaving_an_open_core_alone_while_the_enemy_is_dead_is_a_failure_to_close(cases):
    assert len(after_an_ace(cases, linger)) == 1


def test_going_for_it_is_not_and_nor_is_caution_when_level_or_far_away(cases):
    assert not after_an_ace(cases, lambda it: it.attack(it.nearest(Kind.CORE)))
    assert not after_an_ace(cases, linger, gold=2000)
    assert not after_an_ace(cases, linger, at=core().shifted(300))


def test_a_hero_in_a_fight_of_its_own_is_not_doing_something_trivial(cases):
    scenario, raze = siege(2, at=tower("top", 3))
    scenario = scenario.theirs("brindle", at=tower("top", 3).shifted(300), effects=[UNKILLABLE])

    def duel(it):
        return it.attack(it.nearest(Kind.HERO))

    assert cases(Fault.UNDEFENDED_BASE, scenario, SIEGE + 4, None, [raze, None])
    assert not cases(Fault.UNDEFENDED_BASE, scenario, SIEGE + 4, duel, [raze, None])


def test_a_team_that_is_ahead_does_not_give_up(play):
    assert faults(play, 4, at=fountain(), gold_earned=5000) != [Fault.GIVES_UP]
