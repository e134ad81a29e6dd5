"""The tunables for playing beside people. Their defaults are off, as in the profile `classic`."""

from gankai.bots.params.declare import (
    Count,
    Distance,
    Seconds,
    Section,
    Share,
    Switch,
    switch,
    tunable,
)


class Mates(Section):
    """A person is any hero of the team that these bots do not play."""

    yields: Switch = switch(False, "Whether bots leave people their last hits, camps and lanes.")
    farm: Distance = tunable(250, 0, 1500, "A unit this far past a person's range is still theirs.")
    settles: Seconds = tunable(12, 1, 120, "A person who stays in a lane this long has chosen it.")
    absent: Seconds = tunable(15, 2, 300, "One who does nothing for this long is away.")
    trusts: Switch = switch(True, "Whether a person counts in a squad before joining its fight.")
    joined: Distance = tunable(900, 100, 3000, "A person this close to an enemy hero has joined.")


class Pings(Section):
    answer: Switch = switch(False, "Whether bots answer a person's ping, and act on it.")
    announce: Switch = switch(False, "Whether they ping their own plans to a team with a person.")
    pause: Seconds = tunable(10, 1, 120, "The least time between two announcements.")
    trip: Seconds = tunable(20, 1, 120, "The longest trip that a bot makes for a ping.")
    health: Share = tunable(0.45, 0, 1, "A bot with less health than this does not come.")
    radius: Distance = tunable(1500, 300, 4000, "Heroes this close to a ping are at its place.")
    behind: Count = tunable(0, 0, 10, "How many heroes fewer than the enemy may still attack.")
    stay: Seconds = tunable(8, 1, 60, "How long a ping is followed, on top of the trip.")
    rest: Seconds = tunable(90, 0, 600, "For this long after, only enemies there bring it again.")
