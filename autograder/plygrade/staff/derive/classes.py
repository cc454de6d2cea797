"""From one class to its tests: sequences of calls of its methods."""

from __future__ import annotations

import ast
import builtins
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from plygrade.model.call import Call
from plygrade.model.steps import Steps
from plygrade.staff.derive import outline
from plygrade.staff.derive.class_examples import example_steps
from plygrade.staff.derive.freedom import freedom_of
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.input_code import CannotGenerate, InputCode, Sizes
from plygrade.staff.derive.layout import laid_out, literal
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import TOO_SLOW, Solution, TooSlow
from plygrade.staff.derive.space import SUITE_NAMES, Space
from plygrade.worker.plain import from_json, opaque_parts, to_json
from plygrade.worker.special_methods import SPECIAL_METHODS

_SIZES = Sizes(number=5, length=4)  # few values, so that calls meet the same key again
_AT_LEAST_ONE = r"capacity|\w*size|n|k|limit|rows|cols|columns|width|height|window"
_SEQUENCES, _STEPS = 60, 20_000


@dataclass
class ClassStudy:
    node: ast.ClassDef
    tree: ast.Module
    solution: Solution

    def plan(self) -> Plan:
        plan = self.result = Plan(self.node.name, summary="sequences of method calls")
        self.kind = self.solution.names[self.node.name]
        try:
            self.make = self._constructor()
        except CannotGenerate as error:
            return Plan(plan.id, obstacle=f"plygrade cannot generate {error} for its constructor.")
        calls = dict(self._methods())
        raised, returned = self._tried(calls) if calls else ({}, {})
        view = self._view() if any(self.node.name in each for each in returned.values()) else []
        for name in list(calls):
            foreign = returned.get(name, set()) - ({self.node.name} if view else set())
            if foreign or TOO_SLOW in raised.get(name, ()):
                plan.decide(
                    f"{name}() is not tested: it is too slow, or its answer is not plain data."
                )
                del calls[name]
        if not calls or raised.get(self.node.name):
            cause = (
                "Its constructor fails on generated arguments"
                if calls
                else "No method can be tested"
            )
            return Plan(plan.id, obstacle=f"{cause}.")
        options = [f"view={literal(tuple(view))}"] * bool(view) + self._skip(raised, calls)
        steps = f"inputs.steps({', '.join([self.make, *calls.values(), *options])})"
        examples = [
            f"Steps({', '.join([*each, *options])})" for each in example_steps(self.node, calls)
        ]
        parts = [literal(plan.id), '"Any calls"', steps]
        parts += [f"examples=[{', '.join(examples)}]"] * bool(examples)
        plan.public.append(laid_out(f"family({', '.join(parts)}, public=8, hidden=80)"))
        plan.decide(
            "Each method must do exactly what the reference's does. A class is not checked for "
            "ties or mutants here: read its family, and run `plygrade verify --mutate`."
        )
        return plan

    def _function(self, node: ast.FunctionDef, member: Any) -> Function:
        signature = inspect.signature(member)
        if next(iter(signature.parameters), "") == "self":
            signature = signature.replace(parameters=[*signature.parameters.values()][1:])
        context = ast.get_docstring(self.node) or ""
        return Function(node, self.tree, signature, self.solution.names, context=context)

    def _constructor(self) -> str:
        empty = ast.parse("def __init__(): pass").body[0]
        node = next((m for m in outline.methods(self.node) if m.name == "__init__"), empty)
        assert isinstance(node, ast.FunctionDef)
        return self._call(self.node.name, self._function(node, self.kind))

    def _methods(self) -> Iterator[tuple[str, str]]:
        for node in outline.methods(self.node):
            name, member = node.name, getattr(self.kind, node.name)
            if name.startswith("__") and name not in SPECIAL_METHODS:
                continue
            if name in ("__repr__", "__str__") and not ast.get_docstring(node):
                self.result.decide(f"{name}() is not tested, as no docstring says what it gives.")
            elif not callable(member):
                yield name, f"Call({literal(name)})"
            else:
                try:
                    yield name, self._call(name, self._function(node, member))
                except CannotGenerate as error:
                    self.result.decide(f"{name}() is not tested: plygrade cannot generate {error}.")

    def _call(self, name: str, function: Function) -> str:
        space, is_constructor = Space(function), name == self.node.name
        placed = [literal(name)]
        named: list[str] = []
        for parameter, domain in space.domains.items():
            if (
                is_constructor
                and domain.shape.kind == "int"
                and re.fullmatch(_AT_LEAST_ONE, parameter)
            ):
                domain.numbers.lows.append(1)
            for ends in (domain.numbers, domain.length):  # `skip` leaves out what breaks the others
                ends.lows[:] = [each for each in ends.lows if not isinstance(each, str)]
                ends.highs[:] = [each for each in ends.highs if not isinstance(each, str)]
            is_own = domain.shape.label in (self.node.name, "Self") or (
                parameter == "other" and name.startswith("__")
            )
            if is_own and not is_constructor:
                code = self.make
            else:
                try:
                    code = InputCode(function, domain, {parameter: domain}, _SIZES).of_method()
                except CannotGenerate as error:
                    raise CannotGenerate(f"`{parameter}` ({error})") from None
            is_named = f'"{parameter}": ' in space.call_arguments()
            (named if is_named else placed).append(f'"{parameter}": {code}' if is_named else code)
        placed += [f"kwargs={{{', '.join(named)}}}"] * bool(named)
        function.context = ""
        is_list = function.returns.kind in ("list", "iterator")
        placed += ["judge=judges.any_order()"] * (is_list and freedom_of(function).is_unordered)
        placed += ["tolerance=1e-6"] * function.returns.has("float")
        return f"Call({', '.join(placed)})"

    def _tried(self, calls: dict[str, str]) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
        """By method: what it raises, and the classes of objects in its answers."""
        raised: dict[str, set[str]] = {}
        returned: dict[str, set[str]] = {}
        kind = eval(f"inputs.steps({self.make}, {', '.join(calls.values())})", dict(SUITE_NAMES))
        rng = Random(0)
        for number in range(_SEQUENCES):
            steps: Steps = kind.draw(rng, number / _SEQUENCES)
            target = None
            for call in steps.calls:
                try:
                    with self.solution.limited(_STEPS):
                        value = self._performed(call, target)
                    if target is None:
                        target = value
                    else:
                        parts = opaque_parts(from_json(to_json(value)))
                        returned.setdefault(call.function, set()).update(p.type_name for p in parts)
                except (Exception, TooSlow) as error:
                    is_slow = isinstance(error, (TooSlow, RecursionError))
                    raised.setdefault(call.function, set()).add(
                        TOO_SLOW if is_slow else type(error).__name__
                    )
                    if target is None:
                        break
        return raised, returned

    def _performed(self, call: Call, target: Any) -> Any:
        args = [self._performed(a, None) if isinstance(a, Call) else a for a in call.args]
        if target is None:
            return self.kind(*args, **call.kwargs)
        value = getattr(target, call.function)
        value = value(*args, **call.kwargs) if callable(value) else value
        return list(zip(range(1000), value, strict=False)) if isinstance(value, Iterator) else value

    def _view(self) -> list[str]:
        """The members by which two objects are compared."""
        shown = [
            m.name
            for m in outline.methods(self.node)
            if m.name in ("__repr__", "__str__") and ast.get_docstring(m)
        ]
        code = ast.unparse(self.node)
        fields = inspect.signature(self.kind).parameters
        is_record = bool(getattr(self.kind, "__annotations__", ""))
        kept = [name for name in fields if is_record or re.search(rf"\bself\.{name}\b", code)]
        if kept and not shown:
            self.result.rules.append(
                f"Objects are compared by {', '.join(f'`.{n}`' for n in kept)}."
            )
        return shown[:1] or kept

    def _skip(self, raised: dict[str, set[str]], calls: dict[str, str]) -> list[str]:
        """A call that breaks a precondition, or raises what no docstring names, is left out."""
        skipped = (
            {"AssertionError"}
            if any(isinstance(n, ast.Assert) for n in ast.walk(self.node))
            else set()
        )
        for method in (each for each in outline.methods(self.node) if each.name in calls):
            words = f"{ast.get_docstring(self.node)} {ast.get_docstring(method)}"
            for error in sorted(raised.get(method.name, set()) - {"AssertionError"}):
                if error not in words:
                    skipped.add(error)
                    self.result.decide(
                        f"{method.name}() can raise {error}, which its docstring does not name, so "
                        f"no test has a call that raises {error}."
                    )
        names = [each if hasattr(builtins, each) else literal(each) for each in sorted(skipped)]
        return (
            [f"skip={names[0] if len(names) == 1 else '(' + ', '.join(names) + ')'}"]
            if names
            else []
        )
