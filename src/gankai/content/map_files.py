"""From a map's file to a whole, checked map."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import asdict, replace

from gankai.content import mirror, playable_map
from gankai.content.report import Report
from gankai.content.sheet_files import Sheets
from gankai.documents import Document, convert, fold
from gankai.game import Kind, Map, check
from gankai.game.check import Flaw


class _MapFile(Map, frozen=True, kw_only=True):
    mirror: bool = False
    """Whether the file lists only blue's half and the river."""


def read_map(
    document: Document, name: str, sheets: Sheets, report: Report, *, walk: bool = True
) -> Map:
    """The map, which is sound only if nothing was reported.

    `walk` also checks that every place can be reached, which takes building the map's routes.
    """
    fields = asdict(convert(document, _MapFile))
    mirrored = fields.pop("mirror")
    fields["name"] = fields["name"] or name
    written = _respelled(Map(**fields), sheets)
    report.locate(document, sheets.dangling(check.map_references(written)))
    if mirrored and (flaws := list(mirror.half_flaws(written))):
        flaws += [*check.map_flaws(written), *playable_map.piece_flaws(written, sheets.units)]
        report.locate(document, flaws)
        return written
    whole = mirror.whole(written) if mirrored else written
    flaws = list(_flaws(whole, sheets, walk=walk))
    # A flaw of a reflection repeats that of its original, unless the two halves overlap.
    report.locate(document, [flaw for flaw in flaws if _is_written(flaw, written)] or flaws)
    return whole


def _flaws(map: Map, sheets: Sheets, *, walk: bool) -> Iterator[Flaw]:
    general = [*_too_large(map), *check.map_flaws(map)]
    yield from general
    yield from playable_map.base_flaws(map)
    yield from playable_map.piece_flaws(map, sheets.units)
    if any(flaw.key_path[:1] in ((), ("bounds",), ("walls",)) for flaw in general):
        return
    radii = [(hero.radius, f"heroes.{id}") for id, hero in sheets.heroes.items()]
    radii += [(u.radius, f"units.{id}") for id, u in sheets.units.items() if u.kind is Kind.MINION]
    clearance, widest = max(radii, default=(0.0, "a walker"))
    in_walls = list(playable_map.ground_flaws(map, clearance, widest))
    yield from in_walls
    if walk and not general and not in_walls:
        yield from playable_map.reach_flaws(map, clearance)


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


def _respelled(map: Map, sheets: Sheets) -> Map:
    """The map with each id and lane's name as it is spelled where it is defined."""
    names = {fold(lane.name): lane.name.strip() for lane in reversed(map.lanes)}
    return replace(
        map,
        lanes=tuple(replace(lane, name=names[fold(lane.name)]) for lane in map.lanes),
        structures=tuple(
            replace(s, unit=sheets.spelled("units", s.unit), lane=names.get(fold(s.lane), s.lane))
            for s in map.structures
        ),
        camps=tuple(
            replace(
                camp,
                monsters=sheets.all_spelled("units", camp.monsters),
                buff=sheets.spelled("skills", camp.buff),
            )
            for camp in map.camps
        ),
    )
