import pytest

from gankai import Arena, Match, Team, known
from gankai.bots.jobs.balance import MatchBalance


def test_each_team_sees_the_others_lead_as_its_own_deficit():
    match = Match(Arena(), "classic", "sparring:walker", seed=1)
    match.step(3600)
    blue, red = (
        MatchBalance(match.description).read(match.game.observe(team))
        for team in (Team.BLUE, Team.RED)
    )
    assert blue["gold"] > 0
    assert blue == pytest.approx({name: -lead for name, lead in red.items()}, nan_ok=True)


def test_a_game_of_bare_units_is_judged_by_its_towers_and_remembers_the_fallen(field):
    bare = {"max_hp": float("nan")}
    ours = [field.unit("tower", x, **bare) for x in (1000, 2000)]
    theirs = [field.unit("tower", x, theirs=True, **bare) for x in (18_000, 19_000)]
    balance = MatchBalance(field.describe())
    assert balance.read(field.observe())["towers"] == 0
    field.remove(theirs[0])
    field.change(ours[0], hp=2000)
    features = balance.read(field.observe())
    assert {name: x for name, x in features.items() if known(x)} == {"towers": (0.75 + 1 - 1) / 2}
    assert (balance.towers_lost(Team.RED), balance.towers_lost(Team.BLUE)) == (0.5, 0)
