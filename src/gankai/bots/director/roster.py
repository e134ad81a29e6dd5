"""The roster: which tactic has each hero.

Bids win in order of priority, and then of worth. There is one rule for commitment: a bid that has
won stands for its `seconds`, and for as long as its job is under way it counts `director.loyalty`
times its worth. Only a higher bid takes its heroes before then, and it gets them back afterwards.
"""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.bid import Bid, Layer, Task, by_priority, highest_ranked
from gankai.bots.director.bidder import Bidder
from gankai.bots.director.context import JobLog, TeamContext, Teammate
from gankai.bots.orders import Order, OrderKind
from gankai.bots.params.resolved import Changes
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, INSTANT, known

GAME: Final = "game"
"""In place of a tactic's name, for the orders that a game gives."""


@final
class Roster:
    """Gives each hero to one tactic, and writes its order."""

    def __init__(self, rules: GameInfo, teammates: list[Teammate]) -> None:
        self._rules: Final = rules
        self._teammates: Final = teammates
        self.standing: list[Bid] = []
        """The director's bids that hold heroes, highest first."""
        self.lost: list[Bid] = []
        """Those of the last auction that got no hero."""
        self.refusals: list[Bid] = []
        """Those that asked for none, which is how a tactic says why it turns a ping down."""
        self._from_game: list[Bid] = []
        self._log: Final = JobLog()
        self._last_auction = self._next_auction = -FOREVER
        """When it last gave out heroes, and the latest that it is expected to do so again."""
        self._next_expiry = FOREVER

    def auction(self, tiers: list[list[Bidder]], team: TeamContext, *, explain: bool) -> None:
        """Takes bids from the bidders, as `in_tiers` has grouped them, and gives out the heroes.

        With `explain`, `lost` also has what each would have bid for heroes that were taken.
        """
        team.log = self._log
        team.standing = self.standing
        loyalty: float = team.params.director.loyalty
        held = self._still_held(tiers, team)
        for bid in held:
            bid.rank = bid.worth * loyalty
        self.lost, self.refusals = [], []
        for rivals in tiers:
            if explain:
                self._note_outbid(rivals, team)
            self._settle(rivals, [bid for bid in held if _is_from(bid, rivals)], team)
            if rivals[0].layer is Layer.POSITION:
                # Jobs are bid for next, and some depend on who has which position.
                lanes = [bid for bid in self._from_game if bid.layer is Layer.POSITION]
                ranked = by_priority(lanes + team.awarded)
                for mate in self._teammates:
                    mate.position = _first_task(mate.id, ranked)
        self.standing = by_priority([bid for bid in team.awarded if bid.tasks])
        for bid in self.standing:
            self._log.active_at[bid.tactic] = team.now
        self._last_auction = team.now
        self._next_auction = team.now + 2 * team.params.director.interval
        self.assign(team.now)

    def give(self, hero: int, order: Order, now: float) -> None:
        """Takes a game's order as a bid of its own priority, in place of its last of that kind."""
        bid = Bid(order.reason, job=(hero, order.kind))
        task = Task(
            order.kind,
            place=Vec2(order.x, order.y) if known(order.x) else None,
            radius=order.radius,
            lane=self._rules.lane_named(order.lane),
            target=order.target,
            changes=order.changes,
        )
        bid.add(hero, task)
        bid.tactic, bid.priority, bid.held_until = GAME, order.priority, order.until
        bid.layer = Layer.POSITION if order.kind is OrderKind.LANE else Layer.JOB
        self._from_game = [bid] + [other for other in self._from_game if other.job != bid.job]
        self.assign(now)

    def drop(self, tactics: list[str], now: float) -> None:
        """Takes back the orders of tactics that the team no longer plays."""
        self.standing = [bid for bid in self.standing if bid.tactic not in tactics]
        self.assign(now)

    def expire(self, now: float) -> None:
        """Takes back those of the game's orders that have run out."""
        if now >= self._next_expiry:
            self.assign(now)

    def assign(self, now: float) -> None:
        """Writes each hero's assignment from the bids that stand."""
        self._from_game = [bid for bid in self._from_game if bid.held_until > now]
        ranked = self.ranked()
        self._next_expiry = FOREVER
        for bid in self._from_game:
            self._next_expiry = min(self._next_expiry, bid.held_until)
        for mate in self._teammates:
            self._assign_one(mate, ranked)

    def ranked(self) -> list[Bid]:
        """The bids that stand, with the game's orders among them, highest first."""
        if not self._from_game:
            return self.standing
        return by_priority(self._from_game + self.standing)

    def _assign_one(self, mate: Teammate, ranked: list[Bid]) -> None:
        position: Bid | None = None
        job: Bid | None = None
        fight: Bid | None = None
        lane = -1
        from_game: Changes = ()
        for bid in ranked:
            task = bid.tasks.get(mate.id)
            if task is None:
                continue
            if lane < 0 and task.lane is not None:
                lane = task.lane.index
            if bid.tactic == GAME:
                from_game = task.changes + from_game
            if bid.layer is Layer.POSITION:
                position = position or bid
            elif bid.layer is Layer.JOB:
                job = job or bid
            else:
                fight = fight or bid
        if job is not None and fight is not None and (job.urgent or job.priority > fight.priority):
            fight = None
        mate.called_away = (
            job is not None and job.urgent and job.tasks[mate.id].kind is OrderKind.DEFEND
        )
        mate.position = None if position is None else position.tasks[mate.id]
        mate.job = None if job is None else job.tasks[mate.id]
        mate.fight = None if fight is None else fight.tasks[mate.id]
        owner = fight or job or position
        assignment = mate.assignment
        assignment.lane = mate.default_lane if lane < 0 else lane
        assignment.order = None
        changes = from_game
        if owner is not None and owner.tactic == GAME:
            assignment.order = owner.order_for(mate.id, owner.held_until)
        elif owner is not None:
            held = owner.held_until > self._last_auction + INSTANT
            until = owner.held_until if held else self._next_auction
            assignment.order = owner.order_for(mate.id, until)
            changes = owner.tasks[mate.id].changes + from_game
        # The same object while nothing differs, so that a bot need not resolve them again.
        if changes != assignment.changes:
            assignment.changes = changes

    def _still_held(self, tiers: list[list[Bidder]], team: TeamContext) -> list[Bid]:
        """The standing bids whose time is not up, less the heroes that they have no use for."""
        held: list[Bid] = []
        lasting = [bid for bid in self.standing if bid.held_until > team.now + INSTANT]
        for rivals in tiers:
            for bidder in rivals:
                for bid in lasting:
                    if bid.tactic == bidder.name:
                        _keep(bid, bidder, team)
                        held.append(bid)
        team.standing = [bid for bid in self.standing if bid.tasks]
        return held

    def _settle(self, rivals: list[Bidder], held: list[Bid], team: TeamContext) -> None:
        """Runs the auction among tactics of one priority, and their bids that still stand."""
        fresh: list[Bid] = []
        free = self._free(rivals[0], team)
        for bidder in rivals:
            team.free = free.copy()
            fresh += bidder.ask(team)
        while fresh or held:
            best = highest_ranked(held, highest_ranked(fresh, (fresh or held)[0]))
            if best in held:
                held.remove(best)
            else:
                fresh.remove(best)
                if not self._admit(best, held, team):
                    self.lost.append(best)
                    continue
            team.awarded.append(best)
            if not any(bid.competes_with(best) for bid in fresh):
                continue
            for bidder in rivals:
                own = [bid for bid in fresh if bid.tactic == bidder.name]
                outbid = [bid for bid in own if bid.competes_with(best)]
                self.lost += outbid
                if outbid and bidder.name != best.tactic:
                    # Its other plans counted on those heroes too, so it plans again without them.
                    team.free = self._free(bidder, team)
                    fresh = [bid for bid in fresh if bid not in own] + bidder.ask(team)
                elif outbid:
                    fresh = [bid for bid in fresh if bid not in outbid]

    def _note_outbid(self, rivals: list[Bidder], team: TeamContext) -> None:
        fit = [mate for mate in self._teammates if team.fit(mate) is not None]
        for bidder in rivals:
            free = self._free(bidder, team)
            taken = [mate.id for mate in fit if mate not in free]
            team.free = fit
            for bid in bidder.ask(team) if taken else []:
                wanted = {id: task for id, task in bid.tasks.items() if id in taken}
                bid.tasks.clear()
                bid.tasks.update(wanted)
                self.lost.append(bid)

    def _admit(self, bid: Bid, held: list[Bid], team: TeamContext) -> bool:
        """Whether a new bid gets any hero. If so, it replaces its tactic's older claims on them."""
        running = team.running_job(bid.tactic, bid.job)
        if not bid.tasks:
            self.refusals.append(bid)
        for id in list(bid.tasks):
            mate = team.teammate(id)
            if mate is None or not _obeys(mate, bid) or _turns_down(mate, bid, running):
                del bid.tasks[id]
        if all(self._is_taken(id, bid.layer, bid.priority, team) for id in bid.tasks):
            return False
        for older in held:
            if older.tactic == bid.tactic:
                for id in bid.tasks:
                    older.tasks.pop(id, None)
        if running is None:
            self._log.started_at[bid.tactic] = team.now
        return True

    def _free(self, bidder: Bidder, team: TeamContext) -> list[Teammate]:
        layer, priority = bidder.layer, bidder.priority
        return [
            mate
            for mate in self._teammates
            if team.fit(mate) is not None and not self._is_taken(mate.id, layer, priority, team)
        ]

    def _is_taken(self, hero: int, layer: Layer, priority: int, team: TeamContext) -> bool:
        for bid in team.awarded:
            if bid.layer is layer and hero in bid.tasks:
                return True
        for bid in self._from_game:
            if bid.layer is layer and hero in bid.tasks and bid.priority >= priority:
                return True
        return False


def _is_from(bid: Bid, bidders: list[Bidder]) -> bool:
    return any(bidder.name == bid.tactic for bidder in bidders)


def _first_task(hero: int, ranked: list[Bid]) -> Task | None:
    for bid in ranked:
        task = bid.tasks.get(hero)
        if task is not None:
            return task
    return None


def _keep(bid: Bid, bidder: Bidder, team: TeamContext) -> None:
    for id in list(bid.tasks):
        if not _obeys(team.teammate(id), bid) or not bidder.tactic.keeps(bid, id, team):
            del bid.tasks[id]
    bid.priority = bidder.priority


def _obeys(mate: Teammate | None, bid: Bid) -> bool:
    """A human's hero has a position too, ready for a takeover."""
    return mate is not None and (mate.is_bot or bid.layer is Layer.POSITION)


def _turns_down(mate: Teammate, bid: Bid, running: Bid | None) -> bool:
    if not mate.ignores_orders or bid.urgent or bid.layer is Layer.POSITION:
        return False
    return running is None or mate.id not in running.tasks
