"""Cases and judges for the functions that make, check or measure a heuristic."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from plygrade.authoring.graphs.showing import picture_of
from plygrade.suite import (
    PASS,
    Call,
    Code,
    Explanation,
    Judge,
    Pass,
    Submitted,
    Wrong,
    as_number,
    as_sequence,
    is_number,
    same,
    show,
    solver,
    wrong_shape,
)
from plylab.problems import Board, EightPuzzle, parse_board

from ..fixtures import build_and_ask

CALLS_PER_LOOK_UP = 1000  # a look-up makes a few dozen, and a search many thousands
ADMISSIBLE = (
    "no estimate is above its state's cheapest cost to a goal (infinite if there is no way)"
)
CONSISTENT = "h is 0 at every goal, and falls along no edge by more than the edge costs"
REASONS = {
    "is_admissible": (ADMISSIBLE, solver("overestimates")),
    "is_consistent": (CONSISTENT, solver("inconsistencies")),
}


def as_verdict(value: Any) -> bool:
    if type(value) not in (bool, int) or value not in (0, 1):
        raise wrong_shape(value, "The answer", "True or False")
    return bool(value)


class OnBoards(Call):
    def __init__(self, function: str, start: Board | str, goal: Board | str, **rest: Any) -> None:
        rest.setdefault("title", "A board and a goal")
        super().__init__(function, parse_board(start), parse_board(goal), **rest)

    @property
    def size(self) -> int:  # type: ignore[override]
        return sum(a != b for a, b in zip(*self.args, strict=True))

    def judge(self, got: Any, expected: Any) -> Pass:
        return super().judge(as_verdict(got) if type(expected) is bool else got, expected)

    def explain(self, code: Code, expected: Any) -> Explanation:
        lines = super().explain(code, expected).reproduce
        return replace(picture_of(EightPuzzle(*self.args)), reproduce=lines)


class Checker(Judge):
    """The reference's verdict on a heuristic, with the reason for it."""

    def answer(self, call: Call, reference: Code) -> tuple[bool, str]:
        why_true, faults = REASONS[call.function]
        return (True, why_true) if call.run(reference) else (False, next(faults(*call.args)))

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if as_verdict(got) != expected[0]:
            raise Wrong(f"{call.function} gave {bool(got)}, but {expected[1]}.", bool(got))
        return True

    def right(self, call: Call, expected: Any) -> str:
        return str(expected[0])

    def picture(self, call: Call, expected: Any) -> Explanation:
        return picture_of(*call.args)


class Near(Judge):
    TOLERANCE = 0.0101  # the handout's 0.01, and room for the reference's own error

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if abs(as_number(got) - expected) > self.TOLERANCE:
            reason = f"{call.source()} gave {got:.6g}; the right answer is {expected:.4f}."
            raise Wrong(reason, f"{got:.1f}", compared=(got, expected))
        return True

    def right(self, call: Call, expected: Any) -> str:
        return f"about {expected:.2f}"


class Builds(Call):
    """A function that returns a heuristic. An `other` is built before the first is asked."""

    def __init__(
        self, function: str, title: str, args: Any, other: Any, states: Any, counting: bool = False
    ) -> None:
        super().__init__(function, *args, title=title)
        self.other, self.states, self.counting = other, states, counting

    def run(self, code: Code) -> tuple[Any, ...]:
        both = [self.args, self.other]
        reply = code.run(build_and_ask, Submitted(self.function), both, self.states, self.counting)
        if not isinstance(reply, dict) or not is_number(reply.get("calls")):
            built = reply.get("built") if isinstance(reply, dict) else reply
            raise wrong_shape(built, f"What {self.function} returns", "a function of a state")
        if reply["calls"] > CALLS_PER_LOOK_UP:
            reason = f"Your heuristic makes about {reply['calls']:,} function calls for one board"
            raise Wrong(f"{reason}, so it does not just look the board up in a table.", "searches")
        return as_sequence(reply.get("estimates"), "The estimates", "numbers", len(self.states))

    def judge(self, got: Any, expected: Any) -> Pass:
        for place, state in enumerate(self.states):
            if not same(theirs := got[place], right := expected[place]):
                gave = f"The heuristic from {self.source()} gave {show(theirs)} for {state!r}"
                reason = f"{gave}; the right estimate is {show(right)}."
                raise Wrong(reason, [place, theirs], explain=partial(self._shown, place, expected))
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        return self._shown(-1, expected)

    def _shown(self, place: int, expected: Any) -> Explanation:
        state, other = self.states[place], Call(self.function, *self.other).source()
        lines = [f"h = {self.source()}", f"other = {other}  # this must not change h"]
        lines.append(f"print(h({state!r}))  # should be {show(expected[place])}")
        if self.counting:
            lines += ["import cProfile", f"cProfile.runctx({f'h({state})'!r}, globals(), {{}})"]
        drawn = self.function == "pattern_database"
        picture = picture_of(EightPuzzle(state, self.args[0])) if drawn else Explanation()
        return replace(picture, reproduce="\n".join(lines))
