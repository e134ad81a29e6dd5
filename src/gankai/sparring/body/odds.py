"""Who would win a fight: each side's damage a second times the damage that it can take."""

# mypyc: compile

import math
from typing import Final

from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import Piece

_TOWER: Final = 2.6
"""A tower's shots grow, and it goes on shooting while its heroes fall."""

_MINION: Final = 0.6


def size_up_foes(picture: Picture) -> None:
    """Works out, once for the whole team, what going for each enemy in sight would be like."""
    for foe in picture.foes:
        dps, bulk = _heroes(picture.friends, foe, 500.0, 1400.0)
        if dps <= 0:
            foe.odds = 0.0
            continue
        foe.lasts = foe.bulk / dps
        their_dps, their_bulk = _heroes(picture.threats, foe, 700.0, 1900.0)
        dps += _backing(picture.our_towers, picture.our_minions, foe, 0.0)
        their_dps += _backing(picture.their_towers, picture.their_minions, foe, 50.0)
        foe.odds = _ratio(dps * bulk, their_dps * their_bulk)
        for friend in picture.friends:
            if foe.target == friend.id or (friend.target == foe.id and friend.short_of(foe) < 50):
                foe.brawling = True


def standing_odds(picture: Picture, hero: Piece) -> float:
    """Our strength over theirs if they came for this hero where it stands."""
    their_dps, their_bulk = _heroes(picture.threats, hero, 800.0, 1800.0)
    dps, bulk = _heroes(picture.friends, hero, 600.0, 1600.0)
    dps += _backing(picture.our_towers, picture.our_minions, hero, -250.0)
    their_dps += _backing([], picture.their_minions, hero, 0.0)
    return _ratio(dps * bulk, their_dps * their_bulk)


def seconds_to_live(picture: Picture, hero: Piece) -> float:
    """If every enemy that is close turned on it."""
    dps = 0.0
    for foe in picture.foes:
        if foe.short_of(hero) < 350:
            dps += foe.dps * (1.0 if foe.target == hero.id or foe.target < 0 else 0.5)
    return hero.bulk / dps if dps > 0 else math.inf


def _ratio(ours: float, theirs: float) -> float:
    return math.sqrt(ours / theirs) if theirs > 0 else math.inf


def _heroes(heroes: list[Piece], at: Piece, near: float, far: float) -> tuple[float, float]:
    dps = bulk = 0.0
    for hero in heroes:
        share = min(1.0, (far - hero.short_of(at)) / (far - near))
        if share > 0:
            # The nearly dead leave, and take their damage with them.
            dps += share * hero.dps * min(1.0, 0.3 + hero.health * 2)
            bulk += share * hero.bulk
    return dps, bulk


def _backing(towers: list[Piece], minions: list[Piece], at: Piece, margin: float) -> float:
    dps = 0.0
    for tower in towers:
        if tower.short_of(at) < margin:
            dps += tower.dps * _TOWER
    for minion in minions:
        if minion.to(at) < 600:
            dps += minion.dps * _MINION
    return dps
