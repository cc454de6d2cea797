"""OpenSpiel's games behind plylab's seven methods, so that our searches can run on them."""

import pyspiel

from plylab import CHANCE, MAX


class SpielState:
    """An OpenSpiel state that nobody changes. Its history stands for it."""

    __slots__ = ("inner",)

    def __init__(self, inner):
        self.inner = inner

    def __eq__(self, other):
        return self.inner.history() == other.inner.history()

    def __hash__(self):
        return hash(tuple(self.inner.history()))


class SpielGame:
    """It inherits nothing: the seven methods must be enough. OpenSpiel's player 0 is MAX."""

    def __init__(self, name):
        self.inner = pyspiel.load_game(name)

    def initial_state(self):
        return SpielState(self.inner.new_initial_state())

    def is_terminal(self, state):
        return state.inner.is_terminal()

    def player(self, state):
        return CHANCE if state.inner.is_chance_node() else state.inner.current_player()

    def actions(self, state):
        return state.inner.legal_actions()

    def chance_outcomes(self, state):
        return state.inner.chance_outcomes()

    def result(self, state, action):
        return SpielState(state.inner.child(action))

    def utility(self, state, player=MAX):
        return state.inner.player_return(player)
