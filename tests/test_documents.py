import enum
import json
import tomllib
from typing import Annotated, Any, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Meta, Struct, ValidationError, field

from gankai.documents import Document, convert, fold, merge, read_toml
from gankai.documents.integers import decode_json
from gankai.documents.json import read_json
from gankai.documents.toml_lines import MAX_DEPTH, MAX_VALUES, index_lines
from gankai.documents.writing import toml_text
from gankai.errors import MAX_PROBLEMS, InputError, Problem


class Role(enum.Enum):
    TANK = "tank"
    OFF_TANK = "off_tank"


class Lane(enum.Enum):
    TOP = enum.auto()
    MID = enum.auto()


class Damage(Struct, tag="damage", tag_field="kind"):
    amount: tuple[float, ...]


class Stun(Struct, tag="stun", tag_field="kind"):
    seconds: Annotated[float, Meta(gt=0, description="How long.")]


class Point(Struct, array_like=True):
    x: float
    y: float


class Hero(Struct):
    move_speed: Annotated[float, Meta(ge=100, le=600)]
    role: Role = Role.TANK
    reach: Literal["melee", "ranged"] = "melee"
    level: int = 1
    flies: bool = False
    title: Annotated[str, Meta(max_length=5, pattern="^[a-z]*$")] | None = None
    effects: list[Damage | Stun] = field(default_factory=list)
    home: tuple[float, float] | None = None

    def __post_init__(self):
        if self.flies and self.role is Role.OFF_TANK:
            raise ValueError("an off-tank cannot fly. Remove `flies`.")
        if self.level == 13:
            raise InputError(Problem("is unlucky", "Choose another.", place="level"))


class Pack(Struct):
    heroes: dict[str, Hero] = field(default_factory=dict)


@pytest.fixture
def read(tmp_path):
    def read(text, name="pack.toml", header="version = 1\n", **options):
        (tmp_path / name).write_text(header + text, encoding="utf-8")
        return read_toml(tmp_path / name, **options)

    return read


def problems(action, *arguments, **options):
    with pytest.raises(InputError) as caught:
        action(*arguments, **options)
    return caught.value.problems


def field_as(kind, value):
    return convert(Document.of({"it": value}, "test"), dict[str, kind])["it"]


def test_a_clean_file_converts(read):
    document = read(
        "[heroes.bram]\nmove_speed = 300\nhome = [1, 2]\n"
        'effects = [{ kind = "damage", amount = [5, 6.5] }, { kind = "stun", seconds = 1 }]'
    )
    bram = convert(document, Pack).heroes["bram"]
    assert bram == Hero(300, effects=[Damage((5, 6.5)), Stun(1)], home=(1, 2))
    assert type(bram.move_speed) is float


def test_words_of_the_format_match_loosely_and_names_stay_as_written(read):
    document = read(
        '[HEROES."Bräm 熊"]\nMove-Speed = 300\n" role " = " Off-Tank"\nreach = "RANGED"\n'
        'effects = [{ Kind = "Damage", amount = 5 }]',
        header="\ufeffVersion = 1\r\n",
    )
    expected = Hero(300, Role.OFF_TANK, "ranged", effects=[Damage((5,))])
    assert convert(document, Pack).heroes == {"Bräm 熊": expected}


def test_fold_ignores_case_spaces_and_width_but_not_letters():
    assert fold(" ＢＲＡＭ\u00a0") == fold("bram")
    assert fold("Bra\u0308m") == fold("bräm") != fold("bram")


def test_every_problem_is_reported_with_its_line(read):
    document = read('[heroes.bram]\nmove_sped = 1\nrole = "tnak"\n\n[heroes.ash]\nmove_speed = 601')
    found = problems(convert, document, Pack)
    assert [(problem.place, problem.fix) for problem in found] == [
        ("line 3, heroes.bram.move_sped", "Did you mean 'move_speed'?"),
        ("line 4, heroes.bram.role", "Did you mean 'tank'?"),
        ("line 2, heroes.bram.move_speed", "Add it, as a number from 100 to 600."),
        ("line 7, heroes.ash.move_speed", "Write a number from 100 to 600."),
    ]
    assert all(problem.file.endswith("pack.toml") for problem in found)


@pytest.mark.parametrize(
    ("line", "place", "words"),
    [
        ('level = "3"', "level", "whole number, without quotes"),
        ("level = 2.5", "level", "whole number"),
        ("level = true", "level", "cannot be true"),
        (f"level = {2**63}", "level", "that large"),
        ("level = 2020-01-01", "level", "cannot be a date"),
        ("level = 13", "level", "is unlucky. Choose another."),
        ("flies = 1", "flies", "true or false"),
        ("reach = 1", "reach", '"melee", "ranged"'),
        ('title = "toolong"', "title", "at most 5 characters"),
        ('title = "A"', "title", "pattern"),
        ("home = [1]", "home", "list of 2"),
        ("home = [1, nan]", "home[1]", "cannot be nan"),
        ("home = [-inf, 1]", "home[0]", "cannot be -inf"),
        ("effects = 3", "effects", "a list in square brackets"),
        ("effects = [{ seconds = 1 }]", "effects[0].kind", '"damage", "stun"'),
        ('effects = [{ kind = "stnu" }]', "effects[0].kind", "Did you mean 'stun'?"),
        ('effects = [{ kind = "stun", seconds = 0 }]', "effects[0].seconds", "above 0"),
        ("MOVE-SPEED = 200", "MOVE-SPEED", "means the same as 'move_speed'"),
    ],
)
def test_a_bad_value_is_located_and_explained(read, line, place, words):
    [problem] = problems(convert, read(f"[heroes.bram]\nmove_speed = 100\n{line}"), Pack)
    assert problem.place == f"line 4, heroes.bram.{place}"
    assert words in str(problem)


def test_a_rule_of_the_struct_is_located(read):
    document = read('\n[heroes.bram]\nmove_speed = 600\nflies = true\nrole = "off_tank"')
    [problem] = problems(convert, document, Pack)
    assert problem.place == "line 3, heroes.bram"
    assert problem.cause.startswith("an off-tank cannot fly")


def test_two_names_that_fold_alike_are_refused(read):
    document = read("heroes.bram.move_speed = 100\nheroes.Bram.move_speed = 200")
    [problem] = problems(convert, document, Pack)
    assert problem.place == "line 3, heroes.Bram"


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [
        (int, 3.0, 3),
        (int | float, 3.0, 3.0),
        (float | tuple[float, ...], 3, 3.0),
        (tuple[int, ...], 3, (3,)),
        (float | Literal["all"], " All", "all"),
        (Literal[1, 2], 2, 2),
        (Lane, "Mid", Lane.MID),
        (Point, [1, 2], Point(1, 2)),
        (frozenset[Role], ["Tank"], frozenset({Role.TANK})),
        (dict[Role, int], {"Off-tank": 1}, {Role.OFF_TANK: 1}),
        (dict[int, str], {"6": "a"}, {6: "a"}),
        (float | None, None, None),
        (Any, {"a": [1]}, {"a": [1]}),
    ],
)
def test_accepted_forms(kind, value, expected):
    result = field_as(kind, value)
    assert (result, type(result)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (list[float], 3),
        (tuple[str, ...], 3),
        (tuple[float, ...], True),
        (Annotated[tuple[float, ...], Meta(min_length=1)], []),
        (Annotated[int, Meta(lt=3)], 3),
        (Annotated[int, Meta(multiple_of=5)], 3),
        (float, 10**400),
        (Literal[1, 2], True),
        (Point, [1]),
        (Stun, {"kind": "damage", "seconds": 1}),
        (dict[Role, int], {"off-tank": 1, "off_tank": 2}),
    ],
)
def test_refused_forms(kind, value):
    [problem] = problems(field_as, kind, value)
    assert problem.file == "test"
    assert problem.fix


def test_users_text_cannot_steer_the_terminal():
    [problem] = problems(field_as, Stun, {"seconds": 1, "\x1b[2J" + "x" * 9000: 1})
    assert "\x1b" not in str(problem)
    assert "\\x1b[2J" in str(problem)
    assert len(str(problem)) < 300


def test_a_flood_of_problems_is_cut_short():
    assert len(problems(field_as, list[int], ["x"] * MAX_PROBLEMS)) == MAX_PROBLEMS
    found = problems(field_as, list[int], ["x"] * (MAX_PROBLEMS * 10))
    assert len(found) == MAX_PROBLEMS + 1
    assert "more problems" in found[-1].cause


def test_tables_merge_deeply_and_anything_else_replaces():
    base = Document.of({"Bram": {"max_hp": 1, "tags": [1, 2], "skill": {"a": 1}}}, "base")
    patch = Document.of({" bram": {"Max-HP": 2, "tags": [3], "skill": {"b": 2}}, "x": 1}, "patch")
    assert merge([base, patch]).data == {
        "Bram": {"max_hp": 2, "tags": [3], "skill": {"a": 1, "b": 2}},
        "x": 1,
    }
    assert base.data["Bram"] == {"max_hp": 1, "tags": [1, 2], "skill": {"a": 1}}


def test_a_merged_document_blames_the_file_that_set_the_key(read):
    base = read(
        '[heroes.bram]\nmove_speed = 300\nlevel = "x"\neffects = [{ kind = "stun", seconds = 1 }]',
        "base.toml",
    )
    patch = read('[heroes.BRAM]\neffects = [{ kind = "stun" }]\nMove_Speed = 1', "patch.toml")
    found = problems(convert, merge([merge([base, patch]), Document.of({}, "--blue")]), Pack)
    assert [(problem.file.rpartition("/")[2], problem.place) for problem in found] == [
        ("patch.toml", "line 4, heroes.BRAM.Move_Speed"),
        ("base.toml", "line 4, heroes.bram.level"),
        ("patch.toml", "line 3, heroes.BRAM.effects[0].seconds"),
    ]


def test_merging_does_not_hide_a_key_given_twice():
    documents = [Document.of({"a": 1}, "base"), Document.of({"A": 2, "a": 3}, "patch")]
    [problem] = problems(merge, documents)
    assert (problem.file, problem.place) == ("patch", "a")


@pytest.mark.parametrize(
    ("header", "words"),
    [
        ("a = 1", "Put `version = 2` on its first line."),
        ("[table]\nversion = 1", "first line"),
        ("version = 3", "Upgrade gankai."),
        ("version = 0", "whole number"),
        ('version = "1"', "whole number"),
        ("version = true", "whole number"),
        ("version = nan", "whole number"),
        ("version = 1\nVersion = 1", "means the same"),
    ],
)
def test_a_bad_version_is_refused(read, header, words):
    [problem] = problems(read, "", header=header, version=2)
    assert words in str(problem)


def test_this_version_and_older_ones_are_read_and_stripped(read):
    assert read("a = 1", version=2).data == {"a": 1}
    assert read("a = 1", header="version = 2\n", version=2).data == {"a": 1}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a = tank", "Put text in quotes"),
        ("a = True", "small letters"),
        ("a = 1,5", "decimal point"),
        ("a = .5", "digit before"),
        ("a = “tank”", "straight quotes"),
        ("a =\u00a01", "invisible"),
        ("a = [1，2]", "full-width"),
        ("[heroes.熊]", "in quotes"),
        ('a = "C:\\maps"', "backslash"),
        ("version = 1", "once"),
        ("a = [1, 2", "bracket"),
        ("a: 1", "key = value"),
    ],
)
def test_a_syntax_error_names_the_line_and_the_slip(read, line, words):
    [problem] = problems(read, f"# fine\n{line}\n")
    assert problem.place == "line 3"
    assert words in problem.fix


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "a = " + "[" * depth + "]" * depth,
        lambda depth: "a = " + "{a = " * (depth - 1) + "1" + "}" * (depth - 1),
        lambda depth: ".".join("a" * depth) + " = 1",
        lambda depth: "[" + ".".join("a" * depth) + "]",
    ],
)
def test_nesting_has_a_limit(read, nested):
    assert "a" in read(nested(MAX_DEPTH)).data
    for depth in (MAX_DEPTH + 1, 100_000):
        assert "nested" in problems(read, nested(depth))[0].cause


def test_size_has_limits(read):
    assert "limit" in problems(read, "a = [" + "1," * MAX_VALUES + "]")[0].cause
    assert "digits" in problems(read, "a = " + "9" * 5000)[0].cause


def test_lines_are_found_through_every_form_of_toml():
    text = "\n".join(
        [
            'note = """ [not.a.table]',
            'fake = 1 \\""" """  # [nor] "this',
            "[[hero]]",
            "[[hero]]",
            "[[hero.skill]]",
            "'a.b' . \"c\\u0064\" = [  # 1, 2",
            "  1.5, { x = [], y = 2 },",
            "  [3,",
            "   4],",
            "]",
            "[hero.stats]",
            "hp = 1",
        ]
    )
    assert tomllib.loads(text)["hero"][1]["skill"][0]["a.b"]["cd"][2][1] == 4
    lines = index_lines(text, "test")
    skill = ("hero", 1, "skill", 0, "a.b", "cd")
    assert [lines["hero", 0], lines["hero", 1], lines[skill]] == [3, 4, 6]
    assert [lines[*skill, 1, "y"], lines[*skill, 2], lines[*skill, 2, 1]] == [7, 8, 9]
    assert lines["hero", 1, "stats", "hp"] == 12
    assert ("fake",) not in lines


KEYS = st.sampled_from([*Hero.__struct_fields__, "kind", "seconds", "amount", "#[.'\"="])
VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats() | st.sampled_from(["stun", "damage", "]#,\\"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",\n".join(as_toml(item) for item in value) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value)


def paths(value, path):
    yield path
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths(item, (*path, key))


@given(VALUES)
def test_the_index_holds_exactly_the_paths_that_tomllib_reads(value):
    text = f"top = {as_toml(value)}"
    assert set(index_lines(text, "test")) == set(paths(tomllib.loads(text)["top"], ("top",)))


@given(st.dictionaries(KEYS, VALUES))
def test_any_data_converts_or_is_refused_with_a_fix(hero):
    try:
        outcome = field_as(Hero, {"move_speed": 300} | hero)
    except InputError as error:
        outcome = error
    assert isinstance(outcome, Hero) or all(each.place and each.fix for each in outcome.problems)


@given(text=st.text("ab1 \n[]{}=,.\"'#\\"))
def test_any_text_is_read_or_refused_with_a_line(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    path.write_text(f"version = 1\n{text}")
    try:
        expected = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        assert problems(read_toml, path)[0].place.startswith("line ")
    else:
        assert read_toml(path).data == expected


_SCALARS = st.booleans() | st.integers(-(2**62), 2**62) | st.text() | st.floats(-1e300, 1e300)
_DATA = st.recursive(
    _SCALARS, lambda it: st.lists(it) | st.dictionaries(st.text(), it), max_leaves=8
)


@settings(max_examples=40)
@given(st.dictionaries(st.text(), _DATA, max_size=4))
def test_what_is_written_reads_back_the_same(data):
    assert tomllib.loads(toml_text(data)) == data


class Counts(Struct):
    level: int
    stage: Literal[1, 2]


def test_a_whole_float_is_an_integer_as_in_json_schema(tmp_path):
    text = '{"version": 1.0, "level": 3.0, "stage": 2e0}'
    (tmp_path / "a.json").write_text(text)
    (tmp_path / "a.toml").write_text("version = 1.0\nlevel = 3.0\nstage = 2e0")
    documents = read_json(tmp_path / "a.json"), read_toml(tmp_path / "a.toml")
    for counts in (
        *(convert(one, Counts) for one in documents),
        decode_json(text.encode(), Counts),
    ):
        assert repr(counts) == "Counts(level=3, stage=2)"


@pytest.mark.parametrize("level", [3.5, "3", True])
def test_nothing_else_is_an_integer(level):
    data = {"stage": 2.0, "level": level}
    with pytest.raises(InputError, match="level"):
        convert(Document.of(data, "a"), Counts)
    with pytest.raises(ValidationError, match="level"):
        decode_json(json.dumps(data).encode(), Counts)
