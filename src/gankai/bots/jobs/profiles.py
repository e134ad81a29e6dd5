"""The parameters that a team and each of its heroes play by, after the jobs' adjustments."""

import math
from typing import Final

from gankai.bots.jobs import state
from gankai.bots.jobs.handicap import NO_HUNTING, at_skill
from gankai.bots.jobs.job_content import job_content
from gankai.bots.jobs.lapses import Lapse
from gankai.bots.jobs.skill_controller import STEER_INTERVAL, SkillController, quantize
from gankai.bots.jobs.takeover import PlayerSkills
from gankai.bots.jobs.warm_match import WarmMatch
from gankai.bots.params.jobs import TakeoverParams, WarmParams
from gankai.bots.params.levels import LEVELS
from gankai.bots.params.profile import Profile
from gankai.bots.params.resolved import Params
from gankai.bots.playbook import Playbook
from gankai.bots.world.game_info import GameInfo
from gankai.errors import InputError, Problem
from gankai.game import BOT, FOREVER, Observation
from gankai.game.terms import INSTANT

_ESTIMATE_INTERVAL: Final = 10.0
"""Seconds between two estimates of a player's skill."""


class TeamProfiles:
    """One team's profiles, adjusted for a warm match or a takeover.

    Call `update` with each observation from `next_look` on.
    """

    def __init__(self, rules: GameInfo, seat: str, profile: Profile, playbook: Playbook) -> None:
        self._rules, self._seat, self._playbook = rules, seat, playbook
        self.next_look = FOREVER
        self._next_steer: float = -FOREVER
        self._next_estimate: float = -FOREVER
        self._warm_match = WarmMatch(rules)
        self._players = PlayerSkills(rules)
        self._profile = profile
        self._own: dict[int, Profile] = {}
        self._cache: dict[tuple[int | None, int | None, float, float, Lapse], Params] = {}
        self._scoreboard: object = None
        self._humans: list[int] = []
        """Our heroes whom somebody else plays."""
        self._played: list[int] = []
        self._heroes: list[int] = []
        self._last_inputs: object = None
        """All that the parameters depended on at the last look."""
        self.set(profile, None)

    @property
    def adapted(self) -> bool:
        """Whether this has been a warm match, for the game to disclose."""
        return self._warm_match.has_steered

    def set(self, profile: Profile, hero: int | None) -> None:
        """Sets one hero's profile, or with None, the whole team's."""
        self._playbook.tactics(profile.params, profile.name)  # Refuses an unknown tactic.
        if hero is None:
            warm, takeover = WarmParams.of(profile.values), TakeoverParams.of(profile.values)
            if warm.enabled or takeover.estimates:
                job_content(self._playbook)  # A fault in a model is reported now, not in mid-match.
            self._warm, self._takeover = warm, takeover
            if not self._warm.enabled:
                self._warm_match.controller = None
            elif self._warm_match.controller is None or profile.name != self._profile.name:
                self._warm_match.begin(_base_skill(profile))
            self._profile = profile
            self._own.clear()
        else:
            self._own[hero] = profile
        self._cache.clear()
        self._look_soon()

    def set_playbook(self, playbook: Playbook) -> None:
        """Takes the jobs' models and styles from other packs."""
        playbook.tactics(self._profile.params, self._profile.name)
        if self._warm.enabled or self._takeover.estimates:
            job_content(playbook)
        self._playbook = playbook
        self._cache.clear()
        self._look_soon()

    def meet(self, hero: int) -> None:
        """Adds a hero to the team, even if the scoreboard does not list it."""
        self._heroes.append(hero)
        self._scoreboard = None

    def forget(self, hero: int) -> None:
        """Removes a hero that has left the team."""
        self._heroes.remove(hero)
        self._scoreboard = None

    def restart(self) -> None:
        """For a new `TeamAI`, forgets the heroes that it has met and when it last looked."""
        self._heroes.clear()
        self._scoreboard = None
        self._look_soon()

    def rewind(self) -> None:
        """Forgets how far the match had gone."""
        self._warm_match.rewind()

    def set_rules(self, rules: GameInfo) -> None:
        """Prices by corrected sheets from now on. What has been seen so far still counts."""
        self._rules = rules
        self._warm_match.set_rules(rules)
        self._players.set_rules(rules)

    def favour(self, hero: int) -> None:
        """Names the hero whose player a warm match is for."""
        self._warm_match.favoured = _hero(hero)
        self._look_soon()

    def set_level(self, hero: int, skill: float) -> None:
        """Sets the skill of a hero's player, which replaces any estimate."""
        self._players.given[_hero(hero)] = _share(skill, "a skill")
        self._look_soon()

    def set_win_chance(self, chance: float | None) -> None:
        """Takes the game's own estimate that the bots win, from 0 to 1."""
        self._warm_match.set_win_chance(None if chance is None else _share(chance, "a chance"))

    def state(self, start: float) -> str:
        """The text for `resume`. `start` is the game's clock at the match's beginning."""
        running, players = self._warm_match.controller, self._players
        controller = (
            None
            if running is None
            else (running.skill, quantize(running.integral), running.turned_at)
        )
        kept = state.ResumeState(
            self.adapted,
            self._warm_match.favoured,
            controller,
            players.given,
            players.estimates,
            start,
            None if running is None else quantize(running.level),
        )
        return state.encode(kept)

    def resume(self, text: str) -> float:
        """Carries on from a state, and returns its `start`."""
        kept = state.decode(text)
        self._warm_match.has_steered |= kept.adapted
        self._warm_match.favoured = (
            self._warm_match.favoured if kept.favoured is None else kept.favoured
        )
        if self._warm_match.controller is not None and kept.controller is not None:
            self._warm_match.controller = SkillController(*kept.controller, kept.level)
        self._players.resume(kept.given, kept.estimates)
        self._look_soon()
        return kept.start

    def skill(self, hero: int | None) -> float | None:
        """The skill that a hero, or with None the team, plays at. None if it has no level."""
        moved = self._team_skill() if hero is None else self._hero_skill(hero)
        usual = self._profile if hero is None else self._own.get(hero, self._profile)
        return usual.skill if moved is None else moved

    def of_team(self) -> Params:
        """The director's parameters."""
        skill = self._team_skill()
        if skill is None:
            return self._profile.params
        params = self._at(None, None, skill, is_warm=True)
        return params.changed(NO_HUNTING) if self._warm_match.spares_player else params

    def of_hero(self, hero: int, index: int) -> Params:
        """One hero's parameters. `index` is its place in the team, which picks its style."""
        skill = self._hero_skill(hero)
        if skill is None:
            return self._own.get(hero, self._profile).for_hero(index).params
        own = hero if hero in self._own else None
        return self._at(own, index, skill, is_warm=self._level(hero) is None)

    def update(self, observation: Observation) -> bool:
        """Runs whichever jobs are due, and says whether any parameters have changed."""
        now = observation.time + INSTANT
        reseated = observation.players is not self._scoreboard and self._read_seats(observation)
        watching = self._takeover.estimates
        if watching and self._humans:
            self._players.watch(observation, self._humans, self._profile.params.mates.absent)
        estimates = watching and (reseated or now >= self._next_estimate)
        if estimates:
            self._next_estimate = observation.time + _ESTIMATE_INTERVAL
            self._players.estimate(job_content(self._playbook).level)
        steers = self._warm_match.controller is not None and now >= self._next_steer
        if steers:
            self._next_steer = observation.time + STEER_INTERVAL
            self._warm_match.steer(observation, job_content(self._playbook).chance, self._warm)
        if not (watching or self._players.given):
            self.next_look = FOREVER if self._warm_match.controller is None else self._next_steer
        return (reseated or estimates or steers) and self._has_changed()

    def notes(self) -> list[str]:
        """Lines for the director's reasons."""
        told = [
            f"Hero {hero} is played at its player's level, {level:.2f}."
            for hero in self._played
            if (level := self._level(hero)) is not None
        ]
        return told + self._warm_match.notes()

    def _look_soon(self) -> None:
        busy = (
            self._warm_match.controller is not None
            or self._takeover.estimates
            or bool(self._players.given)
        )
        self.next_look = -FOREVER if busy else FOREVER
        self._next_steer = self._next_estimate = -FOREVER
        self._last_inputs = None

    def _read_seats(self, observation: Observation) -> bool:
        self._scoreboard = observation.players
        ours = [player for player in observation.players if player.team is self._rules.team]
        humans = [player.hero for player in ours if player.seat not in (self._seat, BOT)]
        played = [player.hero for player in ours if player.seat == self._seat]
        listed = [player.hero for player in ours]
        played += [hero for hero in self._heroes if hero not in listed]
        before = self._humans, self._played
        self._humans, self._played = humans, played
        return (humans, played) != before

    def _has_changed(self) -> bool:
        skills = [self._team_skill(), *map(self._hero_skill, self._played)]
        warm = self._warm_match
        inputs = skills, warm.effort, warm.lapse, warm.spares_player
        before, self._last_inputs = self._last_inputs, inputs
        return inputs != before

    def _level(self, hero: int) -> float | None:
        """The skill of the hero's player, if that is known."""
        if hero in self._players.given:
            return self._players.given[hero]
        if hero in self._own:
            return None
        return self._players.level(hero, _base_skill(self._profile), self._takeover)

    def _team_skill(self) -> float | None:
        if self._warm_match.controller is not None:
            return self._warm_match.controller.skill
        # Bots that play only for leavers plan as those would have.
        levels = [level for hero in self._played if (level := self._level(hero)) is not None]
        if levels and len(levels) == len(self._played):
            return quantize(math.fsum(levels) / len(levels))
        return None

    def _hero_skill(self, hero: int) -> float | None:
        level = self._level(hero)
        if level is not None or hero in self._own:
            return level
        return self._warm_match.skill_of(hero, self._warm)

    def _at(self, hero: int | None, index: int | None, skill: float, *, is_warm: bool) -> Params:
        profile = self._profile if hero is None else self._own[hero]
        styled = profile if index is None else profile.for_hero(index)
        warm = self._warm_match
        effort, lapse = (max(skill, warm.effort), warm.lapse) if is_warm else (skill, ())
        key = hero, None if styled is profile else index, skill, effort, lapse
        if key not in self._cache:
            params = at_skill(styled, skill, effort)
            for name in lapse:
                params = Params(job_content(self._playbook).lapses[name].on(params.values))
            self._cache[key] = params
        return self._cache[key]


def _base_skill(profile: Profile) -> float:
    return LEVELS["medium"] if profile.skill is None else profile.skill


def _share(value: float, what: str) -> float:
    if not 0 <= value <= 1:
        raise InputError(Problem(f"{what} cannot be {value}", "Give one from 0 to 1."))
    return float(value)


def _hero(id: int) -> int:
    if not 0 <= id < 2**63:
        raise InputError(Problem(f"no hero has the id {id}", "Ids are 0 or more."))
    return id
