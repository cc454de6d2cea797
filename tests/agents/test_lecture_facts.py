"""The lectures' worked numbers, which pin the reference."""

import random
from functools import cache
from statistics import fmean, stdev

import pytest
from pytest import approx

from plygrade.suite import trees
from plylab import CHANCE, MAX
from plylab.games import Backgammon, Game2048, TicTacToe, five_vs_four, three_bins, two_ply
from plylab.games.backgammon import Position
from plylab.trees import Chance, Max, TreeGame

BOARD = Game2048.from_rows("2 4 2 4 / 4 2 4 2 / 2 4 4 8 / 4 2 _ 8")


def test_open_lines(solved):
    assert [solved.open_lines(b) for b in (".........", "....X....", ".O..X....")] == [0, 4, 2]


def test_the_same_board_is_minus_two_for_o(solved):
    assert solved.open_lines(".O..X....".translate(str.maketrans("XO", "OX"))) == 4 - 6


def test_chess_material(solved):
    assert [solved.material(piece) for piece in "PNBRQKq"] == [1, 3, 3, 5, 8, 0, -8]


@pytest.mark.parametrize(("skill", "value", "bin"), [(1, 1, "B"), (0.9, 1.1, "B"), (0, 5, "C")])
def test_three_bins_between_a_perfect_and_a_random_opponent(solved, skill, value, bin):
    game = three_bins()
    moves = {(each,): game.actions((each,))[0] for each in "ABC"}
    assert solved.exploit(game, (), moves, skill) == (approx(value), bin)


def test_the_ninety_percent_opponent_can_be_beaten_at_tic_tac_toe(solved):
    game = TicTacToe()

    class Minimax:
        @cache  # noqa: B019
        def __getitem__(self, state):
            return solved.max_n(game, state, 2)[1]

    assert dict(solved.fallible_policy("ab", "a")) == approx({"a": 0.95, "b": 0.05})
    assert solved.exploit(game, "X...O...X", Minimax(), 1).value == 0
    # O's two free corners lose, and are each played with probability 0.1 / 6.
    assert 2 * 0.1 / 6 < solved.exploit(game, "X...O...X", Minimax()).value < 0.2


def test_max_n_is_minimax_for_two_players(solved):
    assert solved.max_n(two_ply(), (), 2) == ((3, -3), "a")


def test_backgammon_has_over_a_billion_positions_at_four_plies():
    rolls = len(Backgammon().chance_outcomes(Position()))
    assert 20 * (rolls * 20) ** 3 == approx(1.48e9, abs=0.005e9)


def test_a_checker_on_six_bears_off_with_27_throws_of_36(solved):
    value = solved.best_play(Backgammon(), Position((6,), (1,), MAX), 2, None).value
    assert value == approx((27 - 9) / 36)


@pytest.mark.parametrize(("high", "leaves"), [(10, 2), (1e9, 3)])
def test_chance_nodes_can_be_pruned_only_with_bounds(solved, high, leaves):
    tree = Max(7, Chance((0.5, 2), (0.5, 9)))
    events = trees.trace(trees.GameCall(solved.star1, tree, (), {"low": 0, "high": high}))
    assert [method for method, _ in events].count("utility") == leaves
    assert solved.star1(TreeGame(tree), (), 0, high) == (7, 0)


def test_star1_keeps_the_value(solved):
    assert solved.star1(five_vs_four(), (), 2, 7) == (approx(5.4), "left")
    assert solved.star1(TreeGame(Max(5, Chance((0.5, 0), (0.5, 12)))), (), 0, 12) == (6, 1)


def test_the_2048_board():
    game = Game2048()
    gaps = {swipe: game.tiles(game.result(BOARD, swipe)).count(0) for swipe in game.actions(BOARD)}
    assert gaps == {"left": 2, "right": 2, "up": 3, "down": 3}


def test_a_2048_leaf_is_evaluated_after_a_spawn_of_2_or_4(solved):
    game = Game2048()
    value = solved.best_swipe(game, BOARD, 1, lambda state: sum(game.tiles(state))).value
    assert value == approx(sum(game.tiles(BOARD)) + 0.9 * 2 + 0.1 * 4)


def final_score(solved, depth, seed, random_ties):
    game, rng = Game2048(), random.Random(seed)
    state = game.initial_state()

    def worth(swipe):
        after = game.result(state, swipe)
        return depth and round(solved.best_swipe(game, after, depth - 1, game.score).value, 6)

    while not game.is_terminal(state):
        if game.player(state) == CHANCE:
            spawns, odds = zip(*game.chance_outcomes(state), strict=True)
            action = rng.choices(spawns, odds)[0]
        else:
            swipes = [s for s in ("up", "right", "down", "left") if s in game.actions(state)]
            action = max(rng.sample(swipes, len(swipes)) if random_ties else swipes, key=worth)
        state = game.result(state, action)
    return game.score(state)


@pytest.mark.parametrize(
    ("depth", "random_ties", "games", "mean", "deviation"),
    [
        (0, True, 100, 1095, 535),
        pytest.param(1, True, 100, 2009, 938, marks=pytest.mark.slow),
        pytest.param(1, False, 100, 3116, None, marks=pytest.mark.slow),
        pytest.param(2, True, 10, 10226, 4228, marks=pytest.mark.slow),
        pytest.param(3, True, 3, 18936, 7362, marks=pytest.mark.slow),
    ],
)
def test_2048_strength_by_depth(solved, depth, random_ties, games, mean, deviation):
    scores = [final_score(solved, depth, seed, random_ties) for seed in range(games)]
    assert fmean(scores) == approx(mean, abs=3 * (deviation or stdev(scores)) / games**0.5)
    if deviation and games >= 100:
        assert stdev(scores) == approx(deviation, rel=0.25)
