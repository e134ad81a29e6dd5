"""The frame of a report, and its tables. Cells are HTML, so callers escape what a user wrote."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path


def document(title: str, sections: Iterable[str]) -> bytes:
    """A whole page, with its style inline, as UTF-8."""
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    head = (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{style}</style>"
    )
    parts = [head, "<main>", f"<h1>{escape(title)}</h1>", *sections, "</main></html>\n"]
    return "\n".join(parts).encode(errors="replace")


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "") -> str:
    """A table of cells that are HTML already. `kind` is a class of report.css."""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "\n".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    classes = f"table {kind}".strip()
    return f'<div class="{classes}"><table><tr>{head}</tr>\n{body}</table></div>'


def link(address: str, text: str) -> str:
    """A link, with its address and its text escaped."""
    return f'<a href="{escape(address)}">{escape(text)}</a>'
