"""The errors that games raise for calls that make no sense. Each says what to call instead."""

from __future__ import annotations

from plylab.api import CHANCE, MAX, MIN, Action, Game, GameError, State, brief, misuse

__all__ = ["brief", "illegal", "misuse", "not_a_state", "payoff"]


def illegal(game: Game, state: State, action: Action) -> GameError:
    """For `result` called with an action that `state` does not offer."""
    if game.is_terminal(state):
        return misuse(game, "result", state)
    if game.player(state) == CHANCE:
        legal = [outcome for outcome, _ in game.chance_outcomes(state)]
        advice = "Pass the action from one (action, probability) pair of chance_outcomes(state)"
    else:
        legal = list(game.actions(state))
        advice = "Pass one of actions(state)"
    return GameError(
        f"{brief(action)} is not legal at state {brief(state)}. {advice}: {brief(legal)}."
    )


def not_a_state(game: Game, state: object) -> GameError:
    return GameError(
        f"{brief(state)} is not a state of this {type(game).__name__}. "
        "States come from initial_state() and result(state, action)."
    )


def payoff(for_max: float, player: int) -> float:
    """`player`'s side of a two-player, zero-sum result."""
    if player == MAX:
        return for_max
    if player == MIN:
        return 0 - for_max  # not -for_max, which would make a draw -0.0
    raise GameError(f"utility() has no payoff for player {brief(player)}. Ask for MAX or MIN.")
