"""Typed ports: how a node declares its settings, and reads and writes them as it runs."""
# mypyc: compile

import re
from math import inf, isfinite
from typing import Final, cast, final

from gankai.errors import InputError, Problem, suggest

Value = str | int | float | bool

_WHOLE: Final = re.compile(r"[+-]?[0-9]{1,15}")
_DECIMAL: Final = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
_FLAGS: Final = {"true": True, "1": True, "false": False, "0": False}
_LONGEST_QUOTE: Final = 60


def quote(value: object) -> str:
    """A user's value for a message: short, and with control characters spelled out."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


@final
class Port:
    """A node's setting, which is an attribute in XML. An input with no default is required."""

    def __init__(
        self,
        name: str,
        kind: type,
        about: str,
        default: Value | None = None,
        choices: tuple[str, ...] = (),
        *,
        minimum: float = -inf,
        maximum: float = inf,
        output: bool = False,
    ) -> None:
        if kind not in (str, int, float, bool):
            raise TypeError(f"port {name!r}: the kind is str, int, float or bool, not {kind!r}")
        if name.casefold() in ("name", "id") or not name.isidentifier() or name.startswith("_"):
            raise ValueError(
                f"port {name!r}: use a word other than 'name' and 'ID', with no _ first"
            )
        self.name = name
        self.kind = kind
        self.about = about
        self.choices = choices
        self.minimum = minimum
        self.maximum = maximum
        self.output = output
        self.default: Value | None = None
        if default is not None:
            self.default = self.convert(default)

    def convert(self, value: Value, file: str = "", place: str = "") -> Value:
        """`value` as this port's kind. One that does not fit raises `InputError`."""
        converted = self._parse(value)
        if converted is None:
            cause = f"port '{self.name}' cannot be {quote(value)}"
            raise InputError(Problem(cause, self.advice(str(value)), file, place))
        return converted

    def advice(self, given: str = "") -> str:
        """A sentence that says what to write."""
        if self.choices:
            return suggest(given, self.choices)
        if self.kind is str:
            return "Write a text."
        if self.kind is bool:
            return "Write true or false."
        example = " such as 2.5" if self.minimum <= 2.5 <= self.maximum else ""
        wanted = "a whole number" if self.kind is int else f"a number{example}"
        if self.minimum > -inf:
            wanted += f", at least {self.minimum:g}"
        if self.maximum < inf:
            wanted += f", at most {self.maximum:g}"
        return f"Write {wanted}."

    def _parse(self, value: Value) -> Value | None:
        text = str(value).lower() if isinstance(value, bool) else str(value)
        if self.kind is bool:
            return _FLAGS.get(text.casefold())
        if self.kind is str:
            for choice in self.choices:
                if choice.casefold() == text.casefold():
                    return choice
            return None if self.choices else text
        if not _DECIMAL.fullmatch(text):
            return None
        number = float(text)
        if not isfinite(number) or number < self.minimum or number > self.maximum:
            return None
        if self.kind is float:
            return number
        return int(number) if _WHOLE.fullmatch(text.removesuffix(".0")) else None


@final
class BlackboardEntry:
    """One value on a blackboard. Remapped names share one entry, so a tick looks nothing up."""

    def __init__(self, key: str, value: Value | None = None) -> None:
        self.key = key
        self.value = value


class PortBinding:
    """One port of one node, tied to its literal or to a blackboard entry."""

    def __init__(self, port: Port, entry: BlackboardEntry, file: str, line: int) -> None:
        self.port = port
        self.entry = entry
        self.file = file
        self.line = line
        # A value is checked when it changes, not each time that it is read.
        self._seen: object = self
        self._checked: object = None

    def is_set(self) -> bool:
        """Whether `get` has a value to give: false only for an entry that is not written yet."""
        return self.entry.value is not None

    def read(self) -> object:
        """The value, converted to the port's kind. Raises InputError if it is unset or invalid."""
        value: object = self.entry.value
        if value is not self._seen:
            self._checked = self._check()
            self._seen = value
        return self._checked

    def write(self, value: Value) -> None:
        """Stores the value in the entry. Raises TypeError unless the port is an output."""
        if not self.port.output:
            raise TypeError(f"port {self.port.name!r} is an input; declare it with output=True")
        self.entry.value = value

    def _check(self) -> Value:
        value = self.entry.value
        place = f"line {self.line}"
        if value is None:
            cause = f"port '{self.port.name}' reads {quote(self.entry.key)} before it is written"
            fix = "Put the node that writes this entry earlier in the tree."
            raise InputError(Problem(cause, fix, self.file, place))
        return self.port.convert(value, self.file, place)


@final
class Text(PortBinding):
    """A behaviour tree node's `str` port."""

    def get(self) -> str:
        """The port's current text."""
        return cast(str, self.read())

    def set(self, value: str) -> None:
        """Writes the text to an output port."""
        self.write(value)


@final
class Number(PortBinding):
    """A behaviour tree node's `float` port."""

    def get(self) -> float:
        """The port's current number."""
        return cast(float, self.read())

    def set(self, value: float) -> None:
        """Writes the number to an output port."""
        self.write(float(value))


@final
class Integer(PortBinding):
    """A behaviour tree node's `int` port."""

    def get(self) -> int:
        """The port's current integer."""
        return cast(int, self.read())

    def set(self, value: int) -> None:
        """Writes the integer to an output port."""
        self.write(value)


@final
class Flag(PortBinding):
    """A behaviour tree node's `bool` port."""

    def get(self) -> bool:
        """Whether the port is true now."""
        return cast(bool, self.read())

    def set(self, value: bool) -> None:
        """Writes true or false to an output port."""
        self.write(value)


@final
class Ports:
    """The ports of one node, which it takes once in `__init__` and keeps."""

    def __init__(
        self, bound: dict[str, tuple[Port, BlackboardEntry]], file: str, line: int
    ) -> None:
        self._bound = bound
        self.file = file
        self.line = line

    def text(self, name: str) -> Text:
        """The `str` port with that name."""
        port, entry = self._find(name, str)
        return Text(port, entry, self.file, self.line)

    def number(self, name: str) -> Number:
        """The `float` port with that name."""
        port, entry = self._find(name, float)
        return Number(port, entry, self.file, self.line)

    def integer(self, name: str) -> Integer:
        """The `int` port with that name."""
        port, entry = self._find(name, int)
        return Integer(port, entry, self.file, self.line)

    def flag(self, name: str) -> Flag:
        """The `bool` port with that name."""
        port, entry = self._find(name, bool)
        return Flag(port, entry, self.file, self.line)

    def _find(self, name: str, kind: type) -> tuple[Port, BlackboardEntry]:
        if name not in self._bound or self._bound[name][0].kind is not kind:
            raise TypeError(f"the leaf's `ports` declare no {kind.__name__} port {name!r}")
        return self._bound[name]
