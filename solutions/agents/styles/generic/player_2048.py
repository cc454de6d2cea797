"""The shared walker, and an agent that wants only room: empty cells two swipes from now."""

from walker import everything, search


def best_swipe(game, state, depth, evaluate):
    return search(game, state, lambda state: everything(game, state), depth, evaluate)


def choose_swipe(game, state):
    def room(state):
        swipes = () if game.is_terminal(state) else game.actions(state)
        return max((game.tiles(game.result(state, s)).count(0) for s in swipes), default=-20)

    def expected_room(swipe):
        swiped = game.result(state, swipe)
        return sum(p * room(game.result(swiped, new)) for new, p in game.chance_outcomes(swiped))

    return max(game.actions(state), key=expected_room)
