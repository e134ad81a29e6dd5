"""Dying to a tower for nothing."""

# mypyc: compile

from typing import final

from gankai.audit.detector import Detector, victim_of
from gankai.audit.faults import Fault
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import is_structure
from gankai.audit.thresholds import LAST_FIGHT, TOWER_SHARE


@final
class TowerSuicideDetector(Detector):
    """Flags a death that is mostly a tower's work, and gains the team nothing."""

    def watch(self, match: MatchState) -> None:
        for death in match.settled:
            hero = victim_of(match, death)
            if hero is None or match.was_traded(death):
                continue
            total = towers = 0.0
            start = death.time
            for hit in hero.hits_taken(death.time - LAST_FIGHT, death.time):
                total += hit.amount
                if hit.source is not None and is_structure(hit.source):
                    towers += hit.amount
                    start = min(start, hit.time)
            if towers > TOWER_SHARE * total:
                what = f"died with {towers / total:.0%} of the damage from a tower"
                match.flag(Fault.TOWER_SUICIDE, hero, start, hero.share(towers), what)
