"""The parameters of a hero's fine control in a fight. The base design has none of it."""

from gankai.bots.params.declare import (
    Count,
    Distance,
    Factor,
    ParamGroup,
    Seconds,
    Share,
    Switch,
    number,
    switch,
)


class AimParams(ParamGroup):
    """Aiming skillshots and areas."""

    lead: Share = number(
        0.85, 0, 1.5, "A skillshot leads its target by this share of the target's movement."
    )
    crowd: Switch = switch(True, "An area ability is shifted so as to hit a second hero.")


class DodgeParams(ParamGroup):
    """Stepping out of enemy skillshots and areas."""

    chance: Share = number(1, 0, 1, "A hero dodges abilities in this share of its engagements.")


class KiteParams(ParamGroup):
    """Moving between attacks."""

    chance: Share = number(1, 0, 1, "A hero kites in this share of its engagements.")
    spacing: Distance = number(
        350, 0, 1000, "Between attacks, a hero steps away from an ally who is this close."
    )


class ThriftParams(ParamGroup):
    """Neither wasting an ability, nor dying with it unspent."""

    cooldowns: Factor = number(
        1, 0, 10, "A factor on the price of being without an ability while it cools down."
    )
    mana: Factor = number(1, 0, 10, "A factor on the price of mana.")
    in_a_fight: Share = number(
        0.3, 0, 1, "In a fight or in flight, a cast costs this share of those two prices."
    )
    chains: Switch = switch(True, "A stun or root is kept until the target's last one is ending.")
    doomed: Seconds = number(
        1.2, 0, 3, "No ultimate is spent on a hero whom other damage will kill this soon."
    )
    last_gasp: Share = number(
        0.5, 0, 1, "Under attack below this share of its health, a hero spends its ultimate."
    )


class FocusParams(ParamGroup):
    """Whom to hit in a gank."""

    ordered: Factor = number(
        1.3,
        1,
        10,
        "In a gank, the ordered target's appeal (its score in the choice of a target) is "
        "multiplied by this.",
    )
    peel: Factor = number(
        1.1,
        1,
        5,
        "An enemy who is attacking an ally that outranges it has its score as a target multiplied"
        " by this. 1 turns peeling off.",
    )


class EscapeParams(ParamGroup):
    """How a fleeing hero gets away."""

    swerves: Switch = switch(True, "A fleeing hero goes round enemies who are in its way.")
    parting: Switch = switch(True, "A fleeing hero hits back where that costs it no safety.")
    lurks: Seconds = number(
        3, 0, 10, "A hero still avoids an enemy for this long after losing sight of it."
    )


class StormParams(ParamGroup):
    """To storm a structure is to attack it with no minions to take its fire."""

    enabled: Switch = switch(
        False, "Structures come before farm, and may be stormed. A push turns this on."
    )
    toll: Share = number(
        0.55, 0, 1, "Heroes storm a structure if that costs at most this share of their health."
    )
    floor: Share = number(
        0.35, 0, 1, "A hero whom a stormed tower is shooting leaves at this share of its health."
    )
    ramp: Factor = number(
        1.6, 1, 4, "A tower's later shots are expected to hit this many times as hard as its first."
    )
    company: Distance = number(
        550, 0, 2000, "Allies this far outside a structure's range are expected to help storm it."
    )
    finish: Seconds = number(
        5, 0, 20, "A hero drops everything to attack a core that would fall this soon."
    )


class TurnsParams(ParamGroup):
    """Looking ahead in a turn-based game."""

    depth: Count = number(5, 0, 10, "The turns that a hero looks ahead. 0 turns that off.")
    caution: Factor = number(
        1.3, 0.1, 10, "Looking ahead, our heroes' health counts this many times the enemy's."
    )
