"""The arena's rules in the words of a game's description. What has no effect is left out."""

from collections.abc import Mapping
from typing import Protocol

from msgspec.structs import replace

from gankai.content.rules import Rules
from gankai.game import (
    Actions,
    Description,
    Economy,
    HeroSheet,
    ItemSheet,
    Kind,
    Map,
    Regeneration,
    Scoring,
    SkillSheet,
    StatusSheet,
    TieBreak,
    TimeLimit,
    UnitSheet,
    Victory,
)
from gankai.game.schema import LARGEST


class SheetTables(Protocol):
    """Sheets by id, as `Content` holds them."""

    heroes: Mapping[str, HeroSheet]
    units: Mapping[str, UnitSheet]
    skills: Mapping[str, SkillSheet]
    items: Mapping[str, ItemSheet]
    statuses: Mapping[str, StatusSheet]


def describe_arena(content: SheetTables, rules: Rules, map: Map) -> Description:
    """The description of the arena with those sheets and rules on that map."""
    gold, respawn = rules.gold, rules.respawn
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
        respawn=replace(respawn, base=min(respawn.base, respawn.most)) if rules.respawns else None,
        time_limit=_time_limit(rules, map),
        scoring=_scoring(rules),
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


def _time_limit(rules: Rules, map: Map) -> TimeLimit | None:
    limit = rules.time_limit
    ties = tuple(it for it in limit.tie_break if map.capture_points or it is not TieBreak.POINTS)
    return TimeLimit(seconds=limit.seconds, tie_break=ties) if limit.seconds else None


def _scoring(rules: Rules) -> Scoring:
    scoring, victories = rules.scoring, rules.victories()
    return Scoring(
        to_win=scoring.to_win if Victory.SCORE in victories else None,
        kill=scoring.kill if rules.keeps_score() else 0.0,
        points_to_hold=scoring.points_to_hold if Victory.POINTS in victories else None,
    )
