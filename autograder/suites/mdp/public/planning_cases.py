"""Cases for planning.py, but for policy iteration."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from plygrade.suite import PASS, Case, Code, Explanation, Failure, Pass, Wrong, as_sequence, show
from plylab.mdp import draw_grid_svg

from ..fixtures import Array
from .answers import (
    CHANGEABLE,
    as_numbers,
    as_policy,
    ask,
    best_of,
    brief,
    furthest,
    listed,
    require_within,
    rounded,
)
from .processes import Process


class ProcessCase(Case):
    """`function(mdp, *arguments)`, explained at the state where it goes most wrong."""

    function: str

    def __init__(self, process: Process, *arguments: Any) -> None:
        self.process, self.arguments = process, arguments
        self.title = process.title
        # One state or one action is too little to learn from, so show such a case last.
        self.size = max(process.states, 2) * max(process.actions, 2)
        self.size += 6 * (min(process.states, process.actions) == 1)

    def call(self, code: Code) -> Any:
        return ask(code, self.function, self.process.tables, *self.arguments)

    def numbers(self, code: Code) -> list[float]:
        return as_numbers(self.call(code), f"The result of {self.function}", self.process.states)

    def explanation(
        self,
        details: str,
        due: str,
        values: Sequence[float] | None = None,
        policy: Sequence[int] | None = None,
    ) -> Explanation:
        lines, passed = [self.process.source()], ["mdp", *map(repr, self.arguments)]
        if self.arguments and isinstance(self.arguments[0], Array):
            passed[1] = CHANGEABLE.get(self.function, "values")
            lines.append(f"{passed[1]} = {self.arguments[0]}")
        lines += [f"print({self.function}({', '.join(passed)}))", f"# should be {due}"]
        grid = self.process.grid
        return Explanation(
            drawing=self.process.draw(values, policy),
            details=details,
            reproduce="\n".join(lines),
            svg=draw_grid_svg(grid, values, policy) if grid else "",
        )


class OneStep(ProcessCase):
    """A question about one step of looking ahead. `expected` is the table of Q-values."""

    def __init__(self, process: Process, values: list[float]) -> None:
        super().__init__(process, Array(values))
        self.values = values
        largest = max(abs(x) for row in (values, *process.tables.rewards) for x in row)
        self.rounding = 1e-9 * largest

    def answer(self, reference: Code) -> Any:
        return ask(reference, "q_values", self.process.tables, Array(self.values))

    @abstractmethod
    def fault(self, code: Code, expected: Any) -> tuple[int, Wrong] | None:
        """The state that is wrong, if any, and the complaint."""

    def signature(self, numbers: list[float]) -> list[float]:
        """A sum that cancels is 0 in one order and 1e-17 in another."""
        return [number if abs(number) > self.rounding else 0 for number in numbers]

    @abstractmethod
    def due(self, expected: Any) -> str:
        """The right result, as the lines to paste give it."""

    def check(self, code: Code, expected: Any) -> Pass:
        if fault := self.fault(code, expected):
            raise fault[1]
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        state = 0
        with suppress(Failure):
            state, _ = self.fault(code, expected) or (0, None)
        options = self.process.options(state, self.values, expected[state])
        details = f"In state {state}, by the values given:\n{options}"
        return self.explanation(details, self.due(expected), self.values)


class QValues(OneStep):
    function = "q_values"

    def fault(self, code: Code, expected: Any) -> tuple[int, Wrong] | None:
        states, actions = self.process.states, self.process.actions
        due = f"an array of shape ({states}, {actions}), with a row for each state"
        rows = as_sequence(self.call(code), "The result of q_values", due, states)
        got = [as_numbers(row, "Each row from q_values", actions, "action") for row in rows]
        for state, (row, right) in enumerate(zip(got, expected, strict=True)):
            action, gap = furthest(row, right)
            if gap > self.rounding:
                reason = (
                    f"q_values gave {show(row[action])} for action {action} in state {state}; "
                    f"the right value is {show(right[action])}."
                )
                return state, Wrong(reason, [self.signature(row) for row in got])
        return None

    def due(self, expected: Any) -> str:
        return f"[{', '.join(map(listed, expected))}]"


class Backup(OneStep):
    function = "bellman_backup"

    def fault(self, code: Code, expected: Any) -> tuple[int, Wrong] | None:
        got = self.numbers(code)
        state, gap = furthest(got, [max(row) for row in expected])
        reason = (
            f"bellman_backup gave state {state} the value {show(got[state])}; "
            f"the right value is {show(max(expected[state]))}."
        )
        return (state, Wrong(reason, self.signature(got))) if gap > self.rounding else None

    def due(self, expected: Any) -> str:
        return listed(max(row) for row in expected)


class Greedy(OneStep):
    function = "greedy_policy"

    def fault(self, code: Code, expected: Any) -> tuple[int, Wrong] | None:
        what = "The result of greedy_policy"
        policy = as_policy(self.call(code), what, self.process.states, self.process.actions)
        for state, (action, row) in enumerate(zip(policy, expected, strict=True)):
            if action not in best_of(row):
                reason = (
                    f"In state {state}, greedy_policy chose action {action}, which is worth "
                    f"{show(row[action])}; action {best_of(row)[0]} is worth {show(max(row))}."
                )
                return state, Wrong(reason, [state, row[action]])
        return None

    def due(self, expected: Any) -> str:
        ties = any(len(best_of(row)) > 1 for row in expected)
        return f"{[best_of(row)[0] for row in expected]}{', or one as good' if ties else ''}"


class Settled(ProcessCase):
    """A question whose answer is a value for each state, to within `tolerance`."""

    tolerance = 1e-6

    def check(self, code: Code, expected: Any) -> Pass:
        states = range(self.process.states)
        require_within(
            self.numbers(code), expected["values"], self.tolerance, self.function, states
        )
        return PASS

    def compare(self, code: Code, right: list[float]) -> tuple[int, str]:
        """The state that is furthest off, and both lists of values."""
        try:
            got = self.numbers(code)
        except Failure:
            return 0, f"Right: {listed(right)}"
        return furthest(got, right)[0], f"Yours: {listed(got)}\nRight: {listed(right)}"


class OptimalValues(Settled):
    function = "value_iteration"

    def __init__(self, process: Process, tolerance: float | None = None) -> None:
        super().__init__(process, *([tolerance] if tolerance else []))
        self.tolerance = tolerance or self.tolerance

    def answer(self, reference: Code) -> Any:
        values = ask(reference, self.function, self.process.tables, self.tolerance / 100)
        return {
            "values": values,
            "q": ask(reference, "q_values", self.process.tables, Array(values)),
        }

    def explain(self, code: Code, expected: Any) -> Explanation:
        right = expected["values"]
        state, both = self.compare(code, right)
        details = (
            f"{both}\nA backup leaves the right values as they are. State {state} keeps "
            f"{brief(right[state])}, the largest of:\n"
            f"{self.process.options(state, right, expected['q'][state])}"
        )
        digits = ", ".join(rounded(value, self.tolerance) for value in right)
        return self.explanation(details, f"[{digits}], to within {self.tolerance:g}")


class PolicyValues(Settled):
    function = "policy_evaluation"

    def __init__(self, process: Process, policy: list[int]) -> None:
        super().__init__(process, Array(policy, int))
        self.policy = policy

    def answer(self, reference: Code) -> Any:
        return {"values": self.call(reference)}

    def explain(self, code: Code, expected: Any) -> Explanation:
        right = expected["values"]
        state, both = self.compare(code, right)
        details = (
            f"{both}\nThe right values fit every state's equation. In state {state}:\n"
            f"{self.process.arithmetic(state, self.policy[state], right, right[state])}"
        )
        return self.explanation(details, listed(right), policy=self.policy)
