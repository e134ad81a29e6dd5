"""The bots: give `Bots` what a team can see, and it gives back commands."""

from gankai.bots.hero.playbook import Playbook
from gankai.bots.orders import Order, OrderKind
from gankai.bots.params.profile import Profile, load_profile
from gankai.bots.team import Bots

__all__ = ["Bots", "Order", "OrderKind", "Playbook", "Profile", "load_profile"]
