"""A judge of one's own: any option with the highest expected utility is right."""

from __future__ import annotations

from typing import Any

from plygrade.suite import (
    Call,
    Code,
    Explanation,
    Judge,
    Wrong,
    as_number,
    as_sequence,
    close,
    inputs,
    show,
)


class BestChoice(Judge):
    def answer(self, call: Call, reference: Code) -> Any:
        options, utility = call.args
        return {
            name: reference.call("best_choice", {name: distribution}, utility)[1]
            for name, distribution in options.items()
        }

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        name, value = as_sequence(got, "The answer", "a pair (name, expected utility)", 2)
        if not isinstance(name, str) or name not in expected:
            raise Wrong(f"best_choice chose {show(name)}, which is not an option's name.", [name])
        value = as_number(value, "The expected utility")
        return name in self.best(call, expected) and close(value, expected[name], call.scale)

    def best(self, call: Call, expected: Any) -> list[str]:
        highest = max(expected.values())
        return [name for name, value in expected.items() if close(value, highest, call.scale)]

    def right(self, call: Call, expected: Any) -> str:
        return " or ".join(show((name, expected[name])) for name in self.best(call, expected))

    def picture(self, call: Call, expected: Any) -> Explanation:
        options, utility = call.args
        charts = [f"The utility of an outcome x is {utility.body}."]
        for name, distribution in options.items():
            bars = inputs.distributions(inputs.integers()).picture(distribution).drawing
            charts.append(f"{name!r} has an expected utility of {show(expected[name])}\n{bars}")
        return Explanation("\n\n".join(charts))
