"""The errors that games raise for calls that make no sense. Each says what to call instead."""

from __future__ import annotations

from plylab.api import CHANCE, MAX, MIN, Action, Game, GameError, State, player_name


def brief(value: object, limit: int = 120) -> str:
    text = ascii(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def misuse(game: Game, method: str, state: State) -> GameError:
    """For `method` called at the wrong kind of state."""
    if game.is_terminal(state):
        fact = "the game is over"
        advice = "Check is_terminal(state) first, and call utility(state) when it is true."
    elif game.player(state) == CHANCE:
        fact = "chance moves next"
        advice = "Call chance_outcomes(state) for the (action, probability) pairs."
    else:
        fact = f"{player_name(game.player(state))} moves next"
        advice = "Call actions(state) for the legal moves."
    if method == "utility":
        fact = "the game is not over"
        advice = f"Check is_terminal(state) first; at a depth limit, call evaluate(state). {advice}"
    return GameError(f"{method}() makes no sense at state {brief(state)}: {fact}. {advice}")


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
