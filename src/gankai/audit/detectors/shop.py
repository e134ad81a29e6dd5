"""Trading in circles."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.hero import NEVER, HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.thresholds import REPEAT, SHOP_REBUY, SHOP_RESELL
from gankai.game.event import Event, EventKind
from gankai.game.sheets import ItemSheet


@final
class ShopLoopDetector(Detector):
    """Flags an item that is soon sold or bought back, or a useless second copy."""

    def __init__(self) -> None:
        self._sold_at: Final[dict[tuple[int, str], float]] = {}
        self._bought_at: Final[dict[tuple[int, str], float]] = {}
        self._flagged_at: Final[dict[tuple[int, str], float]] = {}

    def watch(self, match: MatchState) -> None:
        for event in match.world.events:
            if event.kind is EventKind.BUY or event.kind is EventKind.SELL:
                hero = match.hero(event.source)
                item = match.description.items.get(event.name)
                if hero is not None and hero.judged and item is not None:
                    self._trade(match, hero, event, item)

    def _trade(self, match: MatchState, hero: HeroHistory, event: Event, item: ItemSheet) -> None:
        key = (hero.id, event.name)
        name = match.name(event.name)
        what = ""
        if event.kind is EventKind.SELL:
            self._sold_at[key] = match.time
            # Selling a potion to make room is a fair price for the slot.
            if not item.consumable and match.time - self._bought_at.get(key, NEVER) <= SHOP_RESELL:
                what = f"bought {name} and sold it again"
        else:
            self._bought_at[key] = match.time
            held = 0 if hero.unit.hero is None else hero.unit.hero.items.count(event.name)
            if match.time - self._sold_at.get(key, NEVER) <= SHOP_REBUY:
                what = f"sold {name} and bought it again"
            elif held > 1 and _one_is_enough(match, event.name, item):
                what = f"bought a second {name}"
        if what:
            if match.time - self._flagged_at.get(key, NEVER) > REPEAT:
                match.flag(Fault.SHOP_LOOP, hero, match.time, float(item.price), what)
            self._flagged_at[key] = match.time


def _one_is_enough(match: MatchState, id: str, item: ItemSheet) -> bool:
    """Boots, and finished items with an ability. Parts and plain stats add up."""
    if item.consumable:
        return False
    is_part = any(id in other.parts for other in match.description.items.values())
    return item.stats.move_speed > 0 or (len(item.skills) > 0 and not is_part)
