"""The errors of judgement by which a warm match is lost. Each is a style, played for a spell."""

from typing import Final

RECKLESS: Final = "reckless"
"""A fight that should have been left."""
TIMID: Final = "timid"
"""A fight that should have been taken."""
GREEDY: Final = "greedy"
"""A chase for a kill, when there was something better to do."""
LATE: Final = "late"
"""A late rotation."""
RATTLED: Final = "rattled"
"""Lost nerve: missed last hits, and a trip home for every scratch."""
LAPSES: Final = {RECKLESS: RECKLESS} | {it: f"lapse_{it}" for it in (TIMID, GREEDY, LATE, RATTLED)}
"""The style of each. A pack's own style called `timid` must not be merged with a built-in one."""

SPELL: Final = 20.0
"""Seconds that a lapse lasts, and that sound play does between two."""


Lapse = tuple[str, ...]
"""The styles that are played at once, each over the last. Sound play has none."""


def last_resort(by_kills: bool) -> tuple[Lapse, ...]:
    """The rota of bots that are about to win. They give up lives if those decide, or else farm."""
    return ((TIMID, RECKLESS),) if by_kills else ((TIMID, LATE, RATTLED),)


def rota_for(has_ground: bool, can_die: bool, leads: bool) -> tuple[Lapse, ...]:
    """The lapses that take turns.

    Bots that have taken enough ground neglect towers and points in all of them. Only those that
    can afford to die are reckless, and only those that lead in kills are timid.
    """
    if not has_ground:
        return ((RECKLESS,), (LATE,)) if can_die else ((LATE,),)
    neglect = TIMID if leads else GREEDY
    if can_die:
        return ((GREEDY, RECKLESS), (neglect,), (GREEDY, RECKLESS), (neglect, LATE))
    return ((neglect, LATE), (neglect,))


class LapseSchedule:
    """Spreads lapses over a given share of the time, so that the bots also play well between."""

    def __init__(self) -> None:
        self.current: Lapse = ()
        self._left = 0.0
        self._owed = 0.0
        self._count = 0

    def update(self, passed: float, share: float, rota: tuple[Lapse, ...]) -> None:
        """Moves on by `passed` seconds.

        With a `share` of 1 sound play ends at once, and so does a lapse that has left the rota.
        """
        self._left -= passed
        if self._left > 0 and (self.current in rota or (share < 1 and not self.current)):
            return
        self._left, self.current = SPELL, ()
        self._owed += share
        if self._owed >= 0.5:
            self.current = rota[self._count % len(rota)]
            self._owed -= 1
            self._count += 1
