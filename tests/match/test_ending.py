"""A controller that holds something, such as a connection, is told when to let go of it."""

import pytest

from gankai import Arena, Bots, InputError, Match, Team


class Listener:
    def __init__(self):
        self.told = []

    def __call__(self, description, team, seed):
        return self

    def step(self, observation):
        return []

    def match_ended(self, winner):
        self.told.append(winner)


def test_it_is_told_the_winner_once():
    blue = Listener()
    with Match(Arena(), blue, "classic") as match:
        match.step(10)
        assert blue.told == []
        match.run()
    assert blue.told == [Team.RED]


def test_a_match_that_is_left_has_no_winner():
    blue = Listener()
    with Match(Arena(), blue) as match:
        match.step(10)
    assert blue.told == [None]


@pytest.mark.parametrize("wrong", [{"red": "clasic"}, {"replay": "/"}])
def test_it_is_told_of_a_match_that_cannot_start(wrong):
    blue = Listener()
    with pytest.raises(InputError):
        Match(Arena(), blue, **wrong)
    assert blue.told == [None]


def test_a_game_in_place_of_its_description_is_named():
    with pytest.raises(TypeError, match=r"describe\(\) gives, not Arena"):
        Bots(Arena(), Team.RED)
