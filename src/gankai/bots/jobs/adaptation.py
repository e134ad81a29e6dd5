"""A warm match as it goes: whom it is for, how it stands, and how the bots hold back."""

import math
from typing import Final

from gankai.bots.jobs.balance import Balance
from gankai.bots.jobs.model import Model, chance_of
from gankai.bots.jobs.restraint import NO_RESTRAINT, hardship, restraint
from gankai.bots.jobs.warm import Warmth, stepped
from gankai.bots.params.jobs import WarmParams
from gankai.bots.world.game_info import GameInfo
from gankai.game import BOT, Kind, Observation, Player, Team, opponent

_SHELTER_RADIUS: Final = 1500.0
"""Bots within this many units of a struggling player go easy on them."""

_SUREST = 0.999
"""A game's own estimate is taken to be no surer than this."""


class Adaptation:
    def __init__(self, rules: GameInfo) -> None:
        self._rules = rules
        self._balance = Balance(rules.game)
        self._told_lead: float | None = None
        self._sheltering: list[int] = []
        self._sides: dict[int | None, Team] = {}
        self.favoured: int | None = None
        self.warmth: Warmth | None = None
        """None while the profile is not warm."""
        self.has_steered = False
        self.is_ours = False
        """Whether the favoured player is on the bots' own team."""
        self.restraint = NO_RESTRAINT
        self.hardship = 0.0

    def tell(self, chance: float | None) -> None:
        """The game's own estimate that the bots win."""
        if chance is None:
            self._told_lead = None
        else:
            sure = max(1 - _SUREST, min(_SUREST, chance))
            # Rounded, since `log` differs in its last digit between machines.
            self._told_lead = round(math.log(sure / (1 - sure)), 4)

    def steer(self, observation: Observation, chance: Model, warm: WarmParams) -> None:
        warmth, team = self.warmth, self._rules.team
        if warmth is None:
            return
        player = self._favoured_player(observation)
        # A game may leave out a hero while it is dead, and have no scoreboard.
        self._sides |= {
            unit.id: unit.team for unit in observation.units if unit.id == self.favoured
        }
        ours = self.is_ours = (player.team if player else self._sides.get(self.favoured)) is team
        features = self._balance.read(observation)
        lead = chance(features) if self._told_lead is None else self._told_lead
        lost = self._balance.towers_lost(team if ours else opponent(team))
        kills = features["kills"]
        warmth.steer(observation.time, lead if ours else -lead, lost, kills, ours, warm)
        self.has_steered = True
        self.restraint = NO_RESTRAINT if ours else restraint(warmth, lost, kills, warm)
        self.hardship = 0.0 if ours or player is None else hardship(player)
        self._sheltering = []
        if player is not None and self.hardship > 0:
            heroes = [unit for unit in observation.units if unit.kind is Kind.HERO]
            near = _SHELTER_RADIUS / self._rules.scale
            for them in [unit for unit in heroes if unit.id == player.hero]:
                gaps = ((unit.id, unit.x - them.x, unit.y - them.y) for unit in heroes)
                self._sheltering = [id for id, x, y in gaps if x * x + y * y <= near * near]

    def skill_of(self, hero: int, warm: WarmParams) -> float | None:
        if self.warmth is None:
            return None
        eased = warm.shelter * self.hardship if hero in self._sheltering else 0.0
        return stepped(max(-warm.below, self.warmth.skill - eased))

    def notes(self) -> list[str]:
        if (it := self.warmth) is None:
            return []
        chance, aim = chance_of(it.lead), chance_of(it.aim)
        stands = f"the favoured team's chance is {chance:.0%} and should be {aim:.0%}"
        return [f"Warm match: {stands}, so skill is {it.skill:.2f}."]

    def _favoured_player(self, observation: Observation) -> Player | None:
        """The one whom the game names, or else the other team's only person."""
        if self.favoured is None:
            them = opponent(self._rules.team)
            found = [p for p in observation.players if p.team is them and p.seat != BOT]
        else:
            found = [p for p in observation.players if p.hero == self.favoured]
        return found[0] if len(found) == 1 else None
