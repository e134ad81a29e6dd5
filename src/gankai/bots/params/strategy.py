"""The director's settings beyond the base design. At their defaults it plays as `classic` does."""

from gankai.bots.params.declare import (
    Distance,
    Factor,
    Gold,
    ParamGroup,
    Seconds,
    Share,
    Switch,
    number,
    switch,
)


class Odds(ParamGroup):
    """Judging a fight by who would win it. Odds of 1 are even, and two against one is 1.7."""

    enabled: Switch = switch(False, "Whether squads go by odds, in place of the table of threats.")
    horizon: Seconds = number(8, 1, 30, "A hero counts for less as its walk nears this time.")
    cures: Factor = number(1, 0, 3, "The weight of ready heals and shields, as health.")
    minions: Share = number(0.4, 0, 2, "The weight of the minions at a fight.")
    towers: Factor = number(1.3, 0, 5, "The weight of a tower that covers it.")
    lands: Share = number(0.75, 0.1, 2, "The share of a combo that fights really land.")
    attack: Factor = number(1.15, 0.5, 5, "A squad starts a fight at these odds,")
    kills: Factor = number(1.2, 0, 5, "if it expects this many times its target's health.")
    answer: Factor = number(0.95, 0.3, 5, "It takes up a fight that they start at these odds.")
    mauled: Share = number(
        0.12, 0, 1, "They have started once one of ours loses this much at once."
    )
    stay: Factor = number(0.7, 0.1, 5, "It stays in a fight down to these odds,")
    stay_kills: Factor = number(0.1, 0, 5, "while it expects this many times a target's health.")
    rout: Factor = number(0.6, 0, 5, "Below these odds a fight is broken off at once.")
    overkill: Factor = number(1.3, 0.5, 10, "Kills past this many add nothing to an appeal.")
    sure: Factor = number(2.5, 0.5, 20, "With this many, a kill is taken at the odds of `stay`.")
    wary: Factor = number(0.8, 0, 3, "Below these odds a squad keeps its distance,")
    bold: Factor = number(0.95, 0, 3, "until they are back at these.")
    berth: Distance = number(900, 0, 1500, "That distance is at least this.")
    close: Distance = number(650, 0, 3000, "A hero with an enemy this close retreats.")
    hold: Seconds = number(4, 0, 10, "The least time for which it keeps to any of these.")
    lately: Seconds = number(4, 1, 10, "How long a mauling, or a blow at our base, is remembered.")
    last_stand: Factor = number(0.6, 0, 3, "The odds at which it fights for a lane's last tower.")


class Dive(ParamGroup):
    enabled: Switch = switch(False, "Whether a gank may go under an enemy tower.")
    odds: Factor = number(1.15, 0.5, 10, "It does at these odds, the tower counted,")
    kills: Factor = number(1.1, 0.5, 10, "if it expects this many times its target's health.")
    now: Switch = switch(False, "Whether the hero is diving. A gank's order sets it.")
    floor: Share = number(0.45, 0, 1, "A diver whom the tower is shooting leaves at this health.")


class Unseen(ParamGroup):
    """Enemies out of sight."""

    weight: Share = number(0, 0, 2, "How much they count in the odds of a fight.")
    fades: Seconds = number(8, 1, 60, "After this long, one is anywhere that it could have walked,")
    chance: Share = number(0.3, 0, 1, "and this likely to be at any fight within that reach.")
    heals: Seconds = number(30, 1, 300, "It is taken to regain all of its health in this time.")


class Plan(ParamGroup):
    """Going for whichever tower or epic monster pays best."""

    enabled: Switch = switch(False, "Whether this replaces grouping by the clock, and `epic`.")
    odds: Factor = number(1.1, 0.3, 5, "It starts at these odds against all who could come,")
    stay: Factor = number(0.85, 0.1, 1, "and goes on down to this share of them, and of `farm`.")
    epic_odds: Share = number(0.7, 0.1, 2, "An epic monster, taken unseen, needs this share too.")
    late: Seconds = number(780, 0, 7200, "From this time on,")
    bolder: Share = number(0.05, 0, 1, "those odds fall by this much a minute,")
    boldest: Factor = number(0.8, 0.1, 5, "down to these.")
    response: Share = number(0.85, 0, 1, "The chance that an enemy who could come does.")
    ramp: Seconds = number(
        8, 1, 30, "An enemy counts in full if it comes this long before the end."
    )
    farm: Gold = number(6, 0, 50, "The gold a second that each hero gives up for it.")
    tower: Gold = number(100, 0, 2000, "What a tower is worth to each hero, beside its gold.")
    breach: Gold = number(600, 0, 5000, "The same for a lane's last tower,")
    core: Gold = number(3000, 0, 20_000, "for the core,")
    epic: Gold = number(400, -1000, 2000, "and for an epic monster.")
    health: Share = number(0.4, 0, 1, "A hero with less health than this is not asked.")
    trip: Seconds = number(25, 1, 120, "Nor is one with a longer trip.")
    horizon: Seconds = number(60, 1, 600, "It looks past the first tower only this far ahead.")
    early: Seconds = number(2, 0, 60, "One who would be this much too early pushes the wave.")
    wave: Share = number(0.75, 0.1, 1, "The share of its speed at which an escorted wave advances.")
    minion: Distance = number(250, 0, 2000, "Each enemy minion delays it as this much more way.")
    hold: Seconds = number(8, 0, 60, "The least time for which a plan is kept.")
    loyalty: Factor = number(1.5, 1, 5, "How much better another must be to replace it.")


class Defence(ParamGroup):
    """Meeting enemy heroes at a tower before they have taken it."""

    enabled: Switch = switch(False, "Whether the team does. It breaks any lane lock.")
    width: Distance = number(1100, 200, 3000, "Enemies this close to a lane's line,")
    near: Distance = number(2200, 500, 6000, "and this close to its tower, are coming for that,")
    soon: Seconds = number(35, 1, 120, "if it would fall this soon.")
    odds: Factor = number(1.2, 0.3, 5, "Heroes are sent until the odds there are these,")
    enough: Factor = number(1.7, 0.3, 10, "and let go where they would be these without them.")
    hopeless: Factor = number(0.7, 0, 3, "A tower at which they cannot reach these is given up.")
    stay: Share = number(0.8, 0.1, 1, "One that is being held needs only this share of those.")
    trip: Seconds = number(12, 0, 120, "The longest trip for one that is not a lane's last.")
    slack: Seconds = number(14, 0, 120, "A hero sets off with this much time in hand.")
    lead: Seconds = number(4, -30, 60, "The team races for the cores if it is this far ahead.")
    hold: Seconds = number(5, 1, 60, "How long a defence goes on after its cause.")
    radius: Distance = number(1200, 100, 3000, "How close to the tower a defender goes.")


class Ambush(ParamGroup):
    """Ganks that are planned before the heroes meet."""

    walk: Seconds = number(0, 0, 30, "The longest walk to one.")
    odds: Factor = number(1.5, 0.5, 5, "Heroes are sent until it would have these odds,")
    kills: Factor = number(1.3, 0, 5, "and deal this many times the victim's health.")
    exposed: Distance = number(900, 0, 4000, "The victim must be this far out of a tower's range.")
    cut_off: Distance = number(500, 0, 2000, "They head for a place this far along its way home,")
    brush: Distance = number(600, 0, 3000, "or for brush this close to that,")
    wait: Seconds = number(4, 0, 60, "and wait there for this long at most.")
    rest: Seconds = number(8, 0, 300, "The time until the next is planned.")


class Spread(ParamGroup):
    """Giving each lane to whoever is nearest, once laning is over."""

    enabled: Switch = switch(False, "Whether the team does, in place of keeping to its roles.")
    start: Seconds = number(420, 0, 7200, "When laning is over.")
    interval: Seconds = number(3, 1, 60, "How often lanes are given out.")
    deep: Share = number(0.62, 0, 1, "A wave past this share of its lane is left to itself.")
    loyalty: Seconds = number(7, 0, 60, "How much sooner another must arrive to take a lane over.")
    support: Seconds = number(8, 0, 120, "The same to give one to a support, who clears slowly.")
    trip: Seconds = number(22, 1, 120, "The longest trip to a lane.")
    alarm: Distance = number(
        2200, 0, 6000, "A wave this near a tower comes before a camp or a push,"
    )
    minions: Factor = number(2, 1, 50, "if it has this many more minions there than we have,")
    frail: Seconds = number(12, 0, 120, "or would fell the tower this quickly.")
    inner: Factor = number(1.5, 1, 5, "For a tower past the first, that distance times this.")
    finishing: Seconds = number(30, 0, 120, "Nobody is called off a push that wins this soon.")
