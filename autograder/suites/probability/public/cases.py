"""How answers are judged where several are right, and what a student sees when one is wrong."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from plygrade.suite import (
    PASS,
    Call,
    Code,
    Explanation,
    Pass,
    Wrong,
    as_number,
    as_sequence,
    close,
    frozen,
    show,
    wrong_shape,
)

from .inputs import Distribution


def bars(distribution: Distribution) -> str:
    rows = [f"{show(x):>10}  {p:<7.4g} {'#' * round(40 * p)}" for x, p in distribution.items()]
    return "\n".join(["   outcome  probability", *map(str.rstrip, rows)]) if len(rows) < 13 else ""


class Charted(Call):
    """A call whose last argument is a distribution, which the feedback draws."""

    def explain(self, code: Code, expected: Any) -> Explanation:
        return replace(super().explain(code, expected), drawing=bars(self.args[-1]))


class Median(Call):
    """Any number from the lowest median to the highest is right."""

    def answer(self, reference: Code) -> Any:
        # A little weight at either end tips a tie that way, however the sums round.
        distribution, ends = self.args[0], (min(self.args[0]), max(self.args[0]))
        shrunk = {x: p * (1 - 1e-9) for x, p in distribution.items()}
        return [reference.call("median", {**shrunk, end: shrunk[end] + 1e-9}) for end in ends]

    def judge(self, got: Any, expected: Any) -> Pass:
        low, high = expected
        got = as_number(got, "The median")
        if low <= got <= high or close(got, low) or close(got, high):
            return PASS
        side = "above" if got < low else "below"
        raise Wrong(
            f"median gave {show(got)}, but over half of the probability lies {side} that. "
            f"The median is {self.right(expected)}.",
            got,
        )

    def right(self, expected: Any) -> str:
        low, high = map(show, expected)
        return low if low == high else f"any number from {low} to {high}"

    def explain(self, code: Code, expected: Any) -> Explanation:
        return _charted(self, self.right(expected), bars(self.args[0]))


class Mode(Call):
    """Any outcome that is as likely as the reference's is right."""

    def answer(self, reference: Code) -> Any:
        distribution = self.args[0]
        best = distribution[super().answer(reference)]
        return [outcome for outcome, p in distribution.items() if p == best]

    def judge(self, got: Any, expected: Any) -> Pass:
        if frozen(got) in expected:
            return PASS
        raise Wrong(f"mode gave {show(got)}; the likeliest outcome is {_any_of(expected)}.", [got])

    def explain(self, code: Code, expected: Any) -> Explanation:
        return _charted(self, _any_of(expected), bars(self.args[0]))


class Totals(Call):
    """The answer is a distribution, in which an impossible total may be left out or given 0."""

    def judge(self, got: Any, expected: Any) -> Pass:
        if not isinstance(got, dict):
            raise wrong_shape(got, "The answer", "a dict from totals to probabilities")
        for total in [*sorted(expected), *got]:
            theirs = as_number(got.get(total, 0), f"The probability of {show(total)}")
            if not close(theirs, right := expected.get(total, 0), scale=1e-3):
                raise Wrong(
                    f"{self.function}{show(self.args)} gave {show(got, 160)}. The total "
                    f"{show(total)} should have probability {show(right)}, not {show(theirs)}.",
                    [total, theirs],
                )
        return PASS


class Choice(Call):
    """Any option with the highest expected utility is right."""

    def answer(self, reference: Code) -> Any:
        options, utility = self.args
        return {
            name: reference.call("best_choice", {name: distribution}, utility)[1]
            for name, distribution in options.items()
        }

    def judge(self, got: Any, expected: Any) -> Pass:
        name, value = as_sequence(got, "The answer", "a pair (name, expected utility)", 2)
        if not isinstance(name, str) or name not in expected:
            raise Wrong(f"best_choice chose {show(name)}, which is not an option's name.", [name])
        value = as_number(value, "The expected utility")
        right = self.right(expected)
        if name in right and close(value, expected[name], self.scale):
            return PASS
        fault = f"the best is {_any_of(right)}, worth {show(expected[right[0]])}"
        if name in right:
            fault = f"that is a best choice, but it is worth {show(expected[name])}"
        raise Wrong(f"best_choice gave {show((name, value))}; {fault}.", [name, value])

    def right(self, expected: Any) -> list[str]:
        highest = max(expected.values())
        return [name for name, value in expected.items() if close(value, highest, self.scale)]

    def explain(self, code: Code, expected: Any) -> Explanation:
        charts = [
            f"{name!r} has an expected utility of {show(expected[name])}\n{bars(distribution)}"
            for name, distribution in self.args[0].items()
        ]
        best = self.right(expected)[0]
        charts.insert(0, f"The utility of an outcome x is {self.args[1].body}.")
        return _charted(self, show((best, expected[best])), "\n\n".join(charts))


def _any_of(values: list[Any]) -> str:
    return " or ".join(map(show, values))


def _charted(case: Call, right: str, drawing: str) -> Explanation:
    return Explanation(drawing, reproduce=f"print({case.source()})  # should be {right}")
