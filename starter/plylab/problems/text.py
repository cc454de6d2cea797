"""Problems drawn in ASCII."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import chain

from plylab.problems.graph import Graph
from plylab.problems.maze import Maze
from plylab.problems.network import Network, network_of
from plylab.problems.problem import State
from plylab.problems.puzzle import Board, EightPuzzle, board_text


def state_name(state: State) -> str:
    """A word stands for itself; any other state is written as in Python."""
    is_word = isinstance(state, str) and state.isidentifier() and state.isascii()
    return str(state) if is_word else ascii(state)


def draw_text(
    problem: Graph | Maze | EightPuzzle | Network,
    notes: Mapping[State, str] | None = None,
    marked: Collection[State] = (),
) -> str:
    """A graph has `notes` beside its states; a maze shows its `marked` floor cells as "o"."""
    if isinstance(problem, Graph):
        problem = network_of(problem, notes or {})
    if isinstance(problem, Network):
        return _network(problem)
    if isinstance(problem, Maze):
        return _maze(problem, marked)
    return draw_boards(problem.start, problem.goal)


def draw_boards(board: Board, goal: Board) -> str:
    rows = zip(board_text(board).split("/"), board_text(goal).split("/"), strict=True)
    lines = [f"{' '.join(left)}     {' '.join(right)}" for left, right in rows]
    return "\n".join(["board     goal", *lines])


def _network(network: Network) -> str:
    nodes = chain.from_iterable(network.columns()) if network.directed else network.notes
    notes = {node: f" [{note}]" if note else "" for node, note in network.notes.items()}
    heads = {node: state_name(node) + notes[node] for node in nodes}
    width, tip = max(map(len, heads.values()), default=0), ">" if network.directed else ""
    lines = []
    for node, head in heads.items():
        # One edge a line: side by side, the edges out of a node would look like a chain.
        first, *others = [
            f"+--{label}--{tip} {state_name(target)}{remark}"
            for source, target, label, remark in network.links
            if source == node
        ] or [""]
        lines.append(f"{head:{width}}  {first}".rstrip())
        lines += [f"{'':{width}}  {edge}" for edge in others]
    return "\n".join(lines)


def _maze(maze: Maze, marked: Collection[State]) -> str:
    return "\n".join(
        " ".join(
            "o" if mark == "." and (row, column) in marked else mark
            for column, mark in enumerate(marks)
        )
        for row, marks in enumerate(maze.rows)
    )
