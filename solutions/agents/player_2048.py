"""A 2048 player: a search to a fixed depth, and an agent that plays for the leaderboard.

You are MAX, and there is no MIN. `game.rows(state)` is the board, with 0 for an empty cell.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from plylab import CHANCE, Decision, Evaluate, State
from plylab.games import Game2048


# BEGIN QUESTION search_2048
def best_swipe(game: Game2048, state: State, depth: int, evaluate: Evaluate) -> Decision:
    """The value of `state` when `depth` swipes are searched, and any best swipe.

    A terminal state is always worth its utility, the score. MAX's state with `depth == 0` is
    worth `evaluate(state)`. A chance state is always expanded, and uses no depth, so the last
    swipe's new tile is placed before `evaluate`. The action is None in those three kinds of state.

    >>> game = Game2048()
    >>> state = game.from_rows("8 _ _ _ / 8 _ _ _ / _ _ _ _ / _ _ _ _")
    >>> round(best_swipe(game, state, 1, game.score).value, 6)
    16.0
    """
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if game.player(state) == CHANCE:
        value = 0.0
        for spawn, p in game.chance_outcomes(state):
            value += p * best_swipe(game, game.result(state, spawn), depth, evaluate).value
        return Decision(value, None)
    if depth == 0:
        return Decision(evaluate(state), None)
    options = []
    for swipe in game.actions(state):
        reply = best_swipe(game, game.result(state, swipe), depth - 1, evaluate)
        options.append(Decision(reply.value, swipe))
    return max(options, key=lambda option: option.value)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION agent_2048
def choose_swipe(game: Game2048, state: State) -> str:
    """Your swipe: one of `game.actions(state)`.

    >>> game = Game2048()
    >>> choose_swipe(game, game.from_rows("2 4 8 16 / _ _ _ _ / _ _ _ _ / _ _ _ _"))
    'down'
    """
    # BEGIN SOLUTION
    depth = 2 if game.tiles(state).count(0) <= CROWDED else 1
    return max(game.actions(state), key=lambda move: outlook(game, game.result(state, move), depth))
    # END SOLUTION


# BEGIN SOLUTION
CROWDED = 1  # with this few empty cells a deeper search is cheap, and is needed most
ALIVE = 20_000  # keeps every living board above a lost one, which is worth 0


def outlook(game: Game2048, swiped: State, depth: int) -> float:
    """The expected promise after `depth` more swipes, from a state that awaits its new tile.

    Unlike `best_swipe`, this stops short of the last swipe's tile, which saves most of the work.
    """
    if depth == 0:
        return promise(game.rows(swiped))
    value = 0.0
    for spawn, p in game.chance_outcomes(swiped):
        state = game.result(swiped, spawn)
        if not game.is_terminal(state):
            replies = [game.result(state, move) for move in game.actions(state)]
            value += p * max(outlook(game, reply, depth - 1) for reply in replies)
    return value


def promise(rows: tuple[tuple[int, ...], ...]) -> float:
    columns = zip(*rows, strict=True)
    return ALIVE + sum(map(tidiness, rows)) + sum(map(tidiness, columns))


@cache  # boards are many, but the same few rows keep coming back
def tidiness(line: tuple[int, ...]) -> float:
    """A row or column is good if it has room, is ready to merge, and rises or falls steadily."""
    ranks = [max(tile.bit_length() - 1, 0) for tile in line]  # 0, 2, 4, 8 become 0, 1, 2, 3
    ready = sum(a == b for a, b in pairwise(rank for rank in ranks if rank))
    steps = [b**2 - a**2 for a, b in pairwise(ranks)]
    disorder = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0))
    bulk = sum(rank**2 for rank in ranks)  # falls when large tiles merge
    return 10 * ranks.count(0) + 20 * ready - 4 * disorder - 2 * bulk


# END SOLUTION
# END QUESTION
