"""The arena's rules as data. `builtin/rules.toml` holds the values, and a pack may change any."""

from typing import Annotated

from msgspec import Meta

from gankai.game.description import Shop
from gankai.game.match_rules import Protection, Respawn, Scoring, TieBreak, Victory
from gankai.game.schema import Amount, Count, Data, Distance, Fraction, Positive, Seconds

Interval = Annotated[float, Meta(ge=1, le=86_400)]
UnitIds = Annotated[tuple[str, ...], Meta(max_length=200)]


class CombatRules(Data, frozen=True, kw_only=True):
    """Damage reduction, caps on stats, and credit for kills."""

    armour_scale: Positive
    """Armour resists `armour / (armour_scale + armour)`, and so does magic resistance."""
    most_attack_speed: Annotated[float, Meta(gt=0, le=100)]
    most_cooldown_reduction: Fraction
    most_slow: Fraction
    """Only the strongest slow on a unit counts, up to this."""
    credit_time: Seconds
    """How long after hurting a hero, or helping its attacker, a hero shares in its death."""


class GoldRules(Data, frozen=True, kw_only=True):
    """Starting gold, passive income and kill bounties."""

    start: Amount
    per_second: Amount
    kill: Amount
    streak_bounty: Amount
    """Added for each of the victim's kills since it last died, after the first."""
    most_bounty: Amount
    feeding_discount: Fraction
    """Taken off for each of the victim's deaths since its last kill."""
    least_kill: Amount
    assist_share: Fraction
    """Of the kill's gold, paid on top of it and split among those who assisted."""
    last_hits: bool
    """Whether a minion pays only whoever kills it. If not, the enemy heroes near share its gold."""


class ExperienceRules(Data, frozen=True, kw_only=True):
    """The cost of each level, and the sources of experience."""

    levels: Annotated[tuple[Positive, ...], Meta(max_length=99)]
    """From each level to the next, so the cap is one more than their number."""
    per_second: Amount
    radius: Distance
    """Heroes this close to a dying enemy share its experience."""
    group_bonus: Amount
    """The fraction by which what is shared grows for each hero after the first."""
    kill: Amount
    kill_per_level: Amount
    """Added for each of the victim's levels."""


class TimeLimitRules(Data, frozen=True, kw_only=True):
    """The end of a match that nobody has won by then."""

    seconds: Seconds
    """0 is no limit."""
    tie_break: Annotated[tuple[TieBreak, ...], Meta(max_length=16)]
    """The first in which the teams differ decides. With none, the match is drawn."""


class RestingRules(Data, frozen=True, kw_only=True):
    """What a hero regains, anywhere, once it has not been hurt for a while."""

    heal: Amount
    """The fraction of full health and mana restored per second."""
    after: Seconds


class FountainRules(Data, frozen=True, kw_only=True):
    """What a fountain does to allies and to intruders."""

    heal: Amount
    """The fraction of full health and mana restored per second."""
    burn: Amount
    """The fraction of an intruder's full health taken per second."""


class WaveRules(Data, frozen=True, kw_only=True):
    """When minion waves spawn, and what is in them."""

    enabled: bool
    """False is a game with no minions."""
    first: Seconds
    every: Interval
    minions: UnitIds
    """Ids in `units`, from the front of the wave to its back, as are the other lists."""
    siege: UnitIds
    siege_every: Count
    """Every so many waves, `siege` joins."""
    late: UnitIds
    late_from: Seconds
    """From this time, `late` joins every wave."""
    breach: UnitIds
    """Leads the waves of a lane in which the enemy has no tower left."""
    breach_strength: Positive
    """Multiplies the health and attack damage of every minion in such a wave."""
    abreast: Count
    """How many walk side by side."""
    spacing: Distance
    jitter: Distance
    """The most by which the seed shifts a minion's place in its wave."""
    most_per_lane: Annotated[int, Meta(ge=1, le=1000)]
    """A side with this many minions alive in a lane gets no new wave there."""


class MinionRules(Data, frozen=True, kw_only=True):
    """How minions pick and drop their targets."""

    aggro_range: Distance
    """How far a minion looks for a target."""
    chase_range: Distance
    """It gives up a target that gets this far away."""
    leash: Distance
    """It gives up any target once it is this far from where it left its lane."""
    anger_time: Seconds
    """How long it stays on a hero who attacked one of its heroes, if it has other targets."""
    structure_damage: Amount
    """Multiplies a minion's damage to towers and cores."""


class TowerRules(Data, frozen=True, kw_only=True):
    """Towers' damage ramp and backdoor protection."""

    ramp: Amount
    """The fraction of damage added by each shot in a row at the same hero."""
    most_ramp: Amount
    protection: Fraction
    """The fraction of damage that a structure resists while no enemy minion is near."""
    protection_radius: Distance


class MonsterRules(Data, frozen=True, kw_only=True):
    """How jungle monsters leash and reset."""

    leash: Distance
    """A camp gives up when its target is this far from it."""
    reset_heal: Amount
    """The fraction of full health regained per second after it gives up."""
    spacing: Distance


class VisionRules(Data, frozen=True, kw_only=True):
    """Fog of war and brush."""

    fog: bool
    reveal_time: Seconds
    """How long brush stops hiding a unit after it attacks or casts."""


class Rules(Data, frozen=True, kw_only=True):
    """All the arena's rules. Times are in seconds."""

    tick: Annotated[float, Meta(ge=0.01, le=1)]
    victory: Victory | Annotated[tuple[Victory, ...], Meta(max_length=8)]
    """One way to win, or several of which any will do."""
    recalls: bool
    """Whether a hero can recall to its fountain, which takes `recall`."""
    recall: Seconds
    respawns: bool
    """Whether dead heroes come back."""
    protection: Protection
    """For the structures that have no `protected_by`."""
    denies: Fraction
    """A hero can attack its own team's minions while they are under this share of their health."""
    crit_multiplier: Positive
    commands_per_tick: Count
    """The most commands that one hero is given in a tick. The rest are rejected."""
    shop: Shop
    combat: CombatRules
    gold: GoldRules
    experience: ExperienceRules
    time_limit: TimeLimitRules
    scoring: Scoring
    respawn: Respawn
    fountain: FountainRules
    resting: RestingRules
    waves: WaveRules
    minions: MinionRules
    towers: TowerRules
    monsters: MonsterRules
    vision: VisionRules

    def victories(self) -> tuple[Victory, ...]:
        """The ways to win, whether `victory` names one or several."""
        return (self.victory,) if isinstance(self.victory, Victory) else self.victory

    def keeps_score(self) -> bool:
        """Whether a score can decide the match. If not, none is kept."""
        limit = self.time_limit
        breaks_ties = limit.seconds > 0 and TieBreak.SCORE in limit.tie_break
        return breaks_ties or Victory.SCORE in self.victories()
