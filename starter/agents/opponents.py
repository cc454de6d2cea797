"""Search against other kinds of opponent: one who makes mistakes, and several at once.

Both searches go to the end of the game. Turns need not alternate: ask `game.player(state)`.
An action may be 0 or "", so compare with `is None`. Actions may have no order, so never compare
them to break a tie.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from plylab import CHANCE, MAX, Decision, Game

State = Any  # whatever the game uses; only the game looks inside
Action = Hashable


def fallible_policy(
    actions: Sequence[Action], best: Action, skill: float = 0.9
) -> list[tuple[Action, float]]:
    """An `(action, probability)` pair for each action.

    With probability `skill` the player picks `best`. Otherwise they pick uniformly among all
    the actions, `best` included.

    >>> fallible_policy(["left", "right"], "right", skill=0.5)
    [('left', 0.25), ('right', 0.75)]
    """
    raise NotImplementedError


def exploit(
    game: Game, state: State, minimax_moves: Mapping[State, Action], skill: float = 0.9
) -> Decision:
    """MAX's expected utility against a fallible MIN, in a game without chance.

    In each of its states MIN follows `fallible_policy`, with `minimax_moves[state]` as the best
    move. The action is any best one where MAX moves, and None elsewhere.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(safe=1, trap=Min(sees=0, misses=8)))
    >>> exploit(game, game.initial_state(), {("trap",): "sees"}, skill=0.5)
    Decision(value=2.0, action='trap')
    """
    raise NotImplementedError


def max_n(game: Game, state: State, players: int) -> tuple[tuple[float, ...], Action | None]:
    """`(utilities, action)`: what each of the players can expect, and the mover's choice.

    The players are 0 to `players - 1`, and each cares only for their own utility. The action is
    any best one for the mover, and None in a terminal or chance state.

    >>> from plylab.trees import Leaf, TreeGame, Turn
    >>> game = TreeGame(Turn(2, share=Leaf((4, 4, 4)), grab=Leaf((0, 1, 5))))
    >>> max_n(game, game.initial_state(), 3)
    ((0, 1, 5), 'grab')
    """
    raise NotImplementedError
