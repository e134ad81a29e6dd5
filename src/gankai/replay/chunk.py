"""A few seconds of a match on their way to the file."""

import math
from collections.abc import Sequence

from gankai.game import Command, Observation, Player
from gankai.replay import blocks, limits
from gankai.replay.frames import FramesWriter
from gankai.replay.playback import max_step
from gankai.replay.reasons import Outlines, ReasonsWriter
from gankai.replay.schema import Header, RecordedDeath, Score, Speaker, StoredOutline, Summary

SECONDS = 10.0
_MAX_LOAD = limits.MEGABYTE // 4
"""A load at which a chunk ends early, to stay well within what readers accept."""


class Chunk:
    """Collects up to `SECONDS` of frames and reasons, and packs them into blocks."""

    def __init__(self, header: Header, outlines: Outlines, number: int, offset: int) -> None:
        self.number = number
        self.offset = offset
        """Where in the file it belongs."""
        self.frames = FramesWriter(header.length_steps, header.amount_steps, header.exact)
        self.reasons = ReasonsWriter(outlines, header.length_steps)
        self.deaths: list[RecordedDeath] = []
        self.damage: dict[int, float] = {}
        self.notes: list[tuple[int, str]] = []
        self._outlines = outlines
        self._outlines_written = len(outlines.known)
        self._start = math.nan
        self._end = self._latest = -math.inf
        self._max_step = max_step(header.description.tick)
        self._players: Sequence[Player] = ()

    def has_room_at(self, time: float) -> bool:
        """Whether a frame at `time`, in seconds, may still join this chunk."""
        return self.frames.count == 0 or (
            abs(time - self._start) < SECONDS - 1e-6
            and abs(time - self._latest) <= self._max_step
            and self.frames.count < limits.FRAMES
            and max(self.frames.section.load, self.reasons.section.load) < _MAX_LOAD
        )

    def add(
        self, widest: Observation, seen: list[Observation | None], given: list[Sequence[Command]]
    ) -> None:
        """Adds one tick's views and commands. `widest` is the view that shows the most."""
        if self.frames.count == 0:
            self._start = self._end = widest.time
        self.frames.add(seen, given)
        self._end = max(self._end, widest.time)
        self._latest = widest.time
        self._players = widest.players

    def pack(self) -> bytes:
        """The summary comes last: a reader that has it has the whole chunk."""
        parts = []
        for outline in self._outlines.known[self._outlines_written :]:
            nodes = [(node.parent, node.tag, node.name, node.ports) for node in outline.nodes]
            parts.append(blocks.json_block(blocks.TREE, StoredOutline(outline.name, nodes)))
        parts.append(blocks.block(blocks.FRAMES, self.frames.pack()))
        if self.reasons.speakers:
            parts.append(blocks.block(blocks.REASONS, self.reasons.pack()))
        parts.append(blocks.json_block(blocks.SUMMARY, self._summary()))
        return b"".join(parts)

    def _summary(self) -> Summary:
        return Summary(
            chunk=self.number,
            start=self._start,
            end=self._end,
            frames=self.frames.count,
            views=self.frames.views(),
            deaths=self.deaths,
            damage=[(second, round(amount, 3)) for second, amount in self.damage.items()],
            scores=[_score(player) for player in self._players],
            speakers=[
                Speaker(speaker.hero, speaker.team, speaker.start, speaker.count)
                for speaker in self.reasons.speakers.values()
            ],
            notes=self.notes,
        )


def _score(player: Player) -> Score:
    return Score(
        player.hero,
        player.team,
        player.name,
        player.level,
        player.kills,
        player.deaths,
        player.assists,
        player.last_hits,
        round(player.gold_earned, 3),
    )
