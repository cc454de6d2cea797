"""How each game looks in the terminal, and what a person types to move."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from plylab.api import Action, Evaluate, Game, State
from plylab.games import Game2048, Halving, TicTacToe

_DUELS = ("alpha_beta", "minimax", "expectiminimax", "mcts")


class Table(NamedTuple):
    game: Game
    rules: str
    sides: tuple[str, ...]  # the names of MAX and, if there is one, MIN
    render: Callable[[State], str]
    keys: Mapping[str, Action]  # short ways to type a move
    searches: tuple[str, ...]  # tried in this order, when none is named
    evaluate: Evaluate = lambda state: 0
    depth: int | None = None
    iterations: int = 1000


def tic_tac_toe() -> Table:
    def render(board: str) -> str:
        cells = [str(cell) if mark == "." else mark for cell, mark in enumerate(board)]
        return "\n---+---+---\n".join(" " + " | ".join(cells[i : i + 3]) for i in (0, 3, 6))

    rules = "Three in a row wins. X is MAX, and starts."
    return Table(TicTacToe(), rules, ("X", "O"), render, {}, _DUELS)


def halving(start: int) -> Table:
    game = Halving(start)
    rules = "Subtract 1 (s), or halve and round down (h). Whoever reaches 0 wins. MAX starts."
    return Table(game, rules, ("MAX", "MIN"), game.render, {"s": "subtract", "h": "halve"}, _DUELS)


def game_2048() -> Table:
    game = Game2048()
    rules = "Swipe to merge equal tiles: w is up, a left, s down and d right."
    keys = {"w": "up", "a": "left", "s": "down", "d": "right"}
    searches = ("expectimax", "expectiminimax", "mcts")
    return Table(game, rules, ("MAX",), game.render, keys, searches, game.score, 2, 100)
