"""The attacks on minions that our own bots have begun, which they tell each other at once."""

# mypyc: compile

from typing import Final, final

from gankai.game.terms import INSTANT

_MEMORY: Final = 6.0
"""Seconds after it has landed for which an attack is remembered."""


@final
class AttackClaim:
    """One hero's attack on a minion. Times are match seconds, and `damage` is after armour."""

    def __init__(
        self, hero: int, victim: int, strikes_at: float, lands_at: float, damage: float
    ) -> None:
        self.hero: Final = hero
        self.victim: Final = victim
        self.strikes_at: Final = strikes_at
        self.lands_at: Final = lands_at
        self.damage: Final = damage
        self.certain = False
        """Whether it strikes before its hero's next decision could call it off."""
        self.made_at = 0.0
        self.renew_by = 0.0
        """Unless it is certain, it lapses after this time."""

    def holds(self, now: float) -> bool:
        """Whether the attack has been made, or is still meant."""
        return self.certain or now <= self.renew_by + INSTANT


@final
class AttackClaims:
    """One team's claims. They cover the time until an attack shows in an observation."""

    def __init__(self) -> None:
        self.all: list[AttackClaim] = []
        """Oldest first."""

    def add(self, claim: AttackClaim) -> None:
        """Notes an attack that a hero has just been told to make."""
        self.all.append(claim)

    def withdraw(self, hero: int, now: float) -> AttackClaim | None:
        """Drops lapsed claims. Removes and returns the one that this hero can still call off."""
        pending: AttackClaim | None = None
        kept: list[AttackClaim] = []
        for claim in self.all:
            if claim.holds(now) and now < claim.lands_at + _MEMORY:
                if claim.hero == hero and not claim.certain:
                    pending = claim
                else:
                    kept.append(claim)
        self.all = kept
        return pending

    def last_of(self, hero: int) -> AttackClaim | None:
        """That hero's latest attack."""
        last: AttackClaim | None = None
        for claim in self.all:
            if claim.hero == hero:
                last = claim
        return last
