"""Which faults cannot be judged, because a match lacks the data that their detectors read."""

# mypyc: compile

from typing import Final, final

from gankai.audit.faults import Fault
from gankai.audit.hero import activity
from gankai.audit.match_state import MatchState
from gankai.audit.thresholds import REFLEX_TIME
from gankai.game.event import EventKind
from gankai.game.terms import Activity


@final
class Evidence:
    """Notes each kind of data that a match has shown at least once."""

    def __init__(self) -> None:
        self._events: Final[list[EventKind]] = []
        self._shots = self._abilities = self._activities = self._person = False

    def watch(self, match: MatchState) -> None:
        """Once a tick."""
        for event in match.world.events:
            if event.kind not in self._events:
                self._events.append(event.kind)
        self._shots = self._shots or len(match.world.shots) > 0
        for hero in match.heroes:
            state = hero.unit.hero
            self._abilities = self._abilities or (state is not None and bool(state.abilities))
            self._activities = self._activities or activity(hero.unit) is not Activity.UNKNOWN
            self._person = self._person or not hero.is_bot

    def unjudged(self, match: MatchState) -> dict[str, str]:
        """What each such fault lacked, by its name. One that the game rules out lacks nothing."""
        game = match.description
        damage = self._lack(EventKind.DAMAGE)
        deaths = damage or self._lack(EventKind.DEATH)
        person = "" if self._person else "a person in the match"
        players = "" if match.players else "players"
        lacks = {
            Fault.TOWER_SUICIDE: deaths,
            Fault.LATE_FLIGHT: deaths,
            Fault.FLIGHT_INTO_DANGER: damage,
            Fault.UNDEFENDED_BASE: deaths if match.towers_matter else "",
            Fault.CANNOT_CLOSE: (deaths or players) if match.towers_matter else "",
            Fault.GIVES_UP: deaths if match.core_wins else "",
            Fault.STEALS_FARM: person or self._lack(EventKind.DEATH),
            Fault.IGNORES_PINGS: person or self._lack(EventKind.PING),
        }
        if game.recall is not None and not self._activities:
            lacks[Fault.BAD_RECALL] = "heroes' activities"
        if game.skills:
            lacks[Fault.STANDS_IN_FIRE] = damage or ("" if self._shots else "shots")
            lacks[Fault.UNUSED_ULTIMATE] = deaths or ("" if self._abilities else "abilities")
            lacks[Fault.WASTED_SKILL] = self._lack(EventKind.CAST)
        if game.shop is not None:
            lacks[Fault.SHOP_LOOP] = self._lack(EventKind.BUY)
        if match.tick > REFLEX_TIME:
            lacks[Fault.INHUMAN_REFLEX] = f"ticks of {REFLEX_TIME:g} s or less"
        return {fault.value: lack for fault, lack in lacks.items() if lack}

    def _lack(self, kind: EventKind) -> str:
        return "" if kind in self._events else f"{kind.value} events"
