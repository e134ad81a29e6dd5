import pytest

from gankai import UNKNOWN, Arena, Bots, InputError, Playbook, Team, load_content
from gankai.bots.jobs.model import MOST_SPREADS, Feature, Fit, Model


def model(correlation):
    gold = Feature("gold", 0, 2, 1.0, (1, correlation))
    return Model(Fit(0.5, (gold, Feature("levels", 10, 1, 3.0, (correlation, 1)))))


@pytest.mark.parametrize("correlation", [0, 0.8])
def test_a_missing_feature_is_inferred_from_those_that_go_with_it(correlation):
    it = model(correlation)
    assert it({"gold": 2, "levels": 9}) == pytest.approx(0.5 + 1 - 3)
    assert it({"gold": 2, "levels": UNKNOWN}) == pytest.approx(0.5 + 1 + 3 * correlation, abs=0.03)
    assert it({}) == 0.5


def test_a_wild_value_counts_as_no_more_than_a_rare_one():
    assert model(0)({"gold": 1e30}) == 0.5 + MOST_SPREADS


FEATURE = '[[features]]\nname = "{}"\nmean = 0\nspread = 1\nweight = 1\ncorrelations = {}\n'


@pytest.mark.parametrize(
    ("name", "features", "message"),
    [
        ("chance", FEATURE.format("gould", [1]), r"line 4.*Did you mean 'gold'"),
        ("chance", FEATURE.format("gold", [1, 0]), "2 numbers for 1 features"),
        ("chance", FEATURE.format("gold", [-1]), "no data could have"),
        ("chanse", "", "Did you mean 'chance'"),
    ],
    ids=["feature", "count", "impossible", "file"],
)
def test_a_bad_model_is_refused_before_the_match_by_bots_that_use_it(
    tmp_path, name, features, message
):
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / f"{name}.toml").write_text(f"version = 1\nbias = 0\n{features}")
    game, playbook = Arena().describe(), Playbook(load_content(tmp_path))
    bots = Bots(game, Team.BLUE, "hard", playbook=playbook)
    with pytest.raises(InputError, match=message):
        bots.set_profile("warm")
    assert bots.skill() == 0.75
