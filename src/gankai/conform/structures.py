"""Structures that are protected otherwise than the description says."""

from collections import Counter

from gankai.conform.mistakes import Mistake
from gankai.conform.view import STRUCTURES, RecordedView, unit_label
from gankai.game.protection import is_protected, standing_structures
from gankai.game.trait_table import BLOCKS_DAMAGE

_HITS = 3
"""Losses of health that show a structure to be open. Fewer may be the work of one odd skill."""


class ProtectionCheck:
    """Checks the team's own structures, which no fog hides."""

    def __init__(self) -> None:
        self._hits: Counter[int] = Counter()
        self._sealed: set[int] | None = None
        """The ids of those that have been shown as invulnerable from the start."""

    def watch(self, view: RecordedView) -> None:
        """Checks one observation."""
        ours = [it for it in view.seen.units if it.kind in STRUCTURES and it.team is view.team]
        now = {unit.id: unit for unit in ours if unit.hp > 0}
        before = {
            id: was
            for id, was in view.before.items()
            if was.kind in STRUCTURES and was.team is view.team and was.hp > 0
        }
        sealed = {id for id, unit in now.items() if view.has(unit, BLOCKS_DAMAGE)}
        opened = (self._sealed or set()) - sealed
        self._sealed = sealed if self._sealed is None else self._sealed & sealed
        hurt = {id for id in before.keys() & now if now[id].hp < before[id].hp}
        fallen = [before[id] for id in before.keys() - now]
        if view.jump or not (hurt or (opened and fallen)):
            return
        layout = view.game.map
        stood = standing_structures(layout, before.values())
        stands = standing_structures(layout, now.values())
        for site, unit in stands.items():
            what, label = "", f"{unit_label(unit)} at ({site.at[0]:g}, {site.at[1]:g})"
            if unit.id in hurt:
                protected = is_protected(view.game, site, stands)
                self._hits[unit.id] += bool(protected)
                if protected and self._hits[unit.id] >= _HITS:
                    what = f"{label} loses health while what should protect it stands"
            # Invulnerability alone may be another rule's, such as one against backdoors.
            elif unit.id in opened and fallen:
                protected = is_protected(view.game, site, stood)
                if protected is False:
                    what = f"{label} should be open, and was not until {unit_label(fallen[0])} fell"
            else:
                continue
            if protected is not None:
                view.record(Mistake.WRONG_PROTECTION, "", what)
