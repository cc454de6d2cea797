"""The reference agrees with OpenSpiel's algorithms on its games, and our games with its rules."""

import random

import pytest
from open_spiel.python.algorithms import mcts, minimax
from pytest import approx

from games_reference import monte_carlo, search
from openspiel_adapter import SpielGame
from plylab import CHANCE, MAX, MIN
from plylab.games import Game2048, TicTacToe

# Dots and boxes, mancala and pig all give extra turns.
CERTAIN = [
    "tic_tac_toe",
    "nim(pile_sizes=1;2;4)",
    "connect_four",
    "mancala",
    "dots_and_boxes(num_rows=1,num_cols=3)",
]
CHANCY = ["pig(winscore=5,horizon=6,diceoutcomes=3)", "einstein_wurfelt_nicht"]


def positions(game, count, rng):
    """States from random play in which a player moves."""
    found = []
    while len(found) < 5 * count:
        state = game.initial_state()
        while not game.is_terminal(state):
            if game.player(state) == CHANCE:
                action = monte_carlo.draw_outcome(game, state, rng)
            else:
                found.append(state)
                action = rng.choice(game.actions(state))
            state = game.result(state, action)
    return rng.sample(found, count)


def arbitrary(inner):
    """An evaluation that tells nearly all states apart."""
    return hash(tuple(inner.history())) % 1999 / 1000 - 0.999


def spiel_value(inner, depth):
    """OpenSpiel's value, but for one convention: it would evaluate a chance state at depth 0."""

    def at_horizon(state):
        if not state.is_chance_node():
            return arbitrary(state)
        return sum(p * spiel_value(state.child(a), 0) for a, p in state.chance_outcomes())

    return minimax.expectiminimax(inner, depth, at_horizon, MAX)[0]


def assert_agrees(solve, game, state, depth):
    value, action = solve(game, state, depth, lambda s: arbitrary(s.inner))
    assert value == approx(spiel_value(state.inner, depth))
    assert value == approx(spiel_value(state.inner.child(action), depth - 1))
    return value


@pytest.mark.parametrize("name", CERTAIN)
def test_deterministic_games(name):
    game, rng = SpielGame(name), random.Random(1)
    for state in positions(game, 12, rng):
        depth = rng.randint(1, 3)
        theirs, _ = minimax.alpha_beta_search(game.inner, state.inner, arbitrary, depth, MAX)
        for solve in search.minimax, search.alpha_beta:
            assert assert_agrees(solve, game, state, depth) == theirs


@pytest.mark.parametrize("name", CHANCY)
def test_games_with_chance(name):
    game, rng = SpielGame(name), random.Random(2)
    for state in positions(game, 10, rng):
        depth = rng.randint(1, 2)
        value = assert_agrees(search.expectiminimax, game, state, depth)
        assert search.value(game, state, depth, lambda s: arbitrary(s.inner)) == approx(value)


@pytest.mark.parametrize("name", [CERTAIN[1], CHANCY[0]])
def test_whole_games(name):
    game = SpielGame(name)
    start = game.initial_state()
    assert search.value(game, start) == approx(spiel_value(start.inner, 99))


def test_expectimax_on_2048():
    game = SpielGame("2048")
    for state in positions(game, 6, random.Random(3)):
        assert_agrees(search.expectimax, game, state, 1)


def test_uct_score():
    rng = random.Random(4)
    for _ in range(50):
        node = mcts.SearchNode(0, MAX, 1)
        node.total_reward, node.explore_count = rng.uniform(-9, 9), rng.randint(0, 30)
        parent, c = rng.randint(1, 99), rng.uniform(0, 4)
        ours = monte_carlo.uct_score(node.total_reward, node.explore_count, parent, c)
        assert ours == approx(node.uct_value(parent, c))


def test_mcts_finds_moves_that_openspiel_proves_best():
    game, rng = SpielGame("nim(pile_sizes=1;2;3)"), random.Random(5)
    for state in positions(game, 8, rng):
        action, _ = monte_carlo.mcts(game, state, 600, rng)
        assert spiel_value(state.inner.child(action), 99) == spiel_value(state.inner, 99)


def test_our_tic_tac_toe_in_every_position():
    ours, theirs, seen = TicTacToe(), SpielGame("tic_tac_toe"), set()
    waiting = [(ours.initial_state(), theirs.initial_state())]
    while waiting:
        board, state = waiting.pop()
        assert board == str(state.inner).replace("\n", "").upper()
        if board in seen:
            continue
        seen.add(board)
        assert ours.is_terminal(board) == theirs.is_terminal(state)
        if ours.is_terminal(board):
            assert [ours.utility(board, MAX), ours.utility(board, MIN)] == state.inner.returns()
            continue
        assert ours.player(board) == theirs.player(state)
        assert list(ours.actions(board)) == theirs.actions(state)
        waiting += [(ours.result(board, a), theirs.result(state, a)) for a in ours.actions(board)]
    assert len(seen) == 5_478


def swipes_that_move(inner):
    """OpenSpiel's legal_actions() omits a swipe that would only merge a tile just merged."""
    return [swipe for swipe in range(4) if str(inner.child(swipe)) != str(inner)]


def test_our_2048_in_random_games():
    ours, theirs, rng = Game2048(), SpielGame("2048"), random.Random(6)
    swipes = {"up": 0, "right": 1, "down": 2, "left": 3}

    def translate(action):
        return swipes[action] if action in swipes else 2 * action[0] + (action[1] == 4)

    for _ in range(15):
        board, state = ours.initial_state(), theirs.initial_state()
        while not ours.is_terminal(board):
            assert ours.player(board) == theirs.player(state)
            if ours.player(board) == CHANCE:
                odds = {translate(a): p for a, p in ours.chance_outcomes(board)}
                assert odds == approx(dict(theirs.chance_outcomes(state)))
                action = monte_carlo.draw_outcome(ours, board, rng)
            else:
                assert sorted(map(translate, ours.actions(board))) == swipes_that_move(state.inner)
                action = rng.choice(ours.actions(board))
            board, state = ours.result(board, action), theirs.result(state, translate(action))
            assert list(ours.tiles(board)) == state.inner.observation_tensor(0)
            assert ours.score(board) == state.inner.returns()[0]
        assert ours.utility(board) == theirs.utility(state)
        assert theirs.is_terminal(state)
