"""Solving two-player games whose states repeat. Values are MAX's.

No function here may change its arguments.
"""

from collections.abc import Callable

from plylab import CHANCE, MAX, MIN, Action, Game, State

Values = dict[State, float]  # for every reachable state
Strategy = dict[State, Action]  # for every reachable state in which MAX moves

LONGEST_RUN = 1000  # However the players move, play ends within this many steps on average.
MARGIN = 1e-6  # A move that is better by less than this may be better only by rounding.


def reachable_states(game: Game) -> list[State]:
    """Every state that play can be in, once each, in any order.

    >>> from plylab.mdp import haggle
    >>> sorted(reachable_states(haggle()))
    ['coin', 'four', 'max', 'min', 'one', 'two']
    """
    raise NotImplementedError


def game_backup(game: Game, state: State, values: Values) -> float:
    """What `state` is worth, if the states one step on are worth `values`.

    >>> from plylab.mdp import haggle
    >>> values = {"max": 1, "coin": 0, "min": 0, "one": 1, "two": 2, "four": 4}
    >>> game_backup(haggle(), "coin", values), game_backup(haggle(), "min", values)
    (2.0, 1)
    """
    raise NotImplementedError


def solve_game(game: Game, tolerance: float = 1e-6) -> Values:
    """Each reachable state's value under best play, to within `tolerance`.

    >>> from plylab.mdp import haggle
    >>> round(solve_game(haggle())["max"], 3)
    3.0
    """
    raise NotImplementedError


def best_response(game: Game, strategy: Strategy, tolerance: float = 1e-6) -> Values:
    """As `solve_game`, but MAX must follow `strategy`, and MIN knows it.

    >>> from plylab.mdp import haggle
    >>> round(best_response(haggle(), {"max": "take"})["coin"], 3)
    2.5
    """

    raise NotImplementedError


def strategy_iteration(game: Game, strategy: Strategy) -> list[Strategy]:
    """Every strategy on the way from `strategy` to an optimal one, both included.

    Each is greedy, in every state, for the `best_response` values of the one before it.

    >>> from plylab.mdp import haggle
    >>> strategy_iteration(haggle(), {"max": "take"})
    [{'max': 'take'}, {'max': 'toss'}]
    """
    raise NotImplementedError
