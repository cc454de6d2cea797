"""The handout's pictures, and the traces of its worked examples."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from plylab.problems import EightPuzzle, Graph, Maze, State, Successor, draw_svg, replay

from .fixtures import GradedProblem
from .public import examples, showing

roads, marsh, reopen = examples.ROADS, examples.MARSH, examples.REOPEN
detour, fork = examples.DETOUR, examples.FORK
lecture_puzzle = EightPuzzle(examples.LECTURE_BOARD, examples.LECTURE_GOAL)
small_puzzle = EightPuzzle("413/_26/758")
pattern_puzzle = EightPuzzle("1_2/345/678")


def picture(example: examples.Example, path: Any = None, estimates: bool = False) -> str:
    """The example, with the states on `path` shaded."""
    marked = replay(example.problem, path).states if path else ()
    return draw_svg(example.problem, showing.notes(example.heuristic if estimates else {}), marked)


def boards(puzzle: EightPuzzle) -> str:
    return draw_svg(puzzle)


def cost(example: examples.Example, path: Any) -> float:
    return replay(example.problem, path).cost


def expansions(search: Callable[..., Any], example: examples.Example, *more: Any) -> str:
    """The states that `search` expands, in order."""
    problem, calls = example.problem, []
    assert isinstance(problem, (Graph, Maze))

    def successors(state: State) -> list[Successor]:
        calls.append(state)
        return problem.successors(state)

    search(GradedProblem(problem.initial_state(), problem.goal_states(), successors), *more)
    return ", ".join(map(str, calls))
