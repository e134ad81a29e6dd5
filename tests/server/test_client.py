"""Whole matches through a server, with the Python client."""

import pytest

from gankai import Arena, Bots, InputError, Match, Order, OrderKind, RemoteBots, Team


def side(url, made, profile="classic", **options):
    def make(description, team, seed):
        made.append(RemoteBots(url, description, team, profile, seed=seed, **options))
        return made[-1]

    return make


@pytest.fixture
def made():
    clients = []
    yield clients
    for client in clients:
        client.close()


def test_the_arena_played_through_the_server_has_the_same_hash(serve, made):
    remote = side(serve(rate=100_000).url, made)
    through = Match(Arena(), remote, remote, seed=3, minutes=1.5).run()
    assert through.hash == Match(Arena(), "classic", "classic", seed=3, minutes=1.5).run().hash
    assert sum(hero.last_hits for hero in through.heroes) > 0


def test_a_match_that_ends_frees_its_place_on_the_server(serve, made):
    remote = side(serve(matches=1).url, made, patience=2)
    assert [Match(Arena(), remote, minutes=0.01).run().ticks for _ in range(3)] == [6, 6, 6]


def steered(make, steer):
    """The hash of a short match in which blue is steered."""
    blue = []

    def keep(description, team, seed):
        blue.append(make(description, team, seed))
        return blue[0]

    match = Match(arena := Arena(), keep, "classic", seed=1, minutes=0.2)
    steer(blue[0], next(p.hero for p in arena.spectate().players if p.team is Team.BLUE))
    return match.run().hash


def in_process(description, team, seed):
    return Bots(description, team, "classic", seed=seed)


STEERINGS = {
    "team's profile": lambda bots, hero: bots.set_profile("classic,stage=1"),
    "hero's profile": lambda bots, hero: bots.set_profile("classic,shop.spends=false", hero),
    "level": lambda bots, hero: bots.set_level(hero, 0.0),
    "order": lambda bots, hero: bots.give(hero, Order(OrderKind.GO, 60, x=0, y=-6000, radius=99)),
}


@pytest.mark.parametrize("steer", STEERINGS.values(), ids=STEERINGS)
def test_a_setting_does_what_it_does_in_process(server, made, steer):
    expected = steered(in_process, steer)
    assert steered(side(server.url, made), steer) == expected
    assert expected != steered(in_process, lambda bots, hero: None)


def test_it_gives_up_on_a_server_that_stays_away(serve):
    server, arena = serve(), Arena()
    with RemoteBots(server.url, arena.describe(), Team.BLUE, patience=60) as bots:
        server.finish()
        bots.patience = 0.2
        with pytest.raises(ConnectionError, match="no answer from"):
            bots.step(arena.observe(Team.BLUE))


def test_what_the_server_refuses_is_bad_input(serve):
    token, game = "correct-horse-battery", Arena().describe()
    url = serve(token=token).url
    with pytest.raises(InputError, match=r"HTTP 401.*token="):
        RemoteBots(url, game, Team.BLUE)
    with pytest.raises(InputError, match="profile: "):
        RemoteBots(url, game, Team.BLUE, "clasic", token=token)
    with pytest.raises(InputError, match="not a server's address"):
        RemoteBots("localhost", game, Team.BLUE)
    with RemoteBots(url, game, Team.BLUE, token=token) as bots:
        with pytest.raises(InputError, match="team: "):
            bots.step(Arena().observe(Team.RED))
        bots.step(Arena().observe(Team.BLUE))
        assert bots.reconnections == 0
