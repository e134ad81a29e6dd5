"""Rules that the observations bear out, and the same rules where they do not."""

import pytest

from gankai import (
    Ability,
    Description,
    HeroState,
    Kind,
    MatchInfo,
    Observation,
    Player,
    Recorder,
    Replay,
    Status,
    StatusKind,
    Team,
    Unit,
)
from gankai.conform import Mistake, examine

RULES = {
    Mistake.SKILL_MISMATCH,
    Mistake.NEVER_SENT,
    Mistake.WRONG_RESPAWN,
    Mistake.WRONG_PROTECTION,
    Mistake.MATCH_GOES_ON,
}
SHEETS = {"pack": {"kind": "pickup"}, "flag": {"kind": "point", "radius": 3}}
TOWERS = [{"kind": "tower", "team": "blue", "at": [x, 0], "lane": "mid"} for x in (20, 40)]


@pytest.fixture
def findings(tmp_path):
    """Blue sees the fields that `show` gives for each second. Returns the subjects by mistake."""

    def call(show, seconds, start=0.0, layout=(), **rules):
        road = {"lanes": [{"name": "mid", "points": [[0, 0], [100, 0]]}], **dict(layout)}
        heroes = {"knight": {"stats": {"move_speed": 3}}}
        game = Description(map=road, tick=1, heroes=heroes, units=SHEETS, **rules)
        with Recorder(tmp_path / "a.replay", game, MatchInfo(), Team.BLUE) as recorder:
            for time in range(seconds):
                seen = Observation(start + time, Team.BLUE, **{"units": []} | show(time))
                recorder.add({Team.BLUE: seen}, {})
            recorder.finish(None, "")
        report = examine(Replay.open(tmp_path / "a.replay"))
        assert Mistake.UNSOUND_DESCRIPTION not in {one.mistake for one in report.findings}
        return {
            f"{it.mistake.value} {it.subject}".strip()
            for it in report.findings
            if it.mistake in RULES
        }

    return call


def hero(x=50.0, level=0):
    return Unit(1, Kind.HERO, Team.BLUE, x, 0, 100, hero=HeroState(level=level) if level else None)


def dying(wait, back_at=0.0, level=0, counted=True):
    """A hero that dies in mid-lane every 20 s, and is missing for `wait` seconds."""

    def show(time):
        deaths, since = divmod(time, 20)
        units = [] if deaths and since < wait else [hero(50 if since == 19 else back_at, level)]
        return {"units": units, "players": [Player(1, Team.BLUE, deaths=deaths * counted)]}

    return show


@pytest.mark.parametrize(
    ("show", "respawn", "subject"),
    [
        (dying(8), {"base": 8}, None),
        (dying(0), {"base": 0}, None),
        (dying(8), {"base": 4}, "seconds"),
        (dying(0), {"base": 8}, "seconds"),
        (dying(15), {"base": 2}, "seconds"),
        (dying(8, level=4), {"base": 2, "per_level": 2}, None),
        (dying(10, level=1), {"base": 2, "per_level": 2}, "seconds"),
        (dying(8), {"base": 2, "per_level": 2}, None),
        (dying(15, counted=False), {"base": 2}, None),
        (dying(8), {"base": 8, "place": "in_place"}, "place"),
        (dying(8, back_at=50), {"base": 8, "place": "in_place"}, None),
        (dying(8, back_at=50), {"base": 8}, "place"),
        (dying(8), None, None),
    ],
)
def test_when_and_where_a_hero_comes_back(findings, show, respawn, subject):
    assert findings(show, 80, respawn=respawn) == (
        {f"wrong_respawn {subject}"} if subject else set()
    )


def test_a_unix_clock_does_not_tell_the_minute_of_the_match(findings):
    respawn = {"base": 2, "per_minute": 1}
    assert findings(dying(12), 80, start=1.8e9, respawn=respawn) == set()
    assert findings(dying(12), 80, respawn=respawn) == {"wrong_respawn seconds"}


def test_heroes_that_should_stay_dead(findings):
    assert findings(dying(8), 80, respawns=False) == {"wrong_respawn respawns"}
    assert findings(dying(8, counted=False), 80, respawns=False) == set()


def siege(hurt, sealed_until=0):
    """The tower at `hurt` falls at 10 s. The other is invulnerable until `sealed_until`."""

    def show(time):
        sealed = [Status(StatusKind.INVULNERABLE)] * (time < sealed_until)
        return {
            "units": [
                Unit(x, Kind.TOWER, Team.BLUE, x, 0, 100 - 10 * time)
                if x == hurt
                else Unit(x, Kind.TOWER, Team.BLUE, x, 0, 100, statuses=sealed)
                for x in (20, 40)
                if x != hurt or time < 10
            ]
        }

    return show


@pytest.mark.parametrize(
    ("show", "protection", "wrong"),
    [
        (siege(40, sealed_until=10), "lanes", False),
        (siege(20), "lanes", True),
        (siege(20), "none", False),
        (siege(20), None, False),
        (siege(40, sealed_until=10), "none", True),
        (siege(40, sealed_until=15), "none", False),
    ],
)
def test_which_tower_protects_which(findings, show, protection, wrong):
    found = findings(show, 20, layout={"structures": TOWERS}, protection=protection)
    assert found == ({"wrong_protection"} if wrong else set())


def test_a_score_that_is_never_sent_or_ends_nothing(findings):
    rules = {"victory": "score", "scoring": {"to_win": 50}}
    assert findings(lambda time: {"blue_score": time}, 45, **rules) == {"never_sent red_score"}
    assert findings(lambda time: {}, 45) == set()

    def both(time):
        return {"blue_score": time, "red_score": 0}

    assert findings(both, 60, **rules) == set()
    assert findings(both, 90, **rules) == {"match_goes_on scoring.to_win"}


def test_a_time_limit_that_ends_nothing(findings):
    assert findings(lambda time: {}, 200, time_limit={"seconds": 150}) == set()
    assert findings(lambda time: {}, 200, time_limit={"seconds": 15}) == {
        "match_goes_on time_limit"
    }


def test_pickups_and_points_that_never_show(findings):
    layout = {
        "pickups": [{"unit": "pack", "at": [50, 2], "first_spawn": 20, "respawn": 10}],
        "capture_points": [{"name": "mill", "unit": "flag", "at": [51, 0]}],
    }

    def show(x=50, *kinds):
        def at(time):
            sent = [Unit(7 + n, it, Team.NEUTRAL, 50, 2, 1) for n, it in enumerate(kinds)]
            return {"units": [hero(x), *sent * (time == 25)]}

        return at

    both = {"never_sent pickup", "never_sent point"}
    assert findings(show(), 60, layout=layout) == both
    assert findings(show(), 40, layout=layout) == {"never_sent point"}
    assert findings(show(50, Kind.PICKUP, Kind.POINT), 60, layout=layout) == set()
    assert findings(show(), 60, layout=layout, fog=True) == both
    assert findings(show(0), 60, layout=layout, fog=True) == set()


def test_mana_that_rest_restores_is_no_sign_of_a_wrong_cost(findings):
    def show(time):
        """Every other second it casts for 40, and regains 20 of its 200 meanwhile."""
        bolt = Ability("bolt", 1, ready_at=time + 1 if time % 2 else time)
        state = HeroState(mana=200 - 20 * (time % 2), max_mana=200, abilities=[bolt])
        return {"units": [Unit(1, Kind.HERO, Team.BLUE, 50, 0, 100, hero=state)]}

    skills = {"bolt": {"targeting": "self", "cost": 40, "cooldown": 1}}
    assert findings(show, 12, skills=skills) == {"skill_mismatch bolt's cost"}
    assert findings(show, 12, skills=skills, regeneration={"resting": 0.1}) == set()
