import pytest

from gankai.content import load_content
from gankai.game import Link, Team

CORE = '{ kind = "core", team = "blue", unit = "core", at = [-1000, -1000] }'
PEN = "[{ radius = 20, points = [[-1500, 300], [-900, 300], [-900, 800], [-1500, 800]] }]"


def tower(**changes):
    keys = {"kind": '"tower"', "team": '"blue"', "unit": '"outer_tower"', "at": "[-500, -500]"}
    written = ", ".join(f"{key} = {value}" for key, value in (keys | changes).items())
    return {"structures": f"[{CORE}, {{ {written} }}]"}


def camp(at, rest='monsters = ["wyrm"]'):
    return {"camps": f'[{{ name = "den", at = {at}, {rest} }}]'}


@pytest.fixture
def read(pack, strip):
    return lambda **changes: load_content().map(str(pack({"m.toml": strip(**changes)}) / "m.toml"))


def test_mirroring_gives_red_the_reflection_of_blues_half(read):
    world = read(
        lanes='[{ name = "Top", points = [[-1000, -1000], [-1000, 0], [-700, 700]] }]',
        waypoints="[[-900, 100], [-5, 5]]",
        links="[{ a = 0, b = 1, cost = 7 }]",
        **tower(at="[-900, 100]", lane='"top"', unit='"Outer_Tower"'),
        **camp("[-300, 100]"),
    )
    assert world.name == "m"
    assert world.lanes[0].points[2:] == ((-700, 700), (0, 1000), (1000, 1000))
    red = world.structures[-1]
    assert (red.team, red.at, red.lane, red.unit) == (Team.RED, (-100, 900), "Top", "outer_tower")
    assert [(c.name, c.side, c.at) for c in world.camps] == [
        ("blue den", Team.BLUE, (-300, 100)),
        ("red den", Team.RED, (-100, 300)),
    ]
    assert world.waypoints[2:] == ((-100, 900),)
    assert world.links[1:] == (Link(a=2, b=1, cost=7),)


def test_what_is_its_own_reflection_stays_single(read):
    brush = (
        "[{ radius = 9, points = [[-300, 200], [-200, 300]] }, { radius = 9, points = [[-9,0]] }]"
    )
    world = read(brush=brush, **camp("[-300, 300]"))
    assert [(c.name, c.side) for c in world.camps] == [("den", Team.NEUTRAL)]
    assert [patch.points for patch in world.brush[1:]] == [((-9, 0),), ((0, 9),)]


def test_a_map_need_not_be_symmetric(read):
    world = read(
        mirror=None,
        fountains="""[{ team = "blue", at = [-1300, -1300], radius = 9 },
                      { team = "red", at = [0, 300], radius = 9 }]""",
        structures=f'[{CORE}, {{ kind = "core", team = "red", unit = "core", at = [0, 0] }}]',
    )
    assert [structure.at for structure in world.structures] == [(-1000, -1000), (0, 0)]


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        ({"bounds": None}, "bounds", "is missing"),
        ({"bounds": "[-1500, -1500, 1500, 1600]"}, "bounds", "Centre them"),
        ({"lanes": None}, "lanes", "is missing"),
        ({"lanes": '[{name="a", points=[[-9, -9], [0, 1]]}]'}, "lanes[0].points", "on the river"),
        ({"lanes": '[{name="a", points=[[9, 9], [0, 0]]}]'}, "lanes[0].points", "towards blue"),
        ({"structures": None}, "structures", "has no core"),
        ({"structures": f"[{CORE}, {CORE}]"}, "structures", "has 2 cores"),
        (tower(team='"red"'), "structures[1].team", "only blue's"),
        (tower(at="[1, 0]"), "structures[1].at", "x + y < 0"),
        (tower(at="[-2000, 0]"), "structures[1].at", "outside the bounds"),
        (tower(kind='"ward"'), "structures[1].kind", "not a structure"),
        (tower(unit='""'), "structures[1].unit", "is missing"),
        (tower(unit='"melee"'), "structures[1].unit", "not tower"),
        (tower(unit='"outer_towr"'), "structures[1].unit", "mean 'outer_tower'"),
        (tower(lane='"mdi"'), "structures[1].lane", "mean 'mid'"),
        (camp("[9, 0]"), "camps[0].at", "red's half"),
        (camp("[0, 0]", "monsters = []"), "camps[0].monsters", "is empty"),
        (camp("[0, 0]", f"monsters = {['wyrm'] * 31}"), "camps[0].monsters", "at most 30"),
        (camp("[0, 0]", "monsters = ['core']"), "camps[0].monsters[0]", "not monster"),
        (camp("[0, 0]", "monsters = ['wyrm'], side = 'red'"), "camps[0].side", "Remove it"),
        (camp("[-1200, 550]") | {"walls": PEN}, "camps[0].at", "cannot be reached"),
        (camp("[-1200, 300]") | {"walls": PEN}, "camps[0].at", "wall that starts at [-1500, 300]"),
        ({"walls": "[{ radius = 9, points = [[-9, 9]] }]"}, "lanes[0].points", "the radius of"),
        ({"waypoints": "[[-9, -9]]", "links": "[{ a = 0, b = 1 }]"}, "links[0].b", "no waypoint 1"),
        ({"brush": f"[{'{ radius = 1, points = [[-9, 0]] },' * 129}]"}, "", "more than 256"),
    ],
)
def test_a_bad_map_is_located_and_explained(pack, strip, refused, changes, place, words):
    for problem in refused(pack({"maps/m.toml": strip(**changes)})):
        assert problem.file.endswith("m.toml")
        assert problem.place.split(", ")[-1] == place
        assert words in str(problem)


def test_a_camp_behind_a_wall_with_a_gate_is_fine(read):
    gated = PEN.replace(", [-1500, 800]", "")
    assert len(read(walls=gated, **camp("[-1200, 550]")).camps) == 2


def test_a_half_that_cannot_be_mirrored_hides_no_other_problem(pack, strip, refused):
    text = strip(**camp("[9, 0]", "monsters = []"), **tower(lane='"top"'))
    places = {problem.place.split(", ")[-1] for problem in refused(pack({"maps/m.toml": text}))}
    assert places == {"camps[0].at", "camps[0].monsters", "structures[1].lane"}
