"""A map's own `[rules]`, and what a description says of the rules."""

import pytest
from msgspec.structs import replace

from gankai import Arena
from gankai.content import load_content
from gankai.errors import InputError
from gankai.game import Protection, Team, TieBreak, Victory
from gankai.match.fixture import Fixture, MatchSetup

CONTENT = load_content()
CORE = 'kind = "core", team = "blue", unit = "core", at = [-1000, -1000]'
TOWER = 'kind = "tower", team = "blue", unit = "outer_tower", lane = "mid"'
BEACON = '[{ name = "hill", unit = "capture_beacon", at = [0, 0] }]'


@pytest.fixture
def loose(pack, strip):
    return lambda name="m", **keys: str(pack({f"{name}.toml": strip(**keys)}) / f"{name}.toml")


@pytest.mark.parametrize("name", ["5v5", "10v10"])
def test_a_standard_map_describes_all_its_rules(name):
    game, rules = Arena(name).describe(), CONTENT.rules
    assert (game.victories(), game.protection) == ((Victory.CORE,), Protection.LANES)
    assert (game.time_limit, game.scoring.to_win, game.actions.denies) == (None, None, 0)
    assert (game.respawns, game.respawn, game.recall) == (True, rules.respawn, rules.recall)
    assert (game.regeneration.fountain, game.regeneration.resting) == (rules.fountain.heal, 0)
    assert (game.economy.income, game.economy.last_hits) == (rules.gold.per_second, True)
    assert game.economy.kill == rules.gold.kill * (1 + rules.gold.assist_share)


def test_the_built_in_modes_are_what_the_manual_says():
    brawl, capture = Arena("brawl").describe(), Arena("capture").describe()
    assert (len(brawl.map.lanes), brawl.recall, brawl.regeneration.fountain) == (1, None, 0)
    assert brawl.map.pickups
    assert brawl.economy.income > CONTENT.rules.gold.per_second
    assert (capture.victories(), len(capture.map.capture_points)) == ((Victory.SCORE,), 5)
    assert capture.time_limit.tie_break[0] is TieBreak.SCORE


def test_a_maps_rules_override_the_packs_on_that_map_alone(pack, strip):
    files = {
        "rules.toml": "rules = { recall = 2, crit_multiplier = 3, gold.per_second = 1 }",
        "maps/m.toml": strip(name='"Mine"') + "[Rules]\nrecall = 9\nwaves.late = ['SIEGE']",
        "maps/brawl.toml": "rules.gold.start = 5",
    }
    content = load_content(pack(files))
    mine, usual, brawl = (content.rules_for(content.map(it)) for it in ("m", "5v5", "brawl"))
    assert (mine.recall, mine.crit_multiplier, mine.waves.late, usual.recall) == (
        9,
        3,
        ("siege",),
        2,
    )
    assert (brawl.gold.start, brawl.recalls) == (5, False)
    assert brawl.gold.per_second == CONTENT.rules_for(CONTENT.map("brawl")).gold.per_second
    assert content.describe(replace(content.map("m"), team_size=4)).recall == 9


def test_files_that_differ_only_in_their_rules_keep_them_apart(loose):
    files = [loose(**{"rules.recall": seconds}) for seconds in (1, 2)] + [loose()]
    setups = [MatchSetup(Fixture(map=file)) for file in files * 2]
    assert [it.arena().describe().recall for it in setups] == [1, 2, CONTENT.rules.recall] * 2


def test_a_file_named_like_a_mode_has_none_of_its_rules(loose):
    assert Arena(loose("brawl")).describe().recall == CONTENT.rules.recall
    assert Arena("brawl").describe().recall is None


def test_a_built_in_map_that_a_pack_does_not_suit_is_left_out(pack, strip):
    files = {
        "rules.toml": 'rules.victory = "points"\nheroes.teska.radius = 70',
        "maps/m.toml": strip(capture_points=BEACON),
        "maps/capture.toml": 'rules.victory = "points"',
        "units.toml": 'units.brawl_tower.kind = "monster"',
    }
    content = load_content(pack(files))
    assert sorted(content.maps) == ["capture", "m"]
    with pytest.raises(InputError, match=r"rules.toml: line 2, rules.victory: .* 5v5 has none"):
        content.map("5v5")
    with pytest.raises(InputError, match="not tower"):
        content.map("brawl")


def test_mirroring_doubles_what_is_off_the_river(loose):
    field = CONTENT.map(
        loose(
            capture_points=BEACON[:-1] + ', { name = "a", unit = "Capture_Beacon", at = [-9, 0] }]',
            pickups="""[{ unit = "gale_shrine", at = [-9, 9] },
                        { unit = "gale_shrine", at = [-7, 0] }]""",
            spawn_points='[{ team = "blue", at = [-800, 0] }]',
        )
    )
    points = [(it.name, it.at) for it in field.capture_points]
    assert points == [("hill", (0, 0)), ("blue a", (-9, 0)), ("red a", (0, 9))]
    assert [it.at for it in field.pickups] == [(-9, 9), (-7, 0), (0, 7)]
    assert (field.spawn_points[1].team, field.spawn_points[1].at) == (Team.RED, (0, 800))


@pytest.mark.parametrize(
    ("keys", "place", "words"),
    [
        ({"rules": "3"}, "rules", "cannot be 3"),
        ({"rules.recal": "3"}, "rules.recal", "Did you mean"),
        ({"rules.victory": '"scor"'}, "rules.victory", "mean 'score'"),
        ({"rules.victory": "[]"}, "rules.victory", "is empty"),
        ({"rules.victory": '"score"'}, "rules.victory", "to_win"),
        ({"rules.victory": '"points"'}, "rules.victory", "has none"),
        ({"rules.victory": '"towers"'}, "structures", "no tower"),
        ({"rules.denies": "50"}, "rules.denies", "out of range"),
        ({"rules.time_limit.tie_break": '["kils"]'}, "rules.time_limit.tie_break[0]", "'kills'"),
        ({"rules.waves.late": '["wyrm"]'}, "rules.waves.late[0]", "not minion"),
        (
            {"rules": '{victory = "points", scoring.points_to_hold = 2}', "capture_points": BEACON},
            "rules.scoring.points_to_hold",
            "more than",
        ),
        ({"pickups": '[{ unit = "wyrm", at = [0, 0] }]'}, "pickups[0].unit", "not pickup"),
        ({"pickups": '[{ unit = "gale", at = [0, 0] }]'}, "pickups[0].unit", "unknown unit"),
        ({"pickups": '[{ unit = "gale_shrine", at = [1, 0] }]'}, "pickups[0].at", "red's half"),
        ({"capture_points": BEACON.replace("0, 0", "-2e3, 0")}, "capture_points[0].at", "outside"),
        ({"spawn_points": '[{ team = "red", at = [-9, 0] }]'}, "spawn_points[0].team", "only blue"),
        (
            {"structures": f'[{{ {CORE}, name = "keep", protected_by = ["kep"] }}]'},
            "structures[0].protected_by[0]",
            "unknown structure 'kep'. Did you mean 'keep'",
        ),
        (
            {
                "structures": f"""[{{ {CORE}, name = "keep" }},
                {{ {TOWER}, at = [-500, -500], protected_by = ["keep"] }}]"""
            },
            "structures[0]",
            "can never be hurt",
        ),
        (
            {
                "structures": f"""[{{ {TOWER}, at = [-800, -800], name = "inner" }},
                {{ {TOWER}, at = [-500, -500], protected_by = ["inner"] }}]"""
            },
            "structures[0]",
            "can never be hurt",
        ),
    ],
)
def test_a_bad_mode_is_located_and_explained(loose, keys, place, words):
    with pytest.raises(InputError) as caught:
        CONTENT.map(loose(**keys))
    for problem in caught.value.problems:
        assert problem.file.endswith("m.toml")
        assert problem.fix
        assert problem.place.split(", ")[-1] == place
        assert words in str(problem)


def test_a_bad_pickup_or_roamer_is_located(pack, refused):
    units = """[units]
        a = { kind = "pickup", radius = 9, buff = "gale_blesing" }
        b = { kind = "point" }
        c = { kind = "monster", roams = true, stats.health = 1 }
        melee.capture_time = 2
    """
    places = {problem.place.split(", ")[-1] for problem in refused(pack({"u.toml": units}))}
    assert places == {
        "units.a.buff",
        "units.b.radius",
        "units.c.stats.move_speed",
        "units.melee.capture_time",
    }
