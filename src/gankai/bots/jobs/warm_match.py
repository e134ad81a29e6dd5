"""A warm match in progress: whom it favours, who is ahead, and how the bots hold back."""

import math
from typing import Final

from gankai.bots.jobs.balance import MatchBalance
from gankai.bots.jobs.handicap import NO_HANDICAP, handicap_for, hardship
from gankai.bots.jobs.model import Model, chance_of
from gankai.bots.jobs.skill_controller import SkillController, quantize
from gankai.bots.params.jobs import WarmParams
from gankai.bots.world.game_info import GameInfo
from gankai.game import BOT, Kind, Observation, Player, Team, opponent

_SHELTER_RADIUS: Final = 1500.0
"""Bots within this many units of a struggling player go easy on them."""

_MOST_CERTAIN = 0.999
"""A game's own estimate is taken to be no surer than this."""


class WarmMatch:
    """Adjusts one team's skill and handicap so that the favoured player wins."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules = rules
        self._balance = MatchBalance(rules.game)
        self._games_lead: float | None = None
        self._near_player: list[int] = []
        self._sides: dict[int | None, Team] = {}
        self.favoured: int | None = None
        self.controller: SkillController | None = None
        """None while the profile is not warm."""
        self.has_steered = False
        self.is_ours = False
        """Whether the favoured player is on the bots' own team."""
        self.handicap = NO_HANDICAP
        self.hardship = 0.0

    def set_win_chance(self, chance: float | None) -> None:
        """Takes the game's own estimate that the bots win. None goes back to the model's."""
        if chance is None:
            self._games_lead = None
        else:
            sure = max(1 - _MOST_CERTAIN, min(_MOST_CERTAIN, chance))
            # Rounded, since `log` differs in its last digit between machines.
            self._games_lead = round(math.log(sure / (1 - sure)), 4)

    def steer(self, observation: Observation, chance: Model, warm: WarmParams) -> None:
        """Reads the match's balance, and updates the skill and the handicap."""
        controller, team = self.controller, self._rules.team
        if controller is None:
            return
        player = self._favoured_player(observation)
        # A game may leave out a hero while it is dead, and have no scoreboard.
        self._sides |= {
            unit.id: unit.team for unit in observation.units if unit.id == self.favoured
        }
        ours = self.is_ours = (player.team if player else self._sides.get(self.favoured)) is team
        features = self._balance.read(observation)
        lead = chance(features) if self._games_lead is None else self._games_lead
        lost = self._balance.towers_lost(team if ours else opponent(team))
        kills = features["kills"]
        controller.steer(observation.time, lead if ours else -lead, lost, kills, ours, warm)
        self.has_steered = True
        self.handicap = NO_HANDICAP if ours else handicap_for(controller, lost, kills, warm)
        self.hardship = 0.0 if ours or player is None else hardship(player)
        self._near_player = []
        if player is not None and self.hardship > 0:
            heroes = [unit for unit in observation.units if unit.kind is Kind.HERO]
            near = _SHELTER_RADIUS / self._rules.scale
            for them in [unit for unit in heroes if unit.id == player.hero]:
                gaps = ((unit.id, unit.x - them.x, unit.y - them.y) for unit in heroes)
                self._near_player = [id for id, x, y in gaps if x * x + y * y <= near * near]

    def skill_of(self, hero: int, warm: WarmParams) -> float | None:
        """That hero's skill, which is lower near a struggling player. None unless warm."""
        if self.controller is None:
            return None
        eased = warm.shelter * self.hardship if hero in self._near_player else 0.0
        return quantize(max(-warm.below, self.controller.skill - eased))

    def notes(self) -> list[str]:
        """Lines for the director's reasons."""
        if (running := self.controller) is None:
            return []
        chance, target_lead = chance_of(running.lead), chance_of(running.target_lead)
        stands = f"the favoured team's chance is {chance:.0%} and should be {target_lead:.0%}"
        return [f"Warm match: {stands}, so skill is {running.skill:.2f}."]

    def _favoured_player(self, observation: Observation) -> Player | None:
        """The one whom the game names, or else the other team's only person."""
        if self.favoured is None:
            them = opponent(self._rules.team)
            found = [p for p in observation.players if p.team is them and p.seat != BOT]
        else:
            found = [p for p in observation.players if p.hero == self.favoured]
        return found[0] if len(found) == 1 else None
