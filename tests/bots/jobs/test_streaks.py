import pytest

from gankai import InputError, WarmPolicy

MATCHES = {"W": (True, False), "L": (False, False), "w": (True, True), "l": (False, True)}


@pytest.mark.parametrize(
    ("history", "due"),
    [("", False), ("LL", False), ("LLL", True), ("LLLW", False), ("LWLL", False)]
    + [("wWLLL", False), ("wWWLLL", True), ("LLLl", False), ("wLLL", False)],
)
def test_three_losses_earn_a_warm_match_but_not_within_five_of_the_last(history, due):
    assert WarmPolicy().is_due([MATCHES[letter] for letter in history]) is due


def test_with_no_cooldown_a_lost_warm_match_earns_another():
    assert WarmPolicy(losses=1, cooldown=0).is_due([MATCHES["l"]])


@pytest.mark.parametrize("setting", [{"losses": 0}, {"cooldown": -1}, {"losses": 1.5}])
def test_a_policy_that_means_nothing_is_refused(setting):
    with pytest.raises(InputError, match="whole number"):
        WarmPolicy(**setting)
