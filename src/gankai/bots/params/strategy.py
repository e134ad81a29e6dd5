"""The parameters of the tactics that `master` and its levels add to the base design."""

from gankai.bots.params.declare import (
    Distance,
    Factor,
    ParamGroup,
    Seconds,
    Share,
    Switch,
    number,
    switch,
)


class OddsParams(ParamGroup):
    """Judging a fight by who would win it. Odds of 1 are even, and two against one is 1.7."""

    towers: Factor = number(
        1.6,
        0,
        5,
        "In the odds of a fight, the damage of a tower that covers it counts this many times.",
    )
    lands: Share = number(
        0.68,
        0.1,
        2,
        "The share of a hero's full combo that the team expects it to land in a fight.",
    )
    attack: Factor = number(1.15, 0.5, 5, "The odds that a squad needs to start a fight.")
    kills: Factor = number(
        0.85,
        0,
        5,
        "To start a fight, a squad must expect to deal this many times its target's health.",
    )
    answer: Factor = number(
        0.97, 0.3, 5, "The odds that a squad needs to fight back when the enemy starts a fight."
    )
    stay: Factor = number(
        0.85, 0.1, 5, "A squad that is fighting goes on while its odds are at least this."
    )
    rout: Factor = number(
        0.7,
        0,
        5,
        "Below these odds a squad breaks off at once, even from a fight that it has just started.",
    )
    sure: Factor = number(
        1.35,
        0.5,
        20,
        "A squad that expects to deal this many times a target's health attacks at the lower odds "
        "of `odds.stay`.",
    )
    wary: Factor = number(
        0.75, 0, 3, "Below these odds a squad starts to keep out of the enemy's reach."
    )
    deadly: Seconds = number(
        5,
        0,
        600,
        "A squad keeps away only from enemies who could kill one of its heroes this soon, "
        "or later as its odds fall.",
    )
    bold: Factor = number(
        0.88,
        0,
        3,
        "A squad that is keeping away, or being hit, stays out of reach until its odds are back "
        "at this.",
    )
    hold: Seconds = number(
        4,
        0,
        10,
        "A squad keeps to a fight that it has started for at least this long, unless it is routed.",
    )
    objectives: Share = number(
        1.2,
        0,
        4,
        "How much of the worth of the structure, point or monster at a fight makes a squad bolder.",
    )
    last_stand: Factor = number(
        0.6, 0, 3, "The odds that a squad needs to fight for a lane's last tower."
    )


class DiveParams(ParamGroup):
    """Ganks that go under an enemy tower."""

    enabled: Switch = switch(True, "A gank may go under an enemy tower.")
    odds: Factor = number(
        1.15, 0.5, 10, "The odds, with the tower counted, that a squad needs to dive."
    )
    kills: Factor = number(
        0.95, 0.5, 10, "To dive, a squad must expect to deal this many times its target's health."
    )
    now: Switch = switch(False, "The hero is diving now. A gank's order turns this on.")
    floor: Share = number(
        0.45,
        0,
        1,
        "A diving hero whom the tower is shooting leaves below this share of its health.",
    )


class UnseenParams(ParamGroup):
    """Enemy heroes out of sight."""

    weight: Share = number(
        1,
        0,
        2,
        "How much enemy heroes out of sight count in the odds of a fight. With 0 they are ignored.",
    )
    chance: Share = number(
        0.3,
        0,
        1,
        "The assumed chance that a missing enemy hero turns up at any fight that it could have "
        "walked to.",
    )


class WorthParams(ParamGroup):
    """How much the team cares for each thing: factors on what the game's rules make it worth."""

    win: Seconds = number(
        500, 10, 7200, "A win is worth this many seconds of ordinary play to each hero."
    )
    patience: Seconds = number(
        40, 1, 3600, "A gain that is this far off counts half, since much may change by then."
    )
    time: Factor = number(1, 0, 50, "The farm that a hero misses while it does something else.")
    kills: Factor = number(1, 0, 10, "An enemy hero's death.")
    deaths: Factor = number(1, 0, 10, "The death of one of our heroes.")
    health: Share = number(
        0.22, 0, 1, "In a fight, a bar of health is worth at least this share of its hero's death."
    )
    structures: Factor = number(
        1, 0, 20, "How much nearer to a win a structure's fall brings either team."
    )
    finish: Factor = number(
        1, 0, 10, "The enemy structures that end the match, or lay open one that does."
    )
    epics: Factor = number(1, 0, 10, "An epic monster.")
    buffs: Factor = number(2, 0, 10, "A buff, for the share of strength that it adds, a second.")


class PlanParams(ParamGroup):
    """When to go for structures and epic monsters."""

    odds: Factor = number(
        1.1,
        0.3,
        5,
        "The odds that a push needs against every enemy hero who could arrive in time, if it "
        "stood to win as much as to lose.",
    )
    stay: Factor = number(
        0.85,
        0.1,
        1,
        "A push or an epic monster under way needs only this share of the odds, and of the pay, "
        "that a new one does.",
    )
    epic_odds: Share = number(
        0.8,
        0.1,
        2,
        "An epic monster, which is taken unseen, needs this share of the odds that a push does.",
    )
    boldest: Factor = number(
        0.8, 0.1, 5, "However much a push is worth, the odds that it needs fall no lower than this."
    )
    response: Share = number(
        0.85, 0, 1, "The assumed chance that an enemy hero who could come to stop a push does come."
    )
    health: Share = number(
        0.4,
        0,
        1,
        "A hero with less than this share of its health is not asked to join a push or an epic "
        "monster.",
    )
    caution: Share = number(
        0.01,
        0,
        0.2,
        "Each second of the trip to a new push or epic monster adds this share to its odds needed.",
    )
    trip: Seconds = number(25, 1, 120, "The longest trip that a hero makes to join a push.")
    rest: Seconds = number(
        4,
        0,
        60,
        "After a push or a hunt ends, the team farms for at least this long, unless it could win "
        "the match.",
    )


class DefenceParams(ParamGroup):
    """Meeting enemy heroes at a structure before they have taken it."""

    near: Distance = number(
        2200,
        500,
        6000,
        "Enemy heroes in a lane this close to our front tower count as raiding it. For a last "
        "tower it is twice as far.",
    )
    soon: Seconds = number(
        35, 1, 120, "A raid is met only if it would destroy a structure within this time."
    )
    odds: Factor = number(
        1.2, 0.3, 5, "Defenders are added until the odds of a fight at the structure reach this."
    )
    enough: Factor = number(
        1.7, 0.3, 10, "A defender is released if the odds would be at least this without it."
    )
    hopeless: Factor = number(
        0.7, 0, 3, "An outer tower is given up if its defenders could not reach these odds."
    )
    trip: Seconds = number(
        12, 0, 120, "The longest trip that a hero makes to defend an outer tower."
    )
    slack: Seconds = number(
        14, 0, 120, "A defender sets off once it would arrive with no more than this time to spare."
    )
    lead: Seconds = number(
        4,
        -30,
        60,
        "A push is not called home if it would win the match this much sooner than the enemy's "
        "raid would.",
    )
    hold: Seconds = number(
        5, 1, 60, "Defenders stay for this long after the raiders were last seen."
    )


class AmbushParams(ParamGroup):
    """Ganks that are planned before the heroes meet."""

    walk: Seconds = number(
        7, 0, 30, "The longest trip that a hero makes to an ambush. With 0 there are none."
    )
    odds: Factor = number(1.5, 0.5, 5, "Heroes are added to an ambush until its odds reach this.")
    kills: Factor = number(
        1.3, 0, 5, "An ambush must expect to deal this many times its victim's health."
    )
    exposed: Distance = number(
        900,
        0,
        4000,
        "The victim of an ambush must be this far outside the range of all its towers.",
    )
    wait: Seconds = number(4, 0, 60, "The longest that heroes lie in wait at an ambush.")
    rest: Seconds = number(
        8, 0, 300, "The least time from the end of one ambush to the start of the next."
    )


class SpreadParams(ParamGroup):
    """Giving each lane to whoever is nearest, once laning is over."""

    grown: Share = number(
        0.35,
        0,
        1,
        "Once heroes have this share of their levels, laning is over, and they stop keeping to "
        "the lanes of their roles.",
    )
    deep: Share = number(
        0.62,
        0,
        1,
        "A wave farther along its lane than this share is left to itself, and its hero may take a "
        "camp.",
    )
    loyalty: Seconds = number(
        7,
        0,
        60,
        "A hero takes a lane over from another only if it would reach the wave this much sooner.",
    )
    support: Seconds = number(
        8,
        0,
        120,
        "A support clears slowly, so it gets a lane only if it would reach the wave this much "
        "sooner than others.",
    )
    alarm: Distance = number(
        2200,
        0,
        6000,
        "An enemy wave that ours cannot hold calls for a hero once it is this close to an outer "
        "tower.",
    )
