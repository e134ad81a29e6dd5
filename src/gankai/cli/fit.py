"""`gankai fit`"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option, Typer

from gankai.cli.audit import replays_in
from gankai.cli.options import GameSpec, Jobs, Json, MapName, Packs, Seed, pack_names
from gankai.cli.terminal import playing, say, show, show_json
from gankai.errors import InputError, Problem

if TYPE_CHECKING:
    from gankai.bots.jobs.model import Fit
    from gankai.lab.fitting.chance import Calibration
    from gankai.lab.fitting.level import Accuracy

app = Typer(
    help="Fit the models behind the warm match and the takeover.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_T = TypeVar("_T")
_Keep = Callable[["Fit", "Calibration | Accuracy", str], None]

Out = Annotated[Path, Option(metavar="PACK", help="The pack's folder, to write models/ in.")]
Games = Annotated[
    int | None, Option(min=5, max=100_000, metavar="N", help="Matches of bots to fit it on.")
]
Plot = Annotated[Path | None, Option(metavar="FILE", help="Draw its check: .png, .svg or .pdf.")]

_USUAL_GAMES = {"chance": 200, "level": 100}


@app.command()
def chance(
    out: Out,
    replays: Annotated[
        list[Path] | None,
        Argument(metavar="[REPLAY...]", help="Replays or folders of them. Otherwise bots play."),
    ] = None,
    games: Games = None,
    game: GameSpec = None,
    map_name: MapName = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    content: Packs = None,
    plot: Plot = None,
    json: Json = False,
) -> None:
    """Fit a team's chance of winning, and check its calibration."""
    from gankai.cli.progress import games_bar
    from gankai.lab.fitting.chance import fit_chance, play_course, read_course
    from gankai.lab.fitting.sources import gather
    from gankai.match.fixture import Fixture

    with _keeping("chance", out, plot) as keep:
        if replays:
            _refuse({"--games": games, "--game": game, "--map": map_name})
            found = _read([file for path in replays for file in replays_in(path)], read_course)
        else:
            games = games or _USUAL_GAMES["chance"]
            fixture = Fixture(game=game, map=map_name, packs=pack_names(content))
            with games_bar(games, scored=False) as played:
                found = gather(fixture, games, play_course, seed, jobs, played)
        fit, report = fit_chance(found)
        keep(fit, report, "replays" if replays else "matches of bots")
    if left_out := len(found) - report.matches:
        say(f"note: {left_out} of {len(found)} matches have no winner, and were left out")
    if json:
        show_json(report)
        return
    show(
        f"Brier score {report.brier:.3f} over {report.matches} matches, each held out of its fit",
        f"From structures alone {report.brier_from_structures:.3f}. Always saying 50% scores 0.250",
        "",
        " Said    Won   Moments",
        *(f"{one.said:5.0%}  {one.won:5.0%}  {one.moments:8,}" for one in report.bins),
    )


@app.command()
def level(
    out: Out,
    table: Annotated[
        Path | None,
        Argument(metavar="[CSV]", help="Columns replay, hero and skill. Otherwise bots play."),
    ] = None,
    games: Games = None,
    game: GameSpec = None,
    map_name: MapName = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    content: Packs = None,
    plot: Plot = None,
    json: Json = False,
) -> None:
    """Fit a player's level to what an onlooker sees, and check its accuracy."""
    from gankai.cli.progress import games_bar
    from gankai.lab.fitting.known_levels import read_known_levels
    from gankai.lab.fitting.level import CLOSE, MINUTES, fit_level, play_samples, read_samples
    from gankai.lab.fitting.sources import gather
    from gankai.match.fixture import Fixture

    with _keeping("level", out, plot) as keep:
        if table:
            _refuse({"--games": games, "--game": game, "--map": map_name})
            skills = read_known_levels(table)
            found = _read(list(skills), lambda path: read_samples(path, skills[path]))
        else:
            games = games or _USUAL_GAMES["level"]
            fixture = Fixture(game=game, map=map_name, packs=pack_names(content), minutes=MINUTES)
            with games_bar(games, scored=False) as played:
                found = gather(fixture, games, play_samples, seed, jobs, played)
        fit, report = fit_level(found)
        keep(fit, report, "replays" if table else "matches of bots")
    if json:
        show_json(report)
        return
    show(
        f"{report.close:.0%} of {report.samples:,} estimates are within {CLOSE} of the true skill",
        f"The mean error is {report.error:.3f}, over {report.matches} matches, each held out",
        "",
        *(f"{name:10} {weight:+.3f}" for name, weight in report.weights.items()),
    )


@contextmanager
def _keeping(name: str, pack: Path, picture: Path | None) -> Iterator[_Keep]:
    """A file that cannot be written fails now, and not after all the games."""
    from msgspec.structs import replace

    from gankai.files import atomic_write, make_folder
    from gankai.lab.fitting.plots import plot
    from gankai.lab.fitting.regression import as_toml
    from gankai.lab.ladder_plot import plot_format

    format_name = plot_format(picture) if picture else ""
    path = pack / "models" / f"{name}.toml"
    with ExitStack() as stack:
        drawing = picture and stack.enter_context(atomic_write(picture))
        make_folder(path.parent)
        file = stack.enter_context(atomic_write(path))

        def keep(fit: "Fit", report: "Calibration | Accuracy", source: str) -> None:
            file.write(as_toml(replace(fit, fitted_on=f"{report.matches} {source}")).encode())
            if drawing:
                plot(report, drawing, format_name)

        with playing():
            yield keep
    say(f"The model is in {path}. Play with it by adding --content {pack}")


def _read(paths: Sequence[Path], read: Callable[[Path], _T]) -> list[_T]:
    from gankai.cli.progress import games_bar

    found = []
    with games_bar(len(paths), scored=False) as played:
        for path in paths:
            found.append(read(path))
            played()
    return found


def _refuse(options: dict[str, object]) -> None:
    for option, value in options.items():
        if value is not None:
            fix = "Leave it out, or name no replays."
            raise InputError(Problem("is for fresh matches only", fix, place=option))
