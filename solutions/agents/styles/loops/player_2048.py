"""Two functions that call each other, and an agent that counts on every new tile being a 2."""


def after_swipe(game, state, depth, evaluate):
    total = 0
    for spawn, p in game.chance_outcomes(state):
        total += p * best_swipe(game, game.result(state, spawn), depth, evaluate)[0]
    return total


def best_swipe(game, state, depth, evaluate):
    if game.is_terminal(state):
        return game.utility(state), None
    if game.player(state) == -1:
        return after_swipe(game, state, depth, evaluate), None
    if depth == 0:
        return evaluate(state), None
    top, choice = float("-inf"), None
    for swipe in game.actions(state):
        value = after_swipe(game, game.result(state, swipe), depth - 1, evaluate)
        if value >= top:
            top, choice = value, swipe
    return top, choice


def choose_swipe(game, state):
    top = -1
    for swipe in game.actions(state):
        swiped, worths = game.result(state, swipe), []
        for (cell, tile), _ in game.chance_outcomes(swiped):
            if tile == 2:
                after, worth = game.result(swiped, (cell, 2)), 0
                for reply in [] if game.is_terminal(after) else game.actions(after):
                    end = game.result(after, reply)
                    worth = max(worth, game.score(end) + 100 * game.tiles(end).count(0))
                worths.append(worth)
        if sum(worths) / len(worths) > top:
            top, choice = sum(worths) / len(worths), swipe
    return choice
