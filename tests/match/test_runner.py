import pytest

from gankai.errors import InputError
from gankai.game import (
    BOT,
    HUMAN,
    Command,
    CommandKind,
    Description,
    Kind,
    Lane,
    Map,
    Observation,
    Player,
    Team,
    Unit,
)
from gankai.match import Match, TowerCounts
from gankai.replay import Replay
from gankai.sparring import IdleOpponent

BLUE, RED = Team.BLUE, Team.RED


class Siege:
    """Heroes 0 and 1 are blue and 2 is red. Each attack takes one of the enemy's three towers."""

    def __init__(self, tick=1.0):
        self.tick = tick
        self.seats = {0: BOT, 1: HUMAN, 2: BOT}

    def describe(self):
        return Description(
            map=Map(name="strip", lanes=(Lane(name="only", points=((0, 0), (9, 0))),)),
            tick=self.tick,
        )

    def reset(self, seed):
        self.ticks, self.x = 0, float(seed)
        self.towers = {BLUE: 3, RED: 3}
        self.taken = []

    def observe(self, team):
        sides = {0: BLUE, 1: BLUE, 2: RED}
        units = [Unit(hero, Kind.HERO, side, self.x, 0, 1) for hero, side in sides.items()]
        # Fog: a team sees only its own towers.
        units += [Unit(10 + n, Kind.TOWER, team, 0, 0, 1) for n in range(self.towers[team])]
        players = tuple(
            Player(hero, side, f"h{hero}", seat=self.seats[hero], kills=hero)
            for hero, side in sides.items()
        )
        return Observation(self.ticks * self.tick, team, units, players=players)

    def apply(self, team, commands):
        for command in commands:
            self.taken.append((team, command.hero))
            if command.kind is CommandKind.ATTACK:
                self.towers[RED if team is BLUE else BLUE] -= 1
            if command.kind is CommandKind.MOVE:
                self.x = command.x

    def advance(self):
        self.ticks += 1

    def winner(self):
        standing = [team for team, towers in self.towers.items() if towers > 0]
        return None if len(standing) == 2 else standing[0] if standing else Team.NEUTRAL


class OpenSiege(Siege):
    secret = b""

    def spectate(self):
        return Observation(self.ticks * self.tick, Team.NEUTRAL, self.observe(BLUE).units)

    def fingerprint(self):
        return self.secret


class Script:
    """A controller that answers with `answer(observation)`, and is its own factory."""

    def __init__(self, answer):
        self.step = answer

    def __call__(self, description, team, seed):
        self.seed = seed
        return self


def attacks(hero, *times):
    return Script(lambda seen: [Command(CommandKind.ATTACK, hero)] if seen.time in times else [])


def stops(*heroes):
    return Script(lambda seen: [Command(CommandKind.STOP, hero) for hero in heroes])


def test_the_result_names_the_winner_and_credits_towers_to_who_took_them():
    result = Match(Siege(), attacks(0, 1), attacks(2, 2, 4, 6), seed=5).run()
    assert (result.winner, result.seconds, result.timed_out) == (RED, 7, False)
    assert result.towers_destroyed == TowerCounts(blue=1, red=3)
    assert (result.seed, result.map) == (5, "strip")
    lines = [(hero.team, hero.hero, hero.kills, hero.gold_earned) for hero in result.heroes]
    assert lines == [(BLUE, "h0", 0, None), (BLUE, "h1", 1, None), (RED, "h2", 2, None)]


def test_a_draw_has_no_winner_and_did_not_time_out():
    result = Match(Siege(), attacks(0, 0, 1, 2), attacks(2, 0, 1, 2)).run()
    assert (result.winner, result.timed_out) == (None, False)


@pytest.mark.parametrize(
    ("tick", "limit", "ticks"), [(1.0, {}, 3600), (0.1, {"minutes": 0.07}, 42), (7.0, {}, 515)]
)
def test_time_runs_out_with_no_winner(tick, limit, ticks):
    result = Match(Siege(tick), IdleOpponent, IdleOpponent, **limit).run()
    assert (result.winner, result.timed_out, result.ticks) == (None, True, ticks)


@pytest.mark.parametrize("minutes", [0, -1, float("nan"), float("inf")])
def test_an_impossible_time_limit_is_refused(minutes):
    with pytest.raises(InputError, match="above 0"):
        Match(Siege(), IdleOpponent, IdleOpponent, minutes=minutes)


def test_red_does_not_see_what_blue_did_in_the_same_tick():
    seen = []
    blue = Script(lambda view: [Command(CommandKind.MOVE, 0, x=view.time + 100, y=0)])
    red = Script(lambda view: seen.append(view.units[0].x) or [])
    Match(Siege(), blue, red, seed=7).step(3)
    assert seen == [7, 100, 101]


def test_stepping_gives_the_match_that_running_does():
    match = Match(Siege(), attacks(0, 10, 70, 130), IdleOpponent)
    early = [match.step() for _ in range(130)]
    assert early == [None] * 130
    result = match.step()
    assert result.hash == Match(Siege(), attacks(0, 10, 70, 130), IdleOpponent).run().hash
    assert match.step() is result
    assert match.ticks == 131


def test_a_seat_commands_only_its_own_heroes_and_follows_a_hand_over():
    game = Siege()
    match = Match(game, {HUMAN: stops(1, 0), BOT: stops(0, 1)}, IdleOpponent)
    match.step()
    assert game.taken == [(BLUE, 1), (BLUE, 0)]

    game = Siege()
    match = Match(game, {BOT: stops(0, 1)}, IdleOpponent)
    match.step()
    game.seats[1] = BOT
    match.step()
    assert game.taken == [(BLUE, 0), (BLUE, 0), (BLUE, 1)]


def test_a_whole_teams_controller_commands_every_seat():
    game = Siege()
    Match(game, stops(0, 1), IdleOpponent).step()
    assert game.taken == [(BLUE, 0), (BLUE, 1)]


def test_controllers_seeds_differ_by_match_side_and_seat_and_nothing_else():
    def seeds(seed):
        blue, human, red = stops(), stops(), stops()
        Match(Siege(), {BOT: blue, HUMAN: human}, red, seed=seed)
        return [blue.seed, human.seed, red.seed]

    assert seeds(1) == seeds(1)
    assert len({*seeds(1), *seeds(2)}) == 6


def test_the_hash_remembers_a_minute_that_the_end_does_not_show():
    def digest(detour):
        places = {59: detour, 60: 0}
        blue = Script(lambda view: [Command(CommandKind.MOVE, 0, x=places.get(view.time, 0), y=0)])
        return Match(Siege(), blue, IdleOpponent, minutes=2).run().hash

    assert digest(1) == digest(1) != digest(2)


def test_an_inspectable_game_is_hashed_by_its_fingerprint():
    def digest(secret):
        game = OpenSiege()
        game.secret = secret
        return Match(game, IdleOpponent, IdleOpponent, minutes=1).run().hash

    assert digest(b"a") == digest(b"a") != digest(b"b")


@pytest.mark.parametrize(("answer", "found"), [(None, "NoneType"), (["go"], "a list with str")])
def test_an_answer_that_is_not_commands_is_explained(answer, found):
    with pytest.raises(InputError, match=rf"Script: step\(\) returned {found}"):
        Match(Siege(), Script(lambda view: answer), IdleOpponent).run()


def test_any_sequence_of_commands_will_do():
    game = Siege()
    Match(game, Script(lambda view: (Command(CommandKind.STOP, 0),)), IdleOpponent).step()
    assert game.taken == [(BLUE, 0)]


@pytest.mark.parametrize("game", [Siege, OpenSiege])
def test_any_game_is_recorded_to_its_last_frame(game, tmp_path):
    path = tmp_path / "match.replay"
    result = Match(game(), attacks(0, 1, 2, 3), "sparring:idle", seed=3, replay=path).run()
    replay = Replay.open(path)
    assert (replay.result.winner, replay.result.hash) == (BLUE, result.hash)
    assert (replay.info.seed, replay.info.red) == (3, "sparring:idle")
    assert [frame.time for frame in replay.frames()] == [0, 1, 2, 3, 4]


def test_an_abandoned_match_leaves_a_replay_of_what_was_played(tmp_path):
    path = tmp_path / "match.replay"
    with Match(Siege(), IdleOpponent, IdleOpponent, replay=path) as match:
        match.step(3)
    assert [frame.time for frame in Replay.open(path).frames()] == [0, 1, 2]


def test_reasons_need_a_replay():
    with pytest.raises(InputError, match="replay"):
        Match(Siege(), IdleOpponent, IdleOpponent, reasons=True)
