"""Games that are not the arena at all: Footbridge, with less and less in it."""

import runpy
from pathlib import Path

import pytest
from msgspec.structs import replace

from gankai import Description, Kind, Lane, Map, Match, Movement, Team, Victory

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "footbridge.py"))
Footbridge, DESCRIPTION = EXAMPLE["Footbridge"], EXAMPLE["DESCRIPTION"]
SEEDS = range(12)


def share_won(game, spec, against="sparring:walker"):
    results = [Match(game(), spec, against, seed=seed, minutes=20).run() for seed in SEEDS]
    return sum(result.winner is Team.BLUE for result in results) / len(SEEDS)


class Brawl(Footbridge):
    """No towers and no minions: the last side with a hero wins."""

    def describe(self):
        empty = replace(DESCRIPTION.map, structures=())
        return replace(DESCRIPTION, map=empty, units={}, victory=Victory.HEROES)

    def place(self, kind, team, x, y):
        return super().place(kind, team, x, y) if kind is Kind.HERO else None

    def winner(self):
        left = {piece.team for piece in self.pieces.values()}
        return None if len(left) == 2 else next(iter(left), Team.NEUTRAL)


class Sheetless(Footbridge):
    def describe(self):
        lane = Lane(name="bridge", points=DESCRIPTION.map.lanes[0].points)
        return Description(map=Map(lanes=(lane,)), tick=1, actions=DESCRIPTION.actions)


class Barricade(Brawl):
    """A fence that the map does not show stops anyone who walks into it."""

    def describe(self):
        game = super().describe()
        return replace(game, actions=replace(game.actions, movement=Movement.STRAIGHT))

    def advance(self):
        before = {id: (piece.x, piece.y) for id, piece in self.pieces.items()}
        super().advance()
        for id, piece in self.pieces.items():
            x, y = before[id]
            if (x < 30) != (piece.x < 30) and abs(y) < 3:
                piece.x, piece.y = x, y


def test_a_game_that_ends_at_its_only_tower(spec):
    assert share_won(Footbridge, spec) >= 0.75
    assert share_won(Footbridge, spec, "sparring:idle") == 1


def test_a_game_that_is_won_by_killing_heroes(spec):
    assert share_won(Brawl, spec, "sparring:idle") == 1


def test_a_description_with_a_lane_and_no_sheets(spec):
    assert share_won(Sheetless, spec, "sparring:idle") == 1
    assert share_won(Sheetless, spec) >= 0.5


@pytest.mark.parametrize(("side", "won"), [("classic", 1), ("sparring:walker", 0)])
def test_they_find_a_way_round_what_the_map_does_not_show(side, won):
    assert share_won(Barricade, side, "sparring:idle") == won
