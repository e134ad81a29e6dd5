"""Plays a server's recording again, to see whether the bots give the same commands."""

from collections import deque
from collections.abc import Sequence

from msgspec import Struct

from gankai.conform.view import moment
from gankai.errors import InputError
from gankai.game import Command
from gankai.replay import Replay
from gankai.server import messages, notes, to_wire
from gankai.server.library import Library
from gankai.server.refusals import RefusedError
from gankai.server.steering import Steering


class Rerun(Struct, kw_only=True):
    same: bool
    observations: int
    """Those that were answered alike, from the first on."""
    commands: int
    why_not: str = ""


def rerun(replay: Replay, library: Library) -> Rerun | None:
    """None for a replay that no server made."""
    waiting = deque(notes.notes_in(replay))
    if not (replay.exact and waiting and isinstance(began := waiting.popleft()[1], notes.Began)):
        return None
    outcome = Rerun(same=False, observations=0, commands=0)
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
    suspects = f"It was recorded by gankai {began.server}. Use that, with the server's --content."
    try:
        steering = Steering(opening, library)
        for frame in replay.frames():
            while waiting and waiting[0][0] <= outcome.observations:
                note = waiting.popleft()[1]
                if isinstance(note, notes.Reloaded):
                    suspects = "The server's packs were edited during the match."
                _heed(note, steering)
            given = frame.commands(replay.view)
            if _spelled(steering.bots.step(frame.observation())) != _spelled(given):
                outcome.why_not = f"The commands differ at {moment(frame.time)} s. {suspects}"
                return outcome
            outcome.observations += 1
            outcome.commands += len(given)
    except RefusedError as refusal:
        outcome.why_not = f"{str(refusal).rstrip('.')}. {suspects}"
        return outcome
    except InputError:
        raise
    except Exception as error:  # noqa: BLE001, since the findings may well say what caused it.
        outcome.why_not = f"The bots then failed with {type(error).__name__}: {error}"
        return outcome
    outcome.same = True
    return outcome


def _heed(note: notes.Note, steering: Steering) -> None:
    if isinstance(note, messages.Setting):
        steering.apply(note)


def _spelled(commands: Sequence[Command]) -> list[object]:
    return [to_wire.command(command) for command in commands]
