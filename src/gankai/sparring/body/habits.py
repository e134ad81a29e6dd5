"""How a player's hands and nerve work. The defaults are those of a sharp one."""

from msgspec import Struct


class Habits(Struct, frozen=True, kw_only=True):
    reaction: float = 0.2
    """Seconds until something seen is acted on."""
    glance: float = 0.2
    """Seconds from one decision to the next."""
    commands: float = 300.0
    """The most new commands in any minute."""

    engages: float = 1.45
    """The odds at which it starts a fight."""
    joins: float = 1.05
    """The odds at which it takes part in one that has begun."""
    retreats: float = 0.85
    """The odds under which it gives ground."""
    dives: float = 2.5
    """It goes under a tower for an enemy that would die within so many seconds."""
    chases: float = 350.0
    """How far out of reach a healthy enemy may run before it is let go."""
    backs_off: float = 3.5
    """It steps out of a fight in which it could be dead within so many seconds."""
    goes_home: float = 0.35
    """The share of health at which it leaves for the fountain."""
    shops_at: float = 1300.0
    """The gold that is worth a trip home."""
    pokes: bool = False
    """Whether it walks up to hit an enemy, and steps back, while neither side commits."""
    spare_mana: float = 0.45
    """The share of mana above which skills are spent on minions."""
    slot: float = 200.0
    """The gold that an empty slot is worth in the shop, for each that is filled."""
    attacks: float = 0.65
    """What damage by attacks is worth there, beside damage by skills."""
    toughness: float = 1.0
    """What a share more of health and armour is worth in the shop, beside one of damage."""

    kites: bool = True
    """Whether it moves between attacks."""
    leads: float = 0.9
    """The share of a target's movement that its aim allows for."""
    scatter: float = 0.0
    """How far its aim strays, at most."""
    dodges: float = 1.0
    """The share of skillshots and marked areas that it tries to step out of."""
    weaves: float = 0.0
    """The chance, at each decision between attacks, that it sidesteps to spoil an enemy's aim."""
    casts: float = 1.0
    """The chance, at each decision, that it thinks of its skills."""
    misreads: float = 0.0
    """How far it misjudges a minion's health, at most, in blows of its own."""
    forgets: float = 0.0
    """The chance that it leaves the fountain without shopping."""
    heeds_towers: float = 1.0
    """The share of the time in which it minds enemy towers before it is badly hurt."""
