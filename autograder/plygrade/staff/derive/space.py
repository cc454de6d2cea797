"""All the calls that a function's tests may make, as code and as samples."""

from __future__ import annotations

import ast
import copy
import math
import re
from collections import deque
from functools import cached_property, reduce
from inspect import Parameter
from random import Random
from typing import Any, cast

from plygrade import suite
from plygrade.model.call import Call
from plygrade.staff.derive import assumptions, graphs, outline, pairs, shapes
from plygrade.staff.derive.domain import Domain, Domains, narrow
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.graphs import Traits
from plygrade.staff.derive.input_code import CannotGenerate, InputCode, Sizes, prepare_repair
from plygrade.staff.derive.layout import literal
from plygrade.staff.derive.usage import counts_with

_NUMBERS = (9999, 500, 100, 50, 25, 20, 15, 12, 10, 7, 5, 3)
_WIDER = {100: 300, 500: 1200}  # 1,559 factorial has more digits than Python will print
_LENGTHS = (10, 8, 7, 6, 5, 4, 3)
_SAYS_LARGE = r"\bhuge\b|(very|arbitrarily|be|for|how|however) (large|big)\b|any size|float"
_SHAPING = r'\.map\((" ?"\.join|lambda m: .*sorted|lambda parts)'
_SETTINGS = r"_.*|eps\w*|tol\w*|precision|max_it\w*|iterations|memo|cache|seen|visited|acc\w*|seed"


def _array(values: Any) -> Any:
    import numpy

    return numpy.array(values)


TOOLS = {"reduce": reduce, "prod": math.prod, "gcd": math.gcd}  # for judges
SUITE_NAMES = {name: getattr(suite, name) for name in suite.__all__}
SUITE_NAMES |= {"deque": deque, "array": _array, "inf": math.inf, **TOOLS}


class Space:
    def __init__(self, function: Function, assume: bool = True, traits: Traits = ()) -> None:
        """Without `assume`, only annotations and asserts count. `traits` narrow the inputs."""
        self.traits = traits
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
        for domain in self.domains.values():
            prepare_repair(domain, traits)
        pairs.recognise(function, self.domains)
        if "plain" not in traits:
            graphs.recognise(function, self.domains, traits)
            assumptions.recognise_form(function, self.domains)
        for each in assumptions.stated(function, self.domains) if assume else ():
            self.assume(each)
        self.drawn: list[Call] = []  # by the last sample, before the conditions were applied
        self.codes: dict[str, str] = {}  # each parameter's input
        self.sizes = _first_sizes(function, self.domains)

    def require(self, condition: str) -> None:
        self.conditions.append(condition)
        test = ast.parse(condition, mode="eval").body
        if outline.names_in(test) & set(self.domains) and not narrow(
            self.domains, test, self.function.names
        ):
            self.filters.append(condition)

    def accepts(self, call: Call) -> bool:
        return all(self.function.holds(each, call) for each in self.conditions)

    def allows(self, condition: str) -> bool:
        examples = self.function.examples
        return condition not in (*self.conditions, *self.assumed) and all(
            self.function.holds(condition, e) for e in examples
        )

    def assume(self, condition: str) -> None:
        if self.allows(condition) and not self._is_known(condition):
            self.require(condition)
            for name in outline.names_in(ast.parse(condition)) & set(self.domains):
                may_be_none = any(each.kind == "None" for each in self.domains[name].others)
                if may_be_none and "None" not in condition and condition not in self.filters:
                    self.conditions[-1] = f"{name} is None or {self.conditions[-1]}"
            weaker = condition.replace("> 0", ">= 0")
            self.assumed = [*(each for each in self.assumed if each != weaker), condition]

    def _is_known(self, condition: str) -> bool:
        """Whether it only repeats a lower limit."""
        found = re.fullmatch(r"(len\()?(\w+)\)? (>=?) (-?\d+)", condition)
        if not found or not (domain := self.domains.get(found[2])):
            return False
        low = (domain.length if found[1] else domain.numbers).low
        return low is not None and (
            low >= int(found[4]) if found[3] == ">=" else low > int(found[4])
        )

    def shrink(self, numbers_only: bool = False) -> bool:
        number = next((each for each in _NUMBERS if each < self.sizes.number), self.sizes.number)
        length = next((each for each in _LENGTHS if each < self.sizes.length), self.sizes.length)
        before, code = self.sizes, self.inputs()
        self.sizes = Sizes(number, before.length if numbers_only else length)
        return self.inputs() != code or (self.sizes != before and self.shrink(numbers_only))

    def widened(self) -> Space | None:
        """With larger values, as far as a slow but correct solution can still follow."""
        function, sizes = self.function, self.sizes
        if any(each.is_graph for each in self.domains.values()):
            wide = Space(function, traits=(*self.traits, "large"))
            for condition in self.assumed:
                wide.assume(condition)
            wide.sizes = sizes
        else:
            wide = copy.copy(self)
            wide.filters = list(self.filters)
            number = _WIDER.get(sizes.number, sizes.number)
            is_quick = number > sizes.number or sizes.number > max(_WIDER)
            if is_quick and not self.filters:  # a filter, such as a test for a prime, may be slow
                number = max(number, _promised_size(function, self.domains))
            length = sizes.length + 4 * (sizes.length == _LENGTHS[0])
            wide.sizes = Sizes(number, length, 10 * sizes.item, is_wide=True)
        return wide if wide.inputs() != self.inputs() else None

    def editable(self) -> list[str]:
        """The parameters that have no special form, which an edit could spoil."""
        mapped = (name for name, code in self.codes.items() if re.search(_SHAPING, code))
        fixed = {*mapped, *(name for name, each in self.domains.items() if each.source)}
        asserted = outline.names_in(*filter(_calls_a_helper, self.function.preconditions))
        fixed -= {name for name in asserted & fixed if "same_form" in self.codes[name]}
        fixed = fixed | outline.names_in(*(ast.parse(self.codes[name]) for name in fixed))
        return [name for name in self.domains if name not in fixed]

    def inputs(self) -> str:
        """One input, whose values are the generated arguments."""
        codes = self.codes = {}
        for name, domain in self.domains.items():
            try:
                code = InputCode(self.function, domain, self.domains, self.sizes).parameter()
            except CannotGenerate as error:
                raise CannotGenerate(f"`{name}` ({error})") from None
            needed = ", ".join(
                each for each in self.domains if each in outline.free_names(code) - {"inputs"}
            )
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
        in_order = sorted(self.filters, key=self.conditions.index)  # one may guard the next
        test = " and ".join(f"({each})" for each in in_order)
        return f"lambda {', '.join([*self.domains, *defaults])}: {test}"

    def can_filter(self) -> bool:
        """Whether `where` has an answer for every call that was drawn. If not, a suite crashes."""
        try:
            where = eval(self.where() or "lambda *_: True", {**self.function.names, **TOOLS})
            for values in map(self.function.arguments, self.drawn):
                where(*map(values.get, self.domains))
        except Exception:
            return False
        return True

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

    @cached_property
    def _make(self) -> Any:
        call = f'_Call("{self.function.name}", {self.call_arguments()})'
        return eval(f"lambda {', '.join(self.domains)}: {call}", {"_Call": Call})

    def call_with(self, values: dict[str, Any]) -> Call:
        return cast(Call, self._make(*map(values.get, self.domains)))

    def sample(self, number: int, small: int | None = None) -> list[Call]:
        """Calls that meet every condition. There may be far fewer than `number`."""
        kind = eval(self.inputs(), dict(SUITE_NAMES))
        kind = suite.inputs.tuples(kind) if len(self.domains) == 1 else kind
        calls = self.drawn = [self._make(*each) for each in kind.sample(Random(0), number, small)]
        for condition in self.conditions:
            kept = [call for call in calls if self.function.holds(condition, call)]
            if len(kept) < len(calls) and condition not in self.filters:
                self.filters.append(condition)
            calls = kept
        return calls


def _calls_a_helper(condition: ast.expr) -> bool:
    """Then it is taken to check the whole form of its argument."""
    return bool(re.search(r"\b(_\w+|fullmatch)\(", ast.unparse(condition)))


def _promised_size(function: Function, domains: Domains) -> int:
    """How large a number may be, if an assert or the docstring tells students so."""
    if any(counts_with(function, name) for name in domains):
        return 0
    if highs := [each.numbers.high for each in domains.values() if each.numbers.high]:
        return int(max(highs))
    return 10**20 * function.says(_SAYS_LARGE)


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
    code = function.text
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
