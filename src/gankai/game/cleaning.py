"""Mends the slips that ordinary observations have, before anything else reads them."""

# mypyc: compile

from typing import final

from gankai.game.copying import observation_with, unit_as
from gankai.game.observation import Observation, Player, Unit
from gankai.game.terms import Kind


@final
class ObservationCleaner:
    """Lists each unit and player once, with the units in order of id and illusions as summons."""

    def __init__(self) -> None:
        self._sent_players: object = None
        self._players: tuple[Player, ...] = ()
        self._repeats_players = False

    def clean(self, seen: Observation) -> Observation:
        """Returns `seen` if there is nothing to mend. Of two with one id, the first counts."""
        players: object = seen.players
        if players is not self._sent_players:
            self._sent_players = players
            self._players = _first_of_each(seen.players)
            self._repeats_players = len(self._players) < len(seen.players)
        if _is_clean(seen.units) and not self._repeats_players:
            return seen
        by_id: dict[int, Unit] = {}
        for unit in seen.units:
            by_id.setdefault(unit.id, unit)
        # In order of id, so that decisions do not depend on the order in which a game lists units.
        units = [by_id[id] for id in sorted(by_id)]
        for at, unit in enumerate(units):
            if unit.kind is Kind.HERO and _is_illusion(unit, by_id.get(unit.owner), self._players):
                units[at] = unit_as(unit, Kind.SUMMON)
        return observation_with(seen, seen.time, units, self._players)


def _is_clean(units: list[Unit]) -> bool:
    last = -1
    for unit in units:
        if unit.id <= last or (unit.owner >= 0 and unit.kind is Kind.HERO):
            return False
        last = unit.id
    return True


def _is_illusion(hero: Unit, owner: Unit | None, players: tuple[Player, ...]) -> bool:
    """Whether it belongs to another hero of its team, and is not on the scoreboard itself."""
    owned = owner is not None and owner.kind is Kind.HERO and owner.team is hero.team
    for player in players:
        if player.hero == hero.id:
            return False
        owned = owned or (player.hero == hero.owner and player.team is hero.team)
    return owned and hero.owner != hero.id


def _first_of_each(players: tuple[Player, ...]) -> tuple[Player, ...]:
    if all(players[at - 1].hero < players[at].hero for at in range(1, len(players))):
        return players
    by_hero: dict[int, Player] = {}
    for player in players:
        by_hero.setdefault(player.hero, player)
    return tuple(by_hero.values())
