"""Random trees give the same answers, ticks and halts here as in BehaviorTree.CPP."""

import random
from collections import Counter
from functools import partial
from xml.etree import ElementTree

import behaviortreepy as btcpp
import pytest

from gankai.reasons import Trace
from gankai.tree import Action, Condition, Context, Forest, Port, Status
from gankai.tree.kinds import BUILT_IN
from gankai.tree.tree import MAX_PASSES

TREES_PER_BATCH = 250
BATCHES = 8
TICKS = 25
LISTS = ("Sequence", "ReactiveSequence", "SequenceWithMemory", "Fallback", "ReactiveFallback")
PLAIN_DECORATORS = ("Inverter", "ForceSuccess", "ForceFailure", "KeepRunningUntilFailure")


class Script(Context):
    """Gives each leaf a seeded series of answers, and logs what the engine asks of it."""

    def __init__(self, seed):
        super().__init__()
        self.seed = seed
        self.dice = {}
        self.log = []

    def answer(self, leaf, answers):
        if leaf not in self.dice:
            self.dice[leaf] = random.Random(f"{self.seed} {leaf}")
        self.log.append((leaf, self.dice[leaf].choice(answers)))
        return self.log[-1][1]

    def act(self, leaf):
        return self.answer(leaf, ("SUCCESS", "SUCCESS", "FAILURE", "RUNNING", "RUNNING"))

    def ask(self, leaf):
        return self.answer(leaf, ("SUCCESS", "SUCCESS", "FAILURE"))


class Act(Action):
    ports = (Port("who", str, ""),)

    def __init__(self, ports):
        self.who = ports.text("who").get()

    def act(self, script):
        return Status[script.act(self.who)]

    def halt(self, script):
        script.log.append((self.who, "halted"))


class Ask(Condition):
    ports = (Port("who", str, ""),)

    def __init__(self, ports):
        self.who = ports.text("who").get()

    def check(self, script):
        return script.ask(self.who) == "SUCCESS"


class RandomFile:
    """The XML of a random tree and its subtrees. `LEAF` stands for the attribute that names one."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.leaves = 0
        self.trees = []
        self.add_tree(4)
        self.main = f"T{len(self.trees) - 1}"
        self.xml = f'<root BTCPP_format="4">{"".join(self.trees)}</root>'

    def add_tree(self, depth):
        body = self.node(depth)
        self.trees.append(f'<BehaviorTree ID="T{len(self.trees)}">{body}</BehaviorTree>')

    def leaf(self, tag):
        self.leaves += 1
        return f'<{tag} LEAF="{self.leaves}"/>'

    def question(self):
        # BehaviorTree.CPP never resets the first child of a branch node, so a bare stateful
        # action there repeats its first answer for ever. Its parent resets one that is wrapped.
        if self.dice.random() < 0.5:
            return self.leaf("Ask")
        return f"<Inverter>{self.leaf('Act')}</Inverter>"

    def node(self, depth):
        dice = self.dice
        if depth == 0 or (depth < 4 and dice.random() < 0.25):
            tag = dice.choices(("Act", "Ask", "AlwaysSuccess", "AlwaysFailure"), (14, 6, 1, 1))[0]
            return f"<{tag}/>" if tag.startswith("Always") else self.leaf(tag)
        others = ("Parallel", "ParallelAll", "IfThenElse", "WhileDoElse", "Repeat", "RunOnce")
        tag = dice.choice(
            (*LISTS, *LISTS, *PLAIN_DECORATORS, *others, "RetryUntilSuccessful", "SubTree")
        )
        if tag == "SubTree":
            self.add_tree(depth - 1)
            return f'<SubTree ID="T{len(self.trees) - 1}"/>'
        count = dice.randint(1, 4) if tag in LISTS or tag.startswith("Parallel") else 1
        thresholds = range(-count - 1, count + 1)
        ports = {
            "Parallel": {"success_count": thresholds, "failure_count": thresholds},
            "ParallelAll": {"max_failures": thresholds},
            "Repeat": {"num_cycles": (0, 1, 2, 2, 3)},
            "RetryUntilSuccessful": {"num_attempts": (0, 1, 2, 2, 3)},
            "RunOnce": {"then_skip": ("true", "false")},
        }.get(tag, {})
        given = "".join(
            f' {port}="{dice.choice(values)}"'
            for port, values in ports.items()
            if port.startswith("num_") or dice.random() < 0.7
        )
        children = ""
        if tag in ("IfThenElse", "WhileDoElse"):
            children, count = self.question(), dice.randint(1, 2)
        children += "".join(self.node(depth - 1) for _ in range(count))
        return f"<{tag}{given}>{children}</{tag}>"


def their_tree(xml, main, script):
    def act(node):
        return getattr(btcpp.NodeStatus, script.act(node.name()))

    factory = btcpp.BehaviorTreeFactory()
    factory.register_simple_stateful_action(
        "Act", act, act, lambda node: script.log.append((node.name(), "halted"))
    )
    factory.register_simple_condition(
        "Ask", lambda node: getattr(btcpp.NodeStatus, script.ask(node.name()))
    )
    factory.register_behavior_tree_from_text(xml.replace("LEAF=", "name="))
    return factory, factory.create_tree(main)


def our_tree(xml, main):
    forest = Forest([Act, Ask])
    forest.load_text(xml.replace("LEAF=", "who="))
    return forest.build(main)


def compare(seed):
    """Runs both engines side by side, and counts the kinds of event that they agreed on."""
    file = RandomFile(seed)
    ours, theirs = Script(seed), Script(seed)
    tree = our_tree(file.xml, file.main)
    _factory, reference = their_tree(file.xml, file.main, theirs)
    for tick in range(TICKS):
        if file.dice.random() < 0.1:
            tree.halt(ours)
            reference.halt_tree()
        ours.trace = Trace()
        ours.log.append(("root", tree.tick(ours).name))
        if ours.trace.nodes.count(0) == MAX_PASSES:
            return Counter(cut_short=1)  # Here a long loop waits for the next tick, by design.
        theirs.log.append(("root", reference.tick_once().name))
        assert ours.log == theirs.log, f"seed {seed}, tick {tick}: {file.xml}"
    return Counter(event for _, event in ours.log)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_same_answers_and_same_order_of_ticks_and_halts(batch):
    events = Counter()
    for seed in range(batch * TREES_PER_BATCH, (batch + 1) * TREES_PER_BATCH):
        events += compare(seed)
    assert all(events[event] for event in ("SUCCESS", "FAILURE", "RUNNING", "SKIPPED", "halted"))
    assert events["cut_short"] < TREES_PER_BATCH / 20


def test_random_trees_use_every_node_that_needs_no_clock_or_blackboard():
    files = (RandomFile(seed).xml for seed in range(TREES_PER_BATCH))
    used = {element.tag for xml in files for element in ElementTree.fromstring(xml).iter()}
    unused = {kind.tag for kind in BUILT_IN} - used
    assert unused == {"Timeout", "Delay", "Sleep", "Cooldown", "SetBlackboard"}


class Swap(Action):
    """Logs an entry and overwrites it."""

    ports = (Port("who", str, ""), Port("entry", str, "", output=True))

    def __init__(self, ports):
        self.who = ports.text("who").get()
        self.entry = ports.text("entry")

    def act(self, script):
        script.log.append((self.who, self.entry.get() if self.entry.is_set() else None))
        self.entry.set(self.who)
        return Status.SUCCESS


def their_swap(node, log):
    board, key = node.config().blackboard, node.name().split()[-1]
    try:
        log.append((node.name(), board.get_string(key)))
    except RuntimeError:
        log.append((node.name(), None))
    board.set_string(key, node.name())
    return btcpp.NodeStatus.SUCCESS


def random_remapping(seed, swap):
    """Three nested trees, each of which swaps every entry before and after it calls the next."""
    dice = random.Random(seed)

    def swaps(when):
        keys = dice.sample(("a", "b", "_own", "@a"), 4)
        return "".join(swap.format(who=f"{when} {key}", key=key) for key in keys)

    def call(name):
        # No remap to {@b}: BehaviorTree.CPP reads through one, but loses what is written to it.
        forms = ("", '{}="{{a}}"', '{}="{{b}}"', '{}="{{=}}"', '{}="literal"')
        remaps = " ".join(dice.choice(forms).format(key) for key in ("a", "b"))
        return f'<SubTree ID="{name}" {remaps} _autoremap="{dice.choice(("true", "false"))}"/>'

    trees = "".join(
        f'<BehaviorTree ID="{name}"><Sequence>{swaps(f"into {name}")}{inner and call(inner)}'
        f"{swaps(f'out of {name}')}</Sequence></BehaviorTree>"
        for name, inner in (("Inner", ""), ("Middle", "Inner"), ("Outer", "Middle"))
    )
    model = '<SubTree ID="Inner"><input_port name="a" default="usual"/></SubTree>'
    models = f"<TreeNodesModel>{dice.choice((model, ''))}</TreeNodesModel>"
    return f'<root BTCPP_format="4">{trees}{models}</root>'


def test_subtrees_share_the_same_entries():
    for seed in range(300):
        xml = random_remapping(seed, '<Swap who="{who}" entry="{{{key}}}"/>')
        forest, ours, theirs = Forest([Swap]), Script(seed), []
        forest.load_text(xml)
        assert forest.build("Outer").tick(ours) is Status.SUCCESS
        factory = btcpp.BehaviorTreeFactory()
        factory.register_simple_action("Swap", partial(their_swap, log=theirs))
        factory.register_behavior_tree_from_text(random_remapping(seed, '<Swap name="{who}"/>'))
        factory.create_tree("Outer").tick_once()
        assert ours.log == theirs, f"seed {seed}: {xml}"
