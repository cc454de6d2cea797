"""One search on an explicit stack, which the questions configure."""

from plylab import CHANCE, MAX, Decision


def search(game, state, branches, depth=None, evaluate=None):
    """`branches(state)` gives the (action, weight) pairs that are to be searched."""

    def visit(state, depth):
        if game.is_terminal(state):
            return Decision(game.utility(state), None)
        player, rows = game.player(state), []
        if player != CHANCE and depth is not None:
            if depth == 0:
                return Decision(evaluate(state), None)
            depth -= 1
        for action, weight in branches(state):
            rows.append(((yield game.result(state, action), depth).value, action, weight))
        if player == CHANCE:
            return Decision(sum(value * weight for value, _, weight in rows), None)
        rows.sort(key=lambda row: row[0])
        return Decision(*rows[-1 if player == MAX else 0][:2])

    stack, reply = [visit(state, depth)], None
    while stack:
        try:
            stack.append(visit(*stack[-1].send(reply)))
            reply = None
        except StopIteration as done:
            stack.pop()
            reply = done.value
    return reply


def everything(game, state):
    if game.player(state) == CHANCE:
        return game.chance_outcomes(state)
    return [(action, 1) for action in game.actions(state)]
