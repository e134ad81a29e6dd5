"""One team's director: which of its parts run at each stage, and in what order."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.answers import answer
from gankai.bots.director.briefing import Briefing, Member
from gankai.bots.director.cover import cover_lanes
from gankai.bots.director.epics import Epics
from gankai.bots.director.ganks import Ganks
from gankai.bots.director.jungle import send_junglers
from gankai.bots.director.lanes import Lanes
from gankai.bots.director.report import report
from gankai.bots.director.rescue import rescue_towers
from gankai.bots.director.roles import assign_roles
from gankai.bots.director.voice import Voice
from gankai.bots.knowledge.camps import Den, scout
from gankai.bots.knowledge.ping import Ping
from gankai.bots.knowledge.rulebook import Rulebook
from gankai.bots.knowledge.threat import Window
from gankai.bots.knowledge.world import World
from gankai.bots.params.resolved import Params
from gankai.reasons.record import Reason

EVENTS: Final = 2
GANKS: Final = 3
STRATEGY: Final = 4


@final
class Director:
    def __init__(self, rules: Rulebook, params: Params) -> None:
        self._rules: Final = rules
        self._window = Window(params, rules.crit_bonus)
        self._ganks: Final = Ganks()
        self._lanes: Final = Lanes()
        self._epics: Final = Epics()
        self._dens: Final = [Den(camp, rules) for camp in rules.game.map.camps]
        self._voice: Final = Voice()
        self._assigned: list[int] = []
        """Each member's own post when roles were last given out."""

    def think(
        self,
        now: float,
        world: World,
        params: Params,
        crew: list[Member],
        pings: list[Ping],
        reasons: list[Reason] | None,
    ) -> None:
        if self._window.params is not params:
            self._window = Window(params, self._rules.crit_bonus)
        briefing = Briefing(now, world, self._rules, self._window, crew)
        if params.stage >= STRATEGY:
            self._assign(briefing)
        if params.stage >= EVENTS:
            self._lanes.think(briefing)
            rescue_towers(briefing)
        if params.stage >= GANKS:
            self._ganks.think(briefing)
        if params.stage >= STRATEGY:
            grouped_on = self._lanes.grouped_on
            scout(self._dens, world, params)
            self._epics.think(self._dens, briefing)
            send_junglers(self._dens, grouped_on >= 0, briefing)
            if grouped_on >= 0:
                cover_lanes(grouped_on, briefing)
        answers = [answer(ping, briefing) for ping in pings]
        if world.people and params.pings.announce:
            self._voice.announce(briefing)
        if reasons is not None:
            reason = report(briefing, self._ganks.squads, self._lanes)
            reason.notes += answers
            reasons.append(reason)

    def _assign(self, briefing: Briefing) -> None:
        posts = [member.post for member in briefing.crew]
        if posts != self._assigned:
            self._assigned = posts
            assign_roles(briefing, any(not den.epic for den in self._dens))
