"""One thing that may be true of an answer. A judge is put together from those that apply.

In each piece of Python, {0} and {1} stand for parameters. `steps` are the answer's neighbouring
items, `nodes` are a graph's nodes, and `links` gives the weight of each (from, to) in the graph.
Of an answer such as (cost, path), `answer` is the path and `number` is the cost. `chosen` are the
items that the answer points at, if it holds indices or the like, and otherwise its own items.
"""

from __future__ import annotations


class Fact:
    """The docstring must have `words`. Of the `tests`, the first that always holds is used."""

    def __init__(self, words: str, what: str, *tests: str) -> None:
        self.words, self.what, self.tests = words, what, tests


_RANGE = r"\[\w+ ?: ?\w+|slice|sub.?(array|string|list)|window|stretch|contiguous|inclusive"
_INDICES = r"ind(ex|ices|exes)\b|positions|\bnames|\bkeys|\bdays"

RANGES = Fact(  # how to get `chosen` from a pair. The first that never fails is used.
    _RANGE,
    "",
    "[{0}[i] for i in range(answer[-2], answer[-1] + 1)]",
    "[{0}[i] for i in range(answer[-2], answer[-1])]",
    "[{0}[i] for i in range(answer[-2], answer[-2] + answer[-1])]",
)
PLACES = [
    Fact("", "", "[{0}[row][column] for row, column in answer]"),
    Fact("column|seam|assign", "", "[row[i] for row, i in zip({0}, answer, strict=True)]"),
    Fact("how many|count|number of", "", "[x for x, n in answer.items() for _ in range(n)]"),
    Fact(_INDICES, "", "[{0}[i] for i in answer]"),
]
