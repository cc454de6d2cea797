"""Running bests, the last of equal moves, lists for tuples, and a policy in two parts."""


def fallible_policy(actions, best, skill=0.9):
    return [[best, skill]] + [[action, (1 - skill) / len(actions)] for action in actions]


def exploit(game, state, minimax_moves, skill=0.9):
    if game.is_terminal(state):
        return [game.utility(state), None]
    top, choice, total = None, None, 0
    for action in game.actions(state):
        value = exploit(game, game.result(state, action), minimax_moves, skill)[0]
        total += value
        if top is None or value >= top:
            top, choice = value, action
    if game.player(state) == 0:
        return [top, choice]
    perfect = exploit(game, game.result(state, minimax_moves[state]), minimax_moves, skill)[0]
    return [skill * perfect + (1 - skill) * total / len(game.actions(state)), None]


def max_n(game, state, players):
    if game.is_terminal(state):
        return [[game.utility(state, i) for i in range(players)], None]
    mover = game.player(state)
    if mover == -1:
        totals = [0] * players
        for action, p in game.chance_outcomes(state):
            for i, utility in enumerate(max_n(game, game.result(state, action), players)[0]):
                totals[i] += p * utility
        return [totals, None]
    top, choice = None, None
    for action in game.actions(state):
        utilities = max_n(game, game.result(state, action), players)[0]
        if top is None or utilities[mover] >= top[mover]:
            top, choice = utilities, action
    return [top, choice]
