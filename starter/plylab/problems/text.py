"""Problems drawn in ASCII."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import chain

from plylab.problems.graph import Graph, usual_action
from plylab.problems.maze import Maze
from plylab.problems.problem import Action, State
from plylab.problems.puzzle import Board, EightPuzzle, board_text


def state_name(state: State) -> str:
    """A word stands for itself; any other state is written as in Python."""
    is_word = isinstance(state, str) and state.isidentifier() and state.isascii()
    return str(state) if is_word else ascii(state)


def draw_text(
    problem: Graph | Maze | EightPuzzle,
    notes: Mapping[State, str] | None = None,
    marked: Collection[State] = (),
) -> str:
    """A graph has `notes` beside its states; a maze shows its `marked` floor cells as "o"."""
    if isinstance(problem, Graph):
        return _graph(problem, notes or {})
    if isinstance(problem, Maze):
        return _maze(problem, marked)
    return draw_boards(problem.start, problem.goal)


def draw_boards(board: Board, goal: Board) -> str:
    rows = zip(board_text(board).split("/"), board_text(goal).split("/"), strict=True)
    lines = [f"{' '.join(left)}     {' '.join(right)}" for left, right in rows]
    return "\n".join(["board     goal", *lines])


def roles(problem: Graph | Maze, state: State) -> str:
    """The words start and goal, as far as they apply."""
    holds = {"start": state == problem.initial_state(), "goal": problem.is_goal(state)}
    return ", ".join(role for role in holds if holds[role])


def in_columns(graph: Graph) -> list[list[State]]:
    """The start on the left, and each state just right of the first state that points to it."""
    columns, rest = [[graph.initial_state()]], list(graph.states[1:])
    while rest:
        pointed_at = [step.state for state in columns[-1] for step in graph.successors(state)]
        column = [state for state in dict.fromkeys(pointed_at) if state in rest] or rest[:1]
        columns.append(column)
        rest = [state for state in rest if state not in column]
    return columns


def _graph(graph: Graph, notes: Mapping[State, str]) -> str:
    heads = {}
    for state in chain.from_iterable(in_columns(graph)):
        remarks = ", ".join(filter(None, [roles(graph, state), notes.get(state)]))
        heads[state] = state_name(state) + (f" [{remarks}]" if remarks else "")
    width = max(map(len, heads.values()))
    lines = []
    for state, head in heads.items():
        # One edge a line: side by side, the edges out of a state would look like a chain.
        first, *others = [_arrow(state, *step) for step in graph.successors(state)] or [""]
        lines.append(f"{head:{width}}  {first}".rstrip())
        lines += [f"{'':{width}}  {arrow}" for arrow in others]
    return "\n".join(lines)


def _arrow(source: State, action: Action, target: State, cost: float) -> str:
    by = "" if action == usual_action(source, target) else f" by {action!a}"
    return f"+--{cost:.12g}--> {state_name(target)}{by}"


def _maze(maze: Maze, marked: Collection[State]) -> str:
    return "\n".join(
        " ".join(
            "o" if mark == "." and (row, column) in marked else mark
            for column, mark in enumerate(marks)
        )
        for row, marks in enumerate(maze.rows)
    )
