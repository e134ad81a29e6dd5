"""Plays a server's recording again, to see whether the bots give the same commands."""

from collections import deque
from collections.abc import Sequence

from msgspec import Struct

from gankai.conform.view import format_time
from gankai.errors import InputError
from gankai.game import Command
from gankai.replay import Replay
from gankai.server import messages, notes, to_wire
from gankai.server.configured_bots import ConfiguredBots
from gankai.server.library import ProfileLibrary
from gankai.server.refusals import RefusedError


class RerunResult(Struct, kw_only=True):
    """Whether new bots, given the recorded observations, gave the recorded commands."""

    same: bool
    observations: int
    """How many got the same commands, before any difference."""
    commands: int
    why_not: str = ""


def rerun(replay: Replay, library: ProfileLibrary) -> RerunResult | None:
    """Feeds a server's recording to new bots. None for a replay that no server made."""
    waiting = deque(notes.notes_in(replay))
    if not (replay.exact and waiting and isinstance(began := waiting.popleft()[1], notes.Began)):
        return None
    outcome = RerunResult(same=False, observations=0, commands=0)
    opening = messages.Open(
        version=messages.VERSION,
        description=replay.description,
        team=replay.view,
        seed=replay.info.seed,
        # The header names the profile that was the default on that day.
        profile=began.profile or getattr(replay.info, replay.view.value, None),
        seat=began.seat,
        resume=began.resume,
    )
    hint = f"It was recorded by gankai {began.server}. Use that, with the server's --content."
    try:
        configured = ConfiguredBots(opening, library)
        for frame in replay.frames():
            while waiting and waiting[0][0] <= outcome.observations:
                note = waiting.popleft()[1]
                if isinstance(note, notes.Reloaded):
                    hint = "The server's packs were edited during the match."
                elif isinstance(note, messages.Setting):
                    configured.apply(note)
            given = frame.commands(replay.view)
            if _on_the_wire(configured.bots.step(frame.observation())) != _on_the_wire(given):
                outcome.why_not = f"The commands differ at {format_time(frame.time)} s. {hint}"
                return outcome
            outcome.observations += 1
            outcome.commands += len(given)
    except RefusedError as refusal:
        outcome.why_not = f"{str(refusal).rstrip('.')}. {hint}"
        return outcome
    except InputError:
        raise
    except Exception as error:  # noqa: BLE001, since the findings may well say what caused it.
        outcome.why_not = f"The bots then failed with {type(error).__name__}: {error}"
        return outcome
    outcome.same = True
    return outcome


def _on_the_wire(commands: Sequence[Command]) -> list[object]:
    return [to_wire.command(command) for command in commands]
