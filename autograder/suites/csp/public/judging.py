"""Judges for solutions, for pruned domains, and for the random steps of min-conflicts."""

from dataclasses import dataclass, replace
from typing import Any

from constraints import CSP

from plygrade import suite
from plygrade.suite import Call, Code, Explanation, Judge, Submitted, Wrong, counted, show

from ..fixtures import many_runs, with_limit

after_repairs = suite.solver("after_repairs")


class OnProblem(Call):
    @property
    def size(self) -> int:  # type: ignore[override]
        return sum(map(len, self.args[0].domains.values())) + 2 * len(self.args[0].constraints)


def fault(csp: CSP, got: Any) -> str:
    """Why `got` is not a solution; empty if it is one."""
    if not isinstance(got, dict) or got.keys() != csp.domains.keys():
        raise suite.wrong_shape(got, "The answer", "a dict with a value for every variable")
    for x in (x for x in got if got[x] not in csp.domains[x]):
        return f"{show(got[x])} is not in the domain of {x}"
    for x, y in ((x, y) for x, _, y in csp.constraints if not csp.allows(x, got[x], y, got[y])):
        return f"{x} = {got[x]!r} and {y} = {got[y]!r} break the constraint between them"
    return ""


class Solution(Judge):
    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if isinstance(got, dict) and (why := fault(call.args[0], got)):
            raise Wrong(f"{call.gave(got)}, but {why}.", "no solution")
        return got is None if expected is None else isinstance(got, dict)

    def right(self, call: Call, expected: Any) -> str:
        return "None" if expected is None else f"a solution, such as {show(expected)}"


class QuickSolution(Solution):
    CHECKS = 500_000

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        got = code.run(with_limit, Submitted(call.function), *call.args, self.CHECKS)
        if got == "too many checks":
            raise Wrong(f"Your search was stopped after {self.CHECKS:,} calls of `allows`.", got)
        return got


@dataclass(frozen=True)
class Pruned(Judge):
    ignored: str = ""  # a variable whose domain is not looked at

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if not (isinstance(got, dict) and expected and got.keys() == expected.keys()):
            return got is expected
        for x in (x for x in expected if x != self.ignored):
            values = got[x] if isinstance(got[x], (list, tuple, frozenset)) else [None]
            if (theirs := sorted(map(repr, values))) != sorted(map(repr, expected[x])):
                reason = f"In your answer, {x} has {show(got[x])}. It should have {expected[x]}."
                raise Wrong(reason, [repr(x), theirs])
        return True


@dataclass(frozen=True)
class Repairs(Judge):
    """Every run must end where min-conflicts can; or, if it `solves`, one run in a solution."""

    runs: int = 300  # each outcome of one step has a chance of at least 1 in 12
    solves: bool = False

    def answer(self, call: Call, reference: Code) -> Any:
        return None if self.solves else after_repairs(*call.args)

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        ends = code.run(many_runs, Submitted(call.function), *call.args, self.runs)
        return suite.as_sequence(ends, "The answers", "a list")

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        csp, start, steps = call.args
        lead = f"From {start}, with {counted(steps, 'step')}, your function"
        if self.solves and all(fault(csp, end) for end in got):
            raise Wrong(f"{lead} found no solution in {self.runs} runs.", "unsolved")
        for end in (end for end in got if not self.solves and end not in expected):
            reason = f"{lead} gave {show(end)}. The answer should be {self.right(call, expected)}."
            raise Wrong(reason, ("impossible", type(end).__name__))
        for end in (end for end in expected if end not in got) if steps == 1 else ():
            raise Wrong(f"{lead} never gave {end} in {self.runs} runs, but it should.", "never")
        return True

    def right(self, call: Call, expected: Any) -> str:
        return "a solution in most runs" if self.solves else f"one of {show(expected)}"

    def explain(self, call: Call, code: Code, expected: Any, shown: Explanation) -> Explanation:
        run = f"print({call.source()[:-1]}, Random(seed)))  # {self.right(call, expected)}"
        lines = f"from random import Random\nfor seed in range(20):\n    {run}"
        return replace(shown, reproduce=suite.with_imports(lines, *call.args))
