import pytest

from gankai.content import load_content
from gankai.content.sheet_files import MAX_SHEETS

BLOW = '{ kind = "damage", amount = 1 }'
BUFF = '{ kind = "buff", stat = "armour", amount = 1 }'


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("hero.x.sight = 1", "hero", "Did you mean 'heroes'"),
        ("[[heroes]]", "heroes", "single brackets"),
        ("heroes.x = 3", "heroes.x", "a table"),
        ("rules = 3", "rules", "a table"),
        ('items." ".price = 1', "items. ", "visible characters"),
        ('items."a\\u001bb".price = 1', "items.a\\x1bb", "visible characters"),
        ("items.x.name = 'X'", "items.x.price", "is missing"),
        ("items.x = { price = 1, consumable = true }", "items.x.skills", "needs a skill"),
        ("items.sandals.parts = ['Sandals']", "items.sandals.parts", "made from itself"),
        ("heroes.x.stats.move_speed = 1", "heroes.x.stats.health", "needs health"),
        ("heroes.brindle.stats.move_speed = 0", "heroes.brindle.stats.move_speed", "above 0"),
        ("units.melee.stats.move_speed = 1e-99", "units.melee.stats.move_speed", "above 0"),
        ("units.melee.stats.health = 2e9", "units.melee.stats.health", "out of range"),
        ("units.melee.growth.health = -1", "units.melee.growth.health", "0 or more"),
        ("heroes.brindle.skills = ['dregde']", "heroes.brindle.skills[0]", "mean 'dredge'"),
        ("skills.x.targeting = 'point'", "skills.x.range", "needs a range"),
        ("skills.x = { targeting = 'self', cost = [1, 2] }", "skills.x.cost", "`levels`"),
        (
            f"skills.x = {{ targeting = 'passive', effects = [{BLOW}] }}",
            "skills.x.effects[0].kind",
            "can only buff",
        ),
        (
            f"skills.x = {{ targeting = 'self', effects = [{BUFF}] }}",
            "skills.x.effects[0].duration",
            "duration in seconds",
        ),
        ("skills.x = { targeting = 'self', pierces = true }", "skills.x.pierces", "= false"),
        ("skills.x = { targeting = 'self', dash_speed = 9 }", "skills.x.dash_speed", "no effect"),
        ("skills.x = { targeting = 'self', every = 2 }", "skills.x.every", "only a passive"),
        ("skills.x = { targeting = 'self', threshold = 1 }", "skills.x.threshold", "low_health"),
        ("rules.waves.siege = ['core']", "rules.waves.siege[0]", "not minion"),
        ("rules.waves.late = ['range']", "rules.waves.late[0]", "mean 'ranged'"),
        ("rules.tick = 0", "rules.tick", "from 0.01 to 1"),
        ("rules.combat.most_attack_speed = 1e9", "rules.combat.most_attack_speed", "at most 100"),
    ],
)
def test_a_bad_sheet_is_located_and_explained(pack, refused, text, place, words):
    root = pack({"a.toml": text})
    (problem,) = refused(root)
    assert problem.file == str(root / "a.toml")
    assert problem.place.removeprefix("line 2, ") == place
    assert words in str(problem)


def test_a_reference_takes_the_spelling_of_its_sheet(pack):
    text = """
        items.Pebble = { price = 1, skills = [" DREDGE"] }
        items.sling = { price = 2, parts = ["ｐｅｂｂｌｅ"] }
        heroes.brindle.skills = ["Dredge"]
        rules.waves.late = ["Siege"]
    """
    content = load_content(pack({"a.toml": text}))
    assert content.items["sling"].parts == ("Pebble",)
    assert content.items["Pebble"].skills == content.heroes["brindle"].skills == ("dredge",)
    assert content.rules.waves.late == ("siege",)


def test_a_sheet_is_given_once_in_a_pack(pack, refused):
    a, b = {"a.toml": "items.x.price = 1"}, {"b.toml": "items.X.price = 2"}
    (problem,) = refused(pack(a | b))
    assert "a.toml" in problem.cause
    assert problem.file.endswith("b.toml")
    assert load_content(pack(a), pack(b)).items["x"].price == 2


def test_a_table_in_two_letter_cases_keeps_its_lines(pack, refused):
    root = pack({"a.toml": "[Heroes.brindle]\nsight = -1\n[heroes.teska]\nsight = -1"})
    assert [(problem.file, problem.place) for problem in refused(root)] == [
        (str(root / "a.toml"), "line 3, Heroes.brindle.sight"),
        (str(root / "a.toml"), "line 5, heroes.teska.sight"),
    ]
    (problem,) = refused(pack({"a.toml": "[heroes.Teska]\n[heroes.teska.stats]"}))
    assert "two ways" in problem.cause


def test_a_hero_too_wide_for_a_built_in_map_gets_the_blame(pack, refused):
    root = pack({"a.toml": "heroes.teska.radius = 900"})
    assert [str(problem) for problem in refused(root)] == [
        f"{root / 'a.toml'}: line 2, heroes.teska.radius: is too wide for the map {name}. "
        "Make it smaller."
        for name in ("10v10", "5v5")
    ]


def test_the_rules_can_be_split_over_files_but_a_section_cannot(pack, refused):
    gold = {"gold.toml": "rules.gold.start = 1"}
    rules = load_content(pack(gold | {"waves.toml": "rules.waves.first = 2"})).rules
    assert (rules.gold.start, rules.waves.first) == (1, 2)
    (problem,) = refused(pack(gold | {"more.toml": "rules.Gold.kill = 2"}))
    assert "gold.toml" in problem.cause


@pytest.mark.parametrize("broken", ["items.x.price = 'a'", "[items.x"])
def test_a_broken_sheet_is_not_also_called_unknown(pack, refused, broken):
    (problem,) = refused(pack({"a.toml": broken, "b.toml": "items.y = {price=1, parts=['x']}"}))
    assert problem.file.endswith("a.toml")


def test_a_broken_sheet_still_has_its_references_and_recipe_checked(pack, refused):
    text = """
        items.x = { prize = 1, parts = ["y"] }
        items.y = { price = 1, parts = ["X"] }
        heroes.z = { sight = -1, skills = ["gone"] }
    """
    assert {problem.place.split(", ")[-1] for problem in refused(pack({"a.toml": text}))} == {
        "items.x.prize",
        "items.x.price",
        "items.x.parts",
        "heroes.z.sight",
        "heroes.z.skills[0]",
    }


def test_a_table_has_a_limit(pack, refused):
    room = MAX_SHEETS - len(load_content().items)
    full = pack({"a.toml": "".join(f"items.i{n}.price = 1\n" for n in range(room))})
    assert len(load_content(full, pack({"b.toml": "items.i0.price = 2"})).items) == MAX_SHEETS
    (problem,) = refused(full, pack({"b.toml": "items.more.price = 2"}))
    assert f"{MAX_SHEETS:,} items" in problem.cause
