"""The tunables of a warm match and of a takeover. At their defaults neither happens."""

from gankai.bots.params.declare import (
    Distance,
    Factor,
    Seconds,
    Section,
    Share,
    Switch,
    switch,
    tunable,
)


class Warm(Section):
    """A lead is the favoured team's chance, in log-odds: 0 is even, 1 is 73% and 3 is 95%."""

    enabled: Switch = switch(False, "Whether skill moves so that the favoured team wins.")
    interval: Seconds = tunable(2, 0.5, 30, "The time between two looks at the match's balance.")
    smoothing: Seconds = tunable(15, 1, 120, "The lead is averaged over about this long.")
    opening: Factor = tunable(-1.4, -3, 3, "The lead that the bots aim for at first.")
    towers: Share = tunable(
        0.2, 0, 1, "The match turns once the favoured team has lost this share of its towers,"
    )
    earliest: Seconds = tunable(480, 0, 7200, "but no earlier than this,")
    latest: Seconds = tunable(780, 0, 7200, "and no later than this.")
    rise: Factor = tunable(0.9, 0.01, 10, "From then on the aim rises by this much a minute,")
    closing: Factor = tunable(4, 0, 10, "up to this.")
    gain: Factor = tunable(0.25, 0, 2, "The change in skill for a lead that is 1 off its aim,")
    learning: Factor = tunable(0.15, 0, 2, "and the lasting change for each minute that it is.")
    pace: Factor = tunable(0.4, 0.01, 10, "Skill moves by at most this much a minute.")
    below: Share = tunable(
        0.6, 0, 1, "How far below beginner it can go, where errors go on growing and it yields."
    )
    sated: Share = tunable(
        0.5, 0, 1, "The share of the style `yielding` once it has turned and has its towers."
    )
    floor: Share = tunable(0.15, 0, 1, "With kills level, skill stays at this or more.")
    fights_back: Factor = tunable(
        3, 0, 20, "That floor falls by this times the bots' lead in kills, and rises if they trail."
    )
    danger: Share = tunable(
        0.55, 0, 1, "There is no floor once the favoured team has lost this share of its towers."
    )
    shelter: Share = tunable(
        0.2, 0, 1, "The skill that bots give up near a favoured player who keeps dying,"
    )
    hardship: Factor = tunable(3, 1, 20, "in full at this many more deaths than takedowns.")
    near: Distance = tunable(1500, 0, 5000, "A bot this close to that player is near.")


class Takeover(Section):
    estimates: Switch = switch(
        False, "Whether bots watch their team's players, to play at the level of one who leaves."
    )
    trust: Seconds = tunable(
        120, 1, 1800, "With less watching than this, the profile's own skill fills the rest."
    )
    automatic: Share = tunable(
        0.22, 0, 1, "Attacks with less slack than this are taken to be the game's own repeats."
    )
    glaring: Factor = tunable(3, 1, 20, "A habit this many spreads worse than usual is glaring,")
    penalty: Share = tunable(0.1, 0, 1, "and each spread more takes this much off the level.")
    interval: Seconds = tunable(10, 1, 120, "How often a level is estimated anew.")
