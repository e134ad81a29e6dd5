from itertools import pairwise

import pytest

from gankai import BOT, HUMAN, UNKNOWN, Arena, Bots, Match, Observation, Player, Team, load_profile
from gankai.bots.jobs.handicap import at_skill
from gankai.bots.jobs.lapses import (
    GREEDY,
    LAPSES,
    LATE,
    RECKLESS,
    SPELL,
    TIMID,
    LapseSchedule,
    rota_for,
)
from gankai.bots.jobs.skill_controller import STEP, SkillController, SteeringInput
from gankai.bots.params.jobs import WarmParams

WARM = WarmParams.of({})


def course(lead_of, minutes, towers_lost=0.0, kills=UNKNOWN, length=1200, **signs):
    """The skill every 2 s, where the lead is a function of it."""
    controller, skills = SkillController(0.4), []
    for look in range(minutes * 30):
        now, lead = look * 2.0, lead_of(controller.skill)
        reading = SteeringInput(now, min(1, now / length), lead, towers_lost, kills, **signs)
        controller.steer(reading, False, WARM)
        skills.append(controller.skill)
    return controller, skills


@pytest.mark.parametrize("theirs", [0.1, 0.4, 0.6])
def test_it_finds_the_other_teams_level_and_then_falls_below_it(theirs):
    controller, skills = course(lambda skill: 4 * (theirs - skill), 25)
    turn = round(WARM.turn_by * 600)
    assert skills[turn - 1] == pytest.approx(theirs - WARM.opening / 4, abs=0.06)
    assert controller.turned_at == pytest.approx(WARM.turn_by * 1200, abs=2)
    assert skills[-1] < theirs - 0.3


def test_skill_never_jumps_whatever_the_lead_does():
    leads = iter([9.0] * 100 + [-9.0] * 200)
    skills = course(lambda skill: next(leads), 10)[1]
    assert (max(skills), min(skills)) == (1, -WARM.below)
    assert max(abs(a - b) for a, b in pairwise(skills)) <= STEP + 1e-9
    assert max(abs(a - b) for a, b in zip(skills, skills[30:], strict=False)) <= WARM.pace + STEP


def test_the_match_turns_early_only_once_the_bots_have_their_towers():
    assert course(lambda skill: 0, 9, towers_lost=WARM.towers)[0].turned_at == WARM.turn_from * 1200
    assert course(lambda skill: 0, 9, towers_lost=WARM.towers / 2)[0].turned_at is None


def test_a_match_half_as_long_is_steered_twice_as_fast():
    usual, short = course(lambda skill: 0, 18)[1], course(lambda skill: 0, 9, length=600)[1]
    assert short[10:] == pytest.approx(usual[20::2], abs=2 * STEP)
    assert short[-1] < 0


@pytest.mark.parametrize("sign", ["sudden_death", "core_open"])
def test_a_match_that_could_end_at_any_time_turns_at_once(sign):
    assert course(lambda skill: 0, 1, **{sign: True})[0].turned_at == 0


@pytest.mark.parametrize(
    ("kills", "lead", "base_open", "skill"),
    [
        (0.3, -1.5, False, -WARM.below),
        (0, -1.5, False, WARM.floor),
        (-0.15, -1.5, False, 0.6),
        (-0.15, -1.5, True, -WARM.below),
        (-0.15, -9, False, -WARM.below),
    ],
)
def test_bots_that_trail_in_kills_fight_on_unless_they_would_win(kills, lead, base_open, skill):
    controller, skills = course(lambda skill: lead, 8, kills=kills, base_open=base_open)
    assert skills[-1] == pytest.approx(skill, abs=STEP)
    assert controller.must_sink is (base_open or lead == -9)


@pytest.mark.parametrize(
    ("minutes", "lead", "sinks", "desperate"),
    [(8, -1, False, False), (18, 2, False, False), (18, 0, True, False), (18, -1, True, True)],
)
def test_a_deficit_is_more_urgent_the_later_it_comes(minutes, lead, sinks, desperate):
    controller, _ = course(lambda skill: lead, minutes)
    assert (controller.must_sink, controller.is_desperate) == (sinks, desperate)
    assert (controller.effort == -1) is desperate


@pytest.mark.parametrize(("kills", "skill"), [(0, 1), (0.3, 0.4)])
def test_bots_that_trail_in_the_match_do_not_make_it_up_by_a_slaughter(kills, skill):
    assert course(lambda skill: 3, 8, kills=kills)[1][-1] == pytest.approx(skill, abs=STEP)


@pytest.mark.parametrize(("towers_lost", "skill"), [(WARM.towers, 0.4), (0, 1)])
def test_after_their_contest_bots_play_no_better_than_they_did_in_it(towers_lost, skill):
    controller = SkillController(0.4, turned_at=0)
    for now in range(600, 900, 2):
        controller.steer(SteeringInput(now, now / 1200, 9, towers_lost, 0), False, WARM)
    assert controller.skill == pytest.approx(skill, abs=STEP)


def test_a_rewind_to_before_the_turn_brings_the_contest_back():
    controller = SkillController(0.4, turned_at=600)
    controller.steer(SteeringInput(100, 0.1, 0, 0, 0), False, WARM)
    assert controller.turned_at is None


@pytest.mark.parametrize(("favoured", "rises"), [(0, True), (100, False), (None, False)])
def test_losing_bots_try_harder_only_if_the_player_is_theirs(field, favoured, rises):
    field.spec = "warm,warm.opening=3"
    field.ours(5000), field.theirs(15_000)
    if favoured is not None:
        field.bots.favour(favoured)
    field.bots.set_win_chance(0.4)
    field.run(20)
    assert (field.bots.skill() > 0.5, field.bots.skill() < 0.5) == (rises, not rises)


@pytest.mark.parametrize(("ahead", "falls"), [(True, True), (False, False)])
def test_with_no_word_from_the_game_it_goes_by_what_it_sees(field, ahead, falls):
    field.spec = "warm,warm.opening=0"
    field.ours(5000)
    for theirs in (False, True):
        field.unit(
            "tower", 18_000 if theirs else 2000, theirs=theirs, hp=400 if theirs == ahead else 4000
        )
    field.run(20)
    assert (field.bots.skill() < 0.5, field.bots.skill() > 0.5) == (falls, not falls)


@pytest.mark.parametrize(("deaths", "eased"), [(3, WARM.shelter), (0, 0)])
def test_only_the_bots_near_a_player_who_keeps_dying_ease_off(field, deaths, eased):
    near, far, player = field.ours(5000), field.ours(5000, 6000), field.theirs(5900)
    players = (Player(player, Team.RED, seat=HUMAN, deaths=deaths),)
    bots = Bots(field.describe(), Team.BLUE, "warm")
    bots.step(Observation(0.0, Team.BLUE, field.observe().units, players=players))
    assert bots.skill(far) - bots.skill(near) == pytest.approx(eased)


def test_below_beginner_only_the_errors_grow():
    profile = load_profile("warm")
    easy, beginner, below = (at_skill(profile, skill) for skill in (0.25, 0, -0.25))
    assert below.errors.aim - beginner.errors.aim == beginner.errors.aim - easy.errors.aim > 0
    changed = {key for key, value in below.values.items() if beginner.values.get(key) != value}
    assert all(key.startswith("errors.") for key in changed - {"stage"})
    assert below.stage == easy.stage


def test_bots_that_play_badly_still_attack_and_cast_as_their_effort_says():
    profile = load_profile("warm")
    medium, weak, keen = (at_skill(profile, *it).errors for it in ([0.5], [-0.2], [-0.2, 0.5]))
    for name in ("dawdles", "forgets", "hesitation"):
        assert getattr(keen, name) == getattr(medium, name) < getattr(weak, name)
    assert keen.aim == weak.aim > medium.aim


@pytest.mark.parametrize("share", [0, 0.25, 1])
def test_lapses_fill_their_share_of_the_time(share):
    schedule, played = LapseSchedule(), []
    for _ in range(40):
        schedule.update(SPELL, share, ((LATE,), (GREEDY,)))
        played += schedule.current
    assert played.count(LATE) == played.count(GREEDY) == 20 * share


def test_a_lapse_ends_as_soon_as_it_leaves_the_rota():
    schedule = LapseSchedule()
    schedule.update(2, 1, ((LATE,),))
    schedule.update(2, 1, ((LATE,), (GREEDY,)))
    assert schedule.current == (LATE,)
    schedule.update(2, 1, ((TIMID,),))
    assert schedule.current == (TIMID,)


@pytest.mark.parametrize("has_ground", [True, False])
@pytest.mark.parametrize("can_die", [True, False])
def test_bots_give_up_only_the_lives_and_the_ground_that_they_can_spare(has_ground, can_die):
    rota = rota_for(has_ground, can_die, leads=can_die)
    assert any(RECKLESS in lapse for lapse in rota) is can_die
    assert all((TIMID in lapse or GREEDY in lapse) is has_ground for lapse in rota)


@pytest.mark.parametrize(("chance", "errs"), [(0.99, True), (0.01, False)])
def test_bots_that_are_too_far_ahead_make_a_lapse(field, chance, errs):
    field.spec = "warm"
    field.ours(5000), field.theirs(15_000)
    field.bots.set_win_chance(chance)
    field.bots.listen(True)
    field.run(3)
    notes = [note for reason in field.bots.take_reasons() for note in reason.notes]
    assert any("for now" in note for note in notes) is errs


def test_bots_in_every_lapse_still_shop():
    assert all(load_profile(f"easy,style={name}").params.shop.spends for name in LAPSES.values())


def test_the_directors_reason_tells_of_the_adaptation():
    arena = Arena()
    bots = Bots(arena.describe(), Team.RED, "warm")
    bots.listen(True)
    for _ in range(20):
        bots.step(arena.observe(Team.RED))
        arena.advance()
    notes = [note for reason in bots.take_reasons() for note in reason.notes]
    assert any(note.startswith("Warm match: the favoured team's chance is 50%") for note in notes)


def test_bots_stay_on_their_players_side_while_the_game_leaves_the_dead_out(field):
    field.spec = "warm,warm.opening=3"
    player, _, _ = field.ours(5000), field.ours(6000), field.theirs(15_000)
    field.bots.favour(player)
    field.bots.set_win_chance(0.4)
    field.run(3)
    field.remove(player)
    field.run(20)
    assert field.bots.skill() > 0.6


@pytest.mark.parametrize(("level", "floored"), [(0, False), (3, True)])
def test_a_scoreboard_of_seats_alone_says_nothing_of_kills(field, level, floored):
    field.spec = "warm"
    field.seats[field.ours(5000)] = BOT
    field.rivals[field.theirs(15_000)] = {"seat": HUMAN, "level": level}
    field.bots.set_win_chance(0.8)
    field.run(150)
    assert (field.bots.skill() > 0.1) is floored


def test_warm_allies_of_a_seated_player_play_to_win():
    match = Match(Arena(), "warm,warm.opening=3,player=sparring:idle", "easy")
    match.step(300)
    assert match.spec_controllers[0][1].skill() > 0.6
