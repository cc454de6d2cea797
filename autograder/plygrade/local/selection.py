"""`pytest -k`: the name of a question or of its function selects that question and no other."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import pytest

from plygrade.model.settings import Question

_WORD = re.compile(r"[^\s()]+")


def _named(word: str, questions: Sequence[Question]) -> set[str]:
    by_id = {each.id for each in questions if each.id.lower() == word}
    return by_id or {each.id for each in questions if word in map(str.lower, each.functions)}


def narrow(
    expression: str, questions: Sequence[Question], items: Mapping[pytest.Function, Question]
) -> str:
    """Give `items` more keywords, and return the expression that pytest should use on them.

    pytest matches parts of names, so `a_star` would select `ida_star`. A whole name is therefore
    joined with a tag that shuts out the other questions. A student's own tests match as usual.
    """
    for item, question in items.items():
        item.extra_keyword_matches.update(question.functions)

    def rewrite(found: re.Match[str]) -> str:
        word = found[0].lower()
        if not (named := _named(word, questions)):
            return found[0]
        tag = f"[{word.encode().hex()}]"  # in a form that no other word is a part of
        for item, question in items.items():
            if question.id not in named:
                item.extra_keyword_matches.add(tag)
        return f"({word} and not {tag})"

    return _WORD.sub(rewrite, expression)


def no_match(expression: str, questions: Sequence[Question]) -> str:
    width = max((len(each.id) for each in questions), default=0)
    lines = [
        f"    {each.id:<{width}}  {', '.join(f for f in each.functions if f != each.id)}".rstrip()
        for each in questions
    ]
    heading = f"No test matches `-k {expression}`. Give one of these questions or functions:"
    return "\n".join([heading, "", *lines])
