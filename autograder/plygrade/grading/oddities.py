"""What is odd about wrong answers, for when no known mistake explains them."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from plygrade.model.values import close, is_number, same, show
from plygrade.worker.tables import LargeArray, Table

_MOST_ITEMS = 2000  # compared in one answer
_MOST_DEPTH = 3


class Oddity(NamedTuple):
    """`fact` ends the sentence "In 3 of your 4 wrong answers, ..."."""

    fact: str
    advice: str = ""
    least: int = 1  # fewer wrong answers than this could show it by chance
    share: float = 0.8  # of the wrong answers that must show it


NOTHING_RETURNED = Oddity(
    "the function returned None", "Does every path through it end in `return`?"
)
_STARTING_VALUE = "Is that a starting value that was never replaced?"


def is_stand_in_for_infinity(value: Any) -> bool:
    """A number such as 9999, 10**10 or sys.maxsize."""
    if not (is_number(value) and 999 <= abs(value) < 1e20 and value == int(value)):
        return False
    size = abs(int(value))
    return bool(re.fullmatch("9+|10+", str(size))) or size in (2**31 - 1, 2**31, 2**63 - 1, 2**63)


def of_answer(got: Any, right: Any, depth: int = 0) -> tuple[Oddity, ...]:
    """All that is odd about one answer, the most helpful first."""
    if got is None:
        return () if depth or right is None else (NOTHING_RETURNED,)
    if {type(got), type(right)} & {Table, LargeArray}:
        return ()
    if is_number(got) and is_number(right):
        return tuple(_of_number(float(got), float(right)))
    if isinstance(got, str):
        return tuple(_of_text(got, right))
    if not isinstance(got, (list, tuple, dict)) or len(got) > _MOST_ITEMS or depth > _MOST_DEPTH:
        return ()
    if isinstance(got, dict):
        alike = isinstance(right, dict) and got.keys() == right.keys()
        return _of_parts([(got[key], right[key]) for key in got], depth) if alike else ()
    if len(got) == 1 and same(got[0], right):
        return (Oddity("the right answer is there, but inside an extra list or tuple"),)
    if not isinstance(right, (list, tuple)):
        return ()
    pairs = list(zip(got, right, strict=True)) if len(got) == len(right) else []
    return (*_of_items(list(got), list(right)), *_of_parts(pairs, depth))


def shared(answers: Sequence[Sequence[Oddity]]) -> Oddity | None:
    """What is odd about enough of the wrong answers to be no accident."""
    counts = Counter(oddity for answer in answers for oddity in answer)
    usual = [o for o, count in counts.items() if count >= max(o.least, o.share * len(answers))]
    return max(usual, key=counts.__getitem__, default=None)


def sentence(oddity: Oddity, answers: Sequence[Sequence[Oddity]]) -> str:
    count, total = sum(oddity in answer for answer in answers), len(answers)
    where = f"{count} of your {total}" if count < total else f"all {total} of your"
    start = "In this answer" if total == 1 else f"In {where} wrong answers"
    return f"{start}, {oddity.fact}. {oddity.advice}".rstrip()


def _of_number(got: float, right: float) -> Iterator[Oddity]:
    if close(got, -right):
        yield Oddity("only the sign is wrong", "Check the order of each subtraction.", 2)
    elif math.isinf(got):
        yield Oddity("you give infinity", _STARTING_VALUE, 1, 0.5)
    elif is_stand_in_for_infinity(got) and abs(right) > 2 * abs(got):
        advice = f"{_STARTING_VALUE} Values can be larger than that, so start from infinity."
        yield Oddity(f"you give {show(abs(got))} or {show(-abs(got))}", advice, 1, 0.25)
    if math.isinf(got) or math.isinf(right):
        return
    if abs(got - right) == 1:
        side = "large" if got > right else "small"
        advice = "Check where each count, index and range starts and stops."
        yield Oddity(f"your number is too {side} by exactly 1", advice, 3)
    elif got == int(got) and right != int(right) and abs(got - right) < 1 and got:
        advice = "Look for `//`, `int` or `round`."
        yield Oddity("your number is the right one rounded to a whole number", advice, 3)
    yield Oddity(f"you give {show(got)}", _STARTING_VALUE, 4, 0.9)
    yield Oddity(f"your number is the right one plus {got - right:.6g}", "", 4)
    if got and right:
        yield Oddity(f"your number is {got / right:.6g} times the right one", "", 4)


def _of_text(got: str, right: Any) -> Iterator[Oddity]:
    if not isinstance(right, str):
        if got in (str(right), show(right)):
            yield Oddity("the right answer is there, but as a string", "Return the value itself.")
    elif got.lower() == right.lower():
        yield Oddity("only the capital letters differ")
    elif got.split() == right.split():
        yield Oddity("only the spaces or line breaks differ")
    elif len(got) <= _MOST_ITEMS:
        yield from _of_items(list(got), list(right), "character")


def _of_items(got: list[Any], right: list[Any], item: str = "item") -> Iterator[Oddity]:
    ends = "Check where your loop or slice starts and stops."
    if len(got) == len(right):
        if same(got[::-1], right):
            yield Oddity(f"the {item}s are right, but in reverse order", "", 2, 0.95)
        if sorted(map(repr, got)) == sorted(map(repr, right)):
            yield Oddity(f"the {item}s are right, but in another order")
        return
    for end, rest in (("first", slice(1, None)), ("last", slice(-1))):
        if same(got, right[rest]):
            yield Oddity(f"only the {end} {item} is missing", ends, 3)
        if same(got[rest], right):
            yield Oddity(f"only the {end} {item} is one too many", ends, 3)
    if set(map(repr, got)) == set(map(repr, right)):
        fact = "are repeated too often" if len(got) > len(right) else "should be repeated"
        yield Oddity(f"the {item}s are right, but some {fact}", "", 2)


def _of_parts(pairs: list[tuple[Any, Any]], depth: int) -> tuple[Oddity, ...]:
    """What is odd about each wrong part of an answer."""
    wrong = [pair for pair in pairs if not same(*pair)][:8]
    parts = [of_answer(got, right, depth + 1) for got, right in wrong]
    common = [each for each in parts[0] if all(each in part for part in parts)] if parts else []
    where = "" if depth else " where the two differ"
    return tuple(each._replace(fact=each.fact + where) for each in common)
