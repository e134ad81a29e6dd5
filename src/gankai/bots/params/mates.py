"""The parameters for playing beside people. Their defaults are the profile `master`."""

from gankai.bots.params.declare import (
    Count,
    Distance,
    ParamGroup,
    Seconds,
    Share,
    Switch,
    number,
    switch,
)


class MatesParams(ParamGroup):
    """Playing beside people. A person is any hero of the team that these bots do not play."""

    yields: Switch = switch(True, "Bots leave people their last hits, camps and lanes.")
    farm: Distance = number(
        250, 0, 1500, "Bots leave a person the minions and monsters this far outside their range."
    )
    settles: Seconds = number(12, 1, 120, "A person who stays in a lane this long has chosen it.")
    absent: Seconds = number(15, 2, 300, "A person who does nothing for this long counts as away.")
    joined: Distance = number(
        900, 100, 3000, "A person this close to an enemy hero counts as having joined the fight."
    )


class PingsParams(ParamGroup):
    """Answering people's pings, and pinging the bots' own plans."""

    answer: Switch = switch(True, "Bots answer a person's ping, and act on it.")
    announce: Switch = switch(True, "Bots ping their own plans when a person is on their team.")
    pause: Seconds = number(10, 1, 120, "Bots wait at least this long between two announcements.")
    trip: Seconds = number(20, 1, 120, "A bot travels for at most this long to follow a ping.")
    health: Share = number(
        0.45, 0, 1, "A bot below this share of its health does not come to a ping."
    )
    radius: Distance = number(1500, 300, 4000, "Heroes this close to a ping count as being there.")
    behind: Count = number(
        0, 0, 10, "Bots follow a ping to attack when outnumbered by at most this many heroes."
    )
    stay: Seconds = number(8, 1, 60, "A bot stays at a ping's place for this long.")
    rest: Seconds = number(
        90, 0, 600, "For this long after following a ping, a bot follows only pings near enemies."
    )
