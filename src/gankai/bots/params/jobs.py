"""The parameters of a warm match and of a takeover. At their defaults neither happens."""

from gankai.bots.params.declare import Factor, ParamGroup, Seconds, Share, Switch, number, switch


class WarmParams(ParamGroup):
    """A warm match is one that the bots let a favoured team win, after a contest at first.

    Skill runs from 0 (`beginner`) to 1 (`master`).

    A lead is that team's chance of winning, in log-odds: 0 is even, 1 is 73% and 3 is 95%.
    """

    enabled: Switch = switch(False, "The bots move their skill so that the favoured team wins.")
    opening: Factor = number(
        -0.3,
        -3,
        3,
        "Until the contest ends, the bots aim for the favoured team to have this lead, in "
        "log-odds of winning.",
    )
    towers: Share = number(
        0.2, 0, 1, "The contest ends once the favoured team has lost this share of its towers."
    )
    turn_from: Share = number(
        0.25, 0, 1, "The contest ends no earlier than this share of the way through the match."
    )
    turn_by: Share = number(
        0.5, 0, 1, "The contest ends no later than this share of the way through the match."
    )
    rise: Factor = number(
        0.9,
        0.01,
        10,
        "Once the contest ends, the favoured team's target lead rises by this many log-odds in "
        "each twentieth of the match.",
    )
    closing: Factor = number(
        4,
        0,
        10,
        "The favoured team's target lead rises no higher than this, in log-odds of winning.",
    )
    pace: Factor = number(
        0.4,
        0.01,
        10,
        "The bots' skill, on its scale of 0 to 1, moves by at most this much in a twentieth of "
        "the match.",
    )
    below: Share = number(
        0.6,
        0,
        1,
        "The bots' skill can fall this far below 0, which is `beginner`. There they aim, "
        "time and judge worse.",
    )
    floor: Share = number(
        0.15,
        0,
        1,
        "While kills are level, the opposing bots' skill, from 0 to 1, stays at this or above.",
    )
    lapses: Share = number(
        1,
        0,
        1,
        "Bots that are too far ahead spend up to this share of the time in a lapse, such as "
        "`lapse_timid`.",
    )
    shelter: Share = number(
        0.2,
        0,
        1,
        "Bots near a favoured player who keeps dying lower their skill, from 0 to 1, by up to "
        "this much.",
    )


class TakeoverParams(ParamGroup):
    """Playing the hero of a player who has left, at that player's level."""

    estimates: Switch = switch(
        False, "Bots watch their team's players, so as to play at the level of one who leaves."
    )
    trust: Seconds = number(
        120,
        1,
        1800,
        "A player's estimated level fully replaces the profile's after this long watching.",
    )
