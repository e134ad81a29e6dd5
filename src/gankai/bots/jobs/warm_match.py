"""A warm match in progress: whom it favours, who is ahead, and how the bots hold back."""

import math
from typing import Final

from gankai.bots.jobs.balance import MatchBalance
from gankai.bots.jobs.handicap import hardship
from gankai.bots.jobs.lapses import Lapse, LapseSchedule, last_resort, rota_for
from gankai.bots.jobs.model import Model, chance_of
from gankai.bots.jobs.outlook import WORTH, MatchOutlook, OutlookReader
from gankai.bots.jobs.skill_controller import SkillController, SteeringInput, quantize
from gankai.bots.params.jobs import WarmParams
from gankai.bots.world.game_info import GameInfo
from gankai.game import BOT, Kind, Observation, Player, Team, opponent

_SHELTER_RADIUS: Final = 1500.0
"""Bots within this many units of a struggling player go easy on them."""

_MOST_CERTAIN = 0.999
"""A game's own estimate is taken to be no surer than this."""


_KILLS_A_DEATH: Final = 0.6
"""Bots can afford to die while they have this many kills for each death, the next two counted."""


def _rota(
    controller: SkillController,
    match: SteeringInput,
    outlook: MatchOutlook,
    observation: Observation,
    warm: WarmParams,
) -> tuple[Lapse, ...]:
    """The lapses that give up what the bots have too much of."""
    sinks = controller.must_sink
    if controller.is_desperate or (sinks and outlook.match_point and outlook.by_kills):
        return last_resort(outlook.by_kills)
    ours = sum(one.kills for one in observation.players if one.team is observation.team)
    theirs = sum(one.kills for one in observation.players) - ours
    return rota_for(
        has_ground=sinks or controller.could_win or match.towers_lost >= warm.towers,
        can_die=sinks or ours >= _KILLS_A_DEATH * (theirs + 2),
        leads=match.kills > 0,
    )


class WarmMatch:
    """Adjusts one team's skill and lapses so that the favoured player wins."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules = rules
        self._balance = MatchBalance(rules.game)
        self._outlook = OutlookReader(rules)
        self._games_lead: float | None = None
        self._near_player: list[int] = []
        self._sides: dict[int | None, Team] = {}
        self.favoured: int | None = None
        self.controller: SkillController | None = None
        """None while the profile is not warm."""
        self.has_steered = False
        self._lapses = LapseSchedule()
        self._hardship = 0.0

    @property
    def lapse(self) -> Lapse:
        """The lapse under way."""
        return () if self.controller is None else self._lapses.current

    @property
    def effort(self) -> float:
        """The bots attack and cast at least as often as they would at this skill."""
        return -1.0 if self.controller is None else self.controller.effort

    @property
    def spares_player(self) -> bool:
        """Whether the favoured player keeps dying, so that nobody should hunt them."""
        return self.controller is not None and self._hardship > 0

    def begin(self, skill: float) -> None:
        """Starts to steer afresh, from that skill."""
        self.controller, self._lapses = SkillController(skill), LapseSchedule()

    def rewind(self) -> None:
        """Forgets what it has seen of the match."""
        self._balance = MatchBalance(self._rules.game)
        self._outlook = OutlookReader(self._rules)

    def set_rules(self, rules: GameInfo) -> None:
        """Prices the match by corrected sheets from now on."""
        self._rules = rules
        self._outlook.set_rules(rules)

    def set_win_chance(self, chance: float | None) -> None:
        """Takes the game's own estimate that the bots win. None goes back to the model's."""
        if chance is None:
            self._games_lead = None
        else:
            sure = max(1 - _MOST_CERTAIN, min(_MOST_CERTAIN, chance))
            # Rounded, since `log` differs in its last digit between machines.
            self._games_lead = round(math.log(sure / (1 - sure)), 4)

    def steer(self, observation: Observation, chance: Model, warm: WarmParams) -> None:
        """Reads the match's balance, and updates the skill and the lapse."""
        controller, team = self.controller, self._rules.team
        if controller is None:
            return
        player = self._favoured_player(observation)
        # A game may leave out a hero while it is dead, and have no scoreboard.
        self._sides |= {
            unit.id: unit.team for unit in observation.units if unit.id == self.favoured
        }
        ours = (player.team if player else self._sides.get(self.favoured)) is team
        outlook = self._outlook.read(observation)
        features = self._balance.read(observation) | {WORTH: outlook.lead}
        lead = chance(features) if self._games_lead is None else self._games_lead
        lost = self._balance.towers_lost(team if ours else opponent(team))
        reading = SteeringInput(
            observation.time,
            outlook.progress,
            lead if ours else -lead,
            lost if outlook.by_structures else 1.0,
            features["kills"],
            outlook.sudden_death,
            outlook.base_open,
            outlook.core_open,
            outlook.match_point,
        )
        passed = controller.steer(reading, ours, warm)
        self.has_steered = True
        share = 0.0 if ours else warm.lapses * max(controller.pressure, controller.could_win)
        self._lapses.update(passed, share, _rota(controller, reading, outlook, observation, warm))
        self._hardship = 0.0 if ours or player is None else hardship(player)
        self._near_player = []
        if player is not None and self._hardship > 0:
            heroes = [unit for unit in observation.units if unit.kind is Kind.HERO]
            near = _SHELTER_RADIUS / self._rules.scale
            for them in [unit for unit in heroes if unit.id == player.hero]:
                gaps = ((unit.id, unit.x - them.x, unit.y - them.y) for unit in heroes)
                self._near_player = [id for id, x, y in gaps if x * x + y * y <= near * near]

    def skill_of(self, hero: int, warm: WarmParams) -> float | None:
        """That hero's skill, which is lower near a struggling player. None unless warm."""
        if self.controller is None:
            return None
        eased = warm.shelter * self._hardship if hero in self._near_player else 0.0
        return quantize(max(-warm.below, self.controller.skill - eased))

    def notes(self) -> list[str]:
        """Lines for the director's reasons."""
        if (running := self.controller) is None:
            return []
        chance, target_lead = chance_of(running.lead), chance_of(running.target_lead)
        stands = f"the favoured team's chance is {chance:.0%} and should be {target_lead:.0%}"
        lapse = f", and the bots are {' and '.join(self.lapse)} for now" if self.lapse else ""
        return [f"Warm match: {stands}, so skill is {running.skill:.2f}{lapse}."]

    def _favoured_player(self, observation: Observation) -> Player | None:
        """The one whom the game names, or else the other team's only person."""
        if self.favoured is None:
            them = opponent(self._rules.team)
            found = [p for p in observation.players if p.team is them and p.seat != BOT]
        else:
            found = [p for p in observation.players if p.hero == self.favoured]
        return found[0] if len(found) == 1 else None
