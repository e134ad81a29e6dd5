"""Plays matches in drawn games, with random kits and profiles: `make stress ARGS="--games 1000"`.

It fails on an exception, on a match that stalls, and on memory that grows.
"""

import argparse
import gc
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from random import Random
from statistics import median
from typing import NamedTuple

from gankai import (
    BOT,
    HUMAN,
    Arena,
    Bots,
    Command,
    Controller,
    ControllerFactory,
    Match,
    Observation,
    Playbook,
    Result,
    Team,
    TeamSpec,
    load_content,
)
from gankai.bots.params.levels import LEVELS
from gankai.cli.progress import games_bar
from gankai.lab.bench_process import peak_memory_mb
from gankai.match.drawn import draw_game
from gankai.match.seating import TAKEOVER

MINUTES = 90
"""A match that nobody has won by then has stalled."""
MOST_GROWTH = 1.2
"""Of a process's peak memory, from the first fifth of the matches to the last."""

_DRAWN, _KITS = "a drawn game", "a drawn game with composed kits"
_MAPS = {_KITS: 70, _DRAWN: 15, "5v5": 8, "brawl": 3, "capture": 3, "10v10": 1}
"""The percentage of the matches on each."""
_STYLES = ("aggressive", "cautious", "farming", "aggressive+cautious+farming")
_PEOPLE = ("sparring:idle", "sparring:newcomer", "sparring:casual", "sparring:good")


class Outcome(NamedTuple):
    """How one match went. `memory` is the process's peak, in MB."""

    seed: int
    about: str
    minutes: float = 0.0
    stalled: bool = False
    hand_overs: int = 0
    memory: float = 0.0
    error: str = ""


class SwappableController:
    """A seat whose controller can be replaced in mid-match."""

    def __init__(self) -> None:
        self.controller: Controller | None = None

    def step(self, observation: Observation) -> list[Command]:
        """The current controller's commands, or none if there is no controller."""
        return list(self.controller.step(observation)) if self.controller else []


def profile(rng: Random) -> str:
    """A random team spec."""
    level, skill = rng.choice(list(LEVELS)), f"skill={rng.random():.2f}"
    styled, staged = f"{level},style={rng.choice(_STYLES)}", f"classic,stage={rng.randint(1, 4)}"
    return rng.choice([level, skill, styled, staged, "takeover"])


class StressMatch:
    """One match whose game, profiles and seats are all drawn from the seed."""

    def __init__(self, seed: int) -> None:
        rng = self._rng = Random(f"stress/{seed}")
        self._content = load_content()
        self._playbook = Playbook(self._content)
        [name] = rng.choices(list(_MAPS), list(_MAPS.values()))
        is_drawn = name in (_DRAWN, _KITS)
        self.arena = draw_game(seed, name == _KITS) if is_drawn else Arena(name, self._content)
        specs = rng.sample([profile(rng), "warm" if rng.random() < 0.15 else profile(rng)], 2)
        self._slots = {team: SwappableController() for team in (Team.BLUE, Team.RED)}
        blue, red = map(self._seats, specs, self._slots.values())
        self.match = Match(self.arena, blue, red, seed=seed, minutes=MINUTES)
        bots = [one for _, one in self.match.spec_controllers if isinstance(one, Bots)]
        self._bots = list(zip(self._slots, bots, strict=True))
        field = self.match.description.map
        self.about = f"{' v '.join(specs)} on {name}: {field.team_size} a side, "
        self.about += f"{len(field.lanes)} lanes"
        self.hand_overs = 0

    def play(self) -> Result:
        """Plays to the end, with random hand-overs and changes to the bots on the way."""
        rng, match = self._rng, self.match
        while (result := match.step(rng.randrange(1, 1200))) is None:
            if rng.random() < 0.5:
                self._hand_over()
            if rng.random() < 0.2:
                self._steer()
        return result

    def _seats(self, bots: str, slot: SwappableController) -> dict[str, ControllerFactory]:
        person = self._spec(self._rng.choice(_PEOPLE))
        return {BOT: self._spec(bots), HUMAN: person, TAKEOVER: lambda *_: slot}

    def _spec(self, text: str) -> TeamSpec:
        return TeamSpec(text, self._content, self._playbook)

    def _steer(self) -> None:
        """Does one of the things that a game can do to its bots in mid-match."""
        rng = self._rng
        team, bots = rng.choice(self._bots)
        hero = rng.choice([one.hero for one in self.arena.spectate().players if one.team is team])
        changed = self._spec(profile(rng)).profile
        assert changed is not None
        calls: list[Callable[[], None]] = [
            lambda: bots.set_profile(changed),
            lambda: bots.set_profile(changed, hero),
            lambda: bots.set_level(hero, rng.random()),
            lambda: bots.favour(hero),
            lambda: bots.resume(bots.resume_state()),
            lambda: bots.set_playbook(self._playbook),
        ]
        rng.choice(calls)()

    def _hand_over(self) -> None:
        rng = self._rng
        player = rng.choice(self.arena.spectate().players)
        [seat] = rng.choices([BOT, HUMAN, TAKEOVER], [3, 1, 2])
        if seat == TAKEOVER:
            fresh = self._spec(profile(rng))
            game, seed = self.match.description, rng.getrandbits(32)
            self._slots[player.team].controller = fresh(game, player.team, seed, seat)
        self.hand_overs += seat != player.seat
        self.arena.hand_over(player.hero, seat)


def play(seed: int) -> Outcome:
    """Plays the seed's match. An exception becomes the outcome's `error`."""
    # Only the matches that use a model load it, which would pass for memory that grows.
    import_module("numpy")
    about = "setting up"
    try:
        stress_match = StressMatch(seed)
        about = stress_match.about
        result, hand_overs = stress_match.play(), stress_match.hand_overs
    except Exception:  # noqa: BLE001, since any is a finding.
        return Outcome(seed, about, error=traceback.format_exc())
    del stress_match
    gc.collect()
    memory = peak_memory_mb() or 0.0
    return Outcome(seed, about, result.seconds / 60, result.timed_out, hand_overs, memory)


def main() -> None:
    """Plays the matches, and exits with 1 on an exception, a stall or growing memory."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first match's")
    parser.add_argument("--jobs", type=int, help="cores to use")
    options = parser.parse_args()
    outcomes = []
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor(options.jobs) as pool, games_bar(len(seeds), scored=False) as count:
        for one in pool.map(play, seeds):
            outcomes.append(one)
            count()
            if one.error or one.stalled:
                print(f"seed {one.seed}, {one.about}: {one.error or 'stalled'}", flush=True)
    errors, stalls = sum(bool(o.error) for o in outcomes), sum(o.stalled for o in outcomes)
    minutes = [one.minutes for one in outcomes if not one.stalled] or [0]
    fifths = [outcomes[: len(outcomes) * fifth // 5 + 1] for fifth in range(1, 6)]
    peaks = [max(one.memory for one in fifth) for fifth in fifths]
    print(f"{len(outcomes)} matches, with {sum(one.hand_overs for one in outcomes)} hand-overs")
    print(f"{errors} raised an exception, and {stalls} stalled")
    print(
        f"the rest took a median of {median(minutes):.0f} minutes, and at most {max(minutes):.0f}"
    )
    memory = ", ".join(f"{peak:.0f}" for peak in peaks) if peaks[0] else "not measured here"
    print("peak MB after each fifth of them:", memory)
    sys.exit(1 if errors or stalls or peaks[-1] > MOST_GROWTH * peaks[0] else 0)


if __name__ == "__main__":
    main()
