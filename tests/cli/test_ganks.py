import pytest


def test_a_match_too_short_for_a_gank_has_no_figures_of_them(gankai):
    report = gankai("ganks", "--games", 1, "--minutes", 0.1, "--json").json
    assert (report["games"], report["ganks_per_match"]) == (1, 0)
    assert [report[key] for key in ("kill_share", "expected", "dealt", "correlation")] == [None] * 4


@pytest.mark.parametrize(("games", "words"), [(1, "in 1 game\n"), (2, "in 2 games\n")])
def test_the_summary_says_how_many_games_it_counts(gankai, games, words):
    assert words in gankai("ganks", "--games", games, "--minutes", 0.1, "--jobs", 1).out


def test_a_team_with_no_director_is_refused(gankai):
    run = gankai("ganks", "sparring:idle", "--games", 1)
    assert run.status == 2
    assert "it has no director" in run.err
