"""Drawn games: that a seed always names the same one, and that each is a fair and legal game."""

from collections import Counter
from hashlib import blake2b

import msgspec
import pytest
from msgspec.structs import replace

from gankai import Kind, Match, Team, Victory
from gankai.content import map_checks, rule_checks, sheet_checks
from gankai.content.mirror import reflect
from gankai.game.check import problems
from gankai.match.drawn import draw_game, draw_rules
from gankai.match.drawn.content import draw_content
from gankai.match.drawn.game import game_of
from gankai.match.drawn.maps import draw_map

MANY = [draw_rules(seed) for seed in range(300)]


def digest(data, order=None):
    return blake2b(msgspec.json.encode(data, order=order), digest_size=4).hexdigest()


def without_zeros(data):
    """Scaling a sheet writes out its distances of 0, so each new key would change the digest."""
    if isinstance(data, dict):
        return {key: without_zeros(value) for key, value in data.items() if value != 0}
    return [without_zeros(it) for it in data] if isinstance(data, list | tuple) else data


def test_seeds_name_the_games_that_they_did():
    """Scores in drawn games can be compared only while this holds."""
    assert digest(MANY) == "af8ffac4"
    games = [msgspec.to_builtins(draw_game(seed).describe()) for seed in range(6)]
    assert [digest(without_zeros(game), "sorted") for game in games] == [
        "3d73c0c3",
        "0d8ecdd9",
        "d407d7e8",
        "6f0fdc17",
        "e2ca170a",
        "96dfe168",
    ]
    assert digest([draw_content(rules).rules for rules in MANY[:6]]) == "8d3b2ef8"


def test_every_value_of_every_rule_comes_up_often():
    counts = Counter(
        (rule, value) for one in MANY for rule, values in one.labels().items() for value in values
    )
    assert min(counts.values()) >= 5
    assert {("victory", way.value) for way in Victory} <= set(counts)


@pytest.mark.parametrize("rules", MANY[:25], ids=lambda rules: rules.seed)
def test_a_game_passes_the_checks_of_a_pack_and_is_the_same_for_both_sides(rules):
    content, field, game = draw_content(rules), draw_map(rules), game_of(rules)
    assert not [
        *problems(game.describe()),
        *sheet_checks.sheet_flaws(
            content.heroes, content.units, content.skills, content.items, content.statuses
        ),
        *rule_checks.rule_flaws(content.rules),
        *rule_checks.victory_flaws(content.rules, field),
        *map_checks.unit_flaws(field, content.units),
        *map_checks.ground_flaws(field, 60, "a hero"),
        *map_checks.reach_flaws(field, 60),
    ]
    blue, red = (
        sorted(
            (unit.name, unit.hp, *(round(n, 6) for n in place((unit.x, unit.y))))
            for unit in game.observe(team).units
            if unit.team is team
        )
        for team, place in ((Team.BLUE, tuple), (Team.RED, reflect))
    )
    assert blue == red


def test_no_game_is_drawn_that_cannot_be_won_or_need_not_end():
    for rules in MANY:
        assert (Victory.HEROES in rules.victory, rules.respawn) != (True, "at once")
        assert (rules.score_from, rules.respawn) != ("kills", "never")
        assert rules.tie_break or (rules.minions and rules.respawn == "timer")


def test_what_is_left_out_is_not_described_and_the_victory_always_is():
    rules = next(r for r in MANY if r.protection == "explicit" and r.respawn == "timer")
    everything = ("respawn", "protection", "regeneration", "economy", "scale")
    full, terse = (game_of(replace(rules, left_out=out)) for out in ((), everything))

    def stated(game):
        guards = next(s.protected_by for s in game.map.structures if s.kind is Kind.CORE)
        rest = game.regeneration.fountain, game.economy.kill, game.scale
        return game.respawn, game.respawns, game.protection, guards, *rest

    assert None not in stated(full.describe())
    assert set(stated(terse.describe())) == {None}
    for key in ("victory", "time_limit", "scoring"):
        assert getattr(terse.describe(), key) == getattr(full.describe(), key)
    idle = "sparring:idle", "sparring:idle"
    assert len({Match(game, *idle, minutes=0.3).run().hash for game in (full, terse)}) == 1


@pytest.mark.parametrize("rules", MANY[:12], ids=lambda rules: rules.seed)
def test_bots_leave_their_base_whatever_the_action_model(rules):
    def places(game):
        units = game.observe(Team.BLUE).units
        return [u.x + u.y for u in units if u.kind is Kind.HERO and u.team is Team.BLUE]

    game = game_of(rules)
    before = places(game)
    Match(game, "classic", "sparring:idle", minutes=0.2).run()
    assert max(places(game)) - max(before) > 200 * rules.scale
