"""A call as lines to paste, with comments that say what should happen."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from plygrade.model.code import Callback
from plygrade.model.effects import Effects, in_words
from plygrade.model.source import source_of, with_imports
from plygrade.model.values import show
from plygrade.worker.special_methods import STATEMENTS

if TYPE_CHECKING:
    from plygrade.model.call import Call


def lines_for(call: Call, expected: Effects, goes_on: bool = False) -> Iterator[str]:
    """With `goes_on`, more lines follow, so an exception must not end them."""
    values = [*call.args, *call.kwargs.values()]
    sources = list(map(source_of, values))
    checks = []
    for place, value in enumerate(values if call.changes_arguments is not None else ()):
        if not isinstance(value, (int, float, str, type(None))) and not callable(value):
            name = "argument" if len(values) == 1 else f"argument_{place + 1}"
            yield f"{name} = {sources[place]}"
            right = (
                f"be {show(expected.arguments[place])}"
                if call.changes_arguments
                else "be unchanged"
            )
            checks.append(f"print({name})  # should {right}")
            sources[place] = name
    expression = call.answer_source(expected, sources if checks else None)
    if expected.raised:
        line = f"{_printed(call, expression)}  # should raise {in_words(expected.raised)}"
        caught = f"try:\n    {line}\nexcept Exception as error:\n    print(repr(error))\n"
        yield caught if goes_on or checks else line
    elif call.function in STATEMENTS or (goes_on and expected.value is None):
        yield expression
    else:
        right = " ".join(call.judged_by.right(call, expected.value).split("\n"))
        yield f"print({expression})  # should be {right}"
    yield from checks


def _printed(call: Call, expression: str) -> str:
    return expression if call.function in STATEMENTS else f"print({expression})"


def runnable(lines: list[str], values: list[Any]) -> str:
    """The lines after their imports. Nothing, if one of `values` lives in the grader."""
    if any(isinstance(each, Callback) for each in values):
        return ""
    text = "\n".join(lines)
    return with_imports("from itertools import islice\n" * ("list(islice(" in text) + text, *values)
