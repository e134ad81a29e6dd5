"""XML as elements that know their line, read with limits and without entities."""

import re
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

from gankai.errors import InputError, Problem
from gankai.files import MAX_TEXT_BYTES

MAX_NESTING = 100
MAX_ELEMENTS = 20_000
MAX_ATTRIBUTES = 100
MAX_WORD = 2_000
"""Characters in a tag, an attribute's name or its value."""

# The text is decoded already, and editors leave blank lines above the declaration.
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*\?>", re.IGNORECASE)

# The first pattern that matches the line gives the fix.
_FIXES = (
    (r"^\s*```", "Remove the ``` lines that were pasted in with it."),
    (r"=\s*[\u2018\u2019\u201c\u201d]|[\u2019\u201d]\s*/?>", 'Use straight quotes: ".'),
    (r"<!--.*?--(?!>)", "Remove the -- inside the comment."),
    (r"&(?!(amp|lt|gt|quot|apos|#\w+);)", "Write & as &amp;."),
    (r'="[^"=>]*<', "Write < as &lt; inside quotes."),
    (r"[\u00a0\u200b\u3000\ufeff]", "Retype the line: it holds an invisible or a wide space."),
    (r"[\uff02\uff0f\uff1c-\uff1e]", "Retype the full-width signs as plain ones."),
    (r"\w\s*=\s*[\w{]", 'Put each value in quotes: name="value".'),
)
_GENERAL_FIX = "Check the brackets and quotes there, and that one <root> holds everything."


@dataclass
class Element:
    """One XML element, with the line on which it starts."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    text: str = ""
    """The first words that stand in it outside any child."""


def parse(text: str, file: str) -> Element:
    """The root element of `text`, which messages call `file`."""
    data = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text.lstrip("\ufeff"))
    encoded = data.encode("utf-8", "surrogatepass")
    if len(encoded) > MAX_TEXT_BYTES:
        cause = f"is larger than the limit of {MAX_TEXT_BYTES:,} bytes"
        raise InputError(Problem(cause, "Split it into several files.", file))
    return _Parser(file).parse(encoded)


class _Parser:
    def __init__(self, file: str) -> None:
        self._file = file
        self._open = [Element("", {}, 0)]
        self._count = 0
        self._expat = expat.ParserCreate("utf-8")
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = lambda _: self._open.pop()
        self._expat.CharacterDataHandler = self._words
        self._expat.StartDoctypeDeclHandler = lambda *_: self._refuse(
            "DOCTYPE and entity declarations are not supported", "Remove the <!DOCTYPE>."
        )

    def parse(self, data: bytes) -> Element:
        try:
            self._expat.Parse(data, True)
        except expat.ExpatError as error:
            reason = expat.ErrorString(error.code)
            line = data.split(b"\n")[error.lineno - 1 : error.lineno] or [b""]
            fix = self._fix(reason, line[0][:MAX_WORD].decode(errors="replace"))
            problem = Problem(
                f"is not valid XML: {reason}", fix, self._file, f"line {error.lineno}"
            )
            raise InputError(problem) from None
        return self._open[0].children[0]

    def _fix(self, reason: str, line: str) -> str:
        unclosed = self._open[-1]
        if reason == expat.errors.XML_ERROR_NO_ELEMENTS and not self._count:
            return 'Start with <root BTCPP_format="4">.'
        if reason in (expat.errors.XML_ERROR_TAG_MISMATCH, expat.errors.XML_ERROR_NO_ELEMENTS):
            return f"Close <{unclosed.tag[:60]}> of line {unclosed.line}."
        if reason == expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE:
            return "Give each attribute once."
        return next((fix for pattern, fix in _FIXES if re.search(pattern, line)), _GENERAL_FIX)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if len(self._open) > MAX_NESTING:
            self._refuse(f"nests deeper than the limit of {MAX_NESTING}", "Flatten the tree.")
        if self._count > MAX_ELEMENTS:
            cause = f"has more than the limit of {MAX_ELEMENTS:,} elements"
            self._refuse(cause, "Split it into several files.")
        if len(attributes) > MAX_ATTRIBUTES:
            cause = f"an element has more than the limit of {MAX_ATTRIBUTES} attributes"
            self._refuse(cause, "Split the node, or share entries with _autoremap.")
        if max(map(len, (tag, *attributes, *attributes.values()))) > MAX_WORD:
            cause = f"a name or value is longer than the limit of {MAX_WORD:,} characters"
            self._refuse(cause, "Shorten it.")
        stripped = {name: value.strip() for name, value in attributes.items()}
        element = Element(tag, stripped, self._expat.CurrentLineNumber)
        self._open[-1].children.append(element)
        self._open.append(element)

    def _words(self, text: str) -> None:
        element = self._open[-1]
        element.text = element.text or text.strip()

    def _refuse(self, cause: str, fix: str) -> NoReturn:
        raise InputError(Problem(cause, fix, self._file, f"line {self._expat.CurrentLineNumber}"))
