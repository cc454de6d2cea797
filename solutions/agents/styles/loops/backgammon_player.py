"""Negamax, with the dice rolled one by one, and an agent that takes the last of equal plays."""


def features(checkers):
    counts = [checkers.count(point) for point in range(1, 25)]
    return [sum(checkers), counts.count(1), 24 - counts.count(0) - counts.count(1)]


def appraise(state):
    a, b = features(state[0]), features(state[1])
    lead = b[0] - a[0] + 4 * (b[1] - a[1]) + 6 * (a[2] - b[2])
    return lead / (50 + lead) if lead > 0 else lead / (50 - lead)


def best_play(game, state, depth, evaluate):
    if game.is_terminal(state):
        return game.utility(state), None
    if state.dice is None:
        total = 0
        for one in range(1, 7):
            for other in range(1, one + 1):
                value = best_play(game, game.result(state, (one, other)), depth, evaluate)[0]
                total += value if one == other else 2 * value
        return total / 36, None
    if depth <= 0:
        return evaluate(state), None
    sign, top, choice = 1 - 2 * state.mover, float("-inf"), None
    for play in game.actions(state):
        value = sign * best_play(game, game.result(state, play), depth - 1, evaluate)[0]
        if value >= top:
            top, choice = value, play
    return sign * top, choice


def choose_play(game, state):
    top = -2
    for play in game.actions(state):
        after = game.result(state, play)
        value = 1 if game.is_terminal(after) else appraise(after) * (1 - 2 * state.mover)
        if value >= top:
            top, choice = value, play
    return [list(step) for step in choice]
