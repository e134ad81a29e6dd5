"""The statistics of `balance`, on matches whose winners are drawn by lot from known odds."""

import math
import tomllib
from random import Random

import pytest

from gankai import Event, EventKind, Kind, Observation, Player, Team, Unit, load_content
from gankai.content.scaling import scaled
from gankai.errors import InputError
from gankai.game import Status, StatusKind
from gankai.lab.balance.fixing import fix_hero
from gankai.lab.balance.knobs import factors_of, read_knobs
from gankai.lab.balance.play_stats import FirstPurchase, HeroTrades, Laner, PlayRecorder, PlayStats
from gankai.lab.balance.schedule import draw_lineups
from gankai.lab.balance.study import balance
from gankai.lab.balance.win_model import LineupResult, WinModel
from gankai.lab.match_record import MatchRecord
from gankai.lab.run import Run
from gankai.match.fixture import Fixture
from gankai.match.result import HeroScore, Result, TowerCounts

SIDES = (Team.BLUE, Team.RED)


class RunByLot(Run):
    """`edge(fixture, side, seconds)` is what a side's heroes add to its chance."""

    def __init__(self, edge, play=lambda fixture, winner, random: None):
        super().__init__(1)
        self.edge, self.stats = edge, play

    def play(self, plan):
        for fixture, seed, a_team in plan:
            random, sides = Random(seed), (fixture.blue_heroes, fixture.red_heroes)
            seconds = random.choice((600, 1200))
            blue, red = (self.edge(fixture, side, seconds) for side in sides)
            winner = SIDES[random.random() > 0.5 + blue - red]
            numbers = dict.fromkeys(("level", "kills", "deaths", "assists", "last_hits"), 1)
            result = Result(
                winner=winner,
                seconds=seconds,
                seed=seed,
                map="5v5",
                ticks=1,
                blue=fixture.a,
                red=fixture.b,
                hash="",
                timed_out=False,
                cpu_seconds=0,
                compiled=True,
                towers_destroyed=TowerCounts(0, 0),
                heroes=tuple(
                    HeroScore(team=team, hero=hero, gold_earned=0, **numbers)
                    for team, side in zip(SIDES, sides, strict=True)
                    for hero in side
                ),
            )
            play = self.stats(fixture, winner, random)
            self.matches.append(
                MatchRecord(a=fixture.a, b=fixture.b, a_team=a_team, result=result, play=play)
            )
            yield self.matches[-1]


def adding(**edges):
    return lambda fixture, side, seconds: sum(edges.get(hero, 0) for hero in side)


def study(run, games, levels=("master",), fixture=None, **more):
    return balance(fixture or Fixture(), games, run, levels=levels, tolerance=0.05, **more)


def covers(figure, value):
    """Within three standard errors, since a test asks this of many figures."""
    return abs(figure.value - value) <= 0.77 * (figure.high - figure.low)


def test_it_names_the_two_that_are_off_and_stops_when_all_are_judged():
    result = study(RunByLot(adding(teska=0.2, wrenna=-0.2)), 5000)
    named = {it.hero: it.verdict for it in result.heroes if it.verdict != "fair"}
    assert named == {"teska": "strong", "wrenna": "weak"}
    assert (result.settled, result.games < 2000) == (True, True)
    assert covers(result.heroes[0].win_rate, 0.7)
    assert result.conclusions[0].startswith("Teska is too strong: it wins")


def test_few_matches_are_unclear_and_raise_no_alarm():
    result = study(RunByLot(adding(teska=0.2)), 8)
    assert ({it.verdict for it in result.heroes}, result.settled) == ({"unclear"}, False)


def test_a_fair_roster_seldom_has_an_alarm():
    heroes, random, alarms = dict.fromkeys("abcdefghijkl"), Random(1), 0
    for _ in range(60):
        drawn = (random.sample(list(heroes), 6) for _ in range(100))
        model = WinModel(
            heroes, [LineupResult(it[:3], it[3:], random.random() < 0.5) for it in drawn]
        )
        alarms += any(it.is_clear(len(heroes)) for it in model.heroes.values())
    assert alarms <= 3


def test_a_hero_gets_no_credit_for_its_company():
    """The passenger is beside the carry in four matches of five, and the carry always wins."""
    random, outcomes = Random(0), []
    for at in range(400):
        rest = random.sample("abcdef", 2)
        ours, theirs = (("passenger",), rest) if at % 5 else (rest[:1], ("passenger", rest[1]))
        sides = ("carry", *ours), tuple(theirs)
        outcomes.append(LineupResult(*sides, 1.0) if at % 2 else LineupResult(*sides[::-1], 0.0))
    model = WinModel(dict.fromkeys(["carry", "passenger", *"abcdef"]), outcomes)
    assert model.heroes["passenger"].value == pytest.approx(model.heroes["a"].value, abs=0.01)


def test_one_hero_by_level_by_length_and_with_a_partner():
    def edge(fixture, side, seconds):
        gain = 0.15 * (fixture.a == "easy") + 0.15 * (seconds > 600) + 0.2 * ("korrum" in side)
        return (gain - 0.15) * ("teska" in side)

    run = RunByLot(edge)
    result = balance(Fixture(), 600, run, levels=("easy", "hard"), tolerance=0.01, heroes=["Teska"])
    [teska] = result.heroes
    assert teska.win_rate.games == result.games
    assert teska.by_level["easy"].low > teska.by_level["hard"].value
    assert teska.by_length["longer"].low > teska.by_length["shorter"].value
    assert all("teska" in (it.hero, it.other) for it in result.together + result.versus)


def test_pairs_lanes_and_items():
    def edge(fixture, side, seconds):
        return 0.5 * ({"teska", "korrum"} <= set(side))

    def play(fixture, winner, random):
        sides = list(zip(SIDES, (fixture.blue_heroes, fixture.red_heroes), strict=True))
        laners = [
            Laner(hero, team, 0, 1000 + 300 * (hero == "teska") + random.gauss(0, 50))
            for team, side in sides
            for hero in side
            if hero in ("teska", "wrenna")
        ]
        # The first item is bought by whoever leads, and the second wins with no lead.
        lead = {team: 0.1 if team is winner else -0.1 for team in SIDES}
        bought = [
            FirstPurchase("a", team, items[team is not winner], 300, lead[team]) for team in SIDES
        ]
        bought += [FirstPurchase("a", winner, items[2], 300, 0.0)] * (random.random() < 0.2)
        return PlayStats((), tuple(laners), tuple(bought))

    items = [id for id, it in load_content().items.items() if not it.consumable]
    result = balance(
        Fixture(),
        240,
        RunByLot(edge, play),
        levels=["master"],
        tolerance=0.01,
        heroes=["teska", "korrum", "wrenna"],
    )
    assert (result.together[0].hero, result.together[0].other) == ("korrum", "teska")
    [lane] = result.lanes
    assert (lane.hero, lane.other, lane.clear, covers(lane.figure, 300)) == (
        "teska",
        "wrenna",
        True,
        True,
    )
    rates = {it.item: it.win_rate for it in result.items}
    assert (covers(rates[items[0]], 0.5), rates[items[2]].low > 0.5, rates[items[3]]) == (
        True,
        True,
        None,
    )


def test_a_change_is_measured_on_the_same_seeds(tmp_path):
    patch = tmp_path / "patch.toml"
    patch.write_text("version = 1\nskills.fleche.range = 999\n")
    run = RunByLot(lambda fixture, side, _: 0.2 * bool(fixture.packs) * ("teska" in side))
    result = study(run, 1000, fixture=Fixture(packs=(str(patch),)), before=())
    teska, *others = result.changes
    assert (teska.hero, teska.edited, teska.verdict) == ("teska", True, "strong")
    assert (covers(teska.change, 0.2), result.games <= 240) == (True, True)
    assert not [it for it in others if it.edited or it.verdict in ("strong", "weak")]


@pytest.mark.parametrize("factor", [1.0, 1.3])
def test_a_change_shows_in_a_heros_trades_before_it_does_in_its_wins(tmp_path, factor):
    patch, noise = tmp_path / "patch.toml", Random(0)
    patch.write_text("version = 1\nskills.fleche.range = 999\n")

    def play(fixture, winner, random):
        given = 10 * (factor if fixture.packs else 1) * noise.lognormvariate(0, 0.2)
        return PlayStats((), (), (), (HeroTrades("teska", given, 10),))

    result = study(RunByLot(adding(), play), 40, fixture=Fixture(packs=(str(patch),)), before=())
    teska, *others = result.changes
    assert (covers(teska.trades, factor - 1), teska.trades_clear) == (True, factor > 1)
    assert result.conclusions[0].startswith("Teska trades better") is (factor > 1)
    assert {it.trades for it in others} == {None}


@pytest.mark.parametrize("size", [1, 5, 10])
def test_a_featured_hero_is_on_one_side_only(size):
    heroes = load_content().heroes
    drawn = [draw_lineups(heroes, size, ["teska", "korrum"], seed) for seed in range(20)]
    assert all(
        (len(blue), len(red), (blue + red).count("teska")) == (size, size, 1) for blue, red in drawn
    )
    assert {"teska" in blue for blue, _ in drawn} == {True, False}


def by_factors(slopes, surplus):
    def edge(fixture, side, seconds):
        factors = {path[-1]: factor for path, factor in fixture.factors}
        gain = sum(slope * math.log(factors.get(key, 1)) for key, slope in slopes.items())
        return (surplus + gain) * ("teska" in side)

    return RunByLot(edge)


def fix(run, *knobs, games=1500, seed=0):
    return fix_hero(
        Fixture(), "teska", knobs, games, run, levels=["master"], tolerance=0.05, seed=seed
    )


def test_a_fix_turns_most_the_knob_that_does_most_and_its_patch_is_what_was_played(tmp_path):
    run = by_factors({"health": 0.6, "cooldown": -0.05}, 0.15)
    result = fix(run, "stats.health", "fleche.cooldown")
    health, cooldown = result.factors.values()
    assert abs(0.15 + 0.6 * math.log(health) - 0.05 * math.log(cooldown)) < 0.04
    assert 0 < math.log(cooldown) < -math.log(health)
    assert (result.confirmed, covers(result.before, 0.65)) == (True, True)
    assert min(it.result.seed for it in run.matches[-result.after.games :]) == result.fresh_seed

    (tmp_path / "patch.toml").write_text(result.patch)
    patched, content = load_content(tmp_path / "patch.toml"), load_content()
    played = scaled(
        content,
        (
            (("heroes", "teska", "stats", "health"), health),
            (("skills", "fleche", "cooldown"), cooldown),
        ),
    )
    assert (patched.heroes, patched.skills) == (played.heroes, played.skills)
    assert set(tomllib.loads(result.patch)["heroes"]["teska"]["stats"]) == {"health"}


def test_a_fix_that_cannot_work_says_so_and_a_fair_hero_gets_no_patch():
    result = fix(by_factors({"health": 0.1}, 0.3), "stats.health=0.9:1.1", games=150)
    assert (result.factors, result.confirmed) == ({"stats.health": 0.9}, False)
    assert result.patch.startswith("# NOT CONFIRMED")
    fair = (fix(by_factors({}, 0.0), "stats.health", games=180, seed=it * 1000) for it in range(3))
    assert [it.patch for it in fair].count("") >= 2


def test_the_damage_knob_scales_each_source_of_damage_once():
    content = load_content()
    changed = scaled(content, factors_of(read_knobs(["Damage"], content, "teska"), [math.log(2)]))
    old, new = (it.skills["fleche"].effects[0] for it in (content, changed))
    assert new.amount == pytest.approx([2 * it for it in old.amount], rel=0.01)
    assert new.attack_ratio == old.attack_ratio
    old, new = (it.heroes["teska"].stats for it in (content, changed))
    assert (new.attack_damage, new.health) == (
        pytest.approx(2 * old.attack_damage, abs=1),
        old.health,
    )


def test_the_damage_knob_leaves_alone_what_a_hero_does_to_itself(tmp_path):
    (tmp_path / "patch.toml").write_text(
        "version = 1\nskills.fleche.effects = "
        '[{kind = "damage", amount = 50}, {kind = "damage", on = "self", amount = 20}]\n'
    )
    content = load_content(tmp_path / "patch.toml")
    changed = scaled(content, factors_of(read_knobs(["damage"], content, "teska"), [math.log(2)]))
    assert [it.amount for it in changed.skills["fleche"].effects] == [(100,), (20,)]


@pytest.mark.parametrize(
    ("knobs", "message"),
    [
        ([], "Name 1 to 8"),
        (["stats.helth"], "Did you mean 'stats.health'?"),
        (["dredge.range"], "has no number"),
        (["fleche.*"], "and ones that weaken it"),
        (["damage", "fleche.effects[0].amount"], "Leave it to one"),
        (["damage=2"], "cannot range over '2'"),
        (["damage=1.1:2"], "on either side of 1"),
    ],
)
def test_bad_knobs_are_refused(knobs, message):
    with pytest.raises(InputError) as caught:
        read_knobs(knobs, load_content(), "teska")
    assert message in str(caught.value)


def test_the_recorder_gives_each_skill_what_it_and_all_that_it_brings_did():
    content = load_content()
    game = content.describe(content.map("5v5"))
    recorder, players = (
        PlayRecorder(game),
        [Player(0, Team.BLUE, "vashka"), Player(1, Team.RED, "teska")],
    )
    slowed = Status(StatusKind.SLOW, name="shovel_blow")
    events = [
        Event(EventKind.CAST, 0, 0, name="hot_shovel"),
        Event(EventKind.DAMAGE, 0, 0, 1, 70, "shovel_blow"),
        Event(EventKind.DAMAGE, 0, 0, 1, 30, "shovel_blow"),
        Event(EventKind.DAMAGE, 0, 0, 99, 500, "shovel_blow"),  # A minion.
        Event(EventKind.CAST, 0, 0, name="hot_shovel"),
        Event(EventKind.DAMAGE, 0, 1, 0, 40),
    ]
    for tick in range(round(4 / game.tick)):
        statuses = [slowed] if 1 <= tick * game.tick < 2.5 else []
        units = [
            Unit(0, Kind.HERO, Team.BLUE, 0, 0, 9),
            Unit(1, Kind.HERO, Team.RED, 0, 0, 9, statuses=statuses),
        ]
        now = events if tick == 1 else []
        recorder.watch(
            {it: Observation(0, it, units, players=players, events=now) for it in SIDES}, {}
        )
    uses = {(it.hero, it.skill): it for it in recorder.finish().skills}
    # Each hero has 9 health, and the hit on a minion does not count.
    trades = {it.hero: (it.given, it.taken) for it in recorder.finish().trades}
    assert trades["vashka"] == pytest.approx((100 / 9, 40 / 9), abs=0.001)
    assert trades["teska"] == trades["vashka"][::-1]
    shovel = uses["vashka", "hot_shovel"]
    assert (shovel.casts, shovel.hits, shovel.damage, shovel.control) == (2, 2, 100, 0)
    assert shovel.slow == pytest.approx(1.5, abs=0.3)
    assert (uses["teska", ""].damage, uses["teska", "tempo"].casts) == (40, 0)
