"""The tactics of `master` and its levels, one to a file."""

from gankai.bots.director.tactic import Tactic
from gankai.bots.director.tactics.ambush import Ambush
from gankai.bots.director.tactics.defend_base import DefendBase
from gankai.bots.director.tactics.defend_tower import DefendTower
from gankai.bots.director.tactics.follow_ping import FollowPing
from gankai.bots.director.tactics.gank import Gank
from gankai.bots.director.tactics.heed_warning import HeedWarning
from gankai.bots.director.tactics.hunt_epic import HuntEpic
from gankai.bots.director.tactics.jungle import Jungle
from gankai.bots.director.tactics.keep_distance import KeepDistance
from gankai.bots.director.tactics.meet_wave import MeetWave
from gankai.bots.director.tactics.push import Push
from gankai.bots.director.tactics.rescue import Rescue
from gankai.bots.director.tactics.retreat import Retreat
from gankai.bots.director.tactics.roles import Roles
from gankai.bots.director.tactics.spread import Spread

TACTICS: dict[type[Tactic], int] = {
    HeedWarning: 95,
    Gank: 90,
    Retreat: 80,
    KeepDistance: 70,
    DefendBase: 65,
    Rescue: 60,
    FollowPing: 58,
    # These compete by worth.
    DefendTower: 44,
    MeetWave: 44,
    Push: 44,
    HuntEpic: 44,
    Ambush: 42,
    Jungle: 40,
    Spread: 2,
    Roles: 1,
}
"""Each tactic with its priority."""
