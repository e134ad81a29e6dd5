"""One team's director: which of its parts run at each stage, and in what order."""

# mypyc: compile

from random import Random
from typing import Final, final

from gankai.bots.director.ambush import Ambushes
from gankai.bots.director.answers import answer
from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.campaign import Campaign
from gankai.bots.director.cover import cover_lanes
from gankai.bots.director.defence import defend
from gankai.bots.director.epics import Epics
from gankai.bots.director.ganks import Ganks
from gankai.bots.director.jungle import send_junglers
from gankai.bots.director.lanes import Lanes
from gankai.bots.director.report import report
from gankai.bots.director.rescue import rescue_towers
from gankai.bots.director.roles import assign_roles
from gankai.bots.director.spread import spread_out
from gankai.bots.director.voice import Voice
from gankai.bots.forecast.combatants import Combatant, EnemyTracker
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.sieges import BackdoorProtection
from gankai.bots.params.resolved import Params
from gankai.bots.perception.camps import CampState, EpicKillDetector, update_camps
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.ping import Ping
from gankai.bots.world.state import WorldState
from gankai.game.terms import FOREVER, INSTANT
from gankai.reasons.record import Reason

EVENTS: Final = 2
GANKS: Final = 3
STRATEGY: Final = 4


@final
class Director:
    def __init__(
        self, rules: GameInfo, params: Params, random: Random, earlier: "Director | None" = None
    ) -> None:
        """It knows what an `earlier` director of the match knew of the camps."""
        self._rules: Final = rules
        self._random: Final = random
        self._whereabouts: Final = EnemyTracker(rules)
        self._walls: Final = BackdoorProtection()
        self._scoreboard: Final[EpicKillDetector] = (
            earlier._scoreboard if earlier else EpicKillDetector(rules)
        )
        self._next_spread = -FOREVER
        self._campaign: Final = Campaign(random)
        self._ambushes: Final = Ambushes(rules)
        self._confidence = 1.0
        self._mood_until = -FOREVER
        self._damage_model = DamageModel(params, rules.crit_bonus)
        self._ganks: Final = Ganks()
        self._lanes: Final = Lanes()
        self._epics: Final = Epics()
        self._dens: Final[list[CampState]] = (
            earlier._dens if earlier else [CampState(camp, rules) for camp in rules.game.map.camps]
        )
        self._voice: Final = Voice()
        self._assigned: list[tuple[int, int]] = []
        """Each member's id and own post when roles were last given out."""

    def think(
        self,
        now: float,
        world: WorldState,
        params: Params,
        crew: list[Teammate],
        pings: list[Ping],
        reasons: list[Reason] | None,
    ) -> None:
        if self._damage_model.params is not params:
            self._damage_model = DamageModel(params, self._rules.crit_bonus)
        briefing = Briefing(now, world, self._rules, self._damage_model, crew)
        self._err(briefing)
        self._muster(briefing)
        if params.stage >= STRATEGY:
            self._assign(briefing)
            update_camps(self._dens, world, params)
            if params.epic.reads_score:
                self._scoreboard.read(self._dens, world)
        if params.stage >= EVENTS:
            self._lanes.think(briefing)
            rescue_towers(briefing)
            if params.defence.enabled:
                defend(self._campaign.goal, self._walls, briefing)
            if params.plan.enabled:
                dens = self._dens if params.stage >= STRATEGY else []
                self._campaign.think(dens, self._walls, briefing)
        if params.stage >= GANKS:
            self._ganks.think(briefing)
            if params.ambush.walk > 0:
                self._ambushes.think(briefing)
        if params.stage >= STRATEGY:
            grouped_on = self._lanes.grouped_on
            if not params.plan.enabled:
                self._epics.think(self._dens, briefing)
            if params.spread.enabled and now >= max(self._next_spread, params.spread.start):
                self._next_spread = now + params.spread.interval - INSTANT
                spread_out(self._campaign.goal, briefing)
            send_junglers(self._dens, grouped_on >= 0, briefing)
            if grouped_on >= 0:
                cover_lanes(grouped_on, briefing)
        answers = [answer(ping, briefing) for ping in pings]
        if world.humans and params.pings.announce:
            self._voice.announce(briefing)
        if reasons is not None:
            reason = report(briefing, self._ganks.squads, self._lanes, self._campaign.goal)
            reason.notes += answers
            reasons.append(reason)

    def _err(self, briefing: Briefing) -> None:
        errors = briefing.params.errors
        if briefing.now >= self._mood_until:
            self._mood_until = briefing.now + errors.mood
            self._confidence = 1.0 + (2 * self._random.random() - 1) * errors.judgement
            for member in briefing.crew:
                member.wayward = self._random.random() < member.wayward_chance
        briefing.confidence = self._confidence

    def _muster(self, briefing: Briefing) -> None:
        """Sizes up both teams, for the parts that go by odds."""
        params = briefing.params
        uses_odds = params.odds.enabled or params.ambush.walk > 0
        if not (uses_odds or params.plan.enabled or params.defence.enabled):
            return
        world = briefing.world
        self._walls.watch(world)
        briefing.foes = self._whereabouts.enemies(world, self._damage_model)
        for member in briefing.crew:
            hero = world.ally(member.id)
            if hero is None:
                member.force = None
                continue
            member.force = Combatant(hero.id, hero, hero, 0.0, self._damage_model, world.time)
            if member.health - hero.health_share() >= params.odds.mauled:
                member.mauled_at = briefing.now
            member.health = hero.health_share()

    def _assign(self, briefing: Briefing) -> None:
        posts = [(member.id, member.post) for member in briefing.crew]
        if posts != self._assigned:
            self._assigned = posts
            assign_roles(briefing, any(not den.epic for den in self._dens))
