"""Cases for planning.py, except for policy iteration."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plygrade.suite import PASS, Code, Explanation, Pass, Wrong, as_sequence, counted, show
from plylab.mdp import Tables, draw_grid_svg

from ..fixtures import Array
from .answers import (
    CHANGEABLE,
    StateCase,
    as_numbers,
    as_policy,
    ask,
    best_of,
    brief,
    furthest,
    listed,
    rounded,
    term,
)
from .processes import LAKE


class ProcessCase(StateCase):
    """`function(mdp, *arguments)`."""

    def __init__(self, mdp: Tables, *arguments: Any) -> None:
        self.mdp, self.arguments = mdp, arguments
        kind = "The lake" if mdp is LAKE else "A grid" if mdp.grid else "A process"
        self.title = f"{kind} with {counted(mdp.n_states, 'state')} and discount {mdp.discount:g}"
        # One state or one action is too little to learn from, so show such a case last.
        self.size = max(mdp.n_states, 2) * max(mdp.n_actions, 2)
        self.size += 6 * (min(mdp.n_states, mdp.n_actions) == 1)

    def call(self, code: Code) -> Any:
        return ask(code, self.function, self.mdp, *self.arguments)

    def numbers(self, code: Code) -> list[float]:
        return as_numbers(self.call(code), f"The result of {self.function}", self.mdp.n_states)

    def arithmetic(self, state: int, action: int, values: Sequence[float], total: float) -> str:
        """One action's value, written out."""
        row = self.mdp.transitions[state][action]
        terms = " + ".join(f"{p:g} * {term(v)}" for p, v in zip(row, values, strict=True) if p)
        pays = brief(self.mdp.rewards[state][action])
        if not terms:
            return f"  action {action}: {pays}, and nothing follows"
        return f"  action {action}: {pays} + {self.mdp.discount:g} * ({terms}) = {brief(total)}"

    def options(self, state: int, values: Sequence[float], totals: Sequence[float]) -> str:
        return "\n".join(self.arithmetic(state, a, values, q) for a, q in enumerate(totals))

    def explanation(
        self,
        details: str,
        right: str,
        values: Sequence[float] | None = None,
        policy: Sequence[int] | None = None,
    ) -> Explanation:
        made, grid = "lake()" if self.mdp is LAKE else repr(self.mdp), self.mdp.grid
        lines = [f"import numpy as np\nfrom plylab.mdp import {made.partition('(')[0]}"]
        lines.append(f"mdp = {made}")
        passed = ["mdp", *map(repr, self.arguments)]
        if self.arguments and isinstance(self.arguments[0], Array):
            passed[1] = CHANGEABLE.get(self.function, "values")
            lines.append(f"{passed[1]} = {self.arguments[0]}")
        lines += [f"print({self.function}({', '.join(passed)}))", f"# should be {right}"]
        svg = draw_grid_svg(grid, values, policy) if grid else ""
        return Explanation(self.mdp.draw(values, policy), details, "\n".join(lines), svg)


class OneStep(ProcessCase):
    """A question about one step of looking ahead. `expected` is the table of Q-values."""

    def __init__(self, mdp: Tables, values: list[float]) -> None:
        super().__init__(mdp, Array(values))
        self.values = values
        self.rounding = 1e-9 * max(abs(x) for row in (values, *mdp.rewards) for x in row)

    def answer(self, reference: Code) -> Any:
        return ask(reference, "q_values", self.mdp, Array(self.values))

    def signature(self, numbers: list[float]) -> list[float]:
        """A sum that cancels is 0 in one order and 1e-17 in another."""
        return [number if abs(number) > self.rounding else 0 for number in numbers]

    def right(self, expected: Any) -> str:
        """The right result, as the lines to paste give it."""
        return f"[{', '.join(map(listed, expected))}]"

    def explain_at(self, expected: Any, place: int = 0, got: Any = None) -> Explanation:
        options = self.options(place, self.values, expected[place])
        details = f"In state {place}, with the given values:\n{options}"
        return self.explanation(details, self.right(expected), self.values)


class QValues(OneStep):
    function = "q_values"

    def check(self, code: Code, expected: Any) -> Pass:
        states, actions = self.mdp.n_states, self.mdp.n_actions
        shape = f"an array of shape ({states}, {actions}), with a row for each state"
        rows = as_sequence(self.call(code), "The result of q_values", shape, states)
        got = [as_numbers(row, "Each row from q_values", actions, "action") for row in rows]
        for state, (row, right) in enumerate(zip(got, expected, strict=True)):
            action, gap = furthest(row, right)
            if gap > self.rounding:
                raise Wrong(
                    f"q_values gave {show(row[action])} for action {action} in state {state}; "
                    f"the right value is {show(right[action])}.",
                    [self.signature(row) for row in got],
                    compared=(got, expected),
                    explain=self.at(expected, state),
                )
        return PASS


class Backup(OneStep):
    function = "bellman_backup"

    def check(self, code: Code, expected: Any) -> Pass:
        got, right = self.numbers(code), [max(row) for row in expected]
        state, gap = furthest(got, right)
        if gap <= self.rounding:
            return PASS
        raise Wrong(
            f"bellman_backup gave state {state} the value {show(got[state])}; "
            f"the right value is {show(right[state])}.",
            self.signature(got),
            compared=(got, right),
            explain=self.at(expected, state),
        )

    def right(self, expected: Any) -> str:
        return listed(max(row) for row in expected)


class Greedy(OneStep):
    function = "greedy_policy"

    def check(self, code: Code, expected: Any) -> Pass:
        what = "The result of greedy_policy"
        policy = as_policy(self.call(code), what, self.mdp.n_states, self.mdp.n_actions)
        for state, (action, row) in enumerate(zip(policy, expected, strict=True)):
            if action not in best_of(row):
                reason = (
                    f"In state {state}, greedy_policy chose action {action}, which is worth "
                    f"{show(row[action])}; action {best_of(row)[0]} is worth {show(max(row))}."
                )
                raise Wrong(reason, [state, row[action]], explain=self.at(expected, state))
        return PASS

    def right(self, expected: Any) -> str:
        ties = any(len(best_of(row)) > 1 for row in expected)
        return f"{[best_of(row)[0] for row in expected]}{', or one as good' if ties else ''}"


class StateValues(ProcessCase):
    """A question whose answer is a value for each state, to within `tolerance`."""

    def check(self, code: Code, expected: Any) -> Pass:
        right = dict(enumerate(expected["values"]))
        return self.require_within(self.numbers(code), right, expected)

    def both(self, got: Any, right: list[float]) -> str:
        return (f"Yours: {listed(got)}\n" if got else "") + f"Right: {listed(right)}"


class OptimalValues(StateValues):
    function = "value_iteration"

    def __init__(self, mdp: Tables, tolerance: float | None = None) -> None:
        super().__init__(mdp, *([tolerance] if tolerance else []))
        self.tolerance = tolerance or self.tolerance

    def answer(self, reference: Code) -> Any:
        values = ask(reference, self.function, self.mdp, self.tolerance / 100)
        return {"values": values, "q": ask(reference, "q_values", self.mdp, Array(values))}

    def explain_at(self, expected: Any, place: int = 0, got: Any = None) -> Explanation:
        right = expected["values"]
        details = (
            f"{self.both(got, right)}\nA backup does not change the right values. State {place} "
            f"keeps {brief(right[place])}, the largest of:\n"
            f"{self.options(place, right, expected['q'][place])}"
        )
        digits = ", ".join(rounded(value, self.tolerance) for value in right)
        return self.explanation(details, f"[{digits}], to within {self.tolerance:g}")


class PolicyValues(StateValues):
    function = "policy_evaluation"

    def __init__(self, mdp: Tables, policy: list[int]) -> None:
        super().__init__(mdp, Array(policy, int))
        self.policy = policy

    def answer(self, reference: Code) -> Any:
        return {"values": self.call(reference)}

    def explain_at(self, expected: Any, place: int = 0, got: Any = None) -> Explanation:
        right = expected["values"]
        details = (
            f"{self.both(got, right)}\nThe right values fit every state's equation. In state "
            f"{place}:\n{self.arithmetic(place, self.policy[place], right, right[place])}"
        )
        return self.explanation(details, listed(right), policy=self.policy)
