"""Coroutines on a trampoline: a search yields the states that it wants valued."""

import functools
import itertools
import math
import operator

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    return functools.reduce(operator.add, itertools.starmap(operator.mul, outcomes), 0)


def weigh(game, state, odds, depth):
    total = 0
    for action, p in odds:
        if p > 0:  # what cannot happen is never looked at
            total += p * (yield game.result(state, action), depth, -math.inf, math.inf)
    return Decision(total, None)


def visit(game, evaluate, prune, policy, state, depth, low, high):
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if (player := game.player(state)) == CHANCE:
        return (yield from weigh(game, state, game.chance_outcomes(state), depth))
    if depth == 0:
        return Decision(evaluate(state), None)
    if policy and player == MIN:
        return (yield from weigh(game, state, policy(state), depth - 1))
    best = None
    beats = operator.gt if player == MAX else operator.lt
    # All the successors are made first, even those that will be pruned.
    for action, child in [(a, game.result(state, a)) for a in game.actions(state)]:
        v = yield child, depth - 1, low, high
        if best is None or beats(v, best.value):
            best = Decision(v, action)
        low, high = (max(low, v), high) if player == MAX else (low, min(high, v))
        if prune and low >= high:
            break
    return best


def drive(game, state, depth=None, evaluate=None, *, prune=False, policy=None):
    start = functools.partial(visit, game, evaluate, prune, policy)
    running, reply = [start(state, -1 if depth is None else depth, -math.inf, math.inf)], None
    while True:
        try:
            running.append(start(*running[-1].send(reply)))
            reply = None
        except StopIteration as stop:
            running.pop()
            if not running:
                return stop.value
            reply = stop.value.value


minimax = expectiminimax = drive
alpha_beta = functools.partial(drive, prune=True)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(s):
        return zip(game.actions(s), itertools.repeat(1 / len(game.actions(s))))

    return drive(game, state, depth, evaluate, policy=opponent or uniform)


def value(*args, **kwargs):
    return drive(*args, **kwargs).value
