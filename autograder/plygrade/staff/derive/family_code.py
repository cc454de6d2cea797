"""The `family(...)` declaration for a function."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from plygrade.authoring.forms import Stream
from plygrade.authoring.formula import Formula
from plygrade.model.call import Call
from plygrade.staff.derive.layout import laid_out, literal
from plygrade.staff.derive.space import SUITE_NAMES, Space

PUBLIC, _HIDDEN = 8, 150


@dataclass
class FamilyCode:
    space: Space
    options: dict[str, str]
    is_balanced: bool

    def listed(self, title: str, calls: list[Call]) -> str:
        return self._declared(title, [self._examples(calls), *self._options()])

    def rare(self, calls: list[Call]) -> str:
        return self._declared("Rare cases", [self._examples(calls), *self._options(), "weight=0.5"])

    def generated(self, calls: list[Call]) -> str:
        space, names = self.space, ", ".join(self.space.domains)
        parts = [space.inputs()] * bool(names)
        parts += [f"where={space.where()}"] * bool(space.where())
        parts += [self._examples(calls)] * bool(calls)
        parts += [f"public={PUBLIC}", f"hidden={_HIDDEN}"]
        parts += [f"small={_HIDDEN * 2 // 3}"] * (
            [d.shape.kind for d in space.domains.values()] == ["int"]
        )
        if space.call_arguments() == names:
            return self._declared("Examples and generated cases", [*parts, *self._options()])
        case = f"case=lambda {names}: {self._call(space.call_arguments())}"
        return self._declared("Examples and generated cases", [*parts, case])

    def _options(self) -> list[str]:
        return [f"{name}={code}" for name, code in self.options.items()]

    def _call(self, arguments: str) -> str:
        parts = [literal(self.space.function.name), arguments, *self._options()]
        return f"Call({', '.join(filter(None, parts))})"

    def _examples(self, calls: list[Call]) -> str:
        is_plain = self.space.call_arguments() == ", ".join(self.space.domains)

        def written(call: Call) -> str:
            if is_plain and not call.kwargs:
                return f"({''.join(f'{argument_code(each)}, ' for each in call.args)})"
            pairs = (f"{literal(name)}: {argument_code(v)}" for name, v in call.kwargs.items())
            named = [f"kwargs={{{', '.join(pairs)}}}"] * bool(call.kwargs)
            return self._call(", ".join([*map(argument_code, call.args), *named]))

        return f"examples=[{', '.join(dict.fromkeys(map(written, calls)))}]"

    def _declared(self, title: str, parts: list[str]) -> str:
        parts = [literal(self.space.function.name), literal(title), *parts]
        return laid_out(f"family({', '.join(parts + ['balanced=True'] * self.is_balanced)})")


def argument_code(value: Any) -> str:
    if isinstance(value, Formula):
        return f"Formula({literal(value.body)}, {literal(value.parameters)})"
    return f"inputs.Stream({literal(value.items)})" if isinstance(value, Stream) else literal(value)


def can_be_written(call: Call) -> bool:
    """A suite cannot import the solution's own classes and functions."""
    try:
        for value in (*call.args, *call.kwargs.values()):
            eval(argument_code(value), dict(SUITE_NAMES))
    except Exception:
        return False
    return True
