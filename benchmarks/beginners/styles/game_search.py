from plylab import CHANCE, MAX, MIN


def expected_value(outcomes):
    total = 0
    for worth, chance in outcomes:
        total += worth * chance
    return total


def minimax(game, state, depth=None, evaluate=None):
    if game.is_terminal(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    deeper = None if depth is None else depth - 1
    if game.player(state) == MAX:
        best, move = float("-inf"), None
        for action in game.actions(state):
            score = minimax(game, game.result(state, action), deeper, evaluate)[0]
            if score > best:
                best, move = score, action
        return best, move
    least, move = float("inf"), None
    for action in game.actions(state):
        score = minimax(game, game.result(state, action), deeper, evaluate)[0]
        if score < least:
            least, move = score, action
    return least, move


def alpha_beta(game, state, depth=None, evaluate=None):
    def look(state, depth, alpha, beta):
        if game.is_terminal(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        deeper = None if depth is None else depth - 1
        if game.player(state) == MAX:
            best, move = float("-inf"), None
            for action in game.actions(state):
                score = look(game.result(state, action), deeper, alpha, beta)[0]
                if score > best:
                    best, move = score, action
                alpha = max(alpha, best)
                if alpha >= beta:
                    break
            return best, move
        least, move = float("inf"), None
        for action in game.actions(state):
            score = look(game.result(state, action), deeper, alpha, beta)[0]
            if score < least:
                least, move = score, action
            beta = min(beta, least)
            if alpha >= beta:
                break
        return least, move

    return look(state, depth, float("-inf"), float("inf"))


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def after(action, left):
        return expectimax(game, game.result(state, action), left, evaluate, opponent)[0]

    if game.is_terminal(state):
        return game.utility(state), None
    if game.player(state) == CHANCE:
        return sum(p * after(a, depth) for a, p in game.chance_outcomes(state)), None
    if depth == 0:
        return evaluate(state), None
    deeper = None if depth is None else depth - 1
    actions = game.actions(state)
    if game.player(state) == MAX:
        best, move = float("-inf"), None
        for action in actions:
            score = after(action, deeper)
            if score > best:
                best, move = score, action
        return best, move
    if opponent:
        return sum(p * after(a, deeper) for a, p in opponent(state)), None
    total = 0
    for action in actions:
        total += after(action, deeper)
    return total / len(actions), None


def value(game, state, depth=None, evaluate=None):
    if game.is_terminal(state):
        return game.utility(state)
    if game.player(state) == CHANCE:
        total = 0
        for event, chance in game.chance_outcomes(state):
            total += chance * value(game, game.result(state, event), depth, evaluate)
        return total
    if depth == 0:
        return evaluate(state)
    deeper = None if depth is None else depth - 1
    if game.player(state) == MAX:
        best = float("-inf")
        for action in game.actions(state):
            best = max(best, value(game, game.result(state, action), deeper, evaluate))
        return best
    least = float("inf")
    for action in game.actions(state):
        least = min(least, value(game, game.result(state, action), deeper, evaluate))
    return least


def expectiminimax(game, state, depth=None, evaluate=None):
    if game.is_terminal(state) or depth == 0 or game.player(state) not in (MAX, MIN):
        return value(game, state, depth, evaluate), None
    deeper = None if depth is None else depth - 1
    if game.player(state) == MAX:
        best, move = float("-inf"), None
        for action in game.actions(state):
            score = value(game, game.result(state, action), deeper, evaluate)
            if score > best:
                best, move = score, action
        return best, move
    least, move = float("inf"), None
    for action in game.actions(state):
        score = value(game, game.result(state, action), deeper, evaluate)
        if score < least:
            least, move = score, action
    return least, move
