"""`gankai init`"""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from gankai.cli.options import Force, Packs
from gankai.cli.terminal import sanitize, show

_NEXT = {
    "check {}": "find mistakes",
    "test {}": "play its situations",
    "view --content {}": "play against it, and edit while you play",
    "duel bold master --hero marlo --content {}": "learn whether its profile is better",
}


def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder, or a pack.")],
    content: Packs = None,
    force: Force = False,
) -> None:
    """Start a content pack: a hero, its build and tree, a profile and a situation.

    In a pack that exists, it only renews the JSON Schemas and the Groot2 project.
    """
    from gankai.lab.starter.init import init as write_pack

    new, written = write_pack(folder, content or (), force=force)
    show(*(f"wrote {sanitize(str(path))}" for path in written))
    if new:
        steps = {f"gankai {it.format(shlex.quote(str(folder)))}": why for it, why in _NEXT.items()}
        width = max(map(len, steps))
        show("", "Next:", *(sanitize(f"  {it:{width}}  # {why}") for it, why in steps.items()))
