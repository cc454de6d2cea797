"""All the calls that a function's tests may make, as code and as samples."""

from __future__ import annotations

import ast
import math
import re
from collections import deque
from inspect import Parameter
from random import Random
from typing import Any

from plygrade import suite
from plygrade.model.call import Call
from plygrade.staff.derive import assumptions, graphs, outline, pairs, shapes
from plygrade.staff.derive.domain import Domain, Domains, narrow
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.input_code import CannotGenerate, InputCode, Sizes
from plygrade.staff.derive.layout import literal
from plygrade.staff.derive.usage import counts_with

_NUMBERS = (9999, 500, 100, 50, 25, 20, 15, 12, 10, 7, 5, 3)
_LENGTHS = (10, 8, 7, 6, 5, 4, 3)
_SETTINGS = r"_.*|eps\w*|tol\w*|precision|max_it\w*|iterations|memo|cache|seen|visited|acc\w*|seed"


def _array(values: Any) -> Any:
    import numpy

    return numpy.array(values)


SUITE_NAMES = {name: getattr(suite, name) for name in suite.__all__}
SUITE_NAMES |= {"deque": deque, "array": _array, "inf": math.inf}


class Space:
    def __init__(self, function: Function, assume: bool = True) -> None:
        """Without `assume`, only the annotations and the asserts count."""
        self.function = function
        self.domains: Domains = {
            each.name: _domain(function, each)
            for each in function.signature.parameters.values()
            if _is_generated(function, each)
        }
        self.conditions: list[str] = []  # all that must hold
        self.assumed: list[str] = []  # those that no assert states
        self.filters: list[str] = []  # those that the inputs do not keep by themselves
        for condition in function.preconditions:
            self.require(ast.unparse(condition))
        for domain in self.domains.values():
            domain.is_asserted = bool(domain.numbers.lows)
        pairs.recognise(function, self.domains)
        graphs.recognise(function, self.domains)
        assumptions.recognise_form(function, self.domains)
        for each in assumptions.stated(function, self.domains) if assume else ():
            self.assume(each)
        self.drawn = 0  # by the last sample, before the conditions were applied
        self.sizes = _first_sizes(function, self.domains)

    def require(self, condition: str) -> None:
        self.conditions.append(condition)
        test = ast.parse(condition, mode="eval").body
        if outline.names_in(test) & set(self.domains) and not narrow(
            self.domains, test, self.function.names
        ):
            self.filters.append(condition)

    def allows(self, condition: str) -> bool:
        examples = self.function.examples
        return condition not in self.conditions and all(
            self.function.holds(condition, e) for e in examples
        )

    def assume(self, condition: str) -> None:
        if self.allows(condition):
            self.require(condition)
            weaker = condition.replace("> 0", ">= 0")
            self.assumed = [*(each for each in self.assumed if each != weaker), condition]

    def shrink(self, numbers_only: bool = False) -> bool:
        number = next((each for each in _NUMBERS if each < self.sizes.number), self.sizes.number)
        length = next((each for each in _LENGTHS if each < self.sizes.length), self.sizes.length)
        before, code = self.sizes, self.inputs()
        self.sizes = Sizes(number, before.length if numbers_only else length)
        return self.inputs() != code or (self.sizes != before and self.shrink(numbers_only))

    def inputs(self) -> str:
        """One input, whose values are the generated arguments."""
        codes = {}
        for name, domain in self.domains.items():
            try:
                code = InputCode(self.function, domain, self.domains, self.sizes).parameter()
            except CannotGenerate as error:
                raise CannotGenerate(f"`{name}` ({error})") from None
            needed = ", ".join(each for each in self.domains if each in _free_names(code))
            codes[name] = f"lambda {needed}: {code}" if needed else code
        if len(codes) == 1:
            return next(iter(codes.values()))
        return f"inputs.arguments({', '.join(f'{name}={code}' for name, code in codes.items())})"

    def where(self) -> str:
        if not self.filters:
            return ""
        used = outline.names_in(*map(ast.parse, self.filters)) - set(self.domains)
        parameters = self.function.signature.parameters.values()
        defaults = [
            f"{each.name}={literal(each.default)}" for each in parameters if each.name in used
        ]
        test = " and ".join(f"({each})" for each in self.filters)
        return f"lambda {', '.join([*self.domains, *defaults])}: {test}"

    def call_arguments(self) -> str:
        """What follows the function's name in `Call(...)`."""
        placed, named, has_gap = [], [], False
        for name, parameter in self.function.signature.parameters.items():
            if name not in self.domains:
                has_gap = True
            elif parameter.kind is Parameter.VAR_POSITIONAL:
                placed.append(f"*{name}")
            elif has_gap or parameter.kind is Parameter.KEYWORD_ONLY:
                named.append(f'"{name}": {name}')
            else:
                placed.append(name)
        return ", ".join(placed + [f"kwargs={{{', '.join(named)}}}"] * bool(named))

    def sample(self, number: int, seed: int = 0) -> list[Call]:
        """Calls that meet every condition. There may be far fewer than `number`."""
        kind = eval(self.inputs(), dict(SUITE_NAMES))
        kind = suite.inputs.tuples(kind) if len(self.domains) == 1 else kind
        call = f'_Call("{self.function.name}", {self.call_arguments()})'
        make = eval(f"lambda {', '.join(self.domains)}: {call}", {"_Call": Call})
        calls = [make(*values) for values in kind.sample(Random(seed), number)]
        self.drawn = len(calls)
        for condition in self.conditions:
            kept = [call for call in calls if self.function.holds(condition, call)]
            if len(kept) < len(calls) and condition not in self.filters:
                self.filters.append(condition)
            calls = kept
        return calls


def _free_names(code: str) -> set[str]:
    tree = ast.parse(code)
    own = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    loops = (node.target for node in ast.walk(tree) if isinstance(node, ast.comprehension))
    return outline.names_in(tree) - own - outline.names_in(*loops) - {"inputs"}


def _is_generated(function: Function, parameter: Parameter) -> bool:
    """An optional parameter may be the solution's own business, such as a table of results."""
    if parameter.kind is Parameter.VAR_KEYWORD:
        return False
    if parameter.default is Parameter.empty:
        return True
    if re.fullmatch(_SETTINGS, parameter.name):
        return False
    is_named = len(parameter.name) > 1 and function.says(rf"\b{parameter.name}\b")
    is_explained = is_named or function.example_values(parameter.name)
    is_option = parameter.kind is Parameter.KEYWORD_ONLY or type(parameter.default) is bool
    is_recursive = any(function.name == getattr(node, "id", "") for node in function.nodes)
    shape = _domain(function, parameter).shape
    return bool(is_explained or is_option or not is_recursive) and not shape.has("unknown")


def _domain(function: Function, parameter: Parameter) -> Domain:
    shape = shapes.annotated(parameter.annotation, function.names)
    values = [each for each in function.example_values(parameter.name) if each is not None]
    if parameter.default not in (Parameter.empty, None):
        values.append(parameter.default)
    if parameter.kind is Parameter.VAR_POSITIONAL:
        shape, values = shapes.Shape("list", (shape,)), [list(each) for each in values]
    if parameter.annotation is Parameter.empty and not values:
        shape = shapes.Shape("unknown", label="it has no annotation and no example")
    seen = shapes.observed(values)
    options = shape.parts if shape.kind == "union" else (shape,)
    options = tuple(shapes.filled(each, seen) for each in options)
    first, *others = sorted(options, key=lambda each: each.kind == "None")
    return Domain(parameter.name, first, others)


def _first_sizes(function: Function, domains: Domains) -> Sizes:
    """Small enough for a plain recursion or a search of every possibility."""
    collections = sum(each.shape.has_length for each in domains.values())
    code = "\n".join(map(ast.unparse, function.code))
    has_table = function.uses("cache", "lru_cache", "memo") or re.search(
        r"(\w+)(\[.*\]) [+|]?= .*\b\1\[|(\w+)\.append\(.*\b\3\[", code
    )
    length = 7 if collections > 1 and (has_table or function.says("edit|subsequence")) else 10
    constants = [abs(each) for each in function.constants(int) if abs(each) <= 10**6]
    is_count = any(counts_with(function, name) for name in domains)
    if collections:
        cycle = max((c for c in constants if c <= 30 and function.uses("Mod")), default=0)
        return Sizes(max(15, 2 * cycle), length)
    if has_table:
        return Sizes(20 if len(domains) == 1 else 10, length)
    has_digits = re.search(r"(//|%)=? 10\b|\bstr\(|divmod|>>|\bbin\(", code)
    if not is_count and ((has_digits and len(domains) == 1) or max(constants, default=0) >= 100):
        return Sizes(max(9999, 2 * max(constants, default=0)), length)
    return Sizes(500 if len(domains) == 1 else 100, length)
