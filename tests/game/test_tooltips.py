"""Tooltips: their wording, and that no key of a skill goes unsaid."""

import re
import tomllib
from collections import Counter
from enum import Enum
from random import Random

import pytest
from msgspec import NODEFAULT, Struct, structs

from gankai import load_content
from gankai.content.sheet_files import SheetFile
from gankai.documents import Document, convert
from gankai.game import Description, Lane, Map, SkillSheet
from gankai.game.effects import Effect, Requirement, Scaling
from gankai.game.kit_terms import Anchor, Dispel, Fact, Measure, Phase, Pick, Trait
from gankai.game.sheets import RankedValues
from gankai.game.terms import EffectKind, Hits, Purpose, Stat, Targeting, Trigger
from gankai.game.tooltips import TooltipWriter
from gankai.game.tooltips.writer import MAX_PARAGRAPHS
from gankai.game.traits import StatusSheet
from gankai.match.drawn.kits import draw_composed_heroes

STRIP = Map(lanes=(Lane(name="mid", points=((0, 0), (9, 0))),))


def game_of(tables):
    pack = convert(Document.of(tables, "pack"), SheetFile)
    parts = {key: getattr(pack, key) for key in ("heroes", "units", "skills", "statuses")}
    return Description(map=STRIP, **parts)


def tooltip(text, id="it"):
    return [str(one) for one in TooltipWriter(game_of(tomllib.loads(text))).skill(id)]


def test_a_mark_is_followed_to_its_payoff():
    assert tooltip(
        """
        [skills.it]
        name = "Frost Lash"
        targeting = "direction"
        range = 700
        angle = 50
        cost = [40, 50]
        cooldown = 3
        levels = [1, 3]
        effects = [
          { kind = "damage", amount = [60, 90], power_ratio = 0.5, scaling = [
            { status = "rime", of = "target", ratio = 20 } ] },
          { kind = "status", status = "rime", duration = 8 },
        ]
        [statuses.rime]
        stacks = 3
        effects = [{ kind = "slow", amount = 0.1 }]
        skills = ["freeze"]
        [skills.freeze]
        targeting = "passive"
        trigger = "full_stacks"
        effects = [{ kind = "stun", duration = 1.5 }, { kind = "remove", status = "rime" }]
        """
    ) == [
        (
            "Frost Lash: Hits enemies in a cone 700 long and 50 degrees wide. Deals 60/90 (+50% "
            "of your ability power; +20 per stack of Rime on the target) physical damage and "
            "gives them a stack of Rime for 8 s. Costs 40/50 mana. Cooldown 3 s. Ranks at levels "
            "1 and 3."
        ),
        (
            "Rime (status): For each stack, it slows the bearer by 10%. Gives the bearer Freeze. "
            "It stacks up to 3 times."
        ),
        (
            "Freeze (passive): Goes off when the status reaches its full stacks. Stuns the bearer "
            "for 1.5 s and removes Rime from the bearer."
        ),
    ]


WORDINGS = """
targeting = "unit"
hits = "heroes"
by_rank.range = [500, 600, 600]
effects = [{ kind = "heal", amount = 80, duration = 4, only_if = [{ is_a = "ally" }] }]
# Targets a hero of either team within 500/600. If the target is an ally, it restores 80 health to
# the target over 4 s.

targeting = "self"
radius = 300
toggle = true
interval = 1
resource = "health"
upkeep = 5
effects = [
  { kind = "damage", damage_type = "magic", health_ratio = 0.01 },
  { kind = "buff", stat = "armour", amount = -4 },
]
# Hits enemies within 300 of you. It lasts until you end it, with a pulse every 1 s. Cast it again
# to end it. On each pulse, it deals magic damage equal to 1% of your maximum health. Lowers their
# armour by 4 while they are in it. Costs 5 health a second.

targeting = "passive"
trigger = "attack"
every = 3
unless = [{ by = "health_share", at_least = 0.3 }]
effects = [{ kind = "push", amount = -200 }]
# Goes off every 3rd time that your attack lands. Pulls the target 200 towards you. It does not hit
# if the target's health is at least 30%.

targeting = "point"
range = 400
charges = 2
cooldown = 9
effects = [{ kind = "teleport", on = "self", place = "aim" }]
# Targets a point within 400. Teleports you to the aimed point. Stores 2 charges, and regains one
# every 9 s.

targeting = "passive"
trigger = "incoming"
rank_of = "iron_hide"
only_if = [{ damage_type = "magic" }]
unless = [{ of = "caster", is_a = "facing", angle = 240 }]
effects = [{ kind = "adjust", scaling = [{ by = "trigger_amount", ratio = -0.4, step = 10 }] }]
# Goes off when an enemy is about to damage you. Lowers the damage by 40% of the damage or healing
# that set it off, in whole steps of 10. It works only if magic damage set it off. It does not work
# if you are facing the damage's source to within 120 degrees. Learned with Iron hide.

targeting = "self"
radius = 70
offset = -250
orbit = 90
duration = 4
sight = 300
sight_time = 2
effects = [
  { kind = "gold", amount = -5, when = "called_off" },
  { kind = "convert", duration = 9, stacks = 2, when = "interrupted" },
  { kind = "teleport", on = "self", at_skill = "wisp" },
]
# Hits enemies within 70 of you. It is centred 250 behind. It lasts 4 s. It circles at 90 degrees a
# second. Your team sees 300 round it, and for 2 s more. If you end it early, it takes 5 gold from
# them. If it is interrupted, it takes command of them (only a minion, a monster or a summon) for
# 9 s (up to 2 at once). Teleports you to your newest Wisp.

targeting = "self"
purposes = ["escape"]
# It is for escaping.
"""
"""Skills, each with its tooltip as a comment."""


@pytest.mark.parametrize("case", WORDINGS.strip().split("\n\n"), ids=lambda case: case[-30:])
def test_the_wording(case):
    keys, *said = case.split("\n# ")
    [paragraph] = tooltip(f"[skills.it]\n{keys}")
    assert paragraph.split(": ", 1)[1] == " ".join(said)


def test_a_summon_is_followed_to_its_passive():
    assert tooltip(
        """
        skills.it.targeting = "self"
        skills.it.effects = [{ kind = "summon", on = "self", unit = "hound", duration = 9 }]
        units.hound = { kind = "summon", commanded = true, skills = ["pop"], stats.health = 300 }
        skills.pop = { targeting = "passive", trigger = "death", radius = 90, effects = [
          { kind = "root", duration = 1 }] }
        """
    )[1:] == [
        "Hound (summon): Has 300 health. It takes your commands. It has Pop.",
        (
            "Pop (passive): Goes off when the summon dies. Hits enemies within 90 of the "
            "summon. Roots them for 1 s."
        ),
    ]


def recasts(count):
    """Each skill is replaced by the next, and the last by the first."""
    return "".join(
        f'skills.s{at}.targeting = "self"\n'
        f'skills.s{at}.effects = [{{ kind = "status", on = "self", status = "t{at}" }}]\n'
        f'statuses.t{at}.replaces = {{ s{at} = "s{(at + 1) % count}" }}\n'
        for at in range(count)
    )


def test_a_loop_is_told_once_and_a_long_chain_is_cut():
    titles = [text.split(":")[0] for text in tooltip(recasts(2), "s0")]
    assert titles == ["S0", "T0 (status)", "S1", "T1 (status)"]
    assert len(tooltip(recasts(50), "s0")) == MAX_PARAGRAPHS


def test_a_skill_in_anothers_place_goes_by_that_ones_rank():
    writer = TooltipWriter(game_of(tomllib.loads(recasts(2))))
    assert [one.rank_of for one in writer.skill("s0")] == ["", "", "s0", "s0"]


def test_an_id_that_the_game_lacks_is_only_named():
    text = 'skills.it = { targeting = "unit", effects = [{ kind = "cast", skill = "lost_art" }] }'
    assert tooltip(text) == ["It: Targets an enemy. Casts Lost art at the target."]


@pytest.fixture(scope="module")
def games():
    content = load_content()
    drawn = [game_of(draw_composed_heroes(5, Random(seed))) for seed in range(25)]
    return [content.describe(content.maps["5v5"]), *drawn]


def test_every_tooltip_is_in_whole_sentences(games):
    broken = re.compile(r"  | [.,;)]|\(\)|[{}_]|,,|,\.|\.\.|\. [a-z]|None|\b(\w+) \1\b|\de[-+]\d")
    for game in games:
        writer = TooltipWriter(game)
        for paragraph in (one for id in game.skills for one in writer.skill(id)):
            text = f"{paragraph.text} {paragraph.costs}".strip()
            assert not broken.search(text), text
            assert not text or (text[0].isupper() and text.endswith("."))


def doubled(value):
    if isinstance(value, tuple):
        return tuple(map(doubled, value))
    return value * 2 if value else 7.0


def changes(struct):
    """For each key that it gives, at any depth: its name, and a copy with another value there."""
    for field in structs.fields(struct):
        value, name = getattr(struct, field.name), f"{type(struct).__name__}.{field.name}"
        first = value[0] if isinstance(value, tuple) and value else value
        if value == field.default or value == {}:
            continue
        if isinstance(value, Struct):
            others = [*changes(value), (name, None)]
        elif isinstance(first, Struct):
            others = [(name, value[1:])] + [
                (key, (*value[:at], other, *value[at + 1 :]))
                for at, entry in enumerate(value)
                for key, other in changes(entry)
            ]
        elif isinstance(first, int | float) and not isinstance(first, bool):
            is_replaced = getattr(getattr(struct, "by_rank", None), field.name, ())
            others = [] if is_replaced else [(name, doubled(value))]
        elif isinstance(value, Enum) and field.default is NODEFAULT:
            others = [(name, next(one for one in reversed(type(value)) if one is not value))]
        else:
            others = [(name, {} if isinstance(value, dict) else field.default)]
        yield from ((key, structs.replace(struct, **{field.name: it})) for key, it in others)


ONLY_DRAWN = {"StatusSheet.look", "StatusSheet.colour"}
CAN_BE_IDLE = {
    "Effect.on": "a skill that hits only its caster has it either way",
    "Effect.when": "`each` is the default for those who are hit",
    "Effect.place": "a push is from the caster by default",
    "Scaling.of": "it is the target by default",
    "Requirement.of": "likewise",
    "SkillSheet.name": "it may be the id with a capital",
    "SkillSheet.hits": "a skill may hit nobody",
    "SkillSheet.pierces": "a cone, a beam and a line with `most_targets` do anyway",
    "SkillSheet.radius": "a cone has no use for it",
    "RankedValues.radius": "likewise",
    "SkillSheet.by_rank": "it may list nothing",
    "SkillSheet.interval": "a trap goes off once",
    "SkillSheet.around_self": "most triggers hit round their owner anyway",
}
"""Keys that change nothing in the play of some skills, and why."""
MOST_TRIES = 40


def test_changing_any_key_changes_the_tooltip(games):
    tried, said = Counter(), Counter()
    opaque = game_of({"skills": {"it": {"targeting": "self", "purposes": ["poke"]}}})
    seldom_drawn = {"targeting": "passive", "trigger": "low_health", "by_rank": {"threshold": 0.3}}
    for game in (*games, opaque, game_of({"skills": {"it": seldom_drawn}})):
        for table, write in (("skills", TooltipWriter.skill), ("statuses", TooltipWriter.status)):
            sheets = getattr(game, table)
            for id, sheet in dict(sheets).items():
                before = write(TooltipWriter(game), id)[0]
                for key, sheets[id] in changes(sheet):
                    if tried[key] < MOST_TRIES:
                        tried[key] += 1
                        said[key] += write(TooltipWriter(game), id)[0] != before
                sheets[id] = sheet
    kinds = (SkillSheet, RankedValues, Effect, Scaling, Requirement, StatusSheet)
    keys = {f"{kind.__name__}.{name}" for kind in kinds for name in kind.__struct_fields__}
    assert {key for key in keys if not said[key]} == ONLY_DRAWN
    assert {key for key in keys if said[key] < tried[key]} <= ONLY_DRAWN | CAN_BE_IDLE.keys()


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        (Targeting, 'targeting = "?", radius = 9'),
        (Hits, 'targeting = "unit", hits = "?"'),
        (Trigger, 'targeting = "passive", radius = 9, trigger = "?"'),
        (Pick, 'targeting = "self", most_targets = 1, pick = "?"'),
        (Purpose, 'targeting = "self", purposes = ["?"]'),
        (EffectKind, 'targeting = "unit", effects = [{ kind = "?" }]'),
        (Phase, 'targeting = "unit", interval = 1, effects = [{ kind = "heal", when = "?" }]'),
        (Anchor, 'targeting = "unit", effects = [{ kind = "teleport", place = "?" }]'),
        (Dispel, 'targeting = "unit", effects = [{ kind = "remove", removes = "?" }]'),
        (Stat, 'targeting = "unit", effects = [{ kind = "buff", stat = "?", amount = 1 }]'),
        (Measure, 'targeting = "unit", effects = [{ kind = "heal", scaling = [{ by = "?" }] }]'),
        (Fact, 'targeting = "unit", only_if = [{ is_a = "?" }]'),
        (Trait, 'targeting = "unit", only_if = [{ trait = "?" }]'),
    ],
)
def test_each_keyword_reads_differently(words, keys):
    # As a summon's, so that its carrier is not its caster.
    summons = """
        units.pet.skills = ["tested"]
        skills.it = { targeting = "self", effects = [{ kind = "summon", unit = "pet" }] }
        skills.tested = """
    texts = {tooltip(f"{summons}{{ {keys.replace('?', it.value)} }}")[-1] for it in words}
    assert len(texts) == len(words)
