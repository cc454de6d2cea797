import random

import pytest

from games_bench import REFERENCE, Functions, answered, explained, mistaken, reasons
from plygrade.grading.case_digest import digest
from plygrade.suite import Call, inputs, judges, trees
from plylab import CHANCE, MAX, MIN, TreeGame
from plylab.trees import Chance, Max, Min

KINDS = {
    "plain": inputs.game_trees(),
    "chance": inputs.game_trees(chance=True, odds=trees.ANY_ODDS, labels=trees.ANY_LABELS),
    "four players": inputs.game_trees(chance=True, players=4),
    "shared": inputs.game_trees(chance=True, shared=True, estimates=True),
    "wide": inputs.game_trees(True, widths=(40,), heights=(1, 1), labels=trees.ANY_LABELS),
}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_trees_are_valid_different_and_smallest_first(kind):
    sample = kind.sample(random.Random(0), 40)
    assert len({repr(TreeGame(tree)) for tree in sample}) == 40
    sizes = [len(trees.nodes_of(tree)) for tree in sample]
    assert sizes == sorted(sizes)
    assert sample == kind.sample(random.Random(0), 40)
    assert {node.player for tree in sample for node in trees.nodes_of(tree)} == {*kind.movers, None}


def test_the_small_trees_have_every_order_of_turns():
    small = list(inputs.game_trees(chance=True).small())
    assert small[0].player is None
    assert len({(t.player, t.children[0].player) for t in small[1:]}) == 3 + 3 * 3
    assert {MAX, MIN, CHANCE} == {tree.player for tree in small[1:]}


def test_shared_states_have_several_paths():
    sample = KINDS["shared"].sample(random.Random(0), 12)
    names = [[node.name for node in trees.nodes_of(tree)] for tree in sample]
    assert any(len(set(each)) < len(each) for each in names)


def calls(function, judge, *arguments):
    sample = inputs.tuples(*arguments).sample(random.Random(1), 15)
    return answered(Call(function, *values, judge=judge) for values in sample)


def test_value_and_move_takes_any_best_move_and_explains_a_wrong_value():
    ties = inputs.game_trees(chance=True, numbers=[inputs.integers(0, 1)], estimates=True)
    judge = judges.value_and_move("depth", "evaluate")
    cases = calls("expectiminimax", judge, ties, inputs.choices(1, None), trees.ESTIMATES)

    def last_best(game, state, *rest):
        tree = trees.backwards(game.result.__self__.root)
        return REFERENCE.function("expectiminimax")(TreeGame(tree), state, *rest)

    assert reasons(cases, Functions(expectiminimax=last_best)) == []
    tree = Max(a=Chance((0.4, 3), (0.6, 7)), b=4)
    [(case, expected)] = answered([Call("expectiminimax", tree, judge=judges.value_and_move())])
    shown = explained(case, expected, mistaken("expectiminimax/plain-mean"))
    assert "worth 5.4; you say 5" in shown.drawing
    assert "<svg" in shown.svg
    assert "print(expectiminimax(game, state))  # the value should be 5.4" in shown.reproduce
    assert len(case.walkthrough(REFERENCE, expected).steps) == 5


def test_most_reads_is_counted_by_the_grader():
    judge = judges.value_and_move(most_reads=lambda tree: 2)
    [(case, expected)] = cases = answered([Call("alpha_beta", Max(2, Min(1, 3)), judge=judge)])
    assert reasons(cases, REFERENCE) == []
    shown = explained(case, expected, Functions(alpha_beta=REFERENCE.function("minimax")))
    assert "3  <- read #3, NOT NEEDED" in shown.drawing
    assert "at most 2 leaves" in shown.details


def test_a_trees_digest_ignores_rounding_and_nothing_else():
    def of(tree):
        return digest(trees.GameSearch("f", tree))

    assert of(Max(0.3, 12.5, 0.0)) == of(Max(0.1 + 0.2, 12.5 + 1e-15, 1e-17))
    forms = [Max(0.3, 1), Max(-0.3, 1), Max(1, 0.3), Min(0.3, 1), Max(a=0.3, b=1), Max(3e20, 1)]
    assert len(set(map(of, [*forms, Max(0.3, 1, name=frozenset())]))) == 7


def test_an_authors_mistake_is_named():
    with pytest.raises(ValueError, match="arguments are: a game tree, depth"):
        answered([Call("minimax", Max(1), judge=judges.value_and_move("depth"))])
    with pytest.raises(ValueError, match=r"sum to 0\.9"):
        answered([trees.GameSearch("value", Chance((0.4, 1), (0.5, 2)))])
    with pytest.raises(ValueError, match=r"the reference does not give \(2, 0\)"):
        answered([trees.GameSearch("minimax", Max(1, 2)).worth(2, 0)])
