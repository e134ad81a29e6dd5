from msgspec.structs import replace

from gankai import Arena
from gankai.game.remembering import once_a_game


def test_work_is_shared_by_what_a_description_says_and_safe_from_later_edits():
    remembered = once_a_game(lambda game: game)
    game = Arena("brawl").describe()
    game = replace(game, heroes=dict(game.heroes))
    twin = replace(game, heroes=dict(game.heroes))
    first = remembered(game)
    assert first == game
    game.heroes.popitem()
    assert remembered(game) == game != first
    assert remembered(twin) is first
    assert first == twin
