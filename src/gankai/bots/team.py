"""A team of bots: the controller that a game talks to."""

# mypyc: compile

from typing import Final

from gankai.bots.clock import MatchClock
from gankai.bots.corrections import Correction, SheetMonitor
from gankai.bots.explore.explorer import Explorer
from gankai.bots.game_orders import to_bot_order
from gankai.bots.jobs.profiles import TeamProfiles
from gankai.bots.orders import Order, OrderKind
from gankai.bots.params.learning import SheetsParams
from gankai.bots.params.profile import DEFAULT_PROFILE, Profile, load_profile
from gankai.bots.playbook import Playbook, playbook_for
from gankai.bots.team_ai import TeamAI
from gankai.bots.world.game_info import GameInfo
from gankai.game.check import require_sound
from gankai.game.command import Command, CommandKind
from gankai.game.copying import command_answering
from gankai.game.description import Description
from gankai.game.observation import Observation
from gankai.game.terms import BOT, Team
from gankai.reasons.record import Reason


def _loaded(profile: Profile | str) -> Profile:
    return load_profile(profile) if isinstance(profile, str) else profile


def _has_cast(commands: list[Command]) -> bool:
    for command in commands:
        if command.kind is CommandKind.CAST:
            return True
    return False


class Bots:
    """Plays every hero of `team` that is in `seat`. It can start from any observation."""

    def __init__(
        self,
        description: Description,
        team: Team,
        profile: Profile | str = DEFAULT_PROFILE,
        *,
        seed: int = 0,
        seat: str = BOT,
        playbook: Playbook | None = None,
    ) -> None:
        if team is Team.NEUTRAL:
            raise ValueError("bots play Team.BLUE or Team.RED")
        require_sound(description)
        self._rules = GameInfo(description, team)
        self._seed: Final = seed
        self._seat: Final = seat
        self._playbook = playbook or playbook_for()
        loaded = _loaded(profile)
        self._profiles: Final = TeamProfiles(self._rules, seat, loaded, self._playbook)
        self._clock: Final = MatchClock(self._rules)
        self._ai = TeamAI(self._rules, self._profiles, self._playbook, seat, seed)
        self._given: Final[dict[tuple[int, OrderKind], Order]] = {}
        """The game's newest order of each kind for each hero, on the game's clock."""
        self._reasons: list[Reason] | None = None
        self._monitor: Final = SheetMonitor(description)
        self._corrects = False
        self._is_following_casts = False
        self._explorer: Explorer | None = None
        self._set_learning(loaded)

    def step(self, observation: Observation) -> list[Command]:
        """The commands that answer an observation."""
        if observation.team is not self._rules.team:
            raise ValueError(
                f"these bots play {self._rules.team.value}, "
                f"but the observation is {observation.team.value}'s"
            )
        clock = self._clock
        start = clock.start
        seen = clock.convert(observation)
        if clock.rewound:
            self._profiles.rewind()
            self._ai = self._new_ai()
        if clock.rewound or clock.start != start:
            for (hero, _), order in self._given.items():
                self._pass_on(hero, order)
        reasons = self._reasons
        earlier = 0 if reasons is None else len(reasons)
        commands = self._ai.step(seen, reasons)
        if seen is not observation:
            for reason in [] if reasons is None else reasons[earlier:]:
                reason.time = observation.time
            commands = [command_answering(command, observation.time) for command in commands]
        if self._explorer is not None:
            return self._explorer.amend(observation, commands)
        if self._corrects and (
            self._is_following_casts or observation.rejections or _has_cast(commands)
        ):
            self._check_sheets(observation, commands)
        return commands

    @property
    def corrections(self) -> list[Correction]:
        """The numbers of skills that the bots have found to be plainly wrong, oldest first."""
        found: list[Correction] = self._monitor.corrections
        return found

    def give(self, hero: int, order: Order) -> None:
        """Gives a hero an order, in place of any of the same kind that was given this way.

        Its place is in the game's units. One for a hero that has not been seen yet waits for it.
        """
        taken = self._given[hero, order.kind] = to_bot_order(order, self._rules)
        self._pass_on(hero, taken)

    def orders(self) -> dict[int, Order]:
        """The order in force for each hero that has one, in the game's units."""
        scale, start = 1 / self._rules.scale, self._clock.start
        in_force = self._ai.orders()
        return {hero: order.converted(scale, start) for hero, order in in_force.items()}

    def set_profile(self, profile: Profile | str, hero: int | None = None) -> None:
        """Changes how one hero plays, or the whole team, from the next decision on."""
        loaded = _loaded(profile)
        self._profiles.set(loaded, hero)
        if hero is None:
            self._set_learning(loaded)
        self._ai.update_params()

    def set_level(self, hero: int, skill: float) -> None:
        """Gives the level of a hero's player, from 0 to 1, at which bots then play that hero."""
        self._profiles.set_level(hero, skill)
        self._ai.update_params()

    def skill(self, hero: int | None = None) -> float | None:
        """The level at which the team plays now, or at which a hero is or would be played.

        None for a profile that rests on no level. A warm match can take it below 0.
        """
        skill: float | None = self._profiles.skill(hero)
        return skill

    def favour(self, hero: int) -> None:
        """Names the hero, of either team, whose player a warm match is for."""
        self._profiles.favour(hero)
        self._ai.update_params()

    def set_win_chance(self, chance: float | None) -> None:
        """The game's own estimate that this team wins. It holds until the next, or None."""
        self._profiles.set_win_chance(chance)

    @property
    def adapted(self) -> bool:
        """Whether any of the match was played warm, which the game should disclose."""
        adapted: bool = self._profiles.adapted
        return adapted

    def resume_state(self) -> str:
        """What new bots could not work out again: a warm match's course, players' levels,
        and when the match began on a clock that does not start at 0.
        """
        state: str = self._profiles.state(self._clock.start)
        return state

    def resume(self, state: str) -> None:
        """Carries on from a `resume_state`. Set the profile first. Raises InputError."""
        self._clock.resume(self._profiles.resume(state))
        self._ai.update_params()

    def set_playbook(self, playbook: Playbook) -> None:
        """Changes every hero's tree from its next decision on. Nothing is forgotten."""
        self._profiles.set_playbook(playbook)
        self._playbook = playbook
        self._ai.set_playbook(playbook)

    def listen(self, on: bool) -> None:
        """Starts or stops keeping the reason for every decision."""
        self._reasons = (self._reasons or []) if on else None

    def take_reasons(self) -> list[Reason]:
        """The reasons kept since the last call."""
        taken = self._reasons
        if not taken:
            return []
        self._reasons = []
        return taken

    def _set_learning(self, profile: Profile) -> None:
        params = SheetsParams.of(profile.values)
        self._corrects = params.corrects
        if not params.explores:
            self._explorer = None
        elif self._explorer is None:
            self._explorer = Explorer(self._monitor.game, self._rules.team, self._seat, self._seed)

    def _check_sheets(self, observation: Observation, commands: list[Command]) -> None:
        """Much is worked out once from the sheets, so after a correction the bots start afresh."""
        monitor = self._monitor
        told = len(monitor.corrections)
        has_changed: bool = monitor.watch(observation, commands)
        self._is_following_casts = monitor.is_following
        if not has_changed:
            return
        self._rules = GameInfo(monitor.game, self._rules.team)
        self._profiles.set_rules(self._rules)
        self._ai = self._new_ai()
        for (hero, _), order in self._given.items():
            self._pass_on(hero, order)
        notes = [str(correction) for correction in monitor.corrections[told:]]
        if self._reasons is not None and notes:
            team = self._rules.team.value
            self._reasons.append(Reason(observation.time, -1, None, None, team, notes=notes))

    def _new_ai(self) -> TeamAI:
        self._rules.backoffs.clear()
        self._profiles.restart()
        return TeamAI(self._rules, self._profiles, self._playbook, self._seat, self._seed)

    def _pass_on(self, hero: int, order: Order) -> None:
        self._ai.give(hero, order.converted(1.0, -self._clock.start))
