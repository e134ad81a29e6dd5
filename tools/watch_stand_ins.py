"""Prints what an onlooker can see of each stand-in, over the first minutes of some matches."""

import argparse
from collections import Counter
from dataclasses import dataclass

from gankai import Arena, Command, CommandKind, Match, Team
from gankai.game import (
    NOBODY,
    Event,
    EventKind,
    Kind,
    Observation,
    Shot,
    StatusKind,
    Targeting,
    Unit,
)
from gankai.match.spec import TeamSpec
from gankai.sparring.micro.terrain import dist, dist_to_segment

STAND_INS = ("newcomer", "casual", "good")
MINUTES = 10
NEAR = 900.0
"""A minion that dies this near to a hero was a last hit on offer."""

AIMED = 400.0
"""A skill that passes this near to a hero is taken to be meant for it."""

POINT_BLANK = 450.0
TELEGRAPHED = 0.3
"""A skill from nearer, or that lands sooner, tests neither aim nor dodging."""


@dataclass
class Attempt:
    """A skillshot or a marked area, and whether it hurt a hero."""

    kind: str
    shot: Shot
    victims: list[int]
    hit: bool = False


class StandInCounter:
    """Counts what blue's heroes do."""

    def __init__(self, arena: Arena, counts: Counter[str]) -> None:
        self._counts = counts
        self._tick = arena.describe().tick
        self._skills = arena.describe().skills
        self._attempts: dict[tuple[int, float], Attempt] = {}
        self._minions: set[int] = set()

    def __call__(self, views: dict[Team, Observation], commands: dict[Team, list[Command]]) -> None:
        view, counts = views[Team.BLUE], self._counts
        heroes = [unit for unit in view.units if unit.kind is Kind.HERO]
        ours = [hero for hero in heroes if hero.team is Team.BLUE]
        counts["ticks"] += len(ours)
        counts["gold"] += round(sum(hero.hero.gold for hero in ours if hero.hero))
        counts["commands"] += len(commands[Team.BLUE])
        counts["pings"] += sum(order.kind is CommandKind.PING for order in commands[Team.BLUE])
        for shot in view.shots:
            if shot.target == NOBODY and (shot.source, shot.lands_at) not in self._attempts:
                self._attempts[shot.source, shot.lands_at] = self._attempt(shot, heroes)
        for event in view.events:
            self._note(event, ours)
        for key, attempt in list(self._attempts.items()):
            if view.time > attempt.shot.lands_at + 2 * self._tick:
                del self._attempts[key]
                if attempt.victims:
                    counts[attempt.kind] += 1
                    counts[f"{attempt.kind} hit"] += attempt.hit
        self._minions = {u.id for u in view.units if u.kind is Kind.MINION and u.team is Team.RED}

    def _attempt(self, shot: Shot, heroes: list[Unit]) -> Attempt:
        ours = shot.team is Team.BLUE
        # Poison shows as damage only later, and its hits would pass for misses.
        sheet = self._skills[shot.ability]
        prompt = sheet.targeting is not Targeting.SELF and not sheet.effects[0].duration
        near = [
            hero
            for hero in heroes
            if hero.hp > 0
            and hero.team is not shot.team
            and dist_to_segment(hero.x, hero.y, shot.x, shot.y, shot.to_x, shot.to_y) < AIMED
        ]
        fair = prompt and len(near) == 1 and _can_dodge(near[0], shot)
        victims = [near[0].id] if fair else []
        return Attempt("aimed" if ours else "threatened", shot, victims)

    def _note(self, event: Event, ours: list[Unit]) -> None:
        ids = [hero.id for hero in ours]
        if event.kind is EventKind.DAMAGE:
            for attempt in self._attempts.values():
                if event.name == attempt.shot.ability and event.target in attempt.victims:
                    attempt.hit = True
        elif event.kind is EventKind.DEATH and event.target in ids:
            self._counts["deaths"] += 1
        elif event.kind is EventKind.DEATH and event.target in self._minions:
            near = any(h.hp > 0 and dist(h.x, h.y, event.x, event.y) < NEAR for h in ours)
            self._counts["offered"] += near
            self._counts["last hits"] += near and event.source in ids


def _can_dodge(hero: Unit, shot: Shot) -> bool:
    held = any(status.kind in (StatusKind.STUN, StatusKind.ROOT) for status in hero.statuses)
    is_area = (shot.x, shot.y) == (shot.to_x, shot.to_y)
    far = is_area or dist(hero.x, hero.y, shot.x, shot.y) > POINT_BLANK
    return far and not held and shot.lands_at - shot.started_at >= TELEGRAPHED


def watch(name: str, opponent: TeamSpec, seeds: range) -> dict[str, float]:
    """The stand-in's statistics over the matches of those seeds, by label."""
    counts: Counter[str] = Counter()
    for seed in seeds:
        arena = Arena()
        match = Match(arena, f"sparring:{name}", opponent, seed=seed, minutes=MINUTES)
        match.watchers.append(StandInCounter(arena, counts))
        match.run()
    minutes = counts["ticks"] * Arena().describe().tick / 60
    return {
        "last hits, %": 100 * counts["last hits"] / counts["offered"],
        "own skillshots that hit, %": 100 * counts["aimed hit"] / counts["aimed"],
        "enemy's avoided, %": 100 - 100 * counts["threatened hit"] / counts["threatened"],
        "unspent gold": counts["gold"] / counts["ticks"],
        "deaths in 10 minutes": 10 * counts["deaths"] / minutes,
        "commands a minute": counts["commands"] / minutes,
        "pings in 10 minutes": 10 * counts["pings"] / minutes,
    }


def main() -> None:
    """Prints a column of statistics for each stand-in."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--seed", type=int, default=500_000)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + max(1, options.games))
    opponent = TeamSpec("classic")
    columns = [watch(name, opponent, seeds) for name in STAND_INS]
    print(f"{'':28}" + "".join(f"{name:>10}" for name in STAND_INS))
    for row in columns[0]:
        print(f"{row:28}" + "".join(f"{column[row]:10.1f}" for column in columns))


if __name__ == "__main__":
    main()
