"""Generates the pages of parameters, leaves, tactics and traits, and the protocol's schemas."""

import inspect
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import groupby
from math import isfinite

from gankai.bots import load_profile
from gankai.bots.classic import TACTICS as CLASSIC_TACTICS
from gankai.bots.director.tactic import name_of
from gankai.bots.director.tactics import TACTICS
from gankai.bots.hero.leaves import LEAVES
from gankai.bots.params.declare import ParamGroup, Value
from gankai.bots.params.retired import RETIRED
from gankai.game.traits import COMMANDS, EFFECTS, STATUSES
from gankai.server.schemas import schemas
from gankai.tree import Condition, Port
from generate.enums import ENUMS


def parameters() -> Iterator[str]:
    """The lines of docs/parameters.md."""
    yield from ("# Parameters", "")
    yield (
        "Every setting that decides how bots play, with its value in `master`, which plays "
        "unless another profile is named, and in `classic` where that differs. Set one "
        "in a profile's file, in a team spec (`master,flee.health=0.4`) or in an order. In the "
        "`units` of distance here, a hero walks about 350 a second, whatever the game's own."
    )
    master, classic = load_profile("master").values, load_profile("classic").values
    for group in sorted(ParamGroup.__subclasses__(), key=lambda one: one.prefix):
        yield from ("", f"## {group.prefix.rstrip('.') or 'General'}", "")
        if group.__doc__:
            yield from (inspect.cleandoc(group.__doc__), "")
        yield from (
            "| Key | master | classic | Range | Unit | Effect |",
            "|---|--:|--:|---|---|---|",
        )
        for one in group.parameters:
            key = group.prefix + one.name
            other = "" if classic[key] == master[key] else _shown(classic[key])
            limits = "true or false" if one.type is bool else f"{one.low:g} to {one.high:g}"
            cells = f"`{key}`", _shown(master[key]), other, limits, one.unit, one.description
            yield f"| {' | '.join(cells)} |"
    yield from ("", "## Retired", "")
    yield (
        "A version 1 file, a team spec or an order that sets one of these still loads, and "
        "`gankai check` warns of it. In a version 2 file it is an error."
    )
    yield from ("", "| Key | What became of it |", "|---|---|")
    yield from (f"| `{key}` | {RETIRED[key].fate} |" for key in sorted(RETIRED))


def _shown(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else f"{value:g}"


def leaves() -> Iterator[str]:
    """The lines of docs/leaves.md."""
    yield from ("# Leaves", "")
    yield (
        "The conditions and actions that [hero trees](trees.md) are made of. A leaf that picks a "
        "target, an ally or a minion leaves it for the leaves after it in the same decision."
    )
    for module, members in groupby(LEAVES, lambda leaf: leaf.__module__):
        yield from ("", f"## {module.rpartition('.')[2].title()}", "")
        yield from ("| Leaf | Kind | What it does | Ports |", "|---|---|---|---|")
        for leaf in members:
            kind = "condition" if issubclass(leaf, Condition) else "action"
            ports = "<br>".join(map(_port, leaf.ports))
            yield f"| `{leaf.__name__}` | {kind} | {leaf.about} | {ports} |"


def tactics() -> Iterator[str]:
    """The lines of docs/tactics.md."""
    yield from ("# Tactics", "")
    yield (
        "What [the director](director.md) can do with a team. Each column gives the tactic's "
        "priority in that profile, and is empty where the profile does not play it."
    )
    yield from ("", "| Tactic | Layer | From stage | master | classic | What it does |")
    yield "|---|---|--:|--:|--:|---|"
    for kind, _ in sorted((CLASSIC_TACTICS | TACTICS).items(), key=lambda entry: -entry[1]):
        ranks = (TACTICS.get(kind, ""), CLASSIC_TACTICS.get(kind, ""))
        cells = f"`{name_of(kind)}`", kind.layer.name.lower(), kind.stage, *ranks, kind.about
        yield f"| {' | '.join(map(str, cells))} |"


def _port(port: Port) -> str:
    facts = [", ".join(port.choices)] if port.choices else []
    if isfinite(port.minimum):
        top = f"to {port.maximum:g}" if isfinite(port.maximum) else "or more"
        facts.append(f"{port.minimum:g} {top}")
    if port.default not in (None, ""):
        facts.append(f"default {str(port.default).lower()}")
    return f"`{port.name}`: {port.about}" + (f" ({'; '.join(facts)})" if facts else "")


def traits() -> Iterator[str]:
    yield from ("# Traits", "")
    yield (
        "What each status, effect and command does. The arena, the bots, the audit and the page "
        "all read this table, and a game can "
        "[add rows](connecting.md#your-own-statuses-and-commands). "
        "A status that stops walking, attacking, casting or items is crowd control, and one that "
        "stops the first three counts as a stun."
    )
    yield from ("", "## Statuses", "", "| Id | Traits | Word | Look |", "|---|---|---|---|")
    for id, status in STATUSES.items():
        look = status.look.value + (f" `{status.colour}`" if status.name else "")
        yield f"| `{id}` | {_words(status.traits)} | {status.name} | {look} |"
    yield from ("", "## Effects", "")
    yield (
        "An effect with a `duration` also has the traits of the status that it leaves. The kind "
        "`status` leaves the one that its `status` names."
    )
    yield from ("", "| Kind | Traits | Status |", "|---|---|---|")
    for kind, effect in EFFECTS.items():
        leaves = effect.status and f"`{effect.status}`"
        yield f"| `{kind.value}` | {_words(effect.traits)} | {leaves} |"
    yield from ("", "## Commands", "", "| Kind | Traits | Stopped by |", "|---|---|---|")
    for verb, command in COMMANDS.items():
        yield f"| `{verb.value}` | {_words(command.traits)} | {_words(command.stopped_by)} |"
    for title, name in (("a status or an effect", "Trait"), ("a command", "CommandTrait")):
        yield from ("", f"## Traits of {title}", "", "| Trait | Means |", "|---|---|")
        yield from (f"| `{word}` | {about} |" for word, about in ENUMS[name].items())


def _words(members: Iterable[Enum]) -> str:
    return ", ".join(f"`{member.value}`" for member in members)


def files() -> dict[str, str]:
    """The reference pages and the protocol's schemas, by path."""
    made = {
        "parameters": parameters(),
        "leaves": leaves(),
        "tactics": tactics(),
        "traits": traits(),
    }
    pages = {f"docs/{name}.md": "\n".join(lines) for name, lines in made.items()}
    return pages | {f"docs/schemas/{name}": text for name, text in schemas().items()}
