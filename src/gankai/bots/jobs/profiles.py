"""The parameters that a team and each of its heroes play by, once the jobs have had their say."""

import math
from typing import Final

from gankai.bots.hero.playbook import Playbook
from gankai.bots.jobs import state
from gankai.bots.jobs.adaptation import Adaptation
from gankai.bots.jobs.fitted import fitted
from gankai.bots.jobs.restraint import (
    MERCY,
    NO_RESTRAINT,
    SPARING,
    Restraint,
    at_skill,
    partly,
)
from gankai.bots.jobs.takeover import Players
from gankai.bots.jobs.warm import STEER_INTERVAL, Warmth, stepped
from gankai.bots.params.jobs import TakeoverParams, WarmParams
from gankai.bots.params.levels import LEVELS
from gankai.bots.params.profile import Profile
from gankai.bots.params.resolved import Params
from gankai.bots.world.game_info import GameInfo
from gankai.errors import InputError, Problem
from gankai.game import BOT, FOREVER, Observation
from gankai.game.terms import INSTANT

_ESTIMATE_INTERVAL: Final = 10.0
"""Seconds between two estimates of a player's skill."""


class Profiles:
    """Call `look` with each observation from `next_look` on."""

    def __init__(self, rules: GameInfo, seat: str, profile: Profile, playbook: Playbook) -> None:
        self._rules, self._seat, self._playbook = rules, seat, playbook
        self.next_look = FOREVER
        self._next_steer: float = -FOREVER
        self._next_judgement: float = -FOREVER
        self._adaptation = Adaptation(rules)
        self._players = Players(rules)
        self._profile = profile
        self._own: dict[int, Profile] = {}
        self._made: dict[tuple[int | None, int | None, float, Restraint], Params] = {}
        self._scoreboard: object = None
        self._people: list[int] = []
        """Our heroes whom somebody else plays."""
        self._played: list[int] = []
        self._crew: list[int] = []
        self._dealt: object = None
        """All that the parameters depended on at the last look."""
        self.set(profile, None)

    @property
    def adapted(self) -> bool:
        return self._adaptation.has_steered

    def set(self, profile: Profile, hero: int | None) -> None:
        if hero is None:
            warm, takeover = WarmParams.of(profile.values), TakeoverParams.of(profile.values)
            if warm.enabled or takeover.estimates:
                fitted(self._playbook)  # A fault in a model is reported now, not in mid-match.
            self._warm, self._takeover = warm, takeover
            if not self._warm.enabled:
                self._adaptation.warmth = None
            elif self._adaptation.warmth is None or profile.name != self._profile.name:
                self._adaptation.warmth, self._adaptation.restraint = (
                    Warmth(_usual(profile)),
                    NO_RESTRAINT,
                )
            self._profile = profile
            self._own.clear()
        else:
            self._own[hero] = profile
        self._made.clear()
        self._look_soon()

    def set_playbook(self, playbook: Playbook) -> None:
        if self._warm.enabled or self._takeover.estimates:
            fitted(playbook)
        self._playbook = playbook
        self._made.clear()
        self._look_soon()

    def meet(self, hero: int) -> None:
        """A hero of the team, which the scoreboard may not list."""
        self._crew.append(hero)
        self._scoreboard = None

    def forget(self, hero: int) -> None:
        """A hero that has left the team."""
        self._crew.remove(hero)
        self._scoreboard = None

    def restart(self) -> None:
        """After a rewind, forgets the heroes that it has met and when it last looked."""
        self._crew.clear()
        self._scoreboard = None
        self._look_soon()

    def favour(self, hero: int) -> None:
        self._adaptation.favoured = _hero(hero)
        self._look_soon()

    def set_level(self, hero: int, skill: float) -> None:
        self._players.given[_hero(hero)] = _share(skill, "a skill")
        self._look_soon()

    def set_win_chance(self, chance: float | None) -> None:
        self._adaptation.tell(None if chance is None else _share(chance, "a chance"))

    def state(self, start: float) -> str:
        it, players = self._adaptation.warmth, self._players
        warmth = None if it is None else (it.skill, stepped(it.base), it.turned)
        kept = state.State(
            self.adapted, self._adaptation.favoured, warmth, players.given, players.estimates, start
        )
        return state.pack(kept)

    def resume(self, text: str) -> float:
        """Carries on from a state, and returns its `start`."""
        kept = state.unpack(text)
        self._adaptation.has_steered |= kept.adapted
        self._adaptation.favoured = (
            self._adaptation.favoured if kept.favoured is None else kept.favoured
        )
        if self._adaptation.warmth is not None and kept.warmth is not None:
            self._adaptation.warmth = Warmth(*kept.warmth)
        self._players.resume(kept.given, kept.estimates)
        self._look_soon()
        return kept.start

    def skill(self, hero: int | None) -> float | None:
        """None on a profile that rests on no level, unless a job gives it one."""
        moved = self._team_skill() if hero is None else self._hero_skill(hero)
        usual = self._profile if hero is None else self._own.get(hero, self._profile)
        return usual.skill if moved is None else moved

    def of_team(self) -> Params:
        """The director's."""
        skill = self._team_skill()
        if skill is None:
            return self._profile.params
        if self._adaptation.warmth is None or self._adaptation.is_ours:
            return self._at(None, None, skill, NO_RESTRAINT)
        params = self._at(None, None, skill, self._adaptation.restraint)
        return params.changed(SPARING + MERCY if self._adaptation.hardship > 0 else SPARING)

    def of_hero(self, hero: int, index: int) -> Params:
        skill = self._hero_skill(hero)
        if skill is None:
            return self._own.get(hero, self._profile).for_hero(index).params
        held = (
            self._adaptation.restraint
            if self._adaptation.warmth and self._level(hero) is None
            else NO_RESTRAINT
        )
        return self._at(hero if hero in self._own else None, index, skill, held)

    def look(self, observation: Observation) -> bool:
        """Whether any parameters have changed."""
        now = observation.time + INSTANT
        reseated = observation.players is not self._scoreboard and self._read_seats(observation)
        watching = self._takeover.estimates
        if watching and self._people:
            self._players.watch(observation, self._people, self._profile.params.mates.absent)
        judges = watching and (reseated or now >= self._next_judgement)
        if judges:
            self._next_judgement = observation.time + _ESTIMATE_INTERVAL
            self._players.judge(fitted(self._playbook).level)
        steers = self._adaptation.warmth is not None and now >= self._next_steer
        if steers:
            self._next_steer = observation.time + STEER_INTERVAL
            self._adaptation.steer(observation, fitted(self._playbook).chance, self._warm)
        if not (watching or self._players.given):
            self.next_look = FOREVER if self._adaptation.warmth is None else self._next_steer
        return (reseated or judges or steers) and self._has_changed()

    def notes(self) -> list[str]:
        """For the director's reasons."""
        told = [
            f"Hero {hero} is played at its player's level, {level:.2f}."
            for hero in self._played
            if (level := self._level(hero)) is not None
        ]
        return told + self._adaptation.notes()

    def _look_soon(self) -> None:
        busy = (
            self._adaptation.warmth is not None
            or self._takeover.estimates
            or bool(self._players.given)
        )
        self.next_look = -FOREVER if busy else FOREVER
        self._next_steer = self._next_judgement = -FOREVER
        self._dealt = None

    def _read_seats(self, observation: Observation) -> bool:
        self._scoreboard = observation.players
        ours = [player for player in observation.players if player.team is self._rules.team]
        people = [player.hero for player in ours if player.seat not in (self._seat, BOT)]
        played = [player.hero for player in ours if player.seat == self._seat]
        listed = [player.hero for player in ours]
        played += [hero for hero in self._crew if hero not in listed]
        before = self._people, self._played
        self._people, self._played = people, played
        return (people, played) != before

    def _has_changed(self) -> bool:
        skills = [self._team_skill(), *map(self._hero_skill, self._played)]
        dealt = (
            skills,
            self._adaptation.restraint,
            self._adaptation.is_ours,
            self._adaptation.hardship > 0,
        )
        before, self._dealt = self._dealt, dealt
        return dealt != before

    def _level(self, hero: int) -> float | None:
        """That of the hero's player."""
        if hero in self._players.given:
            return self._players.given[hero]
        if hero in self._own:
            return None
        return self._players.level(hero, _usual(self._profile), self._takeover)

    def _team_skill(self) -> float | None:
        if self._adaptation.warmth is not None:
            return self._adaptation.warmth.skill
        # Bots that play only for leavers plan as those would have.
        levels = [level for hero in self._played if (level := self._level(hero)) is not None]
        if levels and len(levels) == len(self._played):
            return stepped(math.fsum(levels) / len(levels))
        return None

    def _hero_skill(self, hero: int) -> float | None:
        level = self._level(hero)
        if level is not None or hero in self._own:
            return level
        return self._adaptation.skill_of(hero, self._warm)

    def _at(self, hero: int | None, index: int | None, skill: float, held: Restraint) -> Params:
        profile = self._profile if hero is None else self._own[hero]
        styled = profile if index is None else profile.for_hero(index)
        key = hero, None if styled is profile else index, skill, held
        if key not in self._made:
            params = at_skill(styled, skill)
            if held.yielding:
                styles = fitted(self._playbook)
                params = partly(styles.yielding, held.yielding, params)
                params = partly(styles.reckless, held.reckless, params)
            self._made[key] = params
        return self._made[key]


def _usual(profile: Profile) -> float:
    return LEVELS["medium"] if profile.skill is None else profile.skill


def _share(value: float, what: str) -> float:
    if not 0 <= value <= 1:
        raise InputError(Problem(f"{what} cannot be {value}", "Give one from 0 to 1."))
    return float(value)


def _hero(id: int) -> int:
    if not 0 <= id < 2**63:
        raise InputError(Problem(f"no hero has the id {id}", "Ids are 0 or more."))
    return id
