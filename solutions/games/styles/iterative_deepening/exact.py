"""Everything but alpha-beta, which this style is about."""

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    return float(sum(v * p for v, p in outcomes))


def expectiminimax(game, state, depth=None, evaluate=None, model=None):
    match "over" if game.is_terminal(state) else game.player(state):
        case "over":
            return Decision(game.utility(state), None)
        case player if player == CHANCE:
            odds = dict(game.chance_outcomes(state))
        case _ if depth == 0:
            return Decision(evaluate(state), None)
        case player:
            odds = dict(model(state)) if model and player == MIN else None
            depth = depth and depth - 1
    q = {
        a: expectiminimax(game, game.result(state, a), depth, evaluate, model).value
        for a in odds or game.actions(state)
    }
    if odds:
        return Decision(expected_value((q[a], odds[a]) for a in odds), None)
    action = (max if player == MAX else min)(reversed(q), key=q.get)
    return Decision(q[action], action)


def minimax(game, state, depth=None, evaluate=None):
    return expectiminimax(game, state, depth, evaluate)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(s):
        return dict.fromkeys(game.actions(s), 1 / len(game.actions(s)))

    return expectiminimax(game, state, depth, evaluate, opponent or uniform)


def value(game, state, depth=None, evaluate=None):
    return expectiminimax(game, state, depth, evaluate).value
