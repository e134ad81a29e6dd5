from functools import partial

from gankai import Arena, Match
from gankai.server.client import RemoteBots


def remote(url, made, description, team, seed):
    made.append(RemoteBots(url, description, team, "classic", seed=seed))
    return made[-1]


def test_the_arena_played_through_the_server_has_the_same_hash(serve):
    made = []
    side = partial(remote, serve(rate=100_000).url, made)
    through = Match(Arena(), side, side, seed=3, minutes=2).run()
    for bots in made:
        bots.close()
    assert through.hash == Match(Arena(), "classic", "classic", seed=3, minutes=2).run().hash
    assert sum(hero.last_hits for hero in through.heroes) > 0
