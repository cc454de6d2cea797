"""How a case is shown to a student."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping, Sequence

from plygrade.suite import Explanation, Step, Walkthrough, show
from plylab.problems import EightPuzzle, Graph, Maze, State, draw_svg, draw_text
from plylab.problems.graph import usual_action
from plylab.problems.svg import node_id
from plylab.problems.text import state_name

from .watcher import Watcher

Table = Mapping[State, float]

LARGEST_DRAWN = 70  # in the units of `size`
CALLS_LISTED, CALLS_STEPPED = 24, 120
_ENDLESS = "  # may never end: Ctrl-C stops it"


def size(problem: Graph | Maze | EightPuzzle) -> int:
    """How much there is to read. Odd names and awkward numbers count against a graph."""
    if isinstance(problem, EightPuzzle):
        return LARGEST_DRAWN
    if isinstance(problem, Maze):
        return 20 + len(problem.states)
    odd = any(edge.action != usual_action(edge.source, edge.target) for edge in problem.edges)
    awkward = any(edge.cost not in range(100) for edge in problem.edges)
    return len(problem.states) + len(problem.edges) + 4 * odd + 3 * awkward


def cut_down(title: str) -> str:
    return title if title.startswith("Cut down") else f'Cut down from "{title}"'


def notes(heuristic: Table | None) -> dict[State, str]:
    return {state: f"h={show(estimate)}" for state, estimate in (heuristic or {}).items()}


def explanation(
    function: str,
    problem: Graph | Maze | EightPuzzle,
    heuristic: Table | None,
    options: Sequence[int] = (),
    calls: Sequence[State] = (),
    stopped: bool = False,
) -> Explanation:
    drawn = size(problem) <= LARGEST_DRAWN
    return Explanation(
        drawing=draw_text(problem, notes(heuristic), calls) if drawn else "",
        svg=draw_svg(problem, notes(heuristic), calls, "The failing case") if drawn else "",
        details=_expansions(problem, calls),
        reproduce=_reproduce(function, problem, heuristic, options) + (_ENDLESS if stopped else ""),
    )


def _expansions(problem: Graph | Maze | EightPuzzle, calls: Sequence[State]) -> str:
    if not calls or isinstance(problem, EightPuzzle):
        return ""
    names = ", ".join(map(state_name, calls[:CALLS_LISTED]))
    more = f", ... ({len(calls):,} in all)" if len(calls) > CALLS_LISTED else "."
    return f"Your search expanded, in order: {names}{more}"


def _reproduce(
    function: str,
    problem: Graph | Maze | EightPuzzle,
    heuristic: Table | None,
    options: Sequence[int],
) -> str:
    lines = [
        f"from plylab.problems import {type(problem).__name__}",
        _wrapped(f"problem = {problem!r}"),
    ]
    arguments = ["problem"]
    if heuristic is not None and isinstance(problem, Graph):
        lines.append(_wrapped(f"h = {heuristic!r}"))
        arguments.append("h.get")
    elif heuristic is not None:
        arguments.append(
            f"problem.{'straight_line' if isinstance(problem, Maze) else 'out_of_line'}"
        )
    return "\n".join([*lines, f"print({function}({', '.join([*arguments, *map(str, options)])}))"])


def _wrapped(assignment: str) -> str:
    """Broken only after commas, which all stand inside brackets."""
    unbreakable = re.sub(r"(?<!,) |(?<=,) (?=[^(]*\),)", "\0", assignment)
    lines = textwrap.wrap(
        unbreakable, 92, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\0", " ")


def walkthrough(
    title: str, problem: Graph | Maze, heuristic: Table | None, watcher: Watcher
) -> Walkthrough | None:
    steps = []
    for turn, state in enumerate(watcher.calls[:CALLS_STEPPED]):
        again = " again" if state in watcher.calls[:turn] else ""
        found = ", ".join(map(state_name, watcher.children[state])) or "nothing"
        text = f"Expands {state_name(state)}{again}, which generates {found}."
        steps.append(Step(node_id(problem, state), "visit", text))
    if 0 < len(watcher.calls) <= CALLS_STEPPED:
        generated = dict.fromkeys(state for each in watcher.children.values() for state in each)
        steps += [
            Step(node_id(problem, state), "pruned", f"Never expands {state_name(state)}.")
            for state in generated
            if state not in watcher.children and not problem.is_goal(state)
        ]
    svg = draw_svg(problem, notes(heuristic), label=title)
    return Walkthrough(title, svg, tuple(steps)) if steps else None
