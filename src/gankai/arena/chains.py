"""Effects that reach beyond their recipient: they cast another skill, summon, or pay."""

# mypyc: compile

import math

from gankai.arena.actor import ActiveCast
from gankai.arena.casting import send_off
from gankai.arena.effects import affect_caster
from gankai.arena.levels import gain_experience
from gankai.arena.pending import PendingEffect
from gankai.arena.selection import may_go_off
from gankai.arena.shop import earn, lose_gold
from gankai.arena.summons import convert, summon
from gankai.arena.world import World
from gankai.game.kit_terms import Anchor
from gankai.game.kits.specs import MOST_LINKS, RELEASE
from gankai.game.terms import EffectKind, Targeting


def run_chains(world: World) -> None:
    """Carries out those that are queued."""
    chained = world.chained
    world.chained = []
    for pending in chained:
        kind, hero = pending.effect.kind, pending.target.hero
        if kind is EffectKind.GOLD or kind is EffectKind.EXPERIENCE:
            if hero is not None and kind is EffectKind.GOLD and pending.size < 0.0:
                lose_gold(world, hero, -pending.size)
            elif hero is not None and pending.size > 0.0:
                (earn if kind is EffectKind.GOLD else gain_experience)(world, hero, pending.size)
        elif pending.cast.depth < MOST_LINKS and world.links_left > 0:
            world.links_left -= 1
            if kind is EffectKind.SUMMON:
                summon(world, pending)
            elif kind is EffectKind.CONVERT:
                convert(world, pending)
            else:
                _cast(world, pending)


def _cast(world: World, pending: PendingEffect) -> None:
    parent, effect, recipient = pending.cast, pending.effect, pending.target
    spec = world.book.skill(effect.skill, parent.spec.rank)
    is_round = spec.passive or spec.targeting is Targeting.SELF
    target = parent.target if effect.is_once else recipient
    cast = ActiveCast(parent.caster, parent.ability, target, pending.x, pending.y, world.now)
    cast.spec, cast.depth = spec, parent.depth + 1
    cast.start_from(parent.carrier)
    cast.since, cast.start_x, cast.start_y = parent.since, parent.start_x, parent.start_y
    cast.trigger_amount, cast.by_attack = parent.trigger_amount, parent.by_attack
    cast.trigger_type = parent.trigger_type
    cast.aim_from(parent.carrier.x, parent.carrier.y)
    if effect.is_once and effect.place is None and not effect.at_skill:
        cast.ahead_x, cast.ahead_y = parent.ahead_x, parent.ahead_y
    if is_round:
        cast.carrier = recipient
    elif effect.place is Anchor.TARGET and spec.targeting is Targeting.DIRECTION:
        cast.carrier = target or recipient
    if cast.carrier is parent.carrier:
        cast.last_x, cast.last_y = parent.last_x, parent.last_y
        cast.damage_before = parent.damage_before
    else:
        cast.last_x, cast.last_y = cast.carrier.x, cast.carrier.y
        cast.damage_before = cast.carrier.damage_taken
    if is_round:
        cast.x, cast.y = recipient.x, recipient.y
    elif spec.targeting is Targeting.DIRECTION:
        _aim_line(cast, pending)
    if may_go_off(world, cast):
        affect_caster(world, cast, RELEASE)
        send_off(world, cast)


def _aim_line(cast: ActiveCast, pending: PendingEffect) -> None:
    """One that is cast at another skill starts there, and flies to its carrier."""
    x, y = cast.carrier.x, cast.carrier.y
    if pending.effect.at_skill and pending.effect.kind is EffectKind.CAST:
        cast.x, cast.y = x, y
        x, y = cast.origin = pending.x, pending.y
        cast.aim_from(x, y)
    distance = math.sqrt((cast.x - x) * (cast.x - x) + (cast.y - y) * (cast.y - y))
    cast.length = cast.spec.length_to(distance)
    reach = cast.length + cast.spec.offset
    cast.x, cast.y = x + cast.ahead_x * reach, y + cast.ahead_y * reach
