"""The lectures' numbers pin the reference."""

import doctest

import numpy as np
import pytest

from plylab import MAX
from plylab.games import Pig, Piglet
from plylab.mdp import EAST, NORTH, WEST, four_by_three

GRID_VALUES = [0.812, 0.868, 0.918, 1, 0.762, 0.660, -1, 0.705, 0.655, 0.611, 0.388]
OPEN_STATES = [0, 1, 2, 4, 5, 7, 8, 9, 10]
GRID_POLICY = [EAST, EAST, EAST, NORTH, NORTH, NORTH, WEST, WEST, WEST]


def test_value_iteration_on_the_four_by_three_grid(planning):
    mdp = four_by_three().mdp()
    values = planning.value_iteration(mdp)
    assert values.round(3).tolist() == GRID_VALUES
    assert planning.greedy_policy(mdp, values)[OPEN_STATES].tolist() == GRID_POLICY


def test_policy_iteration_on_the_four_by_three_grid(planning):
    mdp = four_by_three().mdp()
    policy = planning.policy_iteration(mdp, np.full(11, NORTH))[-1]
    assert policy[OPEN_STATES].tolist() == GRID_POLICY
    assert planning.policy_evaluation(mdp, policy).round(3).tolist() == GRID_VALUES


@pytest.mark.parametrize(
    ("game", "chance"),
    [
        (Piglet(2), 4 / 7),
        (Pig(10), 0.709424),
        pytest.param(Pig(20), 0.615559, marks=pytest.mark.slow),
    ],
    ids=repr,
)
def test_the_first_player_wins(solving, game, chance):
    value = solving.solve_game(game, 1e-7)[game.initial_state()]
    assert (1 + value) / 2 == pytest.approx(chance, abs=5e-7)


def test_strategy_iteration_solves_piglet(solving):
    game = Piglet(2)
    strategy = solving.strategy_iteration(game, game.hold_at(1))[-1]
    value = solving.best_response(game, strategy)[game.initial_state()]
    assert (1 + value) / 2 == pytest.approx(4 / 7, abs=1e-6)


def pig_chances(goal):
    """[turn total, mover's score, other's score] -> the mover's chance, by whole-array sweeps."""
    wins = np.ones((goal + 6, goal, goal))
    change = 1
    while change > 1e-9:
        before = wins[0].copy()
        after_turn = 1 - before.T
        for total in reversed(range(goal)):
            short = goal - total  # scores below this have not yet won
            roll = (after_turn[:short] + wins[total + 2 : total + 7, :short].sum(axis=0)) / 6
            wins[total, :short] = np.maximum(roll, after_turn[total:]) if total else roll
        change = abs(wins[0] - before).max()
    return wins


def test_pig_to_100_by_a_solver_that_agrees_with_the_reference(solving):
    """The reference would need two million dictionary entries, so arrays stand in for it."""
    game, small = Pig(10), pig_chances(10)
    values = solving.solve_game(game)
    for state in game.hold_at(1):
        mine, theirs, total, mover, _ = state
        assert mover == MAX
        assert (1 + values[state]) / 2 == pytest.approx(small[total, mine, theirs], abs=1e-6)
    assert round(pig_chances(100)[0, 0, 0], 6) == 0.530593


@pytest.mark.parametrize("name", ["planning", "solving", "learning"])
def test_the_examples_in_the_docstrings(request, name):
    module = request.getfixturevalue(name)
    runner = doctest.DocTestRunner()
    for example in doctest.DocTestFinder().find(module, module=module):
        runner.run(example)
    assert runner.tries and not runner.failures
