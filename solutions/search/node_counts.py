"""Measure your searches on the 8-puzzle, as the lecture's table does. Not graded.

    python node_counts.py
    python node_counts.py --depths 2 6 10 14 --puzzles 50

Each cell is the mean number of nodes generated on random puzzles whose shortest solution has
that depth, and in brackets the effective branching factor for that mean.
"""

from __future__ import annotations

import argparse
import importlib
import random
from collections.abc import Callable
from statistics import fmean
from typing import Any

from plylab.problems import GOAL, Board, EightPuzzle, Successor, replay

DEEPEST = 26  # random puzzles are seldom deeper
DEEPEST_UNINFORMED = 12  # beyond this, iterative deepening takes minutes
SCRAMBLES = 2000  # tries to find one puzzle of a given depth
WIDTH = 22


class Unusable(Exception):
    """A function that the table needs is missing or wrong."""


class CountingPuzzle(EightPuzzle):
    generated = 1  # the start is a node too

    def successors(self, state: Board) -> list[Successor]:
        steps = super().successors(state)
        self.generated += len(steps)
        return steps


def yours(module: str, function: str, *arguments: Any) -> Any:
    try:
        return getattr(importlib.import_module(module), function, _left_out)(*arguments)
    except NotImplementedError:
        raise Unusable(f"{function} in {module}.py is not written yet") from None


def _left_out(*arguments: Any) -> None:
    raise NotImplementedError


def a_star_with(name: str) -> Callable[[EightPuzzle], Any]:
    def estimate(board: Board) -> Any:
        return yours("heuristics", name, board, GOAL)

    return lambda puzzle: yours("informed", "a_star", puzzle, estimate)


SEARCHES: dict[str, Callable[[EightPuzzle], Any]] = {
    "iterative deepening": lambda puzzle: yours("uninformed", "iterative_deepening", puzzle),
    "A* misplaced tiles": a_star_with("misplaced_tiles"),
    "A* Manhattan": a_star_with("manhattan"),
}


def solve(search: str, board: Board) -> tuple[int, int]:
    """The length of the search's solution, and the nodes that it generated."""
    puzzle, fresh = CountingPuzzle(board), EightPuzzle(board)
    path = SEARCHES[search](puzzle)
    try:
        if replay(fresh, path).states[-1] == GOAL:
            return len(path), puzzle.generated
    except (TypeError, ValueError):
        pass
    raise Unusable(f"{search} gave {path!r:.80}, which does not solve {fresh}")


def board_at(depth: int, rng: random.Random) -> Board:
    for _ in range(SCRAMBLES):
        board = EightPuzzle.scrambled(depth, rng).start
        if solve("A* Manhattan", board)[0] == depth:
            return board
    raise Unusable(f"A* Manhattan solved none of {SCRAMBLES} scrambles in exactly {depth} moves")


def cell(search: str, boards: list[Board], depth: int) -> str:
    if search == "iterative deepening" and depth > DEEPEST_UNINFORMED:
        return "-"
    lengths, counts = zip(*(solve(search, board) for board in boards), strict=True)
    if set(lengths) != {depth}:
        raise Unusable(f"{search} and A* Manhattan disagree on the fewest moves")
    nodes = fmean(counts)
    return f"{nodes:,.0f} ({yours('heuristics', 'branching_factor', nodes, depth):.2f})"


def print_row(first: object, cells: list[str]) -> None:
    print(f"{first:>5}" + "".join(text.rjust(WIDTH) for text in cells), flush=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--depths", type=int, nargs="+", default=[4, 8, 12, 24])
    parser.add_argument("--puzzles", type=int, default=10, help="at each depth (default 10)")
    parser.add_argument("--seed", type=int, default=0, help="picks the puzzles (default 0)")
    options = parser.parse_args(arguments)
    if options.puzzles < 1 or not all(1 <= depth <= DEEPEST for depth in options.depths):
        parser.error(f"--puzzles must be at least 1, and each depth from 1 to {DEEPEST}")
    print_row("depth", list(SEARCHES))
    try:
        for depth in options.depths:
            rng = random.Random(f"{options.seed}/{depth}")
            boards = [board_at(depth, rng) for _ in range(options.puzzles)]
            print_row(depth, [cell(search, boards, depth) for search in SEARCHES])
    except Unusable as reason:
        raise SystemExit(f"Cannot finish the table: {reason}. Run pytest to see more.") from None


if __name__ == "__main__":
    main()
