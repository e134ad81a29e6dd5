"""The base design, which the profile `classic` plays: its formulas, tactics and trees."""

from pathlib import Path

from gankai.bots.classic.tactics.cover import Cover
from gankai.bots.classic.tactics.formation import Formation
from gankai.bots.classic.tactics.group import Group
from gankai.bots.classic.tactics.help_lane import HelpLane
from gankai.bots.classic.tactics.rescue import Rescue
from gankai.bots.classic.tactics.squad_gank import SquadGank
from gankai.bots.classic.tactics.squad_retreat import SquadRetreat
from gankai.bots.classic.tactics.take_epic import TakeEpic
from gankai.bots.director.tactic import Tactic
from gankai.bots.director.tactics.capture import Capture
from gankai.bots.director.tactics.collect import Collect
from gankai.bots.director.tactics.follow_ping import FollowPing
from gankai.bots.director.tactics.heed_warning import HeedWarning
from gankai.bots.director.tactics.jungle import Jungle
from gankai.bots.director.tactics.roles import Roles

TACTICS: dict[type[Tactic], int] = {
    HeedWarning: 95,
    SquadGank: 90,
    SquadRetreat: 80,
    Rescue: 60,
    FollowPing: 58,
    TakeEpic: 55,
    Formation: 50,
    Capture: 48,
    Cover: 45,
    Collect: 42,
    Jungle: 40,
    Group: 30,
    HelpLane: 20,
    Roles: 1,
}
"""Each tactic with its fixed priority."""

TREES = sorted(Path(__file__).with_name("trees").glob("*.xml"))
"""They replace the built-in trees of the same IDs, and a pack's replace them in turn."""
