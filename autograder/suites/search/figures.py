"""The handout's pictures, and the traces of its worked examples."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from plygrade.authoring.graphs.showing import picture_of
from plylab.problems import EightPuzzle, Watched, draw_svg, replay

from .public import examples

roads, marsh, reopen = examples.ROADS, examples.MARSH, examples.REOPEN
detour, fork = examples.DETOUR, examples.FORK
lecture_puzzle = EightPuzzle(examples.LECTURE_BOARD, examples.LECTURE_GOAL)
small_puzzle = EightPuzzle("413/_26/758")
pattern_puzzle = EightPuzzle("1_2/345/678")
boards = draw_svg


def picture(example: examples.Example, path: Any = None, estimates: bool = False) -> str:
    """The example, with the states on `path` shaded."""
    marked = replay(example.problem, path).states if path else ()
    return picture_of(example.problem, example.heuristic if estimates else None, marked).svg


def cost(example: examples.Example, path: Any) -> float:
    return replay(example.problem, path).cost


def expansions(search: Callable[..., Any], example: examples.Example, *more: Any) -> str:
    """The states that `search` expands, in order."""
    search(watched := Watched(example.problem), *more)
    return ", ".join(watched.expanded)
