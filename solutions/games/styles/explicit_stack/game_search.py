"""No recursion: one loop over a stack of frames answers every question."""

from dataclasses import dataclass, field
from math import inf

from plylab import CHANCE, MAX, MIN, Decision


@dataclass
class Frame:
    state: object
    depth: float
    alpha: float = -inf
    beta: float = inf
    kind: object = None
    pending: list = field(default_factory=list)
    current: tuple = ()
    value: object = None
    action: object = None


def expected_value(outcomes):
    stack, total = list(outcomes), 0.0
    while stack:
        v, p = stack.pop()
        total += v * p
    return total


def open_frame(game, frame, evaluate, policy):
    if game.is_terminal(frame.state):
        frame.value = game.utility(frame.state)
    elif game.player(frame.state) == CHANCE:
        frame.kind, frame.value = CHANCE, 0.0
        frame.pending = list(game.chance_outcomes(frame.state))
    elif frame.depth == 0:
        frame.value = evaluate(frame.state)
    elif policy and game.player(frame.state) == MIN:
        frame.kind, frame.value, frame.depth = CHANCE, 0.0, frame.depth - 1
        frame.pending = list(policy(frame.state))
    else:
        frame.kind, frame.depth = game.player(frame.state), frame.depth - 1
        frame.pending = [(a, None) for a in game.actions(frame.state)]
    return frame


def absorb(frame, v):
    action, p = frame.current
    if frame.kind == CHANCE:
        frame.value += p * v
    elif frame.kind == MAX and (frame.value is None or v > frame.value):
        frame.value, frame.action, frame.alpha = v, action, max(frame.alpha, v)
    elif frame.kind == MIN and (frame.value is None or v < frame.value):
        frame.value, frame.action, frame.beta = v, action, min(frame.beta, v)


def run(game, state, depth, evaluate, prune=False, policy=None):
    stack = [open_frame(game, Frame(state, inf if depth is None else depth), evaluate, policy)]
    while True:
        top = stack[-1]
        if top.pending and not (prune and top.alpha >= top.beta):
            top.current = top.pending.pop()  # so the moves are tried last first
            child = Frame(game.result(top.state, top.current[0]), top.depth, top.alpha, top.beta)
            stack.append(open_frame(game, child, evaluate, policy))
            continue
        stack.pop()
        if not stack:
            return Decision(value=top.value, action=top.action)
        absorb(stack[-1], top.value)


def minimax(game, state, depth=None, evaluate=None):
    return run(game, state, depth, evaluate)


def alpha_beta(game, state, depth=None, evaluate=None):
    return run(game, state, depth, evaluate, prune=True)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(s):
        return [(a, 1 / len(game.actions(s))) for a in game.actions(s)]

    return run(game, state, depth, evaluate, policy=opponent or uniform)


def value(game, state, depth=None, evaluate=None):
    return run(game, state, depth, evaluate).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return run(game, state, depth, evaluate)
