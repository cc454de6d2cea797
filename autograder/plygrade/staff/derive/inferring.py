"""A judge for a problem that is not a well-known one, from what its docstring says of the answer.

A fact is used only if the docstring has its words and it is true of every answer of the reference.
Such a judge may ask too little, so the instructor is told what it checks.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator
from itertools import permutations
from string import Formatter
from typing import Any

from plygrade.model.values import same
from plygrade.staff.derive.checks import NO_ANSWERS, WrittenJudge, definition
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.facts import FACTS, MEASURES, SIZES, Fact
from plygrade.staff.derive.layout import literal
from plygrade.staff.derive.outline import names_in
from plygrade.staff.derive.space import TOOLS, Space
from plygrade.staff.derive.ties import Tie
from plygrade.staff.derive.wording import ANY_ORDER, BEST, KEEPS_FRONT

_OPERAND = r"\(*-?\w+(?:\([\w, ]*\)|\[\w+\])?\)*"
_SUM = rf"{_OPERAND}(?: ?(?:\*\*|[-+*%^]) ?{_OPERAND})*"
_RELATION = rf"({_SUM}(?: ?(?:[=<>!]?=|[<>≡]) ?{_SUM})+)(?: \(?mod(?:ulo)? (\w+))?"
_FAILED = object()


class Inference:
    def __init__(self, space: Space, trials: list[Trial], ties: list[Tie]) -> None:
        self.function, self.names = space.function, list(space.function.signature.parameters)
        self.ties = [tie for tie in ties if tie.other is not None]
        values = [result.value for _, result in trials]
        mentioned = (each for each in NO_ANSWERS if each in values and self._mentions(each))
        self.nothing = next(mentioned, None)
        self.cases = [(r.value, c.args) for c, r in trials if r.value not in (None, self.nothing)]
        self.locals = {"steps": "steps = list(zip(answer, answer[1:]))"}
        for graph in (each for each in space.domains.values() if each.is_graph):
            self.locals |= {"nodes": f"nodes = {graph.nodes}", "links": graph.links}
        self.place = _place_of_collection([answer for answer, _ in self.cases])

    def _mentions(self, value: Any) -> bool:
        words = "empty" if value in ("", [], ()) else "$^"
        return value is None or self.function.says(f"{re.escape(literal(value))}|{words}")

    def judge(self) -> tuple[WrittenJudge, int]:
        """The judge, and the number of things that it checks besides the answer's size."""
        sizes, facts = self._holding(SIZES), self._holding(FACTS) | dict(self._formulas())
        measure, what = self._measure(" ".join(facts))
        tests = [*sizes, *facts] or [f"isinstance(answer, {type(self.cases[0][0]).__name__})"]
        words = [*dict.fromkeys([*sizes.values(), *facts.values()])]
        words += [f"has the {what}"] * bool(measure)
        described = "an answer that " + (
            " and ".join(", ".join(words).rsplit(", ", 1)) or "has the right type"
        )
        name = self.function.name
        parts, code = [f"{name}_accepts", literal(described)], self._code("accepts", tests)
        if measure:
            parts, code = (
                [*parts, f"{name}_measure"],
                f"{code}\n\n{self._code('measure', [measure])}",
            )
        parts += [f"no_answer={literal(self.nothing)}"] * (self.nothing is not None)
        nothing = [self.nothing] * self._mentions(self.nothing)
        written = WrittenJudge(f"judges.satisfies({', '.join(parts)})", code, described, nothing)
        return written, len(facts) + bool(measure)

    def _code(self, role: str, tests: list[str]) -> str:
        used = names_in(*map(ast.parse, tests))
        lines = [code for name, code in self.locals.items() if name in used]
        if self.place is not None:
            lines.insert(0, "number, answer = answer" if self.place else "answer, number = answer")
        return definition(f"{self.function.name}_{role}", self.names, tests, lines)

    def _compiled(self, test: str) -> Callable[..., Any]:
        names = dict(TOOLS)
        exec(self._code("test", [test]), names)

        def value(answer: Any, args: tuple[Any, ...]) -> Any:
            try:
                return names[f"{self.function.name}_test"](answer, *args)  # type: ignore[operator]
            except Exception:
                return _FAILED

        return value

    def _holds(self, test: str) -> bool:
        value = self._compiled(test)
        return all(value(*case) is True for case in self.cases)

    def _tests(self, fact: Fact) -> Iterator[tuple[str, str]]:
        """Each test and its words, for each way to give the roles to the parameters."""
        for test in fact.tests if self.function.says(fact.words) else ():
            count = len({name for _, name, _, _ in Formatter().parse(test) if name})
            for roles in permutations(self.names, count):
                yield test.format(*roles), fact.what.format(*roles, "", "")

    def _holding(self, facts: list[Fact]) -> dict[str, str]:
        found: dict[str, str] = {}
        for fact in facts:
            for test, what in self._tests(fact):
                is_new = what not in found.values()
                found |= {test: what} if is_new and self._holds(test) else {}
        return found

    def _formulas(self) -> Iterator[tuple[str, str]]:
        """Such as `a*x + b*y == g`, where the unknown names are the answer or its items."""
        for text, modulus in re.findall(
            _RELATION, re.sub(r"(\w+) in range\((\w+)\)", r"0 <= \1 < \2", self.function.prose)
        ):
            while text.count("(") != text.count(")") and (text[0] == "(" or text[-1] == ")"):
                text = text[1:] if text.count("(") > text.count(")") else text[:-1]
            code = re.sub(r"(?<![=<>!])=(?!=)|≡", "==", text).replace("^", "**")
            if modulus and code.count("==") == 1:
                code = "({} - ({})) % {} == 0".format(*map(str.strip, code.split("==")), modulus)
            try:
                unknown = sorted(names_in(ast.parse(code)) - {*self.names, *TOOLS, "len", "abs"})
            except SyntaxError:
                continue
            items = permutations([f"answer[{place}]" for place in range(4)], len(unknown))
            for values in [["answer"]] * (len(unknown) == 1) + [*items] if unknown else ():
                test = code
                for name, value in zip(unknown, values, strict=True):
                    test = re.sub(rf"\b{name}\b", value, test)
                if self._holds(test):
                    yield test, f"has {text}" + f" modulo {modulus}" * bool(modulus)
                    break

    def _measure(self, limits: str) -> tuple[str, str]:
        """What a best answer must share with the reference's."""
        if self.place is not None and self.function.says(KEEPS_FRONT):
            is_free = self.function.says(ANY_ORDER)
            return f"number, {'sorted' if is_free else 'list'}(answer[:number])", "right front"
        if not self.function.says(BEST):
            return "", ""
        candidates = [each for fact in MEASURES for each in self._tests(fact)]
        for test, what in candidates:
            if test not in limits and self._is_shared(test):
                return test + ", number" * (self.place is not None), f"best {what}"
        return (
            ("answer[0]", "best value") if self._is_shared("answer[0]") and self.ties else ("", "")
        )

    def _is_shared(self, test: str) -> bool:
        value = self._compiled(test)
        values = [value(*case) for case in self.cases]
        if not all(type(each) in (int, float) for each in values) or len(set(values)) < 2:
            return False
        return all(same(*(value(a, t.call.args) for a in (t.answer, t.other))) for t in self.ties)


def _place_of_collection(answers: list[Any]) -> int | None:
    """In an answer such as (cost, path), where the path is."""
    kinds = {tuple(type(x) in (int, float) for x in a) if type(a) is tuple else () for a in answers}
    return {(True, False): 1, (False, True): 0}.get(kinds.pop()) if len(kinds) == 1 else None  # type: ignore[arg-type]
