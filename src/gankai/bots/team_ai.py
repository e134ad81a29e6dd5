"""The bots of one team in one match: their director, each hero's bot, and what they have seen."""

# mypyc: compile

from random import Random
from typing import Final, final

from gankai.bots.director.answers import ASKS
from gankai.bots.director.briefing import Teammate
from gankai.bots.director.director import Director
from gankai.bots.hero.bot import HeroBot
from gankai.bots.hero.playbook import Playbook
from gankai.bots.jobs.profiles import Profiles
from gankai.bots.orders import Order
from gankai.bots.params.resolved import Params
from gankai.bots.perception.humans import NOWHERE, HumanTracker
from gankai.bots.perception.lineup import Lineup
from gankai.bots.perception.perception import Perception
from gankai.bots.perception.reaction import ReactionDelay, due_again
from gankai.bots.world.claims import CrowdControlClaims
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.ping import Ping
from gankai.bots.world.state import WorldState
from gankai.game.cleaning import ObservationCleaner
from gankai.game.command import Command, CommandKind
from gankai.game.observation import Observation, Unit
from gankai.game.terms import FOREVER, INSTANT, Kind
from gankai.reasons.record import Reason


def _way_of_directing(params: Params) -> tuple[int, bool, bool]:
    """When this changes, the director's standing orders no longer have anyone to end them."""
    return params.stage, params.plan.enabled, params.spread.enabled


@final
class TeamAI:
    """Holds everything that is timed, in match time and bot units. A rewind makes a new one."""

    def __init__(
        self, rules: GameInfo, profiles: Profiles, playbook: Playbook, seat: str, seed: int
    ) -> None:
        self._rules: Final = rules
        self._seed: Final = seed
        self._seat: Final = seat
        self._playbook = playbook
        self._profiles: Final = profiles
        self._params: Params = self._profiles.of_team()
        self._next_job: float = self._profiles.next_look
        self._claims: Final = CrowdControlClaims()
        self._random: Final = Random(f"{seed}/director")
        self._perception = Perception(self._rules)
        self._humans: Final = HumanTracker(self._rules)
        self._heroes: Final[dict[int, HeroBot]] = {}
        self._cleaner: Final = ObservationCleaner()
        self._lineup: Final = Lineup(rules.team, rules.game.map.team_size)
        self._waiting: Final[dict[int, list[Order]]] = {}
        """Orders for heroes that no observation has shown yet."""
        self._crew: Final[list[Teammate]] = []
        self._director = Director(self._rules, self._params, self._random)
        self._next_direction = -FOREVER
        self._reaction: Final = ReactionDelay(self._rules, self._params)
        self._next_due = -FOREVER
        """Until then nothing can change what anyone does."""
        self._reasons: list[Reason] | None = None
        self._persist: Final[bool] = rules.game.actions.persist
        self._players: object = None
        """The scoreboard from which seats were last read."""
        self._all_seated = True

    def step(self, observation: Observation, reasons: list[Reason] | None) -> list[Command]:
        """The commands that answer an observation. Adds to `reasons` why, unless it is None."""
        now = observation.time
        self._reasons = reasons
        self._perception.hear(observation)
        for rejection in observation.rejections:
            self._note_refusal(rejection.command)
        if now + INSTANT < min(self._next_job, self._next_due):
            return []
        observation = self._cleaner.clean(observation)
        if now + INSTANT >= self._next_job:
            if self._profiles.look(observation):
                self.update_params()
            self._next_job = self._profiles.next_look
        if now + INSTANT < self._next_due:
            return []
        own = self._own_heroes(observation)
        if self._perception.wallet is not None:
            self._perception.wallet.count(own, self._heroes)
        if now + INSTANT >= self._reaction.next_look:
            self._look(observation)
        if self._params.stage > 1 and now + INSTANT >= self._next_direction:
            self._direct(observation)
        commands: list[Command] = []
        due = self._reaction.next_news(now) if self._persist else now
        for unit in own:
            bot = self._heroes[unit.id]
            if bot.seated:
                self._play(bot, unit, now, commands)
                if bot.next_think > now + INSTANT:
                    due = min(due, bot.next_think)
            elif bot.mind is not None:
                bot.stand_by()
        self._next_due = due
        return commands

    def give(self, hero: int, order: Order) -> None:
        """Passes on a game's order, or keeps it until the hero is first seen."""
        bot = self._heroes.get(hero)
        if bot is None:
            self._waiting.setdefault(hero, []).append(order)
        else:
            bot.orders.give_from_game(order)
            self._next_due = -FOREVER

    def orders(self, now: float) -> dict[int, Order]:
        """The order in force for each hero that has one."""
        found: dict[int, Order] = {}
        for id in sorted(self._heroes):
            book = self._heroes[id].orders
            book.settle(now)
            if book.in_force is not None:
                found[id] = book.in_force
        return found

    def set_playbook(self, playbook: Playbook) -> None:
        """Changes every hero's tree from its next decision on."""
        self._playbook = playbook
        for bot in self._heroes.values():
            bot.set_playbook(playbook)
        self._next_due = -FOREVER

    def _bot(self, hero: int) -> HeroBot:
        bot = self._heroes.get(hero)
        if bot is None:
            random = Random(f"{self._seed}/{hero}")
            bot = HeroBot(hero, self._rules, self._params, self._playbook, self._claims, random)
            for order in self._waiting.pop(hero, []):
                bot.orders.give_from_game(order)
            self._heroes[hero] = bot
            before = len([member for member in self._crew if member.id < hero])
            self._crew.insert(before, Teammate(hero, bot.orders))
            self._players = None
            self._profiles.meet(hero)
            self._spread_over_lanes()
            self.update_params()
        return bot

    def _dismiss(self, hero: int) -> None:
        if self._heroes.pop(hero, None) is not None:
            self._crew[:] = [member for member in self._crew if member.id != hero]
            self._players = None
            self._profiles.forget(hero)
            self._spread_over_lanes()
            self.update_params()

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
        world = self._reaction.noticed(now, self._params)
        if world is None:
            return
        self._next_direction = now + self._params.director.interval
        for member in self._crew:
            mind = self._heroes[member.id].mind
            hero = world.ally(member.id)
            member.role = member.role if hero is None else hero.type.role
            member.obeys = self._heroes[member.id].seated
            member.wayward_chance = self._heroes[member.id].params.errors.wayward
            member.leaving = member.obeys and mind is not None and mind.is_leaving()
            chooses = not member.obeys and self._params.mates.yields
            member.post = self._humans.post_of(member.id) if chooses else NOWHERE
        self._director.think(
            now, world, self._params, self._crew, self._asked(world), self._reasons
        )
        if self._reasons and self._next_job < FOREVER:
            self._reasons[-1].notes += self._profiles.notes()
        for member in self._crew:
            if member.says is not None:
                self._heroes[member.id].says = member.says
                member.says = None

    def _asked(self, world: WorldState) -> list[Ping]:
        """People's pings that are old enough to have been noticed."""
        heard = self._perception.pings
        asked: list[Ping] = []
        for ping in [ping for ping in heard.values() if ping.time <= world.time + INSTANT]:
            del heard[ping.source]
            bot = self._heroes.get(ping.source)
            by_person = bot is not None and not bot.seated
            if by_person and ping.name in ASKS and self._params.pings.answer:
                asked.append(ping)
        return asked

    def _own_heroes(self, observation: Observation) -> list[Unit]:
        team = self._rules.team
        own = [unit for unit in observation.units if unit.kind is Kind.HERO and unit.team is team]
        for id in self._lineup.departures(observation):
            self._dismiss(id)
        for unit in own:
            self._bot(unit.id)
        self._note_seats(observation)
        return own

    def _note_seats(self, observation: Observation) -> None:
        players: object = observation.players
        if players is self._players:
            return
        self._players = players
        for bot in self._heroes.values():
            bot.seated = True
        for player in observation.players:
            if player.team is self._rules.team and player.hero in self._heroes:
                self._heroes[player.hero].seated = player.seat == self._seat
        self._all_seated = all(bot.seated for bot in self._heroes.values())

    def _look(self, observation: Observation) -> None:
        lead = self._reaction.wait(self._params) + self._rules.delay
        world = self._perception.look(observation, self._params, lead)
        if not self._all_seated:
            for hero in world.allies:
                if not self._heroes[hero.id].seated:
                    self._humans.watch(hero, world, self._params)
        self._reaction.add(world)

    def update_params(self) -> None:
        """Gives everyone their parameters again, after any change of profile or line-up."""
        params: Params = self._profiles.of_team()
        if _way_of_directing(params) != _way_of_directing(self._params):
            self._director = Director(self._rules, params, self._random, self._director)
            for member in self._crew:
                member.orders.cancel_all()
        self._params = params
        self._next_job = self._profiles.next_look
        for at, member in enumerate(self._crew):
            bot = self._heroes[member.id]
            bot.params = self._profiles.of_hero(member.id, at)
            bot.calm_until = -FOREVER
        self._reaction.suit([self._params] + [bot.params for bot in self._heroes.values()])
        self._next_due = -FOREVER

    def _play(self, bot: HeroBot, unit: Unit, now: float, commands: list[Command]) -> None:
        if now + INSTANT >= bot.next_think:
            world = self._reaction.noticed(now, bot.params)
            if (
                world is not None
                and world.time > bot.seen_until
                and bot.is_roused(world, unit, now)
            ):
                me = self._perception.own_hero(unit, now, world.ally(unit.id))
                if me is not None:
                    interval: float = bot.params.human.think_interval
                    bot.next_think = due_again(bot.next_think, now, interval, self._rules.tick)
                    self._act(bot.think(me, world, self._reasons), now, commands)
                    return
        again = None if bot.mind is None else bot.mind.hands.carry_on(now)
        if again is not None:
            commands.append(again)

    def _act(self, decided: list[Command], now: float, commands: list[Command]) -> None:
        for command in decided:
            if command.kind is CommandKind.CAST:
                self._perception.abilities.saw_cast(command.hero, command.name, now)
            commands.append(command)

    def _note_refusal(self, command: Command) -> None:
        bot = self._heroes.get(command.hero)
        if bot is not None and bot.mind is not None and not command.name:
            bot.mind.hands.forget()
