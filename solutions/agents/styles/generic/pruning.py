"""The shared walker, sets and dicts; Star1 as a fail-hard negamax, likeliest outcome first."""

import math

from walker import everything, search

from plylab import CHANCE, MAX


def drop_unlikely(outcomes, threshold):
    ranked = sorted(outcomes, key=lambda pair: -pair[1])
    kept = {action: p for action, p in ranked if p >= threshold or p == ranked[0][1]}
    return {action: p / math.fsum(kept.values()) for action, p in kept.items()}.items()


def likely_search(game, state, threshold):
    def branches(state):
        pairs = everything(game, state)
        return drop_unlikely(pairs, threshold) if game.player(state) == CHANCE else pairs

    return search(game, state, branches)


def promising_actions(game, state, evaluate, margin):
    def guess(action):
        after = game.result(state=state, action=action)
        value = game.utility(state=after) if game.is_terminal(after) else evaluate(after)
        return value if game.player(state) == MAX else -value

    actions = game.actions(state)
    return {a for a in actions if all(guess(a) + margin >= guess(b) for b in actions)}


def selective_search(game, state, evaluate, margin):
    def branches(state):
        return [(action, 1) for action in promising_actions(game, state, evaluate, margin)]

    return search(game, state, branches)


def star1(game, state, low, high):
    def visit(state, sign, alpha, beta):
        if game.is_terminal(state):
            return sign * game.utility(state), None
        if game.player(state) == CHANCE:
            least, most = sorted((sign * low, sign * high))
            outcomes, total = sorted(game.chance_outcomes(state), key=lambda pair: pair[1]), 0
            while outcomes:
                action, p = outcomes.pop()
                rest = sum(q for _, q in outcomes)
                a, b = (alpha - total - rest * most) / p, (beta - total - rest * least) / p
                value = visit(game.result(state, action), sign, a, b)[0]
                if not a < value < b:
                    return (alpha if value <= a else beta), None
                total += p * value
            return total, None
        if (game.player(state) == MAX) != (sign == 1):
            value, choice = visit(state, -sign, -beta, -alpha)
            return -value, choice
        choice = None
        for action in game.actions(state):
            value = visit(game.result(state, action), sign, alpha, beta)[0]
            if value >= beta:
                return beta, action
            if value > alpha:
                alpha, choice = value, action
        return alpha, choice

    return visit(state, 1, -math.inf, math.inf)
