import pytest

from gankai.tree import Status

RUNNING, SUCCESS, FAILURE = Status.RUNNING, Status.SUCCESS, Status.FAILURE


def play(tree, stage, ticks):
    """Ticks at 10 Hz, with the rounding errors of a game that adds up its steps."""
    statuses = []
    for _ in range(ticks):
        statuses.append(tree.tick(stage))
        stage.now += 0.1
    return statuses


def test_sleep_takes_the_same_ticks_whenever_it_starts(grow, stage):
    tree = grow('<Sleep msec="300"/>')
    assert play(tree, stage, 400) == [RUNNING, RUNNING, RUNNING, SUCCESS] * 100


def test_sleep_waits_while_the_game_is_paused(grow, stage):
    tree = grow('<Sleep msec="1"/>')
    assert {tree.tick(stage) for _ in range(5000)} == {RUNNING}


def test_halted_sleep_starts_again(grow, stage):
    tree = grow('<Sleep msec="200"/>')
    play(tree, stage, 2)
    tree.halt(stage)
    assert play(tree, stage, 3) == [RUNNING, RUNNING, SUCCESS]


def test_timeout_halts_its_child_without_another_tick(grow, stage):
    tree = grow('<Timeout msec="200"><Do what="chase"/></Timeout>')
    assert play(tree, stage, 6) == [RUNNING, RUNNING, FAILURE] * 2
    assert stage.log == ["chase", "chase", "halt chase"] * 2


def test_child_that_finishes_in_time_is_not_timed_out(grow, stage):
    tree = grow('<Timeout msec="200"><Sleep msec="100"/></Timeout>')
    assert play(tree, stage, 4) == [RUNNING, SUCCESS] * 2


def test_zero_is_no_wait_and_no_timeout(grow, stage):
    assert grow('<Sleep msec="0"/>').tick(stage) is SUCCESS
    assert grow('<Delay delay_msec="0"><AlwaysFailure/></Delay>').tick(stage) is FAILURE
    assert play(grow('<Timeout msec="0"><Do what="a"/></Timeout>'), stage, 3) == [RUNNING] * 3


def test_delay_waits_before_each_run_of_its_child(grow, stage):
    stage.answers["poke"] = SUCCESS
    tree = grow('<Delay delay_msec="200"><Do what="poke"/></Delay>')
    assert play(tree, stage, 6) == [RUNNING, RUNNING, SUCCESS] * 2
    assert stage.log == ["poke"] * 2


@pytest.mark.parametrize("answer", [SUCCESS, FAILURE])
def test_cooldown_counts_from_when_its_child_finished(grow, stage, answer):
    tree = grow('<Cooldown msec="300"><Do what="poke"/></Cooldown>')
    assert play(tree, stage, 5) == [RUNNING] * 5
    stage.answers["poke"] = answer
    stage.log.clear()
    assert play(tree, stage, 3) == [answer, FAILURE, FAILURE]
    assert stage.log == ["poke"]
    assert play(tree, stage, 1) == [answer]
    assert stage.log == ["poke", "poke"]


def test_halt_neither_starts_nor_ends_a_cooldown(grow, stage):
    tree = grow('<Cooldown msec="300"><Do what="poke"/></Cooldown>')
    play(tree, stage, 1)
    tree.halt(stage)
    stage.answers["poke"] = SUCCESS
    assert play(tree, stage, 1) == [SUCCESS]
    tree.halt(stage)
    assert play(tree, stage, 1) == [FAILURE]
