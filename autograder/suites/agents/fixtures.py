"""The games of the two matches. The grader plays them, and so can you."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import Any

from plylab import MAX, MIN, Action, State
from plylab.games import Game2048
from plylab.games.backgammon import Backgammon, Position

Player = Callable[[Any, State], Action]

MOST_TURNS = 200  # of both backgammon players together; a game that is cut short is not won
SWIPES = 60
CROWDED = (128, 64, 64, 32, 32, 16, 16, 8, 8, 4, 4, 2, 0, 0, 0, 0)


def wins_backgammon(player: Player, side: int, seed: int) -> bool:
    """Play one game against random moves.

    Every turn takes three numbers from `seed`, so the dice are the same however anyone plays.
    """
    game, rng = Backgammon(), random.Random(seed)
    state = Position(mover=rng.choice((MAX, MIN)))
    for _ in range(MOST_TURNS):
        one, other, pick = rng.randint(1, 6), rng.randint(1, 6), rng.random()
        state = state._replace(dice=(max(one, other), min(one, other)))
        plays = game.actions(state)
        play = player(game, state) if state.mover == side else plays[int(pick * len(plays))]
        state = game.result(state, play)
        if game.is_terminal(state):
            return game.utility(state, side) > 0
    return False


def shuffled_board(rng: random.Random, tiles: Sequence[int], **more: int) -> State:
    tiles = rng.sample(tiles, 16)
    return Game2048.from_rows([tiles[start : start + 4] for start in range(0, 16, 4)], **more)


def score_in_2048(player: Player, seed: int, tiles: Sequence[int] = CROWDED) -> int:
    """Shuffle `tiles`, and play until the game ends or `SWIPES` swipes are made.

    Each turn deals an order of the cells and a tile, which goes in the first empty cell. So
    whatever was played before, the same turn brings the same tile, in the same cell if it is free.
    """
    game, rng = Game2048(), random.Random(seed)
    state = shuffled_board(rng, tiles)
    for _ in range(SWIPES):
        cells, tile = rng.sample(range(16), 16), 2 if rng.random() < 0.9 else 4
        state = game.result(state, player(game, state))
        board = game.tiles(state)
        state = game.result(state, (next(cell for cell in cells if not board[cell]), tile))
        if game.is_terminal(state):
            break
    return game.score(state)
