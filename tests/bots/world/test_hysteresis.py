from gankai.bots.world.hysteresis import Hysteresis


def test_a_choice_is_easier_to_stay_in_than_to_enter():
    plan = Hysteresis("farm")
    assert plan.bar("push", 1.25, 0.9) == 1.25
    plan.settle("push", now=0, hold=5)
    assert plan.bar("push", 1.25, 0.9) == 0.9


def test_a_choice_is_held_and_wanting_it_again_does_not_extend_the_hold():
    plan = Hysteresis("farm")
    plan.settle("push", now=10, hold=5)
    assert plan.settle("push", now=14, hold=5) == "push"
    assert plan.settle("farm", now=14.9, hold=5) == "push"
    assert plan.settle("farm", now=15, hold=5) == "farm"


def test_an_emergency_breaks_the_hold():
    plan = Hysteresis("farm")
    plan.settle("push", now=10, hold=5)
    assert plan.settle("defend", now=11, hold=5, emergency="the core is falling") == "defend"
