"""The edits suit any Python, and a line keeps its number through earlier edits."""

import random

from plygrade.repair.source import Source
from plygrade.repair.statement_edits import edits_of
from plygrade.repair.version import Version, parsed
from plygrade.repair.vocabulary import Vocabulary

ODD = '''\
import math; import os
TABLE = {"é": 1, **{}}; ß = "ü" + "x"
@staticmethod
async def fetch(a, /, b=[], *c, d: int = -1, **e) -> None:
\tasync with a as (x, y): await b
\tmatch a:
\t\tcase [1, *rest] if rest: return f"{a!r:>{d}} {b:.2f}"
\t\tcase _: pass
\ttry:
\t\tdel b[1:2, ::3], a.z
\texcept (OSError, ValueError) as error:
\t\traise SystemExit(1) from error
\tfinally:
\t\tyield
class Point:
    size: int = 0
    def move(self, by):
        """Moves."""
        while (step := by.pop()) is not None: self.size += (step  # and
            + 1)
        else:
            return lambda *xs: {k: -v for k, v in xs if not k}
        for ñ in undefined:
            if ñ: continue
            elif 0 < ñ <= 10**10: print(*by, sep="")
            else:
                global TABLE
'''


def test_nearly_every_edit_of_unusual_code_is_valid_python():
    version, words = Version.of({"odd.py": ODD}), Vocabulary(ODD, {})
    assert version.files() == {"odd.py": ODD}
    edited = [
        text[: edits.start] + option + text[edits.end :]
        for text in version.texts
        for edits in edits_of(Source(text, words))
        for option in edits.options
    ]
    sample = random.Random(0).sample(edited, 500)
    assert sum(map(bool, map(parsed, sample))) > 450


def test_a_total_may_become_a_mean_early():
    text = "def f(xs):\n total = 0\n for x in xs:\n  total += x\n return total, None\n"
    words = Vocabulary(text, {"xs": {"items"}, "x": {"number"}, "total": {"number"}})
    found = [e for e in edits_of(Source(text, words)) if "total / len(xs)" in e.options]
    assert min(edits.cost for edits in found if edits.line == 5) <= 3


def test_lines_are_counted_as_they_were_handed_in():
    start = Version.of({"a.py": "x = 1\n\ndef f():\n    a = 1\n    b = 2\n    return b\n"})
    version = start.with_part(1, "def f():\n    z = 0\n    y = 0\n    a = 1\n    return b\n")
    assert [version.original_line(1, line) for line in range(1, 6)] == [3, 3, 3, 4, 6]
    assert version.size == 3
