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
from plygrade.staff.derive.checks import (
    NO_ANSWERS,
    WrittenJudge,
    can_be_judged,
    definition,
    written_parameters,
)
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.fact import PLACES, RANGES, Fact
from plygrade.staff.derive.facts import (
    COMES_FROM,
    EACH_ONCE,
    FACTS,
    GROUPS,
    IN_ORDER,
    PART_OF,
    SIZES,
)
from plygrade.staff.derive.freedom import freedom_of
from plygrade.staff.derive.graph_facts import GRAPH_FACTS, PARTS
from plygrade.staff.derive.layout import literal
from plygrade.staff.derive.measures import MEASURES
from plygrade.staff.derive.outline import free_names, names_in
from plygrade.staff.derive.space import TOOLS, Space
from plygrade.staff.derive.ties import Tie
from plygrade.staff.derive.wording import BEST, KEEPS_FRONT

_OPERAND = r"\(*-?\w+(?:\([\w, ]*\)|\[\w+\])?\)*"
_SUM = rf"{_OPERAND}(?: ?(?:\*\*|[-+*%^]) ?{_OPERAND})*"
_RELATION = rf"({_SUM}(?: ?(?:[=<>!]?=|[<>≡]) ?{_SUM})+)(?: \(?mod(?:ulo)? (\w+))?"
_NO_ANSWER = r"(None|-1) (if|when|for) [^.;]*"
_FAILED = object()
_MISMATCHED = 100
_Case = tuple[Any, tuple[Any, ...]]  # an answer and the arguments
_OWN_NAMES = {"chosen", "part", "steps", "links", "nodes", "number", "moves"}


def inferred_judge(space: Space, trials: list[Trial], ties: list[Tie]) -> WrittenJudge | None:
    has_answers = any(result.value not in NO_ANSWERS for _, result in trials)
    return (
        Inference(space, trials, ties).judge()
        if has_answers and can_be_judged(space.function)
        else None
    )


class Inference:
    def __init__(self, space: Space, trials: list[Trial], ties: list[Tie]) -> None:
        self.function, self.names = space.function, list(space.function.signature.parameters)
        self.roles = [f"given_{each}" if each in _OWN_NAMES else each for each in self.names]
        self.words = re.sub(_NO_ANSWER, "", self.function.words)
        self.ties = [tie for tie in ties if tie.other is not None and tie.kind != "doubtful"]
        values = [result.value for _, result in trials]
        mentioned = (each for each in NO_ANSWERS if each in values and self._mentions(each))
        self.nothing = next(mentioned, None)
        self.cases = [
            (r.value, self.function.values(c))
            for c, r in trials
            if r.value not in (None, self.nothing)
        ]
        self.mismatches = list(_mismatches(self.cases))
        self.first_lines = list(_unpacking([answer for answer, _ in self.cases]))
        self.has_number = "number" in "".join(self.first_lines)
        self.locals = {"steps": "steps = list(zip(answer, answer[1:]))"}
        for graph in (each for each in space.domains.values() if each.is_graph):
            self.locals |= {"nodes": f"nodes = {graph.nodes}", "links": graph.links, "part": PARTS}
        if chosen := next(self._views(), ""):
            self.locals["chosen"] = f"chosen = {chosen}"

    def _mentions(self, value: Any) -> bool:
        words = "empty" if value in ("", [], ()) else "$^"
        return value is None or self.function.says(f"{re.escape(literal(value))}|{words}")

    def _views(self) -> Iterator[str]:
        is_pair = all(type(answer) is tuple for answer, _ in self.cases) and not self.has_number
        for view in [RANGES] * is_pair + PLACES:
            for code, _ in self._tests(view):
                values = self._values(code)
                yield from [code] * (_FAILED not in values and any(values))

    def judge(self) -> WrittenJudge:
        sizes, freedom = self._holding(SIZES), freedom_of(self.function)
        rearranges = EACH_ONCE in sizes.values()
        facts = self._holding(FACTS + GRAPH_FACTS + GROUPS * rearranges) | dict(self._formulas())
        if freedom.is_unordered and not freedom.states_order:
            facts = {test: what for test, what in facts.items() if what != IN_ORDER}
        for habit in self._habits([*sizes, *facts]):
            sizes.pop(habit, None)
            facts.pop(habit, None)
        has_places = "chosen" in self.locals
        taken = {each.format(name) for each in (COMES_FROM, PART_OF) for name in self.roles}
        selects = (has_places or not taken.isdisjoint(facts.values())) and not rearranges
        measure, what = self._measure(" ".join(facts), selects)
        example = self.cases[0][0]
        kind = "(list, tuple)" if isinstance(example, (list, tuple)) else type(example).__name__
        tests = [*sizes, *facts] or [f"isinstance(answer, {kind})"]
        tests += ["answer != -1"] * (self.nothing == -1 and not facts)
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
        return WrittenJudge(
            f"judges.satisfies({', '.join(parts)})",
            code,
            described,
            [self.nothing] * self._mentions(self.nothing),
            is_partial=True,
            facts=len(facts) + bool(measure),
            has_measure=bool(measure),
            selects=selects,
            has_places=has_places,
            is_flat=all(_is_flat(answer, args) for answer, args in self.cases),
        )

    def _habits(self, tests: list[str]) -> set[str]:
        """What is true of the reference's answers only. Another right answer lacks just that."""
        compiled = {test: self._compiled(test) for test in tests}
        hits = (tie for tie in self.ties if tie.kind == "second hit" and tie.other != self.nothing)
        others = ((tie.other, self.function.values(tie.call)) for tie in hits)
        broken = (
            [t for t, holds in compiled.items() if holds(*case) is not True] for case in others
        )
        return {each[0] for each in broken if len(each) == 1 < len(tests)}

    def _code(self, role: str, tests: list[str]) -> str:
        if "chosen" not in self.locals:
            tests = [re.sub(r"\bchosen\b", "answer", each) for each in tests]
        used = free_names(" and ".join(f"({each})" for each in tests))
        used |= {"nodes"} if "part" in used else set()
        lines = [code for name, code in self.locals.items() if name in used]
        kept = [
            f"given_{each} = {each}" for each in self.names if f"given_{each}" in f"{tests}{lines}"
        ]
        name, lines = f"{self.function.name}_{role}", kept + self.first_lines + lines
        parameters = self.names if role == "test" else written_parameters(self.function)
        return definition(name, parameters, list(dict.fromkeys(tests)), lines)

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
        """It is true of every answer, and not because it is true of anything."""
        value = self._compiled(test)
        if not all(value(*case) is True for case in self.cases):
            return False
        return any(value(*case) is False for case in self.mismatches)

    def _tests(self, fact: Fact) -> Iterator[tuple[str, str]]:
        """Each test and its words, for each way to give the roles to the parameters."""
        for test in fact.tests if re.search(fact.words, self.words, re.I) else ():
            count = len({name for _, name, _, _ in Formatter().parse(test) if name})
            for roles in permutations(self.roles, count):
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

    def _measure(self, limits: str, selects: bool) -> tuple[str, str]:
        """What a best answer must share with the reference's."""
        if self.has_number and self.function.says(KEEPS_FRONT):
            kind = "sorted" if freedom_of(self.function).frees_order else "list"
            return f"number, {kind}(answer[:number])", "right front"
        if not self.function.says(BEST):
            return "", ""
        has_keys = all(isinstance(answer, dict) for answer, _ in self.cases)
        for test, what in (each for fact in MEASURES for each in self._tests(fact)):
            is_meant = selects or not re.search(r"chosen|\[i\] for", test)
            if test == "len(chosen)":  # the keys of a dict seldom count anything
                is_meant = not has_keys or "chosen" in self.locals or self.function.says("match")
            if is_meant and test not in limits and self._is_shared(test):
                return test + ", number" * self.has_number, f"best {what}"
        if self.has_number and self._is_shared("number"):
            return "number", "best value"
        return "", ""

    def _values(self, test: str) -> list[Any]:
        value = self._compiled(test)
        return [_FAILED] if value(*self.cases[-1]) is _FAILED else [value(*c) for c in self.cases]

    def _is_shared(self, test: str) -> bool:
        values, value = self._values(test), self._compiled(test)
        if not all(type(each) in (int, float) for each in values) or len(set(values)) < 2:
            return False
        pairs = (
            [value(each, self.function.values(tie.call)) for each in (tie.answer, tie.other)]
            for tie in self.ties
        )
        return all(same(*pair) for pair in pairs)


def _mismatches(cases: list[_Case]) -> Iterator[_Case]:
    """Arguments with answers that are probably wrong for them."""
    some = cases[:: 1 + len(cases) // _MISMATCHED]
    for (answer, args), (other, _) in zip(some, some[-1:] + some, strict=False):
        yield from ((each, args) for each in (other, *_spoiled(answer), *args))


def _spoiled(answer: Any) -> Iterator[Any]:
    if type(answer) is int:
        yield from (answer + 1, -answer - 1)
    if type(answer) in (list, tuple, str):
        yield from (answer[::-1], answer[1:], answer[:1] + answer, answer[1:] + answer[:1])
    if isinstance(answer, (list, tuple)) and answer:
        for place in (0, len(answer) - 1):
            item = answer[place]
            for new in _spoiled(item):
                yield type(answer)([*answer[:place], new, *answer[place + 1 :]])
    elif isinstance(answer, dict) and answer:
        yield from (dict.fromkeys(answer, value) for value in answer.values())
    elif isinstance(answer, set):
        yield set(list(answer)[1:])


def _unpacking(answers: list[Any]) -> Iterator[str]:
    """Lines that turn an answer such as (cost, path) or "RRD" into a list of places."""
    kinds = {tuple(type(x) in (int, float) for x in a) if type(a) is tuple else () for a in answers}
    if kinds == {(True, False)}:
        yield "number, answer = answer"
    elif kinds == {(False, True)}:
        yield "answer, number = answer"
    elif all(type(each) is str for each in answers):
        for down, up, right, left in ("DURL", "SNEW"):
            if {down, right} <= set("".join(answers)) <= {down, up, right, left}:
                ways = (f'm.count("{a}") - m.count("{b}")' for a, b in ((down, up), (right, left)))
                yield "moves = [answer[:i] for i in range(len(answer) + 1)]"
                yield f"answer = [({', '.join(ways)}) for m in moves]"


def _is_flat(answer: Any, args: tuple[Any, ...]) -> bool:
    if isinstance(answer, str):
        return answer.lower() in repr(args).lower()
    return all(type(x) in (int, float) for x in (answer if type(answer) is tuple else [answer]))
