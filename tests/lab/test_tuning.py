"""The search, on made-up games whose true odds are known."""

import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gankai import Arena, Match, Team
from gankai.bots import load_profile
from gankai.bots.params.declare import Parameter
from gankai.bots.params.settings import parameters
from gankai.errors import InputError
from gankai.lab.match_record import MatchRecord
from gankai.lab.tuning.search import ParameterSearch, TrialOutcome
from gankai.lab.tuning.search_space import Dimension, FaultLimit, parse_dimensions
from gankai.lab.tuning.surrogate import RateModel, ScoreModel
from gankai.lab.tuning.tune import _leads, _with_overrides
from gankai.match.fixture import Fixture
from gankai.match.result import TowerCounts

CLASSIC = load_profile("classic")
KNOBS = [Dimension(name, Parameter(0.5, 0, 1, ""), 0.0, 1.0, start=0.9) for name in "xy"]


def odds(x, y):
    """A half at (0.3, 0.6), and 0.02 at the start."""
    return 1 / (1 + math.exp(9 * ((x - 0.3) ** 2 + (y - 0.6) ** 2)))


def best(target=None, limits=(), odds=odds):
    random, search = Random(0), ParameterSearch(KNOBS, 8, target, limits, seed=0)
    for _ in range(8):
        settings = search.ask(16)
        wins = [sum(random.random() < odds(*it) for _ in range(8)) for it in settings]
        # The lower x, the more faults: 4 at 0.6.
        faults = [[random.gauss(10 - 10 * x, 1) for _ in limits] for x, _ in settings]
        search.tell(
            settings, [TrialOutcome(w / 8, tuple(f)) for w, f in zip(wins, faults, strict=True)]
        )
    return search.best()


def test_it_finds_the_top_through_the_noise():
    assert odds(*best()) > 0.45


def test_each_parameter_is_judged_by_all_the_games():
    """No trial is near the top in all six at once."""
    six = [Dimension(name, Parameter(0.5, 0, 1, ""), 0.0, 1.0, start=0.9) for name in "abcdef"]
    random, search = Random(0), ParameterSearch(six, 1000, None, (), seed=0)
    settings = [tuple(random.random() for _ in six) for _ in range(60)]
    losses = [sum((value - 0.3) ** 2 for value in it) for it in settings]
    search.tell(settings, [TrialOutcome(1 / (1 + math.exp(3 * loss)), ()) for loss in losses])
    assert sum((value - 0.3) ** 2 for value in search.best()) < min(losses) / 2


def noisy_search(lead):
    """Six dimensions, and two games a trial: too few for the wins alone."""
    six = [Dimension(name, Parameter(0.5, 0, 1, ""), 0.0, 1.0, start=0.9) for name in "abcdef"]
    random, search = Random(0), ParameterSearch(six, 2, None, (), seed=0)
    settings = [tuple(random.random() for _ in six) for _ in range(150)]

    def loss(setting):
        return sum((value - 0.3) ** 2 for value in setting)

    def outcome(setting):
        wins = sum(random.random() < 1 / (1 + math.exp(2 * loss(setting) - 1)) for _ in range(2))
        return TrialOutcome(wins / 2, (), lead(setting, loss(setting)))

    search.tell(settings, list(map(outcome, settings)))
    return loss(search.best())


def test_a_steady_lead_shows_what_a_few_wins_cannot():
    assert noisy_search(lambda _, loss: (-loss,)) < noisy_search(lambda *_: ()) / 3


def test_a_lead_that_wins_nothing_is_not_chased():
    """Chasing it would cost 0.49."""
    assert noisy_search(lambda setting, loss: (-loss, setting[0], 0.0)) < 0.1


def test_luck_that_leads_and_wins_share_is_not_taken_for_an_effect():
    """None of twenty parameters matters, so every score is truly a half."""
    random, errors = Random(0), [0, 0]
    for _ in range(8):
        places = [[random.random() for _ in range(20)] for _ in range(120)]
        luck = [[random.gauss(0, 1) for _ in range(4)] for _ in places]
        scores = [sum(game > 0 for game in games) / 4 for games in luck]
        leads = [RateModel(places, [sum(it) + random.gauss(0, 1) for it in luck]) for _ in range(4)]
        for at, used in enumerate((leads, [])):
            estimates = ScoreModel(places, scores, 4, used).at(places)
            errors[at] += sum((score - 0.5) ** 2 for score, _ in estimates)
    assert errors[0] < errors[1]


def test_leads_are_from_the_tuned_side_and_0_in_what_a_game_lacks():
    result = Match(Arena(), minutes=0.01).run()
    one = replace(result.heroes[0], gold_earned=None, kills=0, last_hits=0)
    heroes = (replace(one, team=Team.BLUE, kills=1), replace(one, team=Team.RED, last_hits=9))
    result = replace(result, heroes=heroes, towers_destroyed=TowerCounts(blue=3, red=6))
    assert _leads(MatchRecord(a="", b="", a_team=Team.RED, result=result)) == [0.3, 0, -0.5, 0.9]


def test_it_finds_a_score_that_is_asked_for():
    assert odds(*best(target=0.25)) == pytest.approx(0.25, abs=0.06)


def test_it_gives_up_strength_to_keep_a_limit():
    x, _ = best(limits=[4])
    assert 0.6 <= x < 0.7


@pytest.mark.parametrize("always", [0, 1])
def test_games_that_all_end_alike_change_nothing(always):
    assert best(odds=lambda x, y: always) == (0.9, 0.9)


@given(st.sampled_from(sorted(parameters())), st.floats(0, 1))
def test_every_position_is_a_value_of_the_declared_kind_and_range(key, position):
    [knob] = parse_dimensions([key], CLASSIC)
    value = knob.value(position)
    assert type(value) is knob.declared.type
    assert knob.low <= value <= knob.high
    assert knob.value(knob.position(value)) == value
    assert (knob.value(0), knob.value(1)) == pytest.approx((knob.low, knob.high), abs=1e-9)


def test_a_lopsided_range_is_searched_near_its_default():
    knob = Dimension("k", Parameter(1, 0, 100, ""), 0.0, 100.0, start=1)
    assert knob.value(0.5) < 10
    assert KNOBS[0].value(0.5) == 0.5


def test_parameters_are_named_in_any_case_by_section_and_with_a_range():
    chosen = {
        it.key: it
        for it in parse_dimensions(
            ["flee.*", " Flee.Health = 0.1:0.5"], load_profile("flee.health=0.8")
        )
    }
    assert set(chosen) == {key for key in parameters() if key.startswith("flee.")}
    health = chosen["flee.health"]
    assert (health.low, health.high, health.start) == (0.1, 0.5, 0.8)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("flee.helth", "Did you mean 'flee.health'"),
        ("flee.health=0.3", "is no range"),
        ("flee.health=0.5:0.2", "the lower end first"),
        ("flee.health=0:5", "no part of the range"),
        ("flee.health=0:nan", "no part of the range"),
        ("stage=1:2.5", "only whole numbers"),
        ("*", "cannot be tuned at once"),
        ("skill", "has no skill"),
        (" ", "0 parameters"),
    ],
)
def test_a_bad_parameter_is_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_dimensions([text], CLASSIC)


def test_limits():
    assert (FaultLimit.of("5").name, FaultLimit.of("Late Flight = 0.5").name) == (
        "all",
        "late_flight",
    )
    for text, message in (("dither=1", "Did you mean 'dithering'"), ("-1", "is no limit")):
        with pytest.raises(InputError, match=message):
            FaultLimit.of(text)


def test_a_trials_values_go_to_the_bots_and_not_to_a_seated_player():
    spec = "classic,Flee.Health=0.8,player=easy,flee.health=0.1"
    turned = parse_dimensions(["flee.health"], load_profile("flee.health=0.8"))
    trial = _with_overrides(Fixture(a=spec), turned, (0.25,)).a
    assert trial == "classic,flee.health=0.25,player=easy,flee.health=0.1"
