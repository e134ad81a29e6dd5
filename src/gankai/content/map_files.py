"""From a map's file to a whole, checked map."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import asdict, replace

from gankai.content import map_checks, mirror
from gankai.content.layout import is_built_in
from gankai.content.rules import Rules
from gankai.content.sheet_files import Sheets
from gankai.documents import Document, convert, fold
from gankai.errors import ProblemList
from gankai.game import Kind, Map, check
from gankai.game.check import Flaw


class MapFile(Map, frozen=True, kw_only=True):
    """A map as its file gives it, before mirroring."""

    mirror: bool = False
    """Whether the file lists only blue's half and the river."""
    rules: Rules | None = None
    """Those that differ on this map."""


def rules_table(document: Document) -> Document | None:
    """The `[rules]` of a map's file, as a document of its own."""
    tables = {key: value for key, value in document.data.items() if fold(key) == "rules"}
    return Document(tables, document.sources) if tables else None


def read_map(
    document: Document, name: str, sheets: Sheets, report: ProblemList, *, walk: bool = True
) -> Map:
    """Converts and checks a map. The result is valid only if nothing was reported.

    `walk` also checks that every place can be reached, which takes building the map's routes.
    """
    ground = {key: value for key, value in document.data.items() if fold(key) != "rules"}
    fields = asdict(convert(Document(ground, document.sources), MapFile))
    del fields["rules"]
    mirrored = fields.pop("mirror")
    fields["name"] = fields["name"] or name
    written = _with_canonical_ids(Map(**fields), sheets)
    report.extend(document.locate(sheets.dangling(check.map_references(written))))
    if mirrored and (flaws := list(mirror.half_flaws(written))):
        flaws += [*check.map_flaws(written), *map_checks.unit_flaws(written, sheets.units)]
        report.extend(document.locate(flaws))
        return written
    whole = mirror.full_map(written) if mirrored else written
    general = [*_too_large(whole), *check.map_flaws(whole)]
    flaws = [*general, *map_checks.base_flaws(whole)]
    flaws += map_checks.unit_flaws(whole, sheets.units)
    if not any(flaw.key_path[:1] in ((), ("bounds",), ("walls",)) for flaw in general):
        clearance, walker = _widest(sheets)
        blocked = list(map_checks.ground_flaws(whole, clearance, ".".join(walker)))
        if walk and not general and not blocked:
            blocked += map_checks.reach_flaws(whole, clearance)
        too_wide = Flaw((*walker, "radius"), f"is too wide for the map {name}", "Make it smaller.")
        ours = all(is_built_in(source.name) for source in document.sources)
        # The user cannot mend a built-in map, and the sheet is what changed.
        if blocked and ours and not is_built_in(sheets.problem(too_wide).file):
            report.add(sheets.problem(too_wide))
        else:
            flaws += blocked
    # A flaw of a reflection repeats that of its original, unless the two halves overlap.
    report.extend(document.locate([flaw for flaw in flaws if _is_written(flaw, written)] or flaws))
    return whole


def _widest(sheets: Sheets) -> tuple[float, tuple[str, str]]:
    """The radius of the widest hero or minion, and its table and id."""
    radii = [(hero.radius, ("heroes", id)) for id, hero in sheets.heroes.items()]
    radii += [(u.radius, ("units", id)) for id, u in sheets.units.items() if u.kind is Kind.MINION]
    return max(radii, default=(0.0, ("heroes", "")))


def _too_large(map: Map) -> Iterator[Flaw]:
    """Mirroring doubles every list, and replays and messages hold a map to the same limits."""
    try:
        msgspec.json.decode(msgspec.json.encode(map), type=Map)
    except msgspec.ValidationError as error:
        limit, _, place = str(error).partition(" - at ")
        cause = f"{place.replace('$.', '')} has more than {limit.split()[-1]} items once mirrored"
        yield Flaw((), cause, "List at most half as many.")


def _is_written(flaw: Flaw, written: Map) -> bool:
    match flaw.key_path:
        case (str(key), int(at), *_):
            return at < len(getattr(written, key))
    return True


def _with_canonical_ids(map: Map, sheets: Sheets) -> Map:
    """The map with each id and name as it is spelled where it is defined."""
    names = {fold(lane.name): lane.name.strip() for lane in reversed(map.lanes)}
    called = {fold(it.name): it.name.strip() for it in reversed(map.structures)}
    return replace(
        map,
        lanes=tuple(replace(lane, name=names[fold(lane.name)]) for lane in map.lanes),
        structures=tuple(
            replace(
                s,
                unit=sheets.canonical_id("units", s.unit),
                lane=names.get(fold(s.lane), s.lane),
                name=called[fold(s.name)],
                protected_by=s.protected_by
                and tuple(called.get(fold(name), name) for name in s.protected_by),
            )
            for s in map.structures
        ),
        camps=tuple(
            replace(
                camp,
                monsters=sheets.canonical_ids("units", camp.monsters),
                buff=sheets.canonical_id("skills", camp.buff),
            )
            for camp in map.camps
        ),
        pickups=tuple(replace(p, unit=sheets.canonical_id("units", p.unit)) for p in map.pickups),
        capture_points=tuple(
            replace(p, unit=sheets.canonical_id("units", p.unit)) for p in map.capture_points
        ),
    )
