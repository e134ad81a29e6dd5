"""Puts a page's modules, styles and data into one HTML file that asks for nothing else."""

import hashlib
import html
import posixpath
import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from gankai.replay.blocks import to_json
from gankai.viewer.described import spelled_out

_IMPORT = re.compile(r'^((?:import|export|\})[^"\n]* from )"(\.[^"]+)";$', re.MULTILINE)
_ICON = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>"
    "<path d='M0 0L16 5L5 16Z' fill='%233d9bff'/><path d='M24 24L8 19L19 8Z' fill='%23ff5a52'/>"
    "</svg>"
)

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="data:image/svg+xml,{icon}">
<style nonce="{nonce}">{styles}</style>
<script type="importmap" nonce="{nonce}">{modules}</script>
<script type="module" nonce="{nonce}">import "gankai/{entry}";</script>
</head>
<body>
<div id="app"><noscript>This page needs JavaScript.</noscript></div>
<script type="application/json" id="start">{start}</script>
<script type="application/octet-stream" id="blocks">{blocks}</script>
</body>
</html>
"""


def page(
    entry: str,
    styles: Sequence[str],
    title: str,
    start: object,
    *,
    blocks: bytes = b"",
    served: bool = False,
) -> bytes:
    """The page that the module `entry` runs, which is given `start`.

    Only one that is `served` may talk to a server, and then only to its own.
    """
    # In a script element only `<` means anything, and JSON has another way to write it.
    data = to_json(spelled_out(start)).replace(b"<", b"\\u003c")
    # The data cannot hold its own hash, and the same replay always gives the same file.
    nonce = hashlib.sha256(data).hexdigest()[:32]
    policy = (
        f"default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return _PAGE.format(
        policy=policy + ("; connect-src 'self'" if served else ""),
        title=html.escape(title),
        icon=html.escape(_ICON),
        nonce=nonce,
        styles="".join(_source(f"styles/{name}.css") for name in ("base", *styles)),
        modules=_import_map(entry),
        entry=entry,
        start=data.decode(),
        blocks=b64encode(blocks).decode(),
    ).encode(errors="replace")


@cache
def _import_map(entry: str) -> str:
    """The entry and all that it imports, as `data:` addresses.

    A relative import means nothing from such an address, so each becomes a name in the map.
    """
    addresses: dict[str, str] = {}

    def add(path: str) -> str:
        def rename(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
            return f'{found[1]}"{add(imported)}";'

        name = f"gankai/{path}"
        if name not in addresses:
            addresses[name] = ""
            text = f"{_IMPORT.sub(rename, _source(path))}//# sourceURL={name}\n"
            addresses[name] = f"data:text/javascript;base64,{b64encode(text.encode()).decode()}"
        return name

    add(entry)
    return to_json({"imports": addresses}).decode()


def _source(path: str) -> str:
    return (files("gankai.viewer") / "web" / path).read_text(encoding="utf-8")
