"""A team of bots: the controller that a game talks to."""

# mypyc: compile

from functools import cache
from random import Random
from typing import Final

from gankai.bots.director.briefing import Member
from gankai.bots.director.director import Director
from gankai.bots.hero.bot import HeroBot
from gankai.bots.hero.playbook import Playbook
from gankai.bots.knowledge.perception import Perception
from gankai.bots.knowledge.rulebook import Rulebook
from gankai.bots.knowledge.world import World
from gankai.bots.orders import Order
from gankai.bots.params.profile import Profile, load_profile
from gankai.bots.params.resolved import Params
from gankai.game.command import Command, CommandKind
from gankai.game.description import Description
from gankai.game.observation import Observation, Unit
from gankai.game.terms import BOT, FOREVER, INSTANT, Kind, Team
from gankai.reasons.record import Reason


@cache
def _built_in_playbook() -> Playbook:
    return Playbook()


def _params(profile: Profile | str) -> Params:
    return (load_profile(profile) if isinstance(profile, str) else profile).params


class Bots:
    """Plays every hero of `team` that is in `seat`. It can start from any observation."""

    def __init__(
        self,
        description: Description,
        team: Team,
        profile: Profile | str = "classic",
        *,
        seed: int = 0,
        seat: str = BOT,
        playbook: Playbook | None = None,
    ) -> None:
        if team is Team.NEUTRAL:
            raise ValueError("bots play Team.BLUE or Team.RED")
        self._rules: Final = Rulebook(description, team)
        self._params = _params(profile)
        self._seed: Final = seed
        self._seat: Final = seat
        self._playbook: Final = playbook or _built_in_playbook()
        self._perception = Perception(self._rules)
        self._heroes: Final[dict[int, HeroBot]] = {}
        self._crew: Final[list[Member]] = []
        self._director = Director(self._rules, self._params)
        self._next_direction = -FOREVER
        self._worlds: Final[list[World]] = []
        """What the team has seen lately, oldest first. A hero acts on the newest that is as old
        as its reaction time."""
        self._time = -FOREVER
        self._next_look = -FOREVER
        self._reasons: list[Reason] | None = None

    def step(self, observation: Observation) -> list[Command]:
        """The commands that answer an observation."""
        now = observation.time
        if observation.team is not self._rules.team:
            raise ValueError(
                f"these bots play {self._rules.team.value}, "
                f"but the observation is {observation.team.value}'s"
            )
        if not now >= self._time:
            raise ValueError(f"time went from {self._time} to {now}: make new bots for a new match")
        self._time = now
        self._perception.hear(observation)
        for rejection in observation.rejections:
            self._note_refusal(rejection.command)
        own = self._own_heroes(observation)
        if now + INSTANT >= self._next_look:
            self._look(observation)
        if self._params.stage > 1 and now + INSTANT >= self._next_direction:
            self._direct(observation)
        commands: list[Command] = []
        for unit in own:
            bot = self._heroes[unit.id]
            if self._in_seat(observation, unit.id):
                self._play(bot, unit, now, commands)
            elif bot.mind is not None:
                bot.mind.hands.forget()
        return commands

    def give(self, hero: int, order: Order) -> None:
        """Gives a hero an order, in place of any of the same kind that was given this way."""
        Profile("order").changed(dict(order.changes))
        self._bot(hero).orders.give_from_game(order)

    def orders(self) -> dict[int, Order]:
        """The order in force for each hero that has one."""
        found: dict[int, Order] = {}
        for id in sorted(self._heroes):
            book = self._heroes[id].orders
            book.settle(self._time)
            if book.in_force is not None:
                found[id] = book.in_force
        return found

    def set_profile(self, profile: Profile | str, hero: int | None = None) -> None:
        """Changes how one hero plays, or the whole team, from the next decision on."""
        params = _params(profile)
        if hero is None:
            if params.stage < self._params.stage:
                self._director = Director(self._rules, params)
                for member in self._crew:
                    member.orders.cancel_all()
            self._params = params
        for bot in self._heroes.values() if hero is None else [self._bot(hero)]:
            bot.params = params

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

    def _bot(self, hero: int) -> HeroBot:
        bot = self._heroes.get(hero)
        if bot is None:
            random = Random(f"{self._seed}/{hero}")
            bot = HeroBot(hero, self._rules, self._params, self._playbook, random)
            self._heroes[hero] = bot
            before = len([member for member in self._crew if member.id < hero])
            self._crew.insert(before, Member(hero, bot.orders))
            self._spread_over_lanes()
        return bot

    def _spread_over_lanes(self) -> None:
        """By id, evenly. The middle lane is the shortest and safest, so it is filled last."""
        count = len(self._rules.lanes)
        middle = count // 2
        outer_first = [lane for lane in range(count) if lane != middle] + [middle]
        for at, member in enumerate(self._crew):
            member.home_lane = middle if at == 0 else outer_first[(at - 1) % count]
            self._heroes[member.id].lane = member.home_lane

    def _direct(self, observation: Observation) -> None:
        now = observation.time
        world = self._noticed(now - self._wait(self._params))
        if world is None:
            return
        self._next_direction = now + self._params.director.interval
        for member in self._crew:
            mind = self._heroes[member.id].mind
            hero = world.ally(member.id)
            member.role = member.role if hero is None else hero.type.role
            member.obeys = self._in_seat(observation, member.id)
            member.leaving = member.obeys and mind is not None and mind.is_leaving()
        self._director.think(now, world, self._params, self._crew, self._reasons)

    def _own_heroes(self, observation: Observation) -> list[Unit]:
        team = self._rules.team
        own = [unit for unit in observation.units if unit.kind is Kind.HERO and unit.team is team]
        for unit in own:
            self._bot(unit.id)
        return own

    def _in_seat(self, observation: Observation, hero: int) -> bool:
        for player in observation.players:
            if player.hero == hero:
                return player.seat == self._seat
        return self._seat == BOT

    def _wait(self, params: Params) -> float:
        """How old a world must be. The game's own delay counts towards the reaction time."""
        reaction: float = params.human.reaction
        wait = max(0.0, reaction - self._rules.delay)
        # Where turns are longer than a reaction, what is new in one is old enough already.
        return 0.0 if self._rules.tick > reaction else wait

    def _look(self, observation: Observation) -> None:
        now = observation.time
        lead = self._wait(self._params) + self._rules.delay
        self._worlds.append(self._perception.look(observation, self._params, lead))
        interval: float = self._params.human.think_interval
        longest = 0.0
        for bot in self._heroes.values():
            interval = min(interval, float(bot.params.human.think_interval))
            longest = max(longest, self._wait(bot.params))
        self._next_look = now + interval
        while len(self._worlds) > 1 and self._worlds[1].time <= now - longest:
            self._worlds.pop(0)

    def _noticed(self, by: float) -> World | None:
        newest: World | None = None
        for world in self._worlds:
            if world.time <= by + INSTANT:
                newest = world
        return newest

    def _play(self, bot: HeroBot, unit: Unit, now: float, commands: list[Command]) -> None:
        if now + INSTANT >= bot.next_think:
            world = self._noticed(now - self._wait(bot.params))
            if world is not None and world.time > bot.seen_until:
                me = self._perception.own_hero(unit, now, world.by_id.get(unit.id))
                if me is not None:
                    bot.next_think = now + bot.params.human.think_interval
                    self._act(bot.think(me, world, self._reasons), now, commands)
                    return
        again = None if bot.mind is None else bot.mind.hands.carry_on(now)
        if again is not None:
            commands.append(again)

    def _act(self, decided: list[Command], now: float, commands: list[Command]) -> None:
        for command in decided:
            if command.kind is CommandKind.CAST:
                self._perception.kits.saw_cast(command.hero, command.name, now)
            commands.append(command)

    def _note_refusal(self, command: Command) -> None:
        bot = self._heroes.get(command.hero)
        if bot is not None and bot.mind is not None and not command.name:
            bot.mind.hands.forget()
