import random

import pytest

from gankai.reasons import Trace
from gankai.tree import Action, Condition, Context, Forest, Status

YES, NO, ASK, DO = "<AlwaysSuccess/>", "<AlwaysFailure/>", "<ComboKills/>", '<Do what="a"/>'
LAST = '\n<Do name="last" what="z"/>'


def wrap(opening, *children):
    return f"<{opening}>{''.join(children)}</{opening.split()[0]}>"


@pytest.mark.parametrize(
    ("control", "blocks", "passes"),
    [
        ("Fallback", YES, NO),
        ("ReactiveSequence", NO, ASK),
        ("SequenceWithMemory", wrap("Inverter", YES), wrap("Inverter", NO)),
        ("ReactiveFallback", wrap("ForceSuccess", DO), wrap("ForceFailure", DO)),
        ("Fallback", '<Sleep msec="5"/>', wrap('Timeout msec="1"', '<Sleep msec="5"/>')),
        ("Fallback", wrap('Delay delay_msec="1"', YES), wrap('Cooldown msec="1"', YES)),
        ("Fallback", wrap('RunOnce then_skip="false"', YES), wrap("RunOnce", YES)),
        ("Fallback", wrap("Fallback", DO, YES), wrap("Sequence", DO, YES)),
        ("Sequence", wrap("KeepRunningUntilFailure", DO), DO),
        ("Sequence", wrap('Repeat num_cycles="-1"', DO), wrap('Repeat num_cycles="{n}"', NO)),
        ("Sequence", wrap("IfThenElse", ASK, NO), wrap("IfThenElse", ASK, NO, DO)),
        ("IfThenElse", NO, ASK),
        ("WhileDoElse", YES + DO, ASK + DO),
        ('Parallel success_count="1"', YES, DO),
        ("Parallel", NO, YES),
    ],
)
def test_a_node_is_dead_only_behind_one_that_never_gives_way(forest, xml, control, blocks, passes):
    forest.load_text(xml(Root=wrap(control, blocks, LAST)))
    (problem,) = forest.dead_branches()
    assert str(problem).startswith("inline: line 4: Do 'last' can never run: ")
    forest.load_text(xml(Root=wrap(control, passes, LAST)))
    assert forest.dead_branches() == []


def test_a_loop_of_no_rounds_never_runs_its_child(forest, xml):
    forest.load_text(xml(Root=wrap('RetryUntilSuccessful num_attempts="0"', LAST)))
    assert "has num_attempts 0" in forest.dead_branches()[0].cause


def test_a_subtree_blocks_unless_it_can_be_swapped(forest, xml):
    forest.load_text(xml(Root=wrap("Fallback", '<SubTree ID="Idle"/>', LAST, DO, DO)))
    forest.load_text(xml(Idle=YES), "idle.xml")
    assert [problem.cause for problem in forest.dead_branches()] == [
        (
            "Do 'last' and the 2 after it can never run: "
            "SubTree 'Idle' on line 3 never fails, as idle.xml defines it"
        )
    ]
    assert forest.dead_branches(swapped=["Idle"]) == []


def test_cycles_gaps_and_long_chains_are_left_to_the_check_of_links(forest, xml):
    chain = {f"T{n}": f'<SubTree ID="T{n + 1}"/>' for n in range(5000)}
    forest.load_text(xml(Root=wrap("Fallback", '<SubTree ID="Root"/>', DO), **chain))
    assert forest.dead_branches() == []


class Dicey(Context):
    def __init__(self, seed):
        super().__init__()
        self.dice = random.Random(seed)


class Act(Action):
    def act(self, context):
        return context.dice.choice([Status.SUCCESS, Status.FAILURE, Status.RUNNING])


class Ask(Condition):
    def check(self, context):
        return context.dice.random() < 0.5


def random_lines(dice, depth):
    """One tag to a line."""
    if not depth or dice.random() < 0.15:
        return [dice.choice(["<Act/>", "<Ask/>", YES, NO, '<Sleep msec="150"/>'])]
    count = dice.randint(2, 3)
    a, b, rounds = dice.randint(-3, 2), dice.randint(-3, 2), dice.randint(-1, 2)
    controls = ["Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "WhileDoElse"]
    controls += ["SequenceWithMemory", "IfThenElse", f'ParallelAll max_failures="{a}"']
    controls += [f'Parallel success_count="{a}" failure_count="{b}"']
    decorators = ["Inverter", "ForceSuccess", "ForceFailure", "KeepRunningUntilFailure", "RunOnce"]
    decorators += [f'Repeat num_cycles="{rounds}"', f'RetryUntilSuccessful num_attempts="{rounds}"']
    decorators += ['Timeout msec="100"', 'Timeout msec="0"', 'Cooldown msec="200"']
    decorators += ['Delay delay_msec="100"', 'RunOnce then_skip="false"']
    opening = dice.choice(2 * controls + decorators)
    children = [random_lines(dice, depth - 1) for _ in range(count if opening in controls else 1)]
    lines = [line for child in children for line in child]
    return [f"<{opening}>", *lines, f"</{opening.split()[0]}>"]


def test_no_node_that_is_called_dead_is_ever_ticked(xml):
    reported = 0
    for seed in range(600):
        forest, context = Forest([Act, Ask]), Dicey(seed)
        lines = random_lines(context.dice, 4)
        forest.load_text(xml(Root="\n".join(lines)))
        line_of = [at for at, line in enumerate(lines, start=3) if not line.startswith("</")]
        dead = {problem.place for problem in forest.dead_branches()}
        reported += len(dead)
        tree = forest.build("Root")
        for _ in range(15 if dead else 0):
            context.now, context.trace = context.now + 0.1, Trace()
            tree.tick(context)
            assert not dead & {f"line {line_of[index]}" for index in context.trace.nodes}, seed
    assert reported > 600
