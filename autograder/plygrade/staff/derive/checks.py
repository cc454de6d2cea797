"""Judges for well-known problems with several right answers.

One is used only if the docstring has its words and every answer of the reference passes it.
In each piece of Python, {0}, {1} and {2} stand for parameters.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import permutations
from typing import Any

from plygrade.model.source import source_of
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.facts import subsequence
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.layout import literal


@dataclass(frozen=True)
class Check:
    words: str
    what: str
    tests: tuple[str, ...]
    measure: str = ""  # must be as for the reference's answer
    evidence: str = "True"  # also true of the reference's answers, but not for students to read


@dataclass(frozen=True)
class WrittenJudge:
    code: str
    definitions: str
    what: str
    no_answer: list[Any]  # what the reference gives where there is none, if it ever does
    is_partial: bool = False  # it may check too little
    facts: int = 1  # how many things it checks, besides the answer's size
    has_measure: bool = False
    selects: bool = False  # the answer is some of the items of an argument
    has_places: bool = False  # it gives them by their indices
    is_flat: bool = False  # it is a number, a few numbers or one item of an argument


_INDEX = "type(answer) is int and 0 <= answer < len({0})"
_PAIR = "len(answer) == len(set(answer)) == 2 and min(answer) >= 0"
_PAIR_SUM = "sum({0}[index] for index in answer) == {1}"
_STEPS = "zip(answer, answer[1:])"
_ENDS = "answer[0] == {1} and answer[-1] == {2}"
_PATH = (_ENDS, f"all(b in {{0}}[a] for a, b in {_STEPS})")
_WEIGHTED_PATH = (_ENDS, f"all(b in dict({{0}}[a]) for a, b in {_STEPS})")
_SHORTEST = "(short|cheap|fewest|least|minim|bfs|breadth|dijkstra).*(path|route)|path.*(short|few)"
_ORDER = "topolog|valid order|comes? before|schedule"
_NODES = "sorted(answer) == sorted({0} if isinstance({0}, dict) else range(len({0})))"
_BEFORE = "all(answer.index(a) {} answer.index(b) for a in answer for b in {{0}}[a])"
_EDGE_BEFORE = "all(answer.index(a) {} answer.index(b) for a, b in {{1}})"
_PALINDROME = "answer == answer[::-1]"
NO_ANSWERS: tuple[Any, ...] = (None, -1, "", [], (), (-1, -1), [-1, -1])
_PLAIN_DEFAULTS = (int, float, bool, str, tuple, type(None))
_LENGTH = "len(answer)"

_CHECKS = [
    Check(
        "insert",
        "a place at which {1} keeps {0} in order",
        ("0 <= answer <= len({0})", "max([*{0}[:answer], {1}]) <= min([*{0}[answer:], {1}])"),
    ),
    Check(
        "peak|local max",
        "the index of a peak",
        (_INDEX, "{0}[answer] == max({0}[max(0, answer - 1) : answer + 2])"),
    ),
    Check(
        "gcd|divisor|euclid",
        "the gcd and a pair of coefficients",
        ("len(answer) == 3", "{0} * answer[1] + {1} * answer[2] == answer[0]"),
        "answer[0]",
    ),
    Check("index|position|search", "an index of {1} in {0}", (_INDEX, "{0}[answer] == {1}")),
    Check(
        "row|position|search",
        "the row and the column of {1} in {0}",
        ("len(answer) == 2 and min(answer) >= 0", "{0}[answer[0]][answer[1]] == {1}"),
    ),
    Check(
        "(index|position).*(\\w\\west|max|min|best)|arg ?m",
        "an index of a best item",
        (_INDEX,),
        "{0}[answer]",
        "{0}[answer] in (min({0}), max({0}))",
    ),
    Check(
        r"\bi ?< ?j|increasing|ascending|smaller index",
        "two indices, in order, of items whose sum is {1}",
        (_PAIR, "answer[0] < answer[1]", _PAIR_SUM),
    ),
    Check("sum|add", "two different indices of items whose sum is {1}", (_PAIR, _PAIR_SUM)),
    Check(
        "pair|two",
        "two items whose sum is {1}",
        (
            "len(answer) == 2 and sum(answer) == {1}",
            "all(answer.count(x) <= {0}.count(x) for x in answer)",
        ),
    ),
    Check(
        r"most (common|frequent|often)|\bmode\b",
        "one of the most frequent items",
        ("answer in list({0})",),
        "list({0}).count(answer)",
        "list({0}).count(answer) == max(map(list({0}).count, {0}))",
    ),
    Check(
        "longest|shortest",
        "an item of the right length",
        ("answer in list({0})",),
        _LENGTH,
        "type({0}) is list",
    ),
    Check(
        "longest word|shortest word",
        "a word of the right length",
        ("answer in {0}.split()",),
        _LENGTH,
    ),
    Check(
        "common substring",
        "a longest common substring",
        ("answer in {0}", "answer in {1}"),
        _LENGTH,
    ),
    Check(
        r"common subsequence|\blcs\b",
        "a longest common subsequence",
        (subsequence("answer", "{0}"), subsequence("answer", "{1}")),
        _LENGTH,
    ),
    Check(
        "longest palindrom.*subseq",
        "a longest palindromic subsequence",
        (_PALINDROME, subsequence("answer", "{0}")),
        _LENGTH,
    ),
    Check(
        "longest.*palindrom", "a longest palindrome in {0}", (_PALINDROME, "answer in {0}"), _LENGTH
    ),
    Check(
        "increasing subsequence",
        "a longest increasing subsequence",
        (f"all(a < b for a, b in {_STEPS})", subsequence("answer", "{0}")),
        _LENGTH,
    ),
    Check(
        _SHORTEST,
        "a cheapest path",
        _WEIGHTED_PATH,
        f"sum(dict({{0}}[a])[b] for a, b in {_STEPS})",
        "len(answer) == 1 or dict({0}[{1}])",
    ),
    Check(_SHORTEST, "a shortest path", _PATH, _LENGTH),
    Check("path|route", "a path from {1} to {2}", _PATH),
    *(Check(_ORDER, "a topological order", (_NODES, _BEFORE.format(sign))) for sign in "<>"),
    *(
        Check(
            _ORDER,
            "a topological order",
            ("sorted(answer) == list(range({0}))", _EDGE_BEFORE.format(sign)),
        )
        for sign in "<>"
    ),
    Check(
        "(fewest|minim|smallest|shortest).*coins",
        "a shortest list of coins that add up to {1}",
        ("sum(answer) == {1}", "all(coin in {0} for coin in answer)"),
        _LENGTH,
    ),
]


def known_judge(function: Function, trials: list[Trial]) -> WrittenJudge | None:
    names = list(function.signature.parameters)
    if not can_be_judged(function):
        return None
    for check in (each for each in _CHECKS if function.says(each.words)):
        count = sum(f"{{{place}}}" in "".join(check.tests) for place in range(3))
        if count < len(names):
            continue
        for roles in permutations(names, count):
            test = " and ".join((*check.tests, check.evidence)).format(*roles)
            holds = eval(f"lambda answer, {', '.join(names)}: {test}")
            refused = [
                r.value for c, r in trials if not _passes(holds, r.value, function.values(c))
            ]
            kinds = set(map(source_of, refused))
            is_enough = len(trials) - len(refused) >= min(20, len(trials) / 2)
            if len(kinds) <= 1 and is_enough and all(each in NO_ANSWERS for each in refused[:1]):
                return _written(function, check, roles, refused[:1])
    return None


def can_be_judged(function: Function) -> bool:
    """A judge takes the answer, and then the same parameters."""
    return all(
        each.name != "answer"
        and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        and (each.default is each.empty or type(each.default) in _PLAIN_DEFAULTS)
        for each in function.signature.parameters.values()
    )


def written_parameters(function: Function) -> list[str]:
    written = []
    for each in function.signature.parameters.values():
        written += ["*"] * (each.kind is each.KEYWORD_ONLY and "*" not in written)
        written.append(
            each.name + (f"={literal(each.default)}" if each.default is not each.empty else "")
        )
    return written


def _passes(check: Any, answer: Any, args: tuple[Any, ...]) -> bool:
    try:
        return bool(check(answer, *args))
    except Exception:
        return False


def _written(
    function: Function, check: Check, roles: tuple[str, ...], nothing: list[Any]
) -> WrittenJudge:
    question, names = function.name, written_parameters(function)
    head = f"answer, {', '.join(names)}"
    tests = [each.format(*roles) for each in check.tests]
    what = check.what.format(*roles)
    parts = [f"{question}_accepts", literal(what)]
    parts += [f"lambda {head}: {check.measure.format(*roles)}"] * bool(check.measure)
    parts += [f"no_answer={literal(each)}" for each in nothing if each is not None]
    code = definition(f"{question}_accepts", names, tests, [])
    return WrittenJudge(f"judges.satisfies({', '.join(parts)})", code, what, nothing)


def definition(name: str, parameters: list[str], tests: list[str], first: list[str]) -> str:
    """A function of the answer and the arguments, which runs the `first` lines and the tests."""
    tests = [f"({each})" if " or " in each and len(tests) > 1 else each for each in tests]
    body = " and ".join(tests)
    body = body if len(body) < 88 else "(\n        " + "\n        and ".join(tests) + "\n    )"
    lines = [f"def {name}({', '.join(['answer', *parameters])}):", *first, f"return {body}\n"]
    return "\n    ".join(lines)
