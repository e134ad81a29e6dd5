"""Trading in circles."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import NEVER, Hero
from gankai.audit.thresholds import REPEAT, SHOP_REBUY, SHOP_RESELL
from gankai.game.event import Event, EventKind
from gankai.game.sheets import ItemSheet


@final
class ShopLoop(Detector):
    def __init__(self) -> None:
        self._sold_at: Final[dict[tuple[int, str], float]] = {}
        self._bought_at: Final[dict[tuple[int, str], float]] = {}
        self._flagged_at: Final[dict[tuple[int, str], float]] = {}

    def watch(self, field: Field) -> None:
        for event in field.world.events:
            if event.kind is EventKind.BUY or event.kind is EventKind.SELL:
                hero = field.hero(event.source)
                item = field.description.items.get(event.name)
                if hero is not None and hero.judged and item is not None:
                    self._trade(field, hero, event, item)

    def _trade(self, field: Field, hero: Hero, event: Event, item: ItemSheet) -> None:
        key = (hero.id, event.name)
        name = field.name(event.name)
        what = ""
        if event.kind is EventKind.SELL:
            self._sold_at[key] = field.time
            # Selling a potion to make room is a fair price for the slot.
            if not item.consumable and field.time - self._bought_at.get(key, NEVER) <= SHOP_RESELL:
                what = f"bought {name} and sold it again"
        else:
            self._bought_at[key] = field.time
            held = 0 if hero.unit.hero is None else hero.unit.hero.items.count(event.name)
            if field.time - self._sold_at.get(key, NEVER) <= SHOP_REBUY:
                what = f"sold {name} and bought it again"
            elif held > 1 and _one_is_enough(field, event.name, item):
                what = f"bought a second {name}"
        if what:
            if field.time - self._flagged_at.get(key, NEVER) > REPEAT:
                field.flag(Fault.SHOP_LOOP, hero, field.time, float(item.price), what)
            self._flagged_at[key] = field.time


def _one_is_enough(field: Field, id: str, item: ItemSheet) -> bool:
    """Boots, and finished items with an ability. Parts and plain stats add up."""
    if item.consumable:
        return False
    is_part = any(id in other.parts for other in field.description.items.values())
    return item.stats.move_speed > 0 or (len(item.skills) > 0 and not is_part)
