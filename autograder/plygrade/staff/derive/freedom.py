"""What a docstring leaves to the student: which of several answers, and in which order.

Authors leave a choice open in many ways, but they fix one with few words. So a remark on ties or
order that has none of those few words leaves the choice open. A mistake here then makes the tests
weaker, and does not make them unfair.
"""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

from plygrade.staff.derive import wording as words
from plygrade.staff.derive.function import Function

_CLAUSE_END = r"; |, (?:and|but) (?!of |in |within |the \w+ in)"


@dataclass(frozen=True)
class Freedom:
    says_any: bool  # in so many words
    allows_several: bool  # it says so, speaks of ties, or asks for "a longest" one
    may_differ: bool  # the same, or it asks for "a" path, "two" primes or the like
    has_tie_rule: bool
    frees_order: bool  # it says that an order does not matter
    states_order: bool
    is_unordered: bool  # the items of the answer may come in any order
    may_be_a_set: bool  # nothing says that they may not
    is_unordered_inside: bool  # the same, for the items of each item


def freedom_of(function: Function) -> Freedom:
    says = function.says
    sentences = [each for each in re.split(r"(?<!\.)[.!?](?: |$)", function.prose) if each]
    clauses = [each for s in sentences for each in re.split(_CLAUSE_END, s)]
    freed = list(filter(_frees_order, clauses))
    clauses = [each for each in clauses if each in freed or not _has(words.OTHER_TOPIC, each)]
    others = [each for each in clauses if each not in freed]
    rest = [
        re.sub(f"(?i){words.NO_ORDER}", "", each)
        for each in clauses
        if each not in freed or _has(words.NO_ORDER, each)
    ]

    on_ties = [each for each in sentences if _has(words.MANY, each)]
    is_open = (
        _has(words.ANY_ONE, *rest)
        or _has(f"{words.APPROVED}|{words.UP_TO_YOU}", *others)
        or _has(words.AMONG_EQUALS, *freed)
    )
    has_rule = not is_open and _has_tie_rule(function, ". ".join(rest), on_ties)
    asks_for_one = says(words.ASKS_FOR_ONE)
    is_remarked = _has(words.REMARK, *others[1:]) and (asks_for_one or says(words.BEST))
    is_hinted = on_ties or is_remarked or says(words.ONE_OF_THE_BEST)
    allows_several = is_open or bool(is_hinted and not has_rule)

    is_nested = any(each.item.parts for each in (function.returns, *function.returns.parts))
    ordered = [each for each in others if _has(words.STATED_ORDER, each)]
    inside = [each for each in ordered if is_nested and _has(words.INSIDE, each)]
    outside = [each for each in ordered if each not in inside]
    states_order = bool(outside) or (not freed and _has("sort|order", function.name))
    is_freed = bool(freed) and (_has("return", *freed) or not _has("return|output", *outside))
    is_overruled = states_order and not _has(f"{words.INSIDE}|return", *freed)  # it is the input's
    docstring = ast.get_docstring(function.node) or ""
    is_shown = _has(rf">>> (sorted|set)\((list\()?(\w+\.)?{function.name}\(", docstring)
    are_things = says(words.SETS_OF_THINGS) or (is_nested and says(words.ALL))
    is_collection = says(f"{words.ALL}|{words.COLLECTS}") and not says("topolog")
    is_collection = is_collection and (are_things or not says(words.KEEPS_PLACES))
    has_sets = says(words.INNER_SETS) or _has(f"{words.INSIDE}|throughout", *freed)
    return Freedom(
        says_any=is_open or (_has(words.SEVERAL, *on_ties) and not has_rule),
        allows_several=allows_several,
        may_differ=allows_several or (asks_for_one and not has_rule),
        has_tie_rule=has_rule,
        frees_order=is_shown or (bool(freed) and not is_overruled),
        states_order=states_order,
        is_unordered=is_shown or is_freed or (is_collection and not states_order),
        may_be_a_set=not (states_order or has_rule or says(words.SEQUENCE)),
        is_unordered_inside=has_sets and not (inside or says(words.INNER_ORDER)),
    )


def _has(pattern: str, *texts: str) -> bool:
    return any(re.search(pattern, each, re.I) for each in texts)


def _frees_order(clause: str) -> bool:
    is_waived = _has(f"{words.UP_TO_YOU}|{words.NOT_NEEDED}", clause)
    is_about_input = _has(r"\b(input|given|argument|numbered)|:param|\bArgs:", clause) and not _has(
        "return|result|answer|output|as given", clause
    )
    is_free = (is_waived and _has(words.ARRANGEMENT, clause)) or _has(words.NO_ORDER, clause)
    return is_free and not is_about_input


def _has_tie_rule(function: Function, text: str, on_ties: list[str]) -> bool:
    text = re.sub(words.NOT_ABOUT_TIES, "", f"{function.name.replace('_', ' ')}. {text}")
    if {"first", "last"} & set(function.signature.parameters):
        text = re.sub(r"\b(first|last)\b(?! (one|such|index|occurr))", "", text)
    if _has(words.TIE_RULE, text) and (on_ties or not _has(words.ONE_OF_THE_BEST, text)):
        return True
    return _has(words.PREFERS, *(re.sub(f"(?i)^.*?({words.MANY})", "", each) for each in on_ties))
