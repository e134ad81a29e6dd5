"""The arena's rules in the words of a game's description."""

from typing import TYPE_CHECKING

from gankai.game import (
    Actions,
    Description,
    Economy,
    Kind,
    Map,
    Regeneration,
    TimeLimit,
)
from gankai.game.schema import LARGEST

if TYPE_CHECKING:
    from gankai.content.catalogue import Content


def describe_arena(content: "Content", map: Map) -> Description:
    """The description of the arena with this content on that map."""
    rules = content.rules_for(map)
    limit, gold = rules.time_limit, rules.gold
    assists = gold.assist_share if map.team_size > 1 else 0.0
    return Description(
        map=map,
        name="gankai arena",
        tick=rules.tick,
        scale=1.0,
        actions=Actions(denies=rules.denies),
        victory=rules.victory,
        # A sheet of a minion tells the bots that there are waves to wait for.
        units={
            id: unit
            for id, unit in content.units.items()
            if rules.waves.enabled or unit.kind is not Kind.MINION
        },
        heroes=dict(content.heroes),
        skills=dict(content.skills),
        items=dict(content.items),
        statuses=dict(content.statuses),
        shop=rules.shop,
        recall=rules.recall if rules.recalls and map.fountains else None,
        respawns=rules.respawns,
        fog=rules.vision.fog,
        crit_multiplier=rules.crit_multiplier,
        respawn=rules.respawn if rules.respawns else None,
        time_limit=(
            TimeLimit(seconds=limit.seconds, tie_break=limit.tie_break) if limit.seconds else None
        ),
        scoring=rules.scoring,
        protection=rules.protection,
        regeneration=Regeneration(
            fountain=rules.fountain.heal if map.fountains else 0.0,
            resting=rules.resting.heal,
            resting_after=rules.resting.after,
        ),
        economy=Economy(
            income=gold.per_second,
            kill=min(LARGEST, gold.kill * (1.0 + assists)),
            last_hits=gold.last_hits,
        ),
    )
