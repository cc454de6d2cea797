"""The reference gives the lectures' numbers, as recomputed where the lectures slip."""

import math
import random
from functools import cache

import pytest
from pytest import approx

from games_reference import CountingGame, monte_carlo, search
from plylab import MAX, MIN, Stats, TreeGame
from plylab.games import (
    ClosestNumber,
    CoinRace,
    Game2048,
    Halving,
    TicTacToe,
    five_vs_four,
    five_vs_four_even,
    three_bins,
    two_ply,
)
from plylab.trees import Leaf, Turn


def move_values(game):
    start = game.initial_state()
    return {a: search.value(game, game.result(start, a)) for a in game.actions(start)}


@pytest.mark.parametrize(("game", "left"), [(five_vs_four(), 5.4), (five_vs_four_even(), 5)])
def test_five_vs_four(game, left):
    assert move_values(game) == approx({"left": left, "right": 4})
    assert search.value(game, ()) == approx(left)
    assert search.expectimax(game, ()) == (approx(left), "left")
    assert search.expectiminimax(game, ()) == (approx(left), "left")


def test_closest_number():
    game = ClosestNumber()
    assert move_values(game) == approx({3: -4, 8: -2})
    assert search.expectiminimax(game, ()) == (approx(-2), 8)


def test_closest_number_with_the_odds_exchanged():
    assert search.expectiminimax(ClosestNumber(odds={5: 2 / 3, 10: 1 / 3}), ()) == (approx(-2), 3)


def test_uct():
    assert monte_carlo.uct_score(14, 20, 20) == approx(1.2473328, abs=1e-7)
    assert monte_carlo.uct_score(3, 5, 20, math.sqrt(2)) == approx(1.6946657, abs=1e-7)
    assert monte_carlo.uct_select({"A": Stats(14, 20), "B": Stats(3, 5)}, 20) == "B"
    assert monte_carlo.uct_score(0, 0, 20) == math.inf


def test_uct_if_the_parent_had_its_childrens_visits():
    assert monte_carlo.uct_score(14, 20, 25) == approx(1.267, abs=5e-4)
    assert monte_carlo.uct_score(3, 5, 25) == approx(1.735, abs=5e-4)


@pytest.mark.parametrize(
    ("outcomes", "expected"),
    [
        ([(3, 0.4), (7, 0.6)], 5.4),
        ([(face, 1 / 6) for face in range(1, 7)], 3.5),
        ([(a + b, 1 / 36) for a in range(1, 7) for b in range(1, 7)], 7),
        ([(100, 20 / 52), (-100, 32 / 52)], -300 / 13),
        ([(8, 0.3), (-2, 0.7)], 1),
        ([(20, 0.8), (40, 0.15), (60, 0.05)], 25),
    ],
)
def test_expected_value(outcomes, expected):
    assert search.expected_value(outcomes) == approx(expected)


@pytest.mark.parametrize("solve", [search.minimax, search.alpha_beta, search.expectiminimax])
def test_halving(solve):
    decisions = [solve(Halving(n), (n, MAX)) for n in range(1, 11)]
    assert [value for value, _ in decisions] == [1, -1, 1, 1, 1, -1, 1, -1, 1, -1]
    assert decisions[4].action == "halve"


def test_halving_against_a_known_opponent():
    def opponent(state):
        return [("subtract", 1)] if state[0] % 2 else [("subtract", 0.5), ("halve", 0.5)]

    def solve(state):
        return search.expectimax(Halving(6), state, opponent=opponent)

    assert (solve((4, MIN)).value, solve((2, MIN)).value) == (0, 1)
    assert solve((5, MAX)) == (1, "halve")
    assert solve((6, MAX)).value == 1


def test_three_bins():
    assert search.minimax(three_bins(), ()) == (1, "B")
    assert search.expectimax(three_bins(), ()) == (5, "C")


def test_two_ply():
    game = CountingGame(two_ply().root)
    assert search.alpha_beta(game, ()) == search.minimax(two_ply(), ()) == (3, "a")
    assert len(game.read) == 7
    assert not game.read & {("b", 1), ("b", 2)}


@pytest.mark.parametrize(
    ("game", "value", "call"),
    [
        (CoinRace(0.7), 0, "heads"),
        (CoinRace(0.5, min_bias=0.2), 2 * (0.5 - 0.8), "tails"),
        (CoinRace(0.1, min_bias=0.6), 2 * (0.9 - 0.6), "heads"),
        (CoinRace(0.5, min_bias=1, rounds=2), -2 * 0.75, "heads"),
    ],
)
def test_coin_race_has_min_at_the_root(game, value, call):
    assert game.player(()) == MIN
    assert search.expectiminimax(game, ()) == (approx(value), call)


def best_first(branching, height, player=MAX, value=0):
    """Distinct leaves, and every node's first child is its best."""
    if height == 0:
        return Leaf(value)
    worse = (-1 if player == MAX else 1) * (2 * branching) ** height
    children = [
        best_first(branching, height - 1, 1 - player, value + i * worse) for i in range(branching)
    ]
    return Turn(player, *children)


@pytest.mark.parametrize(("branching", "height", "leaves"), [(3, 3, 11), (4, 6, 127), (2, 5, 11)])
def test_alpha_beta_under_perfect_ordering(branching, height, leaves):
    game = CountingGame(best_first(branching, height))
    assert search.alpha_beta(game, ()) == (0, 0)
    assert len(game.read) == leaves


TIC_TAC_TOE = TicTacToe()


def successors(board):
    return [TIC_TAC_TOE.result(board, cell) for cell in TIC_TAC_TOE.actions(board)]


def over_positions(at_end, combine):
    """A function of boards, worked out from the ends of the game, once for each position."""

    @cache
    def of(board):
        if TIC_TAC_TOE.is_terminal(board):
            return at_end(TIC_TAC_TOE.utility(board))
        return combine(board, [of(after) for after in successors(board)])

    return of


def random_play(at_end):
    return over_positions(at_end, lambda _, v: search.expected_value((x, 1 / len(v)) for x in v))


def test_the_size_of_tic_tac_toe():
    games = over_positions(lambda _: 1, lambda _, counts: sum(counts))
    nodes = over_positions(lambda _: 1, lambda _, counts: 1 + sum(counts))
    assert games("." * 9) == 255_168
    assert nodes("." * 9) == 549_946
    assert nodes.cache_info().currsize == 5_478


def test_the_lectures_count_takes_every_game_to_fill_the_board():
    game, choices = TicTacToe(), []
    state = game.initial_state()
    for cell in (0, 1, 2, 4, 3, 5, 7, 6, 8):
        choices.append(len(game.actions(state)))
        state = game.result(state, cell)
    assert math.prod(choices) == 362_880


def test_tic_tac_toe_is_a_draw_found_in_18297_nodes():
    class Counted(TicTacToe):
        nodes = 1

        def result(self, state, action):
            self.nodes += 1
            return super().result(state, action)

    game = Counted()
    assert search.alpha_beta(game, "." * 9).value == 0
    assert game.nodes == 18_297


def test_random_tic_tac_toe():
    assert random_play(lambda u: u == 1)("." * 9) == approx(737 / 1260)
    assert random_play(lambda u: u == -1)("." * 9) == approx(121 / 420)
    sampled = monte_carlo.monte_carlo_value(TIC_TAC_TOE, "." * 9, 10_000, random.Random(1))
    assert sampled == approx(737 / 1260 - 121 / 420, abs=0.045)  # five standard errors


def test_exact_flat_monte_carlo_misplays_70_of_4520_positions():
    flat, boards = random_play(lambda u: u), []

    def one_ply(board, values):
        boards.append(board)
        game = TreeGame(Turn(TIC_TAC_TOE.player(board), *values))
        return search.minimax(game, ()).value

    true = over_positions(lambda u: u, one_ply)
    assert true("." * 9) == 0
    misplayed = 0
    for board in boards:
        best = search.minimax(TIC_TAC_TOE, board, 1, flat).value
        favourites = [after for after in successors(board) if abs(flat(after) - best) < 1e-9]
        misplayed += all(true(after) != true(board) for after in favourites)  # however ties go
    assert (misplayed, len(boards)) == (70, 4_520)


def test_the_lectures_2048_board():
    game = Game2048()
    state = game.from_rows("2 4 2 4 / 4 2 4 2 / 2 4 4 8 / 4 2 _ 8")
    after = {swipe: game.result(state, swipe) for swipe in game.actions(state)}
    empty = {swipe: game.tiles(board).count(0) for swipe, board in after.items()}
    assert empty == {"left": 2, "right": 2, "up": 3, "down": 3}
    for swipe, cells in empty.items():
        odds = sorted((tile, p) for (_, tile), p in game.chance_outcomes(after[swipe]))
        assert odds == [(2, approx(0.9 / cells))] * cells + [(4, approx(0.1 / cells))] * cells


def test_a_2048_leaf_is_evaluated_after_the_spawn():
    game = Game2048()
    state = game.from_rows("2 4 2 4 / 4 2 4 2 / 2 4 4 8 / 4 2 _ 8")
    value, _ = search.expectimax(game, state, 1, lambda s: sum(game.tiles(s)))
    assert value == approx(56 + 0.9 * 2 + 0.1 * 4)
