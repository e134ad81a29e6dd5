"""Why the server refuses a message, in words that name the field."""

from enum import Enum

from gankai.errors import InputError
from gankai.server.messages import Error

_LONGEST = 1_000
_MOST_PROBLEMS = 5


class Code(Enum):
    MALFORMED = "malformed"
    INVALID = "invalid"
    UNKNOWN_TYPE = "unknown_type"
    OUT_OF_ORDER = "out_of_order"
    VERSION = "version"
    LIMIT = "limit"
    TIMEOUT = "timeout"
    FULL = "full"
    SHUTTING_DOWN = "shutting_down"
    INTERNAL = "internal"


_PASSING = (Code.TIMEOUT, Code.FULL, Code.SHUTTING_DOWN, Code.INTERNAL)
"""After these, the same `open` may well succeed on a new connection."""


class RefusedError(Exception):
    def __init__(self, code: Code, cause: str, field: str = "", *, fatal: bool = False) -> None:
        super().__init__(f"{field}: {cause}" if field else cause)
        self.code = code
        self.field = field
        self.fatal = fatal or code in _PASSING
        self.id: int | None = None
        """That of the message that was refused, if it could be read."""

    def message(self) -> Error:
        return Error(
            id=self.id,
            code=self.code.value,
            message=str(self)[:_LONGEST],
            fatal=self.fatal,
            field=self.field[:_LONGEST] or None,
            retry=self.code in _PASSING or None,
        )


def invalid(error: InputError, field: str = "") -> RefusedError:
    causes = (
        f"{problem.cause.rstrip('.')}. {problem.fix}".strip()
        for problem in error.problems[:_MOST_PROBLEMS]
    )
    return RefusedError(Code.INVALID, " ".join(causes), field)
