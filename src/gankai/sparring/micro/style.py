"""The parameters of a scripted player. The defaults are those of a strong one."""

from msgspec import Struct


class PlayStyle(Struct, frozen=True, kw_only=True):
    """One kind of player's reaction time, caution, shopping and mistakes."""

    reaction: float = 0.2
    """Seconds until something seen is acted on."""
    think_interval: float = 0.2
    """Seconds from one decision to the next."""
    commands: float = 300.0
    """The most new commands in any minute."""

    engage_odds: float = 1.45
    """The odds at which it starts a fight."""
    join_odds: float = 1.05
    """The odds at which it takes part in one that has begun."""
    retreat_odds: float = 0.85
    """The odds under which it gives ground."""
    dive_seconds: float = 2.5
    """It goes under a tower for an enemy that would die within so many seconds."""
    chase_distance: float = 350.0
    """How far out of reach a healthy enemy may run before it is let go."""
    flee_seconds: float = 3.5
    """It steps out of a fight in which it could be dead within so many seconds."""
    recall_health: float = 0.35
    """The share of health at which it leaves for the fountain."""
    shop_gold: float = 1300.0
    """The gold that is worth a trip home."""
    pokes: bool = False
    """Whether it walks up to hit an enemy, and steps back, while neither side commits."""
    spare_mana: float = 0.45
    """The share of mana above which abilities are spent on minions."""
    slot_value: float = 200.0
    """The gold that an empty slot is worth in the shop, for each that is filled."""
    attack_weight: float = 0.65
    """What damage by attacks is worth there, beside damage by abilities."""
    toughness: float = 1.0
    """What a share more of health and armour is worth in the shop, beside one of damage."""

    kites: bool = True
    """Whether it moves between attacks."""
    aim_lead: float = 0.9
    """The share of a target's movement that its aim allows for."""
    aim_error: float = 0.0
    """How far its aim strays, at most."""
    dodge_chance: float = 1.0
    """The share of skillshots and marked areas that it tries to step out of."""
    sidestep_chance: float = 0.0
    """The chance, at each decision between attacks, that it sidesteps to spoil an enemy's aim."""
    cast_chance: float = 1.0
    """The chance, at each decision, that it thinks of its abilities."""
    last_hit_error: float = 0.0
    """How far it misjudges a minion's health, at most, in hits of its own."""
    forget_shop_chance: float = 0.0
    """The chance that it leaves the fountain without shopping."""
    tower_caution: float = 1.0
    """The share of the time in which it minds enemy towers before it is badly hurt."""
