"""One class for each algorithm. Alpha-beta cuts only on strict inequality."""

import enum
import math

import plylab


class Kind(enum.IntEnum):
    CHANCE = plylab.CHANCE
    MAX = plylab.MAX
    MIN = plylab.MIN


class Searcher:
    def __init__(self, game, evaluate):
        self.game, self.evaluate = game, evaluate

    def decide(self, state, depth):
        if self.game.is_terminal(state=state):
            return plylab.Decision(self.game.utility(state=state, player=plylab.MAX), None)
        kind = Kind(self.game.player(state=state))
        if kind is Kind.CHANCE:
            return self.average(state, self.game.chance_outcomes(state=state), depth)
        if depth == 0:
            return plylab.Decision(self.evaluate(state), None)
        handler = getattr(self, f"at_{kind.name.lower()}")
        return handler(state, None if depth is None else depth - 1)

    def after(self, state, action, depth):
        return self.decide(self.game.result(state=state, action=action), depth).value

    def average(self, state, odds, depth):
        return plylab.Decision(sum(p * self.after(state, a, depth) for a, p in odds), None)

    def options(self, state, depth):
        for action in self.game.actions(state=state):
            yield plylab.Decision(self.after(state, action, depth), action)

    def at_max(self, state, depth):
        return sorted(self.options(state, depth), key=lambda d: d.value)[-1]

    def at_min(self, state, depth):
        return sorted(self.options(state, depth), key=lambda d: d.value)[0]


class Modelling(Searcher):
    def __init__(self, game, evaluate, opponent):
        super().__init__(game, evaluate)
        self.opponent = opponent

    def at_min(self, state, depth):
        actions = self.game.actions(state)
        odds = dict(self.opponent(state)) if self.opponent else {}
        default = 0.0 if self.opponent else 1 / len(actions)
        return self.average(state, [(a, odds.get(a, default)) for a in actions], depth)


class Pruning(Searcher):
    """The window lives on the object, and is put back on the way out."""

    alpha, beta = -math.inf, math.inf

    def at_max(self, state, depth):
        saved, best = self.alpha, None
        for option in self.options(state, depth):
            if best is None or option.value > best.value:
                best = option
            if best.value > self.beta:
                break
            self.alpha = max(self.alpha, best.value)
        self.alpha = saved
        return best

    def at_min(self, state, depth):
        saved, best = self.beta, None
        for option in self.options(state, depth):
            if best is None or option.value < best.value:
                best = option
            if best.value < self.alpha:
                break
            self.beta = min(self.beta, best.value)
        self.beta = saved
        return best
