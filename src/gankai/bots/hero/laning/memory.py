"""What one hero remembers about its lane, and the plan that its laning leaves share."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.recent_playouts import RecentPlayouts
from gankai.bots.forecast.strike_clock import StrikeClock
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.attack_claims import AttackClaim, AttackClaims
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER


@final
class FarmPlan:
    """One decision's best way to farm. Prices are hero-seconds, gained over holding the attack."""

    def __init__(self) -> None:
        self.victim: UnitInfo | None = None
        """The minion to attack now, if that beats waiting. One of ours is denied."""
        self.claim: AttackClaim | None = None
        """That attack."""
        self.price = 0.0
        self.kills = False
        self.prepares = False
        """Whether the attack saves a last hit that would otherwise be lost."""
        self.awaited: UnitInfo | None = None
        """The minion whose last hit comes next."""
        self.holds = False
        """Whether an attack on anything else would lose a last hit."""
        self.slot: AbilitySlot | None = None
        """The ability that pays best, if any pays."""
        self.cast_at: UnitInfo | None = None
        self.cast_price = 0.0
        self.cast_kills = False


@final
class LaneMemory:
    """One hero's laning state. Leaves reach it as `mind.laning`."""

    def __init__(self, claims: AttackClaims) -> None:
        self.claims: Final = claims
        """The whole team's."""
        self.clock: Final = StrikeClock()
        self.casts: Final = RecentPlayouts(seconds=4.0)
        """What its abilities would do to minions."""
        self.plan = FarmPlan()
        self.planned_at = -FOREVER
        self.priced_at = -FOREVER
        self.push = 0.0
        """The price of a point of damage to the enemy's wave. Negative to freeze it."""
        self.stance = ""
        """`push`, `hold` or `freeze`."""
        self.prices: Final[dict[str, float]] = {}
        """Of a last hit on each type of enemy minion."""
        self.deny_prices: Final[dict[str, float]] = {}
