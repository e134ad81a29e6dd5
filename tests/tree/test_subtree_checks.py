from gankai.tree import Status
from gankai.tree.subtree_checks import MAX_DEPTH, MAX_NODES

OK = "<AlwaysSuccess/>"


def call(name):
    return f'<SubTree ID="{name}"/>'


def chain(length):
    """Trees that nest `length` nodes deep from T1."""
    return {f"T{n}": call(f"T{n + 1}") if n < length else OK for n in range(1, length + 1)}


def test_subtree_may_come_in_a_later_file(forest, xml, refusal):
    forest.load_text(xml(Root=call("Fihgt"), Fight=OK))
    message = "inline: line 3: unknown subtree 'Fihgt'. Did you mean 'Fight'?"
    assert refusal(forest.check) == refusal(forest.build, "Root") == message
    forest.load_text(xml(Fihgt=OK))
    forest.check()


def test_cycle_is_named_once(forest, xml, refusal):
    forest.load_text(xml(Root=call("A"), A=call("B"), B=call("A")))
    assert refusal(forest.check).count("'A' -> 'B' -> 'A'") == 1


def test_cycle_made_by_a_swap_is_found(forest, xml, refusal):
    forest.load_text(xml(Root=call("Fight"), Fight=OK, Bram=call("Fight")))
    forest.check()
    assert "'Bram' -> 'Bram'" in refusal(forest.build, "Root", {"Fight": "Bram"})


def test_small_file_that_doubles_forty_times_is_refused(forest, xml, refusal):
    trees = {f"T{n}": f"<Sequence>{call(f'T{n + 1}') * 2}</Sequence>" for n in range(40)}
    forest.load_text(xml(**trees, T40=OK))
    assert f"limit of {MAX_NODES:,} nodes" in refusal(forest.build, "T0")


def test_tree_nests_up_to_the_limit(forest, xml, stage, refusal):
    forest.load_text(xml(**chain(MAX_DEPTH + 1)))
    assert forest.build("T2").tick(stage) is Status.SUCCESS
    assert f"limit of {MAX_DEPTH}" in refusal(forest.build, "T1")


def test_depth_is_found_in_whichever_order_the_trees_come(forest, xml, refusal):
    forest.load_text(xml(**dict(reversed(chain(MAX_DEPTH + 1).items()))))
    assert "'T1' nests deeper" in refusal(forest.check)


def test_very_long_chain_does_not_overflow_the_stack(forest, xml, refusal):
    forest.load_text(xml(**chain(5000)))
    assert "nests deeper" in refusal(forest.check)
