"""Cases about heuristics: on boards, and on functions that build a heuristic."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import Any

from plygrade.suite import (
    PASS,
    Call,
    Case,
    Code,
    Explanation,
    Pass,
    Submitted,
    Wrong,
    as_number,
    as_sequence,
    same,
    show,
    wrong_shape,
)
from plylab.problems import Board, EightPuzzle, State, draw_svg, parse_board, slides
from plylab.problems.text import draw_boards

from ..fixtures import Estimates, build_and_ask
from .generators import ODD_STATES, board


def as_verdict(value: Any) -> bool:
    if type(value) not in (bool, int) or value not in (0, 1):
        raise wrong_shape(value, "The answer", "True or False")
    return bool(value)


class OnBoards(Call):
    """`function(board, goal)`, drawn."""

    def __init__(self, function: str, start: Board | str, goal: Board | str, **rest: Any) -> None:
        rest.setdefault("title", "A board and a goal")
        super().__init__(function, parse_board(start), parse_board(goal), **rest)

    @property
    def size(self) -> int:  # type: ignore[override]
        start, goal = self.args
        return len(set(enumerate(start)) - set(enumerate(goal)))

    def judge(self, got: Any, expected: Any) -> Pass:
        return super().judge(as_verdict(got) if type(expected) is bool else got, expected)

    def explain(self, code: Code, expected: Any) -> Explanation:
        return Explanation(
            drawing=draw_boards(*self.args),
            svg=draw_svg(EightPuzzle(*self.args), label="The board and the goal"),
            details=self.details,
            reproduce=super().explain(code, expected).reproduce,
        )


class BranchingFactor(Call):
    TOLERANCE = 0.0101  # the handout's 0.01, and room for the reference's own error

    def __init__(self, nodes: float, depth: int, **rest: Any) -> None:
        rest.setdefault("title", f"{nodes:,} nodes at depth {depth}")
        super().__init__("branching_factor", nodes, depth, **rest)

    def judge(self, got: Any, expected: float) -> Pass:
        if abs(as_number(got) - expected) <= self.TOLERANCE:
            return PASS
        reason = f"{self.source()} gave {got:.6g}; the right answer is {expected:.4f}."
        raise Wrong(reason, f"{got:.1f}")

    def explain(self, code: Code, expected: float) -> Explanation:
        return Explanation(reproduce=f"print({self.source()})  # should be about {expected:.2f}")


class Built(Case):
    """A function that returns a heuristic. A second one is built before the first is asked."""

    function: str
    arguments: list[Sequence[Any]]
    states: list[State]

    def sources(self) -> list[str]:
        """The calls that build the two heuristics."""
        return [f"{self.function}({', '.join(map(repr, each))})" for each in self.arguments]

    def answer(self, reference: Code) -> Any:
        return self._ask(reference)

    def _ask(self, code: Code) -> tuple[Any, ...]:
        reply = code.run(build_and_ask, Submitted(self.function), self.arguments, self.states)
        if not isinstance(reply, dict) or "estimates" not in reply:
            built = reply.get("built") if isinstance(reply, dict) else reply
            raise wrong_shape(built, f"What {self.function} returns", "a function of a state")
        return as_sequence(reply["estimates"], "The estimates", "numbers", len(self.states))

    def check(self, code: Code, expected: Any) -> Pass:
        for state, got, due in zip(self.states, self._ask(code), expected, strict=True):
            if not same(got, due):
                raise Wrong(
                    f"The heuristic from {self.sources()[0]} gave {show(got)} for {state!r}; "
                    f"the right estimate is {show(due)}.",
                    [repr(state), got],
                )
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        first, second = self.sources()
        states, due = self.states[:6], list(expected[:6])
        ask = f"print([h(state) for state in {states}])  # should be {due}"
        return Explanation(reproduce=f"h = {first}\nother = {second}  # must not disturb h\n{ask}")


class Maximum(Built):
    function = "maximum"

    def __init__(self, *tables: dict[State, float]) -> None:
        self.title = "The maximum of heuristics"
        self.states = list(tables[0])
        other: dict[State, float] = dict.fromkeys(self.states, 99)
        self.tables = [list(tables), [other]]
        self.arguments = [[[Estimates(table) for table in each]] for each in self.tables]
        self.size = len(tables) * len(self.states)

    def sources(self) -> list[str]:
        return [f"maximum([{', '.join(f'{t}.get' for t in each)}])" for each in self.tables]


class PatternDatabase(Built):
    function = "pattern_database"

    def __init__(self, goal: Board, tiles: list[int], boards: list[Board]) -> None:
        self.title = f"A database for the tiles {tiles}"
        self.goal, self.tiles, self.states = goal, tiles, boards
        self.arguments = [(goal, tiles), (goal[::-1], tiles[:1])]
        self.size = len(tiles) + len(boards)

    def smaller(self, expected: Any) -> Iterator[tuple[Case, Any]]:
        half = len(self.states) // 2
        for part in [slice(half), slice(half, None)] if half else []:
            yield PatternDatabase(self.goal, self.tiles, self.states[part]), expected[part]

    def explain(self, code: Code, expected: Any) -> Explanation:
        drawing = draw_boards(self.states[0], self.goal) if len(self.states) == 1 else ""
        return Explanation(drawing=drawing, reproduce=super().explain(code, expected).reproduce)


def board_pairs(rng: random.Random, number: int) -> Iterator[tuple[Board, Board]]:
    """A board and a goal: by turns a few moves apart, a swap apart, and unrelated."""
    for turn in range(number):
        goal = board(rng)
        near = EightPuzzle.scrambled(rng.randint(0, 6), rng, goal).start
        a, b = rng.sample(near, 2)
        swapped = tuple({a: b, b: a}.get(tile, tile) for tile in near)
        yield (near, swapped, board(rng), board(rng))[turn % 4], goal


def maxima(rng: random.Random, number: int) -> Iterator[Maximum]:
    for turn in range(number):
        states, unit = rng.sample(ODD_STATES, 5), rng.choice((1, 0.25))
        tables = [{s: rng.randint(0, 9) * unit for s in states} for _ in range(1 + turn % 4)]
        yield Maximum(*tables)


def database(rng: random.Random, tiles: int, boards: int) -> PatternDatabase:
    walk = [board(rng)]
    while len(walk) < boards:
        walk.append(rng.choice([s.state for s in slides(walk[-1]) if s.state not in walk[-2:]]))
    return PatternDatabase(walk[0], rng.sample(range(1, 9), tiles), walk)
