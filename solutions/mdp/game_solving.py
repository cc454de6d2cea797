"""Solving two-player games whose states repeat. Values are MAX's.

No function here may change its arguments.
"""

from collections.abc import Callable

from plylab import CHANCE, MAX, MIN, Action, Game, State

Values = dict[State, float]  # for every reachable state
Strategy = dict[State, Action]  # for every reachable state in which MAX moves

LONGEST_RUN = 1000  # However the players move, play ends within this many steps on average.
MARGIN = 1e-6  # A move that is better by less than this may be better only by rounding.


# BEGIN QUESTION reachable solve_game best_response strategy_iteration
def reachable_states(game: Game) -> list[State]:
    """Every state that play can be in, once each, in any order.

    >>> from plylab.mdp import haggle
    >>> sorted(reachable_states(haggle()))
    ['coin', 'four', 'max', 'min', 'one', 'two']
    """
    # BEGIN SOLUTION
    states = [game.initial_state()]
    seen = set(states)
    for state in states:  # The list grows while we walk along it.
        for successor in successors(game, state):
            if successor not in seen:
                seen.add(successor)
                states.append(successor)
    return states
    # END SOLUTION


# BEGIN SOLUTION
def successors(game: Game, state: State) -> list[State]:
    if game.is_terminal(state):
        return []
    if game.player(state) == CHANCE:
        return [game.result(state, outcome) for outcome, _ in game.chance_outcomes(state)]
    return [game.result(state, action) for action in game.actions(state)]


# END SOLUTION
# END QUESTION
# BEGIN QUESTION game_backup solve_game best_response strategy_iteration
def game_backup(game: Game, state: State, values: Values) -> float:
    """What `state` is worth, if the states one step on are worth `values`.

    >>> from plylab.mdp import haggle
    >>> values = {"max": 1, "coin": 0, "min": 0, "one": 1, "two": 2, "four": 4}
    >>> game_backup(haggle(), "coin", values), game_backup(haggle(), "min", values)
    (2.0, 1)
    """
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return game.utility(state)
    player = game.player(state)
    if player == CHANCE:
        outcomes = game.chance_outcomes(state)
        return sum(p * values[game.result(state, outcome)] for outcome, p in outcomes)
    options = [values[game.result(state, action)] for action in game.actions(state)]
    best = {MAX: max, MIN: min}[player]
    return best(options)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION solve_game
def solve_game(game: Game, tolerance: float = 1e-6) -> Values:
    """Each reachable state's value under best play, to within `tolerance`.

    >>> from plylab.mdp import haggle
    >>> round(solve_game(haggle())["max"], 3)
    3.0
    """
    # BEGIN SOLUTION
    return settle(game, lambda state, values: game_backup(game, state, values), tolerance)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION solve_game best_response strategy_iteration
# BEGIN SOLUTION
def settle(game: Game, backup: Callable[[State, Values], float], tolerance: float) -> Values:
    """Apply `backup` to every state, in place, until the values are within `tolerance`."""
    states = reachable_states(game)
    values = dict.fromkeys(states, 0.0)
    while True:
        change = 0.0
        for state in reversed(states):  # Late states first, since values flow back from the end.
            updated = backup(state, values)
            change = max(change, abs(updated - values[state]))
            values[state] = updated
        if change * LONGEST_RUN <= tolerance:
            return values


# END SOLUTION
# END QUESTION
# BEGIN QUESTION best_response strategy_iteration
def best_response(game: Game, strategy: Strategy, tolerance: float = 1e-6) -> Values:
    """As `solve_game`, but MAX must follow `strategy`, and MIN knows it.

    >>> from plylab.mdp import haggle
    >>> round(best_response(haggle(), {"max": "take"})["coin"], 3)
    2.5
    """

    # BEGIN SOLUTION
    def backup(state: State, values: Values) -> float:
        if state in strategy:
            return values[game.result(state, strategy[state])]
        return game_backup(game, state, values)

    return settle(game, backup, tolerance)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION strategy_iteration
def strategy_iteration(game: Game, strategy: Strategy) -> list[Strategy]:
    """Every strategy on the way from `strategy` to an optimal one, both included.

    Each is greedy, in every state, for the `best_response` values of the one before it.

    >>> from plylab.mdp import haggle
    >>> strategy_iteration(haggle(), {"max": "take"})
    [{'max': 'take'}, {'max': 'toss'}]
    """
    # BEGIN SOLUTION
    strategies = [strategy]
    while True:
        values = best_response(game, strategy, MARGIN / 10)
        improved = {state: improve(game, state, move, values) for state, move in strategy.items()}
        if improved == strategy:
            return strategies
        strategy = improved
        strategies.append(strategy)
    # END SOLUTION


# BEGIN SOLUTION
def improve(game: Game, state: State, current: Action, values: Values) -> Action:
    """MAX's best move in `state`, or the `current` one if that is as good."""

    def worth(action: Action) -> float:
        return values[game.result(state, action)]

    best = max(game.actions(state), key=worth)
    return best if worth(best) > worth(current) + MARGIN else current


# END SOLUTION
# END QUESTION
