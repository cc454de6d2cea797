import copy
import pickle
import random
from fractions import Fraction

import numpy as np
import pytest

import plylab.trees
from games_reference import random_tree
from plylab import CHANCE, MAX, MIN, GameError
from plylab.games import ClosestNumber, Game2048, Halving, TicTacToe
from plylab.trees import Chance, Leaf, Max, Min, Node, TreeError, TreeGame, Turn, unfold


def test_the_ways_to_write_a_node():
    assert Max(3, 5) == Max({0: 3, 1: Leaf(5)}) == Node(MAX, (0, 1), (Leaf(3), Leaf(5)))
    assert Min(a=1, b=2) == Turn(MIN, {"a": 1, "b": 2})
    assert Max(player=1, children=2).actions == ("player", "children")
    coin = Node(CHANCE, ("h", "t"), (Leaf(1), Leaf(0)), (0.25, 0.75))
    assert Chance(h=(Fraction(1, 4), np.int64(1)), t=[0.75, 0]) == coin


@pytest.mark.parametrize(
    "source",
    [
        "Leaf(3)",
        "Max(left=Chance((1/3, 3), (2/3, Min(1, -2.5))), right=4, estimate=0, name='top')",
        "Max({'': 1, 0: 2, 'name': 3, 'if': Leaf(4, estimate=1e-12)})",
        "Min({1: 1, 0: float('inf')})",
        "Min({False: 1, True: 2})",
        "Max({(1,): 1, 'caf\\xe9': 2}, name=0)",
        "Chance(heads=(0.1, 1), tails=(0.9, 0))",
        "Turn(2, (1, 2, 3), Max((4, 5, 6)))",
    ],
)
def test_repr_is_the_short_python(source):
    assert repr(eval(source, vars(plylab.trees))) == source


def test_random_trees_survive_repr_pickle_and_unfold():
    rng = random.Random(1)
    for _ in range(100):
        game = TreeGame(random_tree(rng, 4))
        assert eval(repr(game), vars(plylab.trees)).root == game.root
        assert pickle.loads(pickle.dumps(game)).root == game.root
        bare = unfold(game)
        assert unfold(TreeGame(bare)) == bare
        assert bare.actions == game.root.actions
        assert bare.probabilities == game.root.probabilities


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        (Max(a=Min(1, Chance((0.5, 1), (0.4, 2)))), "at root > 'a' > 1: .* sum to 0.9, not 1"),
        (Chance((0.333, 1), (0.666, 2)), "such as 1/3"),
        (Chance((1.5, 1), (-0.5, 2)), "1.5 is not between"),
        (Chance((float("nan"), 1)), "nan is not between"),
        (Max(1, Min()), "at root > 1: this node has no children"),
        (Max({None: 1}), "at root: an action cannot be None"),
        (Node(MAX, ("a", "a"), (Leaf(1), Leaf(2))), "'a' appears twice"),
        (Max(a=Leaf(1, name="x"), b=Leaf(2, name="x")), "root > 'b': .*'x'.* at root > 'a'"),
        (Max(1, Leaf(2, name=(0,))), r"the name \(0,\) belongs to a different node"),
        (Max(Max(1, name="x"), name="x"), "different node, at root$"),
        (Max(Leaf(1, name=[])), "not hashable"),
        (Max(float("nan")), "must be a number"),
        (Turn(2, (1, 2, 3), 4), "at root > 1: .* needs 3 payoffs"),
        (Turn(-2, 1), "not a player"),
    ],
)
def test_errors_point_at_the_node(tree, message):
    with pytest.raises(TreeError, match=message):
        TreeGame(tree)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("Max([1, 2])", r"Max\(\*children\)"),
        ("Max(1, b=2)", "name all"),
        ("Max('3')", "a number is expected"),
        ("Max(None)", "a number is expected"),
        ("Chance(0.5, 3)", "pairs"),
        ("Chance((Min(1), 1.0))", "a number is expected"),
    ],
)
def test_misspelled_nodes(source, message):
    with pytest.raises(TreeError, match=message):
        eval(source, vars(plylab.trees))


def test_a_named_node_is_one_state_under_several_parents():
    shared = Min(4, 5, name=0)
    game = TreeGame(Max(a=shared, b=Max(c=Min(4, 5, name=0)), name="top"))
    for same in game, pickle.loads(pickle.dumps(game)):
        assert same.initial_state() == "top"
        assert same.result("top", "a") == same.result(same.result("top", "b"), "c") == 0
        assert same.result(0, 1) == ("a", 1)
        assert same.utility(("a", 1), MIN) == -5


def test_shared_nodes_are_not_multiplied_out():
    node = Leaf(1)
    for level in range(60):
        node = Max(node, node, name=level)
    assert len(pickle.dumps(TreeGame(node))) < 3000


def test_a_deep_tree_can_be_pickled_and_copied():
    node = Leaf(7)
    for _ in range(1200):
        node = Max(node)
    game = TreeGame(node)
    for same in pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert same.utility((0,) * 1200) == 7


def test_payoffs_for_several_players():
    game = TreeGame(Turn(2, (1, 2, 3)))
    assert [game.utility((0,), player) for player in range(3)] == [1, 2, 3]
    assert unfold(game) == game.root
    with pytest.raises(GameError, match="players 0 to 2"):
        game.utility((0,), CHANCE)


def test_evaluate():
    game = TreeGame(Max(Leaf(1, estimate=0), 2, Min(3), estimate=9))
    assert [game.evaluate(state) for state in [(), (0,), (1,)]] == [9, 0, 2]
    with pytest.raises(GameError, match="no estimate"):
        game.evaluate((2,))


def test_unfold_counts_only_players_moves():
    below = Min({3: 0, 8: 6}), Min({3: 0, 8: -6})
    assert unfold(ClosestNumber(), (3,)) == Chance({5: (1 / 3, below[0]), 10: (2 / 3, below[1])})
    cut = Leaf(2, estimate=2)
    assert unfold(ClosestNumber(), depth=1, evaluate=len).children[0].children == (cut, cut)
    with pytest.raises(TreeError, match="needs evaluate"):
        unfold(Halving(9), depth=1)


@pytest.mark.parametrize("game", [TicTacToe(), Halving(5000), Game2048()], ids=repr)
def test_unfold_refuses_a_large_game(game, monkeypatch):
    monkeypatch.setattr("plylab.trees.unfolding.MAX_NODES", 3000)
    with pytest.raises(TreeError, match="pass a small depth"):
        unfold(game)
