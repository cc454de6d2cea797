"""Thin functions over classes in a package of the student's own."""

from engine.searchers import Modelling, Pruning, Searcher


class Expectation:
    def __call__(self, outcomes):
        return sum([v * p for v, p in outcomes])


expected_value = Expectation()


def minimax(game, state, depth=None, evaluate=None):
    return Searcher(game, evaluate).decide(state, depth)


def alpha_beta(game, state, depth=None, evaluate=None):
    return Pruning(game, evaluate).decide(state, depth)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    return Modelling(game, evaluate, opponent).decide(state, depth)


def value(game, state, depth=None, evaluate=None):
    return Searcher(game, evaluate).decide(state, depth).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return Searcher(game, evaluate).decide(state, depth)
