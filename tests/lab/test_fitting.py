import math
from random import Random

import pytest

from gankai import UNKNOWN, InputError
from gankai.bots.jobs.model import Model
from gankai.bots.jobs.outlook import MatchOutlook
from gankai.lab.fitting.chance import MatchHistory, fit_chance
from gankai.lab.fitting.known_levels import read_known_levels
from gankai.lab.fitting.regression import Sample, regress


def test_a_known_law_is_found_and_a_weight_of_the_wrong_sign_is_not():
    random = Random(1)
    rows = [{name: random.random() for name in "abc"} | {"d": UNKNOWN} for _ in range(400)]
    samples = [Sample(row, 1 + 2 * row["a"] - 3 * row["b"] - row["c"]) for row in rows]
    fit = regress(samples, {"a": 1, "b": -1, "c": 1, "d": 1}, 0.1, logistic=False)
    slopes = {one.name: one.weight / one.spread for one in fit.features}
    assert slopes == pytest.approx({"a": 2, "b": -3, "c": 0}, abs=0.1)


@pytest.mark.parametrize("slope", [0, 3])
def test_the_calibration_tells_a_lead_that_wins_from_one_that_does_not(slope):
    random, courses = Random(2), []
    for _ in range(600):
        lead = random.uniform(-1, 1)
        won = random.random() < 1 / (1 + math.exp(-slope * lead))
        outlook = MatchOutlook(lead, 0.0, 0.5, False, False, False, False, True, False)
        courses.append(MatchHistory([outlook], won))
    fit, calibration = fit_chance([*courses, None])
    assert Model(fit)({"worth": 0.5}) == pytest.approx(slope / 2, abs=0.3)
    assert (calibration.matches, calibration.brier < 0.2) == (600, slope > 0)
    assert calibration.brier_from_structures == 0.25


@pytest.mark.parametrize(
    "text",
    [
        "replay,hero,skill\nold/a.replay,3,0.25\n",
        '\ufeffLevels\r\n\r\nSkill; "Hero" ;note;REPLAY\r\n0,25;3;x;old\\a.replay\r\n;;;\r\n',
        "replay\thero\tskill\nold/a.replay\t3.0\t25 %\nold/a.replay\t３\t.25",
    ],
    ids=["clean", "spreadsheet", "tabs"],
)
def test_a_table_of_levels_is_read_however_it_was_saved(tmp_path, text):
    (tmp_path / "levels.csv").write_bytes(text.encode())
    assert read_known_levels(tmp_path / "levels.csv") == {tmp_path / "old" / "a.replay": {3: 0.25}}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,3,1500", r"line 2: '1500' is not a skill"),
        ("a,teska,1", "a hero's id"),
        ("a,3,1\n\na,3,0", "line 4: gives hero 3"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(tmp_path, rows, message):
    (tmp_path / "levels.csv").write_text(f"replay,hero,skill\n{rows}")
    with pytest.raises(InputError, match=message):
        read_known_levels(tmp_path / "levels.csv")
