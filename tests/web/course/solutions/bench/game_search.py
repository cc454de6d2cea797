"""A search."""

from plylab import MAX, Decision


# BEGIN QUESTION minimax
def minimax(game, state, depth=None, evaluate=None):
    """The state's value for MAX, and a best move."""
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    best = max if game.player(state) == MAX else min
    values = {move: minimax(game, game.result(state, move))[0] for move in game.actions(state)}
    move = best(values, key=values.get)
    return Decision(values[move], move)
    # END SOLUTION


# END QUESTION
