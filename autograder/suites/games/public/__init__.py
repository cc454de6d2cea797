"""The public tests. The hidden ones draw more cases from the same families, with another seed."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from plygrade.suite import Case, Test, test

from . import arenas, cuts, expectation, families, lecture, playouts, uct

Cases = Iterator[Case]


def _search_tests(function: str) -> tuple[Test, Test, Test]:
    """The tests that all five exact searches have."""

    def games(rng: Random) -> Cases:
        yield from lecture.as_taught(function)

    def trees(rng: Random) -> Cases:
        yield from families.corners(function)
        yield from families.shapes(function, rng, 6)
        yield from families.extremes(function)
        yield from families.shared_states(function, rng, 0)

    def limits(rng: Random) -> Cases:
        yield from families.ladders(function)
        yield from families.passages(function, rng, 2)
        yield from families.depths(function, rng, 4)
        yield from families.long_games(function, rng)

    return (
        Test(function, "The lecture's games", games),
        Test(function, "Small trees", trees),
        Test(function, "Depth limits", limits),
    )


@test("expected_value", "The lecture's gambles")
def expected_value_lecture(rng: Random) -> Cases:
    yield from expectation.as_taught()


@test("expected_value", "Other lotteries")
def expected_value_lotteries(rng: Random) -> Cases:
    yield from expectation.lotteries(rng, 10)


minimax_games, minimax_trees, minimax_limits = _search_tests("minimax")

alpha_beta_games, alpha_beta_trees, alpha_beta_limits = _search_tests("alpha_beta")


@test("alpha_beta", "No needless leaf is read", weight=4)
def alpha_beta_pruning(rng: Random) -> Cases:
    yield from cuts.small_cuts(rng)
    yield from cuts.random_cuts(rng, 4)
    yield from cuts.limited_cuts(rng, 3)


expectimax_games, expectimax_trees, expectimax_limits = _search_tests("expectimax")


@test("expectimax", "Known opponents")
def expectimax_opponents(rng: Random) -> Cases:
    yield from families.opponents(rng, 6)


value_games, value_trees, value_limits = _search_tests("value")

expectiminimax_games, expectiminimax_trees, expectiminimax_limits = _search_tests("expectiminimax")


@test("uct", "The lecture's A and B")
def uct_lecture(rng: Random) -> Cases:
    yield from uct.as_taught()


@test("uct", "Other scores")
def uct_scores(rng: Random) -> Cases:
    yield from uct.scores(rng, 8)


@test("uct", "Other choices")
def uct_selections(rng: Random) -> Cases:
    yield from uct.selections(rng, 12)


@test("rollouts", "Games with one possible result")
def rollouts_certain(rng: Random) -> Cases:
    yield from playouts.certain_results(rng, 0)


@test("rollouts", "How often each result comes up")
def rollouts_frequencies(rng: Random) -> Cases:
    yield from playouts.frequencies(rng, 0, 400)


@test("rollouts", "Means of n rollouts")
def rollouts_means(rng: Random) -> Cases:
    yield from playouts.means(rng, 307)


@test("mcts", "Visits and rewards add up")
def mcts_bookkeeping(rng: Random) -> Cases:
    yield from arenas.bookkeeping(rng, 5)


@test("mcts", "Exploration and best moves")
def mcts_choices(rng: Random) -> Cases:
    yield from arenas.exploration(rng, thorough=False)
    yield from arenas.best_moves(rng, thorough=False)


@test("mcts", "Chance in the tree")
def mcts_chance(rng: Random) -> Cases:
    yield from arenas.chance(rng, thorough=False)
