"""Why the server refuses a message, in words that name the field."""

from enum import Enum

from gankai.errors import InputError
from gankai.server.messages import Error

_MAX_LENGTH = 1_000
_MAX_PROBLEMS = 5


class ErrorCode(Enum):
    """The `code` of an `error` message."""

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


_RETRYABLE = (ErrorCode.TIMEOUT, ErrorCode.FULL, ErrorCode.SHUTTING_DOWN, ErrorCode.INTERNAL)
"""After these, the same `open` may well succeed on a new connection."""


class RefusedError(Exception):
    """A message is refused because of `field`. If `fatal`, the connection ends too."""

    def __init__(
        self, code: ErrorCode, cause: str, field: str = "", *, fatal: bool = False
    ) -> None:
        super().__init__(f"{field}: {cause}" if field else cause)
        self.code = code
        self.field = field
        self.fatal = fatal or code in _RETRYABLE
        self.id: int | None = None
        """That of the message that was refused, if it could be read."""

    def message(self) -> Error:
        """The `error` message that tells the client of this refusal."""
        return Error(
            id=self.id,
            code=self.code.value,
            message=str(self)[:_MAX_LENGTH],
            fatal=self.fatal,
            field=self.field[:_MAX_LENGTH] or None,
            retry=self.code in _RETRYABLE or None,
        )


def invalid(error: InputError, field: str = "") -> RefusedError:
    """An InputError as a refusal with the code `invalid`."""
    causes = (
        f"{problem.cause.rstrip('.')}. {problem.fix}".strip()
        for problem in error.problems[:_MAX_PROBLEMS]
    )
    return RefusedError(ErrorCode.INVALID, " ".join(causes), field)
