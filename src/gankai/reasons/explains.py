"""What a controller offers when it can say why."""

from typing import Protocol, runtime_checkable

from gankai.reasons.record import Reason


@runtime_checkable
class Explains(Protocol):
    """A controller that records its reasons while someone listens."""

    def listen(self, on: bool) -> None:
        """Start or stop recording. Neither may change a decision."""

    def take_reasons(self) -> list[Reason]:
        """The reasons recorded since the last call, oldest first."""
