"""`gankai audit`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from gankai.cli import options
from gankai.cli.terminal import log, running_matches, show_result
from gankai.errors import InputError, Problem, suggest

if TYPE_CHECKING:
    from gankai.audit import AuditedMatch, AuditReport, Fault
    from gankai.viewer.links import ReplayLinks

_SUFFIX = ".replay"
_FOR_FRESH_MATCHES = {
    "games": "--games",
    "map_name": "--map",
    "seed": "--seed",
    "jobs": "--jobs",
    "minutes": "--minutes",
    "game": "--game",
    "drawn": "--drawn",
    "kits": "--kits",
    "heroes": "--hero",
    "replays": "--replays",
    "cluster": "--cluster",
    "results": "--results",
    "csv": "--csv",
    "report": "--report",
}


def audit(
    context: Context,
    subjects: Annotated[
        list[str] | None,
        Argument(
            metavar="[A [B] | REPLAY...]",
            help=f"Replays or folders of them, or up to two teams, each {options.SPEC_HELP}.",
        ),
    ] = None,
    games: Annotated[int, Option(min=1, max=100_000, metavar="N", help="Matches to play.")] = 10,
    game: options.GameSpec = None,
    drawn: options.Drawn = False,
    kits: options.Kits = False,
    map_name: options.MapName = None,
    heroes: options.Featured = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    minutes: options.Minutes = 60,
    content: options.Packs = None,
    replays: options.Replays = None,
    worst: Annotated[
        int, Option(min=0, max=10_000, metavar="N", help="Cases to list of each fault and team.")
    ] = 2,
    fault: Annotated[
        list[str] | None, Option(metavar="NAME", help="List only its cases. Repeat it for more.")
    ] = None,
    cluster: options.Cluster = None,
    results: options.Results = None,
    csv: options.Csv = None,
    report: options.Page = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Find what players hate in bots, in replays or in fresh matches."""
    from gankai.bots.params.profile import DEFAULT_PROFILE
    from gankai.cli.audit_tables import tables
    from gankai.cli.experiment import ExperimentCommand
    from gankai.lab.audit import audit_matches
    from gankai.viewer.links import ReplayLinks

    listed = [_fault(name) for name in fault or ()]
    names = subjects or [DEFAULT_PROFILE]
    links = ReplayLinks()
    if any(map(_names_replays, names)):
        _refuse_match_options(context)
        options.note_unused(content)
        matches = _audit_files([path for name in names for path in replays_in(Path(name))])
        show_result(_summary(matches, worst, listed, links), tables, json)
        return
    if len(names) > 2:
        cause = f"a match has two teams, and {len(names)} were named"
        raise InputError(Problem(cause, "Name one or two teams, or replay files."))
    fixture = options.fixture_of(
        game, map_name, heroes, content, minutes, a=names[0], b=names[-1], drawn=drawn, kits=kits
    )
    title = f"An audit of {' and '.join(names)}"

    def page() -> bytes:
        from gankai.lab.report.audit import audit_page

        return audit_page(title, summary, run, links.to)

    with ExperimentCommand(jobs, cluster, results, csv, report, force) as experiment:
        with experiment.run(title, games, replays=replays, page=page) as run:
            matches = audit_matches(fixture, games, seed=seed, run=run)
            summary = _summary(matches, worst, listed, links)
        show_result(summary, tables, json)


def _summary(
    matches: list["AuditedMatch"], worst: int, listed: list["Fault"], links: "ReplayLinks"
) -> "AuditReport":
    """With the `worst` cases of the `listed` faults, or of all, each linked if it has a replay."""
    from gankai.audit import summarise
    from gankai.lab.audit_text import case_clock

    summary = summarise(matches, worst)
    summary.worst[:] = [case for case in summary.worst if not listed or case.fault in listed]
    for case in summary.worst:
        if replay := summary.matches[case.match].replay:
            moment = f"t={case_clock(summary, case)}&hero={case.hero}"
            case.link = f"{links.to(replay)}#{moment}&fault={case.fault.value}"
    return summary


def _fault(name: str) -> "Fault":
    from gankai.audit import Fault

    try:
        return Fault("_".join(name.casefold().replace("-", " ").split()))
    except ValueError:
        fix = suggest(name, [fault.value for fault in Fault])
        raise InputError(Problem(f"there is no fault '{name}'", fix, place="--fault")) from None


def _names_replays(name: str) -> bool:
    """A profile's file is TOML, and a folder that shares a profile's name holds no replays."""
    path = Path(name)
    if path.suffix.lower() == _SUFFIX:
        return True
    if os.path.isdir(path):  # noqa: PTH112, since Path.is_dir raises on a name that is too long.
        return name != path.name or bool(_listed(path))
    return path.suffix.lower() != ".toml" and os.path.isfile(path)


def _listed(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() == _SUFFIX)


def replays_in(path: Path) -> list[Path]:
    """The replays in a folder, or the file itself. Raises InputError for a folder with none."""
    found = _listed(path) if os.path.isdir(path) else [path]  # noqa: PTH112
    if not found:
        raise InputError(Problem(f"holds no {_SUFFIX} file", "Name the files.", str(path)))
    return found


def _refuse_match_options(context: Context) -> None:
    for name, option in _FOR_FRESH_MATCHES.items():
        source = context.get_parameter_source(name)
        if source is not None and source.name == "COMMANDLINE":
            fix = "Leave it out, or name teams in place of replays."
            raise InputError(Problem("is for fresh matches only", fix, place=option))


def _audit_files(paths: list[Path]) -> list["AuditedMatch"]:
    from gankai.cli.progress import read_files
    from gankai.lab.audit import audit_file

    with running_matches():
        return read_files(paths, lambda path: audit_file(path, lambda it: log(f"warning: {it}")))
