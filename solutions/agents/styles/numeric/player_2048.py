"""Spawns worked out from the board, a memo for each call, and the handout's plainest agent."""

from functools import cache


def best_swipe(game, state, depth, evaluate):
    @cache
    def value(state, depth):
        if game.is_terminal(state):
            return game.score(state)
        if state[2]:
            cells = [cell for cell, tile in enumerate(game.tiles(state)) if tile == 0]
            twos = sum(value(game.result(state, (cell, 2)), depth) for cell in cells)
            fours = sum(value(game.result(state, (cell, 4)), depth) for cell in cells)
            return (9 * twos + fours) / (10 * len(cells))
        if depth == 0:
            return evaluate(state)
        return max(value(game.result(state, swipe), depth - 1) for swipe in game.actions(state))

    if game.is_terminal(state) or state[2] or depth == 0:
        return value(state, depth), None
    return max(
        (value(game.result(state, swipe), depth - 1), swipe) for swipe in game.actions(state)
    )


def choose_swipe(game, state):
    return best_swipe(game, state, 2, game.score)[1]
