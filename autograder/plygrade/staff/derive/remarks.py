"""Preconditions in a docstring's remarks: the sentences that are not about the answer.

A remark is read by its topic, not by its grammar. An example that breaks the result cancels it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import permutations

from plygrade.staff.derive.domain import Domain, Domains

_ABOUT_THE_ANSWER = r"(?i)\b(return|count|find|result|answer|output|may|need not|necessarily)"
_NO = r"(?i:\b(?:no|not|never|none|cannot)\b)"
_NOT_ABOVE = rf"{_NO}.*(exceed|(larger|bigger|greater|longer|heavier|higher|wider|more) than)"
_SAME_LENGTH = r"equally long|as long as|(same|equal) (length|size|number of)"
_OF_FLAT_LISTS = {
    rf"{_NO} (decreas|go\w* down)|from (the )?(small|low)est to|as large as the \w+ before": (
        "X == sorted(X)"
    ),
    rf"{_NO}.* (twice|more than once|repeat)|[Nn]o 2 (?!neighbo)\w+ are (equal|the same)": (
        "len(set(X)) == len(X)"
    ),
}
_OF_NUMBERS = {
    rf"{_NO} negative": "all(item >= 0 for item in X)",
    r"[Nn]o \w+ is 0": "all(item != 0 for item in X)",
}
_OF_WORDS = {
    r"[Nn]o \w+ is empty|\w+s are (all )?non-?empty|([Ee]ach|[Ee]very) \w+ is (not |non-?)empty": (
        "all(len(item) > 0 for item in X)"
    ),
    _SAME_LENGTH: "all(len(row) == len(X[0]) for row in X)",
}
_OF_PAIRS = {r"(start|begin)\w* .*before .*end": "all(item[0] < item[1] for item in X)"}
_OF_ROWS = {
    r"\b0 or 1\b": "all(0 <= item <= 1 for row in X for item in row)",
    r"symmetric": "X == [list(row) for row in zip(*X)]",
}


def remarked(sentences: list[str], domains: Domains) -> Iterator[str]:
    for remark in (each for each in sentences if not re.search(_ABOUT_THE_ANSWER, each)):
        for domain in (each for each in domains.values() if not each.source):
            for words, condition in _topics(domain).items():
                yield from [condition.replace("X", domain.name)] * bool(re.search(words, remark))
        yield from _of_counts(remark, domains)
        for one, other in permutations(domains.values(), 2):
            yield from _between(remark, one, other, len(domains) == 2)


def _topics(domain: Domain) -> dict[str, str]:
    item = domain.shape.item
    if domain.shape.kind != "list":
        return {}
    if item.is_number:
        return _OF_FLAT_LISTS | _OF_NUMBERS
    if item.kind == "record":
        return _OF_PAIRS if len(item.parts) == 2 else {}
    return _OF_WORDS if item.kind == "str" else _OF_ROWS if item.item.is_number else {}


def _of_counts(remark: str, domains: Domains) -> Iterator[str]:
    """Such as "there is at least one post". Without a collection, it is about the numbers."""
    counts = [each.name for each in domains.values() if each.shape.kind == "int"]
    has_collection = any(each.shape.has_length for each in domains.values())
    for least, noun in re.findall(r"(?:at least|and) ([1-4]) ([a-z]{3})", remark):
        named = [name for name in counts if noun in name]
        if "at least" in remark and (named or (least == "1" and not has_collection)):
            yield from (f"{name} >= {least}" for name in named or counts)


def _between(remark: str, one: Domain, other: Domain, are_alone: bool) -> Iterator[str]:
    """`one` is what the remark is about, and `other` is what it is compared with."""
    a, b = one.name, other.name
    first, second = (re.search(rf"\b{name}\b", remark) for name in (a, b))
    is_in_order = bool(first and second and first.start() < second.start())
    size_a, size_b = (f"len({d.name})" if d.shape.has_length else d.name for d in (one, other))
    have_sizes = all(d.shape.has_length or d.shape.is_number for d in (one, other))
    if have_sizes and re.search(_NOT_ABOVE, remark):
        if is_in_order:
            yield f"{size_a} <= {size_b}"
        elif second and not first and other.shape.is_number and one.shape.kind == "list":
            item = one.shape.item
            if item.is_number or item.kind == "str":
                yield f"all({'item' if item.is_number else 'len(item)'} <= {b} for item in {a})"
    if one.shape.has_length and other.shape.has_length and a < b and not one.source:
        is_said = re.search(_SAME_LENGTH, remark) and (are_alone or (first and second))
        yield from [f"len({b}) == len({a})"] * bool(is_said)
    is_item = other.shape.kind == "list" and one.shape == other.shape.item
    if is_item and first and not re.search(_NO, remark):
        is_present = re.search(rf"\b{a} (is )?(always )?(occurs|appears|present|in {b}\b)", remark)
        yield from [f"{a} in {b}"] * bool(is_present)
    if one.shape == other.shape and re.search(rf"\b{a} (is not|differs from) (the )?{b}\b", remark):
        yield f"{a} != {b}"
