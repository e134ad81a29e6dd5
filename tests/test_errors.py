import pickle
from itertools import repeat

import pytest

from gankai.errors import InputError, Problem, ProblemList, suggest


def test_a_problem_reads_as_file_place_cause_and_fix():
    problem = Problem("is too high.", "Lower it.", "a.toml", "line 3")
    assert str(problem) == "a.toml: line 3: is too high. Lower it."
    assert str(Problem("is too high", place="--seed")) == "--seed: is too high"


def test_an_error_lists_its_problems_and_survives_the_trip_from_a_worker():
    error = InputError(Problem("one"), Problem("two", "Mend it."))
    copy = pickle.loads(pickle.dumps(error))
    assert copy.problems == error.problems
    assert str(copy) == "one\ntwo. Mend it."


def test_a_near_miss_gets_the_name_and_a_far_one_the_choices():
    assert suggest(" MAEG ", ["tank", "Mage"]) == "Did you mean 'Mage'?"
    assert suggest("xyz", ["tank", "mage"]) == "Use one of: mage, tank."
    assert suggest("xyz", []) == "None is defined."


def test_a_long_list_of_choices_is_cut_short():
    fix = suggest("xyz", [f"hero{number:02}" for number in range(100)])
    assert fix.startswith("Use one of: hero00, hero01")
    assert fix.endswith(", ...")
    assert "hero99" not in fix


def test_a_list_of_problems_keeps_each_once_and_stops_an_endless_flood_of_one():
    problems, same = ProblemList(), Problem("is wrong")
    problems.raise_any()
    with problems.catching():
        raise InputError(same, same)
    assert list(problems) == [same]
    with pytest.raises(InputError, match="more problems"):
        problems.extend(repeat(same))
