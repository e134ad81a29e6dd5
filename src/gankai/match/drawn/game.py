"""A drawn game, put together: the arena with drawn content, behind the adapters of its rules."""

from msgspec.structs import replace

from gankai.arena import Arena
from gankai.game import Description, Economy, Kind, Movement, Regeneration
from gankai.match import adapters
from gankai.match.adapted_game import AdaptedGame
from gankai.match.drawn.content import draw_content
from gankai.match.drawn.maps import draw_map
from gankai.match.drawn.rules import DrawnRules, draw_rules

_FILTERS = {
    "heroes": (Kind.HERO,),
    "creeps": (Kind.MINION, Kind.MONSTER),
    "structures": (Kind.TOWER, Kind.CORE),
}


class Reticent(adapters.Adapter):
    """Leaves these rules out of the description. They still hold."""

    def __init__(self, rules: tuple[str, ...]) -> None:
        self._rules = rules

    def describe(self, game: Description) -> Description:
        if "respawn" in self._rules:
            game = replace(game, respawns=None, respawn=None)
        if "protection" in self._rules:
            bare = (replace(s, protected_by=None, opens_after=None) for s in game.map.structures)
            game = replace(game, protection=None, map=replace(game.map, structures=tuple(bare)))
        if "regeneration" in self._rules:
            game = replace(game, regeneration=Regeneration())
        if "economy" in self._rules:
            # `last_hits` has no value for unknown, and its default would be a lie.
            game = replace(game, economy=Economy(last_hits=game.economy.last_hits))
        return replace(game, scale=None) if "scale" in self._rules else game


def draw_game(seed: int, kits: bool = False) -> AdaptedGame:
    """The game that the seed names. Both sides have the same heroes, so neither has an edge.

    With `kits`, the heroes' skills are composed from all the parts. Nothing else changes.
    """
    return game_of(draw_rules(seed), kits)


def game_of(rules: DrawnRules, kits: bool = False) -> AdaptedGame:
    """The game with those rules."""
    content = draw_content(rules, kits)
    heroes = list(content.heroes)
    arena = Arena(draw_map(rules), content, blue=heroes, red=heroes)
    return AdaptedGame(arena, lambda: _adapter(rules))


def _adapter(rules: DrawnRules) -> adapters.Adapter:
    filters = _FILTERS if rules.attack == "filtered" else {}
    wanted = (
        (rules.movement is Movement.STRAIGHT, adapters.StraightMoves()),
        (rules.attack != "targeted", adapters.AttackOnNearest(filters)),
        (not rules.persist, adapters.Lapsing()),
        (rules.delay > 0, adapters.Late(rules.delay)),
        (rules.one_command, adapters.OneCommand()),
        (rules.movement is Movement.DIRECTION, adapters.Steered()),
        (rules.scale != 1, adapters.Scaled(rules.scale)),
        (bool(rules.left_out), Reticent(rules.left_out)),
    )
    return adapters.Chain(*(adapter for is_wanted, adapter in wanted if is_wanted))
