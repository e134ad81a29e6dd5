"""What `check` says of a composed kit. Each mistake is found at its key, and its mend passes."""

import re
from pathlib import Path

import msgspec
import pytest

from gankai.content.sheet_checks import sheet_flaws
from gankai.documents import Document, convert
from gankai.errors import InputError
from gankai.game import Description, SkillSheet, Stat, UnitSheet
from gankai.game import kit_terms as terms
from gankai.game.check import problems
from gankai.game.effects import Effect, Requirement, Scaling
from gankai.game.sheets import RankedValues, ResourceSheet
from gankai.game.terms import EffectKind, Hits, Recipient, Trigger
from gankai.game.traits import StatusSheet

MAP = {"lanes": [{"name": "mid", "points": [[0, 0], [1, 1]]}]}
BODY = {"stats": {"health": 1, "move_speed": 1}}
AROUND = {
    "heroes": {"h": BODY | {"resources": {"rage": {}}}},
    "units": {"dog": BODY | {"kind": "summon"}, "pawn": BODY | {"kind": "minion"}},
    "skills": {
        "bolt": {"targeting": "self"},
        "thorns": {"targeting": "passive", "trigger": "attacked"},
        "plain": {"targeting": "passive"},
        "last": {"targeting": "passive", "trigger": "expiry"},
    },
    "statuses": {"mark": {}},
}
POINT = {"targeting": "point", "range": 500, "radius": 100}
UNIT = {"targeting": "unit", "range": 500}
LINE = {"targeting": "direction", "range": 500}
TRIGGERED = {"targeting": "passive", "trigger": "attack"}
LASTS = {"duration": 3}


def game(**tables):
    merged = {name: sheets | tables.get(name, {}) for name, sheets in AROUND.items()}
    return convert(Document.of({"map": MAP, **merged}, "game"), Description)


def found(**tables):
    """Each flaw, as its place and its cause."""
    it = game(**tables)
    flaws = [*problems(it), *sheet_flaws(it.heroes, it.units, it.skills, it.items, it.statuses)]
    assert all(flaw.fix for flaw in flaws)
    return [f"{'.'.join(map(str, flaw.key_path))}: {flaw.cause}" for flaw in flaws]


def changed(table, changes):
    return {key: value for key, value in (table | changes).items() if value is not None}


@pytest.mark.parametrize(
    ("skill", "key", "value", "reader"),
    [
        *[(POINT, key, 1, LASTS) for key in ("interval", "upkeep", "drift", "leash", "scatter")],
        *[(POINT, key, True, LASTS) for key in ("stays", "trap", "wall", "reveals", "channel")],
        (LINE | LASTS, "scatter", 1, POINT),
        (POINT | LASTS | {"trap": True}, "interval", 1, {"trap": None}),
        (TRIGGERED | LASTS, "channel", True, UNIT | {"trigger": None}),
        (TRIGGERED, "toggle", True, UNIT | {"trigger": None}),
        (TRIGGERED, "charges", 2, UNIT | {"trigger": None}),
        (TRIGGERED | {"trigger": "aura"}, "duration", 2, TRIGGERED),
        ({"targeting": "passive"}, "only_if", [{"is_a": "hero"}], TRIGGERED),
        ({"targeting": "passive"}, "unless", [{"is_a": "hero"}], TRIGGERED),
        ({"targeting": "passive"}, "resource", "rage", TRIGGERED),
        (UNIT, "chance", 0.5, TRIGGERED),
        (UNIT, "after", ["bolt"], TRIGGERED),
        (UNIT, "around_self", True, TRIGGERED),
        (POINT, "angle", 60, LINE),
        (POINT, "shots", 3, LINE),
        (LINE | {"dash_speed": 900}, "returns", True, {"dash_speed": None}),
        (LINE, "spread", 30, {"shots": 2}),
        (LINE, "across", 300, POINT),
        (POINT, "end_radius", 300, LASTS),
        (LINE | {"angle": 60}, "end_radius", 300, {"angle": None}),
        (POINT, "sweeps", True, {"dash_speed": 900}),
        (UNIT, "bounce_range", 300, {"bounces": 1}),
        (UNIT, "revisits", True, {"bounces": 1, "bounce_range": 300}),
        (POINT, "pick", "weakest", {"most_targets": 1}),
        (LINE, "min_range", 100, POINT),
        (POINT, "offset", 100, LASTS),
        ({"targeting": "self"}, "offset", 100, {"radius": 9}),
        (LINE | {"dash_speed": 900}, "offset", 100, {"dash_speed": None}),
        (POINT, "ends_at_aim", True, LINE),
        (LINE | LASTS, "ends_at_aim", True, {"duration": None}),
        (LINE, "orbit", 90, LASTS),
        (POINT | LASTS, "orbit", 90, {"offset": 100}),
        ({"targeting": "passive"}, "sight", 100, TRIGGERED),
        (POINT, "sight_time", 1, {"sight": 100}),
        (POINT | {"rank_of": "bolt"}, "levels", [1, 2], {"rank_of": None}),
    ],
)
def test_a_key_that_nothing_would_read(skill, key, value, reader):
    (flaw,) = found(skills={"s": skill | {key: value}})
    assert flaw.startswith(f"skills.s.{key}: would have no effect: it is for ")
    assert found(skills={"s": changed(skill | {key: value}, reader)}) == []


@pytest.mark.parametrize(
    ("skill", "flaw", "mend"),
    [
        (POINT | LASTS | {"interval": 0.02}, "interval: is under the limit", {"interval": 0.03}),
        (UNIT | {"bounces": 1}, "bounce_range: is missing", {"bounce_range": 9}),
        (POINT | {"bounces": 1, "bounce_range": 9}, "bounces: would have no effect", UNIT),
        (TRIGGERED | {"trigger": "nearby_death"}, "range: is missing", {"range": 9}),
        (TRIGGERED | {"trigger": "nearby_cast"}, "range: is missing", {"range": 9}),
        (POINT | {"inner_radius": 100}, "inner_radius: leaves no area", {"radius": 101}),
        (LINE | {"angle": 9, "inner_radius": 500}, "inner_radius: leaves no area", {"range": 501}),
        (LINE | LASTS | {"wall": True}, "radius: is missing", {"radius": 9}),
        (POINT | {"min_range": 501}, "min_range: is more than its range", {"range": 501}),
        (UNIT | {"rank_of": "blot"}, "rank_of: unknown skill", {"rank_of": "bolt"}),
        (
            TRIGGERED | {"effects": [{"kind": "adjust"}]},
            "effects.0.kind: has no damage to adjust",
            {"trigger": "incoming"},
        ),
        *[
            (
                TRIGGERED | {"trigger": "outgoing", "effects": [{"kind": "adjust", key: value}]},
                f"effects.0.{key}: {cause}",
                {"effects": [{"kind": "adjust"}]},
            )
            for key, value, cause in (
                ("when", "each", "would come after"),
                ("duration", 1, "an eff"),
            )
        ],
        *[
            (POINT | {"effects": [{"kind": "heal", "when": it}]}, "effects.0.when: never", LASTS)
            for it in ("called_off", "interrupted")
        ],
        (UNIT | {"falloff": 20}, "falloff: is at most 1", {"falloff": 0.2}),
        (UNIT | {"resource": "fury"}, "resource: unknown resource", {"resource": "rage"}),
        (TRIGGERED | {"after": ["blot"]}, "after.0: unknown skill", {"after": ["bolt"]}),
        (UNIT | {"by_rank": {"delay": [1, 2]}}, "by_rank.delay: lists ranks", {"levels": [1, 2]}),
        (
            POINT | LASTS | {"trap": True, "effects": [{"kind": "root"}]},
            "effects.0.duration: is missing: a trap",
            {"trap": None},
        ),
        (
            POINT | {"effects": [{"kind": "damage", "when": "break"}]},
            "effects.0.when: never comes",
            LASTS,
        ),
        (
            POINT | {"effects": [{"kind": "damage", "when": "end"}]},
            "effects.0.when: never comes",
            LASTS,
        ),
        (POINT | {"effects": [{"kind": "stun"}]}, "effects.0.duration: a stun needs", LASTS),
        (
            {"targeting": "passive", "effects": [{"kind": "buff", "resource": "rage"}]},
            "effects.0: a passive with no trigger has a fixed size",
            {"trigger": "aura"},
        ),
    ],
)
def test_a_skill_that_cannot_work(skill, flaw, mend):
    (said,) = found(skills={"s": skill})
    assert said.startswith(f"skills.s.{flaw}")
    assert found(skills={"s": changed(skill, mend)}) == []


def of(kind, **keys):
    return {"kind": kind, **keys}


def scaled(**term):
    return of("damage", scaling=[term])


def requiring(**requirement):
    return of("damage", only_if=[requirement])


@pytest.mark.parametrize(
    ("bad", "flaw", "good"),
    [
        (of("cast"), ".skill: is missing", of("cast", skill="bolt")),
        (of("cast", skill="blot"), ".skill: unknown skill", of("refresh", skill="bolt")),
        (of("teleport"), ".place: is missing", of("teleport", place="aim")),
        (of("cast", skill="bolt", place="ahead"), ".place: is no place", of("push", place="ahead")),
        (of("heal", drain=0.5), ".drain: is not for a heal", of("damage", drain=0.5)),
        (of("heal", lethal=False), ".lethal: is not for a heal", of("damage", lethal=False)),
        (of("heal", resource="rage"), ".resource: is not for", of("mana", resource="rage")),
        (of("heal", skill="bolt"), ".skill: is not for a heal", of("remove", skill="bolt")),
        (of("heal", unit="dog"), ".unit: is not for a heal", of("summon", unit="dog", **LASTS)),
        (of("heal", removes="buffs"), ".removes: is not for", of("remove", removes="buffs")),
        (of("heal", place="aim"), ".place: is not for a heal", of("push", place="aim")),
        (of("heal", speed=9), ".speed: is not for a heal", of("push", speed=9)),
        (of("heal", status="mark"), ".status: a heal names no", of("remove", status="mark")),
        (of("gold", permanent=True), ".permanent: is not for", of("summon", permanent=True)),
        (of("gold", separate=True), ".separate: is not for", of("shield", separate=True)),
        (of("mana", resource="health"), ".resource: cannot be health", of("mana", resource="mana")),
        (of("remove"), ": must say what it removes", of("remove", status="stun")),
        (of("remove", status="mark", skill="bolt"), ": must say what", of("remove", skill="bolt")),
        (of("summon"), ".duration: a summon needs a duration", of("summon", **LASTS)),
        (of("summon", unit="pawn", **LASTS), ".unit: 'pawn' is of the kind", of("summon", **LASTS)),
        (of("stun", permanent=True, **LASTS), ".duration: a permanent", of("stun", permanent=True)),
        (of("attack", **LASTS), ".duration: an effect of the kind attack takes no", of("attack")),
        (of("heal", at_skill="bolt"), ".at_skill: is not for", of("teleport", at_skill="bolt")),
        (of("push", at_skill="blot"), ".at_skill: unknown skill", of("push", at_skill="bolt")),
        (of("push", at_skill="bolt", place="aim"), ": has both place and at_skill", of("push")),
        (of("cast", skill="bolt", place="facing"), ".place: is no", of("push", place="facing")),
        (of("heal", absorbs="magic"), ".absorbs: is not for", of("shield", absorbs="magic")),
        (of("convert"), ".duration: a convert needs a", of("convert", permanent=True)),
        (of("convert", amount=2, **LASTS), ": a convert has no size", of("convert", **LASTS)),
        (
            requiring(damage_type="magic", angle=90),
            ".only_if.0.angle: is only for",
            requiring(is_a="facing", angle=90),
        ),
        (scaled(by="level"), ".scaling.0.of: is missing", scaled(by="distance")),
        (scaled(of="caster"), ".scaling.0: names no quantity", scaled(of="caster", stat="armour")),
        (scaled(by="hits", status="mark"), ".scaling.0: has both by and", scaled(by="hits")),
        (requiring(at_least=1), ".only_if.0: names no quantity", requiring(trait="slows")),
        (requiring(status="mrak"), ".only_if.0.status: unknown status", requiring(status="mark")),
        (requiring(resource="mana"), ".only_if.0.resource: cannot be", requiring(resource="rage")),
        (
            requiring(by="level", at_least=3, below=3),
            ".only_if.0.below: leaves no number",
            requiring(by="level", at_least=3, below=4),
        ),
        (
            requiring(is_a="near_wall"),
            ".only_if.0.radius: is missing",
            requiring(is_a="near_wall", radius=9),
        ),
        (
            requiring(by="level", radius=9),
            ".only_if.0.radius: is only for what is near",
            requiring(by="enemies_near", radius=9),
        ),
    ],
)
def test_an_effect_that_cannot_work(bad, flaw, good):
    (said,) = found(skills={"s": UNIT | {"effects": [bad]}})
    assert said.startswith(f"skills.s.effects.0{flaw}")
    assert found(skills={"s": UNIT | {"effects": [good]}}) == []


@pytest.mark.parametrize(
    ("table", "bad", "flaw", "good"),
    [
        ("statuses", {"effects": [of("push")]}, "cannot hold a push", {"effects": [of("root")]}),
        ("statuses", {"effects": [of("root", **LASTS)]}, "for as long as", {"effects": []}),
        ("statuses", {"effects": [of("heal", on="self")]}, "as long as", {"effects": [of("heal")]}),
        ("statuses", {"skills": ["plain"]}, "a passive with no trigger", {"skills": ["last"]}),
        ("statuses", {"replaces": {"bolt": "blot"}}, "unknown skill", {"replaces": {}}),
        ("statuses", {"replaces": {"thorns": "bolt"}}, "is a passive", {"replaces": {}}),
        ("statuses", {"replaces": {"bolt": "thorns"}}, "is a passive", {"skills": ["thorns"]}),
        ("units", {"skills": ["bolt"]}, "only a hero casts", {"skills": ["thorns"]}),
        ("units", {"commanded": True}, "only for a summon", {"commanded": True, "kind": "summon"}),
        ("heroes", {"skills": ["last"]}, "its trigger is a status's", {"skills": ["thorns"]}),
        ("heroes", {"resources": {"mana": {}}}, "cannot be a resource's id", {"resources": {}}),
    ],
)
def test_a_sheet_that_cannot_work(table, bad, flaw, good):
    body = {} if table == "statuses" else BODY
    (said,) = found(**{table: {"it": body | bad}})
    assert said.startswith(f"{table}.it.{next(iter(bad))}")
    assert flaw in said
    assert found(**{table: {"it": body | good}}) == []


@pytest.mark.parametrize("duration", [0, 5])
def test_a_toggle_that_another_skill_casts_needs_a_duration(duration):
    toggle = {"targeting": "self", "toggle": True, "duration": duration}
    skills = {"a": UNIT | {"effects": [of("cast", skill="b")]}, "b": toggle}
    assert any("switch off" in flaw for flaw in found(skills=skills)) == (not duration)


@pytest.mark.parametrize("duration", [0, 5])
def test_a_zone_cannot_hold_a_status_with_a_shield(duration):
    guard = of("status", status="guard", duration=duration)
    skills = {"a": {"targeting": "self", "radius": 300, "duration": 5, "effects": [guard]}}
    statuses = {"guard": {"effects": [of("shield", amount=100)]}}
    flaws = found(skills=skills, statuses=statuses)
    assert any("full again" in flaw for flaw in flaws) == (not duration)


@pytest.mark.parametrize(("kind", "loops"), [("cast", True), ("push", True), ("refresh", False)])
def test_a_skill_that_casts_itself_by_way_of_another(kind, loops):
    skills = {
        "a": UNIT | {"effects": [of("cast", skill="b")]},
        "b": UNIT | {"effects": [of(kind, skill="a")]},
    }
    assert ["would go off for ever" in flaw for flaw in found(skills=skills)] == [True] * loops


@pytest.mark.parametrize(
    ("targeting", "kind", "needs"),
    [("unit", "cast", 0), ("point", "cast", 0), ("direction", "cast", 1), ("unit", "refresh", 1)],
)
def test_a_skill_that_another_casts_needs_a_range_only_as_its_length(targeting, kind, needs):
    skills = {"a": UNIT | {"effects": [of(kind, skill="b")]}, "b": {"targeting": targeting}}
    assert found(skills=skills) == [f"skills.b.range: a {targeting} skill needs a range"] * needs


@pytest.mark.parametrize(
    ("table", "sheet", "most"),
    [
        ("skills", lambda n: UNIT | {"charges": n}, 100),
        ("skills", lambda n: LINE | {"shots": n}, 100),
        ("skills", lambda n: UNIT | {"bounces": n, "bounce_range": 9}, 100),
        ("skills", lambda n: POINT | {"most_targets": n}, 100),
        ("skills", lambda n: UNIT | {"only_if": [{"is_a": "hero"}] * n}, 16),
        ("skills", lambda n: UNIT | {"unless": [{"is_a": "hero"}] * n}, 16),
        ("skills", lambda n: UNIT | {"effects": [of("heal", scaling=[{"by": "hits"}] * n)]}, 16),
        ("heroes", lambda n: BODY | {"resources": {f"r{at}": {} for at in range(n)}}, 8),
    ],
)
def test_a_limit_is_the_most_that_is_read(table, sheet, most):
    assert found(**{table: {"it": sheet(most)}}) == []
    with pytest.raises(InputError, match=str(most)):
        game(**{table: {"it": sheet(most + 1)}})


@pytest.mark.parametrize(
    ("own", "leader", "is_sound"),
    [(["bolt"], "bolt", True), ([], "bolt", False), (["bolt", "twin"], "twin", False)],
)
def test_rank_of_names_a_skill_of_the_same_hero_with_ranks_of_its_own(own, leader, is_sound):
    skills = {"s": UNIT | {"rank_of": leader}, "twin": UNIT | {"rank_of": "bolt"}}
    flaw = f"heroes.it.skills.0: 's' has the rank of {leader!r}, which has none of its own here"
    said = found(skills=skills, heroes={"it": BODY | {"skills": ["s", *own]}})
    assert said == [flaw] * (not is_sound)


@pytest.mark.parametrize(
    ("skill", "hint"),
    [
        (lambda it: UNIT | {"range": it}, "by_rank = { range = [...] }"),
        (lambda it: UNIT | {"effects": [of("heal", power_ratio=it)]}, 'stat = "ability_power"'),
    ],
)
def test_a_list_for_a_key_that_takes_one_number_is_told_what_to_write(skill, hint):
    with pytest.raises(InputError, match=f"(?s)cannot be a list.*{re.escape(hint)}"):
        game(skills={"s": skill([1, 2])})
    assert found(skills={"s": skill(1)}) == []


def test_every_word_of_the_language_is_in_some_test_of_the_arena():
    root = Path(__file__).parents[2]
    files = [*(root / "tests" / "arena").glob("*.py"), root / "docs" / "cookbook.md"]
    used = set(re.findall(r"\w+", " ".join(it.read_text("utf-8") for it in files).lower()))
    tables = (SkillSheet, RankedValues, Effect, Scaling, Requirement, ResourceSheet, UnitSheet)
    words = {it.name for table in (*tables, StatusSheet) for it in msgspec.structs.fields(table)}
    kinds = (terms.Who, terms.Fact, terms.Measure, terms.ScalingPart, terms.Phase, terms.Anchor)
    more = (terms.Dispel, terms.Pick, terms.Trait, Stat, EffectKind, Hits, Recipient, Trigger)
    words |= {member.value for kind in (*kinds, *more) for member in kind}
    documented = set(re.findall(r"`(\w+)`", (root / "docs" / "kits.md").read_text("utf-8")))
    only_for_the_page = {"look", "colour"}
    assert sorted(words & documented - used - only_for_the_page) == []
    assert len(words & documented) > 150
