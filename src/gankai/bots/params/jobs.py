"""The parameters of a warm match and of a takeover. At their defaults neither happens."""

from gankai.bots.params.declare import Factor, ParamGroup, Seconds, Share, Switch, number, switch


class WarmParams(ParamGroup):
    """A warm match is a contest at first, and then turns so that the favoured team wins.

    A lead is that team's chance of winning, in log-odds: 0 is even, 1 is 73% and 3 is 95%.
    """

    enabled: Switch = switch(False, "The bots move their skill so that the favoured team wins.")
    opening: Factor = number(-1.4, -3, 3, "Until the match turns, the bots aim for this lead.")
    towers: Share = number(
        0.2, 0, 1, "The match turns once the favoured team has lost this share of its towers."
    )
    earliest: Seconds = number(480, 0, 7200, "The match turns no earlier than this time.")
    latest: Seconds = number(780, 0, 7200, "The match turns no later than this time.")
    rise: Factor = number(
        0.9, 0.01, 10, "After the turn, the lead that the bots aim for rises by this much a minute."
    )
    closing: Factor = number(4, 0, 10, "The lead that the bots aim for rises no higher than this.")
    pace: Factor = number(0.4, 0.01, 10, "The bots' skill moves by at most this much a minute.")
    below: Share = number(
        0.6, 0, 1, "Skill can fall this far below `beginner`, where bots err more and push less."
    )
    floor: Share = number(0.15, 0, 1, "While kills are level, skill stays at this or above.")
    shelter: Share = number(
        0.2, 0, 1, "Bots near a favoured player who keeps dying lower their skill by this much."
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
