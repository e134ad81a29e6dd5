"""The recording of a match of any game. docs/replays.md describes the file."""

from gankai.replay.frames import Frame
from gankai.replay.reader import Replay
from gankai.replay.recorder import Recorder
from gankai.replay.schema import MatchInfo, RecordedDeath, RecordedResult, Score, Summary

__all__ = [
    "Frame",
    "MatchInfo",
    "RecordedDeath",
    "RecordedResult",
    "Recorder",
    "Replay",
    "Score",
    "Summary",
]
