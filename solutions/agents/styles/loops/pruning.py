"""Children from right to left; Star1 is fail-soft, clamps its windows and cuts only strictly."""


def drop_unlikely(outcomes, threshold):
    kept = [pair for pair in reversed(outcomes) if not pair[1] < threshold]
    if not kept:
        kept = [pair for pair in outcomes if all(pair[1] >= other[1] for other in outcomes)]
    return [[action, p / sum(pair[1] for pair in kept)] for action, p in kept]


def pick(game, state, actions, search):
    top, choice = None, None
    for action in reversed(actions):
        value = search(game.result(state, action))[0]
        if top is None or (value > top if game.player(state) == 0 else value < top):
            top, choice = value, action
    return top, choice


def likely_search(game, state, threshold):
    if game.is_terminal(state):
        return game.utility(state), None
    if game.player(state) != -1:
        return pick(game, state, game.actions(state), lambda s: likely_search(game, s, threshold))
    total = 0
    for action, p in drop_unlikely(game.chance_outcomes(state), threshold):
        total += p * likely_search(game, game.result(state, action), threshold)[0]
    return total, None


def promising_actions(game, state, evaluate, margin):
    guesses = []
    for action in game.actions(state):
        after = game.result(state, action)
        guesses.append(
            (game.utility(after) if game.is_terminal(after) else evaluate(after), action)
        )
    top = (max if game.player(state) == 0 else min)(guess for guess, _ in guesses)
    return [action for guess, action in reversed(guesses) if abs(guess - top) <= margin]


def selective_search(game, state, evaluate, margin):
    if game.is_terminal(state):
        return game.utility(state), None
    actions = promising_actions(game, state, evaluate, margin)
    return pick(game, state, actions, lambda s: selective_search(game, s, evaluate, margin))


def star1(game, state, low, high, alpha=None, beta=None):
    alpha = low if alpha is None else max(alpha, low)
    beta = high if beta is None else min(beta, high)
    if game.is_terminal(state):
        return game.utility(state), None
    if game.player(state) == -1:
        worst, best = low, high
        for action, p in reversed(game.chance_outcomes(state)):
            window = high - (best - alpha) / p, low + (beta - worst) / p
            value = star1(game, game.result(state, action), low, high, *window)[0]
            worst, best = worst + p * (value - low), best + p * (value - high)
            if best < alpha:
                return best, None
            if worst > beta:
                return worst, None
        return worst, None
    top, choice = None, None
    for action in reversed(game.actions(state)):
        value = star1(game, game.result(state, action), low, high, alpha, beta)[0]
        if game.player(state) == 0 and (top is None or value > top):
            top, choice, alpha = value, action, max(alpha, value)
        if game.player(state) == 1 and (top is None or value < top):
            top, choice, beta = value, action, min(beta, value)
        if alpha > beta:
            break
    return top, choice
