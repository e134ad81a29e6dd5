"""`gankai describe`"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from gankai.cli.audit import replays_in
from gankai.cli.options import Force, Json, Minutes, Seed, UnusedPacks, note_unused
from gankai.cli.terminal import log, open_replay, sanitize, show, show_json, write
from gankai.errors import InputError, Problem
from gankai.output_kinds import DESCRIPTION, JSON_DESCRIPTION, REPLAY
from gankai.outputs import Outputs
from gankai.text import counted

if TYPE_CHECKING:
    from gankai.describe import Describer, Disagreement, Learned

DISAGREEMENTS_FOUND = 3

_MOST_UNSEEN = 12
"""Printed. The file and `--json` list them all."""


def describe(
    files: Annotated[
        list[Path] | None,
        Argument(metavar="[REPLAYS]...", help="Recordings of one game, or folders of them."),
    ] = None,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write the description, or the mended one. Default: print it."),
    ] = None,
    against: Annotated[
        Path | None, Option(metavar="FILE", help="List where this description is wrong.")
    ] = None,
    game: Annotated[
        str | None,
        Option(metavar="py:MODULE:FACTORY", help="Play your game to learn it, and describe that."),
    ] = None,
    matches: Annotated[
        int, Option(min=1, max=1000, metavar="N", help="With --game, the most to play.")
    ] = 20,
    minutes: Minutes = 20,
    seed: Seed = 0,
    record: Annotated[
        Path | None, Option(metavar="DIR", help="With --game, keep each match's replay there.")
    ] = None,
    content: UnusedPacks = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Write a game's description from recordings of it, or find where one is wrong."""
    # Its fits are small, and numpy's threads would spend longer in waiting than in working.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from gankai.describe import Describer
    from gankai.game.description_file import load_description

    note_unused(content)
    paths = list(dict.fromkeys(path for name in files or () for path in replays_in(name)))
    _check_options(paths, out, against, game, record)
    stated = load_description(against) if against else None
    outputs = Outputs(force)
    texts: list[bytes] = []
    as_json = against is not None and against.suffix.casefold() == ".json"
    outputs.add("--out", out, JSON_DESCRIPTION if as_json else DESCRIPTION, lambda: texts[0])
    for number in range(seed, seed + matches) if record else ():
        outputs.add("--record", record and record / f"explore-{number}.replay", REPLAY)
    if record:
        _make_folder(record)
    outputs.check([*paths, *([against] if against else [])])

    describer = Describer()
    _read(describer, paths)
    if game is not None:
        _explore(describer, game, matches, minutes, seed, record)
    learned = describer.learned()

    if against is None or stated is None:
        from gankai.describe import description_text

        texts.append(description_text(learned).encode())
        if out is None and not json:
            write(texts)
            return
        _report(learned, None, json)
        outputs.write(log)
        return

    from gankai.describe import disagreements
    from gankai.describe.mending import mended_text

    found = disagreements(stated, learned)
    _report(learned, found, json)
    if out is not None:
        text, left = mended_text(against, stated, found)
        texts.append(text.encode())
        outputs.write(log)
        for one in left:
            log(f"note: {one.key} is left as it was, since the change would contradict the rest")
    if found:
        raise Exit(DISAGREEMENTS_FOUND)


def _check_options(
    paths: list[Path], out: Path | None, against: Path | None, game: str | None, record: Path | None
) -> None:
    if not paths and game is None:
        fix = "Name some replays, or a game to play with --game py:MODULE:FACTORY."
        raise InputError(Problem("there is nothing to learn from", fix))
    if record is not None and game is None:
        raise InputError(Problem("is for --game only", "Leave it out.", place="--record"))
    suffix = against.suffix.casefold() if against else ".toml"
    if out is not None and suffix in (".toml", ".json") and out.suffix.casefold() != suffix:
        cause = f"would hold {suffix[1:].upper()}"
        raise InputError(Problem(cause, f"End its name with {suffix}.", str(out), "--out"))


def _make_folder(folder: Path) -> None:
    from gankai.files import write_error

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(folder, error) from None


def _read(describer: "Describer", paths: list[Path]) -> None:
    from gankai.cli.progress import read_files

    if paths:
        read_files(paths, lambda path: describer.add(open_replay(path)))


def _explore(
    describer: "Describer", game: str, matches: int, minutes: float, seed: int, record: Path | None
) -> None:
    from gankai.describe import explore
    from gankai.match.custom_game import CustomGame
    from gankai.match.runner import check_minutes

    check_minutes(minutes, "--minutes")
    played = explore(
        CustomGame(game).make(),
        describer,
        matches=matches,
        minutes=minutes,
        seed=seed,
        folder=record,
    )
    for number, match in enumerate(played, 1):
        values = f"{match.values:,} values, {match.new_values:,} new"
        log(f"Match {number} of at most {matches}: {values}")


def _report(learned: "Learned", found: "list[Disagreement] | None", json: bool) -> None:
    from gankai.describe.writing import dotted

    sheets = {table: len(learned.names(table)) for table in ("heroes", "units", "skills", "items")}
    unseen = {dotted(key): why for key, why in learned.unseen.items()}
    if json:
        totals = {"recordings": learned.recordings, "seconds": round(learned.seconds, 3)}
        show_json({**totals, "sheets": sheets, "unseen": unseen, "disagreements": found})
        return
    recordings = counted(learned.recordings, "recording", "recordings")
    counts = ", ".join(f"{table} {count}" for table, count in sheets.items())
    lines = _unseen_lines(unseen) if found is None else _disagreement_lines(found)
    show(f"{recordings}, {learned.seconds / 60:,.0f} minutes: {counts}", *map(sanitize, lines))


def _unseen_lines(unseen: dict[str, str]) -> Iterator[str]:
    yield "Left out:"
    yield from (f"  {key}: {why}" for key, why in list(unseen.items())[:_MOST_UNSEEN])
    if len(unseen) > _MOST_UNSEEN:
        yield f"  and {len(unseen) - _MOST_UNSEEN} more, listed at the end of the file"


def _disagreement_lines(found: "list[Disagreement]") -> Iterator[str]:
    from gankai.describe.writing import toml_value

    for one in found:
        if one.stated is None:
            yield f"{one.key}: {one.evidence}"
        else:
            stated, seen = toml_value(one.stated), toml_value(one.seen)
            yield f"{one.key}: stated {stated}, seen {seen} ({one.evidence})"
    yield f"{len(found) or 'No'} disagreement{'' if len(found) == 1 else 's'} found."
