"""Which kind of game a seed draws.

The odds follow from what games are like and what a match costs, never from how any bot does.
"""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from msgspec import Struct

from gankai.game import Movement, TieBreak, Victory

_T = TypeVar("_T")

_OMISSIBLE = ("respawn", "protection", "regeneration", "economy", "scale")
"""The rules that a description may leave out, for the bots to infer."""

_CONQUESTS = (Victory.CORE, Victory.TOWERS)


class DrawnRules(Struct, frozen=True, kw_only=True):
    """The choices that make a drawn game. Its sizes, places and heroes are drawn to fit them."""

    seed: int
    victory: tuple[Victory, ...]
    score_from: str
    """`kills`, `farm`, `points`, or `none` in a game that keeps no score."""
    time_limit: int | None
    """In minutes."""
    tie_break: TieBreak | None
    team_size: int
    lanes: tuple[str, ...]
    minions: bool
    """A game without them has no structures either."""
    respawn: str
    """`timer`, `at once` or `never`."""
    respawn_place: str
    """`base`, `spawn point`, `in place`, or `none` if heroes never come back."""
    protection: str
    """`lanes`, `none` or `explicit`."""
    healing: tuple[str, ...]
    """Any of `fountain` and `resting`."""
    recall: bool
    pickups: tuple[str, ...]
    """Any of `health` and `shrines`."""
    capture_points: int
    denies: bool
    roaming: bool
    last_hits: bool
    fog: bool
    movement: Movement
    persist: bool
    one_command: bool
    attack: str
    """`targeted`, `nearest`, or `filtered` for the nearest of some kinds."""
    delay: float
    """Seconds, and a whole number of ticks."""
    tick: float
    scale: float
    """The game's units in one bot unit."""
    left_out: tuple[str, ...]

    def has_fountain(self) -> bool:
        """A map has fountains only if they heal, or heroes recall to them."""
        return self.recall or "fountain" in self.healing

    def labels(self) -> dict[str, tuple[str, ...]]:
        """Each rule's values as words. A rule such as `victory` may have several."""
        several = ("several",) * (len(self.victory) > 1)
        words: dict[str, str | bool | tuple[str, ...]] = {
            "victory": (*(way.value for way in self.victory), *several),
            "score from": self.score_from,
            "time limit": f"{self.time_limit} min" if self.time_limit else "none",
            "tie-break": self.tie_break.value if self.tie_break else "none",
            "team size": str(self.team_size),
            "lanes": str(len(self.lanes)),
            "minions": self.minions,
            "respawn": self.respawn,
            "respawn place": self.respawn_place,
            "protection": self.protection,
            "healing": self.healing,
            "recall": self.recall,
            "pickups": self.pickups,
            "capture points": str(self.capture_points or "none"),
            "denies": self.denies,
            "roaming monsters": self.roaming,
            "last hits": self.last_hits,
            "fog": self.fog,
            "movement": self.movement.value,
            "commands persist": self.persist,
            "one command a turn": self.one_command,
            "attack": self.attack,
            "delay": self.delay > 0,
            "tick": f"{self.tick:g} s",
            "scale": f"{self.scale:g}" if self.scale >= 1 else f"1/{1 / self.scale:g}",
            "left out": self.left_out,
        }
        return {rule: _as_words(value) for rule, value in words.items()}

    def line(self) -> str:
        """All the rules, on one line."""
        return "; ".join(f"{rule}: {', '.join(words)}" for rule, words in self.labels().items())


def _as_words(value: str | bool | tuple[str, ...]) -> tuple[str, ...]:
    if isinstance(value, bool):
        return ("yes" if value else "no",)
    return (value,) if isinstance(value, str) else value or ("none",)


def stream(seed: int, part: str) -> Random:
    """The chance for one part of a game, so that a change to that part leaves the others alone."""
    return Random(f"drawn/{seed}/{part}")


def draw_rules(seed: int) -> DrawnRules:
    """Draws each rule by itself, but for what would make a game pointless or endless."""

    def pick(rule: str, odds: Mapping[_T, float]) -> _T:
        return stream(seed, rule).choices(list(odds), list(odds.values()))[0]

    def chance(rule: str, share: float) -> bool:
        return stream(seed, rule).random() < share

    ways = pick("ways to win", {1: 8, 2: 1.5, 3: 0.5})
    victory = tuple(stream(seed, "victory").sample(list(Victory), ways))
    # Heroes that come back at once are never all dead, and those that never do give few kills.
    respawn = pick(
        "respawn", {"timer": 6, "at once": 2 * (Victory.HEROES not in victory), "never": 2}
    )
    place = pick("respawn place", {"base": 2, "spawn point": 1, "in place": 1})
    score_from = pick("score", {"kills": respawn != "never", "farm": 1, "points": 1})
    score_from = score_from if Victory.SCORE in victory else "none"
    has_points = Victory.POINTS in victory or score_from == "points" or chance("points", 0.1)
    conquest = any(way in _CONQUESTS for way in victory)
    minions = conquest or score_from == "farm" or chance("minions", 0.7)
    # Structures weaken and deaths lengthen, so only such a game ends by itself.
    ends = conquest and respawn == "timer" and place != "in place"
    limited = not ends or chance("limited", 0.4)
    tie_breaks = dict.fromkeys(TieBreak, 1) | {
        **dict.fromkeys((TieBreak.TOWERS, TieBreak.STRUCTURE_HEALTH, TieBreak.LAST_HITS), minions),
        TieBreak.SCORE: 10 * (Victory.SCORE in victory),
        TieBreak.POINTS: 10 if Victory.POINTS in victory else has_points,
    }
    tick = pick("tick", {0.05: 1, 0.1: 4, 0.2: 2, 0.5: 1.5, 1.0: 1.5})
    attack = pick("attack", {"targeted": 7, "nearest": 1.5, "filtered": 1.5})
    late = pick("delay", {0.0: 8, 0.2: 1, 0.5: 1})
    terse = chance("terse", 0.3)
    lanes = {("mid",): 4, ("top",): 1, ("top", "bottom"): 1, ("mid", "bottom"): 1}
    return DrawnRules(
        seed=seed,
        victory=victory,
        score_from=score_from,
        time_limit=pick("time limit", {6: 1, 8: 1, 10: 1}) if limited else None,
        tie_break=pick("tie-break", tie_breaks) if limited else None,
        team_size=pick("team size", {1: 1, 2: 2, 3: 3, 4: 2, 5: 2}),
        lanes=pick("lanes", {**lanes, ("top", "mid", "bottom"): 2}),
        minions=minions,
        respawn=respawn,
        respawn_place="none" if respawn == "never" else place,
        protection=pick("protection", {"lanes": 2, "none": 1, "explicit": 1})
        if minions
        else "none",
        healing=("fountain",) * chance("fountain", 0.65) + ("resting",) * chance("resting", 0.3),
        recall=chance("recall", 0.5),
        pickups=("health",) * chance("health", 0.35) + ("shrines",) * chance("shrines", 0.25),
        capture_points=pick("point count", {3: 2, 5: 1}) if has_points else 0,
        denies=minions and attack == "targeted" and chance("denies", 0.3),
        roaming=chance("roaming", 0.2),
        last_hits=chance("last hits", 0.7),
        fog=chance("fog", 0.6),
        movement=pick(
            "movement", {Movement.ROUTED: 2, Movement.STRAIGHT: 1, Movement.DIRECTION: 1}
        ),
        persist=chance("persist", 0.7),
        one_command=chance("one command", 0.25),
        attack=attack,
        delay=round(max(1, round(late / tick)) * tick, 2) if late else 0.0,
        tick=tick,
        scale=pick("scale", {1.0: 2, 1 / 64: 1, 1 / 8: 1, 10.0: 1}),
        left_out=tuple(rule for rule in _OMISSIBLE if terse and chance(f"omit {rule}", 0.6)),
    )
