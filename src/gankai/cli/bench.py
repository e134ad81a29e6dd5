"""`gankai bench`"""

from typing import Annotated

from typer import Option

from gankai.cli.options import Json, Minutes, Packs, Seed, pack_names
from gankai.cli.terminal import running_matches, show_result

_PARTS_HELP = "ticks, memory, growth, crowds, trees or uncompiled. Repeat it for more."


def bench(
    maps: Annotated[
        list[str] | None,
        Option("--map", metavar="MAP", help="Repeat it for more. Default: 5v5 and 10v10."),
    ] = None,
    only: Annotated[list[str] | None, Option(metavar="PART", help=_PARTS_HELP)] = None,
    team: Annotated[str, Option(metavar="SPEC", help="Who plays both sides.")] = "master",
    seed: Seed = 0,
    minutes: Minutes = 60,
    content: Packs = None,
    json: Json = False,
) -> None:
    """Measure the speed and memory of matches, and trees against other engines."""
    from gankai.cli.bench_report import report
    from gankai.cli.progress import spinner
    from gankai.lab import bench as lab
    from gankai.match.fixture import Fixture

    fixtures = [
        Fixture(a=team, b=team, map=name, packs=pack_names(content), minutes=minutes)
        for name in maps or ("5v5", "10v10")
    ]
    parts = [part.strip().casefold() for part in only or lab.PARTS]
    with running_matches(), spinner("Loading") as set_status:
        result = lab.bench(fixtures, seed, parts, set_status)
    show_result(result, report, json)
