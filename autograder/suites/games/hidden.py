"""The hidden tests: the lecture's examples in disguise, and many generated cases."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from plygrade.suite import Case, Test, test

from .public import arenas, cuts, expectation, families, lecture, playouts, uct

Cases = Iterator[Case]


def _search_tests(function: str) -> tuple[Test, Test, Test]:
    def games(rng: Random) -> Cases:
        yield from lecture.as_taught(function)
        yield from lecture.disguised(function, rng)
        yield from families.real_games(function, rng)

    def trees(rng: Random) -> Cases:
        yield from families.shapes(function, rng, 60 if function == "alpha_beta" else 30)
        yield from families.magnitudes(function, rng, 27)

    def limits(rng: Random) -> Cases:
        yield from families.passages(function, rng, 3)
        yield from families.depths(function, rng, 18)
        yield from families.shared_states(function, rng, 8)
        yield from families.long_games(function, rng)

    return (
        Test(function, "The lecture's games, relabelled, reordered and rescaled", games),
        Test(function, "Trees of every shape, with values of every size", trees),
        Test(function, "Depth limits, and states with several paths", limits),
    )


@test("expected_value", "The lecture's gambles, reordered and rescaled")
def expected_value_lecture(rng: Random) -> Cases:
    yield from expectation.as_taught()
    yield from expectation.disguised(rng)


@test("expected_value", "Lotteries of every size")
def expected_value_lotteries(rng: Random) -> Cases:
    yield from expectation.lotteries(rng, 50)


minimax_games, minimax_trees, minimax_limits = _search_tests("minimax")
alpha_beta_games, alpha_beta_trees, alpha_beta_limits = _search_tests("alpha_beta")


@test("alpha_beta", "Pruning at every level", weight=4)
def alpha_beta_pruning(rng: Random) -> Cases:
    yield from cuts.random_cuts(rng, 21)
    yield from cuts.limited_cuts(rng, 6)


expectimax_games, expectimax_trees, expectimax_limits = _search_tests("expectimax")


@test("expectimax", "Known opponents at every level")
def expectimax_opponents(rng: Random) -> Cases:
    yield from families.opponents(rng, 24)


value_games, value_trees, value_limits = _search_tests("value")
expectiminimax_games, expectiminimax_trees, expectiminimax_limits = _search_tests("expectiminimax")


@test("uct", "The lecture's A and B, relabelled and rescaled")
def uct_lecture(rng: Random) -> Cases:
    yield from uct.as_taught()
    yield from uct.disguised(rng)


@test("uct", "Scores for every c")
def uct_scores(rng: Random) -> Cases:
    yield from uct.scores(rng, 40)


@test("uct", "Choices among many children")
def uct_selections(rng: Random) -> Cases:
    yield from uct.selections(rng, 60)


@test("rollouts", "Certain results in games of every shape")
def rollouts_certain(rng: Random) -> Cases:
    yield from playouts.certain_results(rng, 16)


@test("rollouts", "Frequencies in trees")
def rollouts_frequencies(rng: Random) -> Cases:
    yield from playouts.frequencies(rng, 2, 800, offset=rng.randint(5, 40))


@test("rollouts", "Frequencies in real games", weight=0.5)
def rollouts_real_games(rng: Random) -> Cases:
    yield from playouts.real_games(rng)


@test("rollouts", "Means of few and of many rollouts")
def rollouts_means(rng: Random) -> Cases:
    yield from playouts.means(rng, 2003, offset=rng.randint(-40, -10))


@test("mcts", "Visits and rewards add up in games of every shape")
def mcts_bookkeeping(rng: Random) -> Cases:
    yield from arenas.bookkeeping(rng, 30)


@test("mcts", "Exploration at every level, and best moves for both players")
def mcts_choices(rng: Random) -> Cases:
    yield from arenas.exploration(rng, thorough=True)
    yield from arenas.best_moves(rng, thorough=True)


@test("mcts", "Chance at every level")
def mcts_chance(rng: Random) -> Cases:
    yield from arenas.chance(rng, thorough=True)
