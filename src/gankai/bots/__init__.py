"""The bots: give `Bots` what a team can see, and it gives back commands."""

from gankai.bots.director.bid import Bid, Layer, Task
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import Order, OrderKind
from gankai.bots.params.profile import Profile, load_profile
from gankai.bots.playbook import Playbook
from gankai.bots.team import Bots

__all__ = [
    "Bid",
    "Bots",
    "Layer",
    "Order",
    "OrderKind",
    "Playbook",
    "Profile",
    "Tactic",
    "Task",
    "load_profile",
]
