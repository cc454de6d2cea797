"""Special methods are called as programs use them: `len(stack)`, not `stack.__len__()`."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

_SYMBOLS = {
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
    "add": "+",
    "sub": "-",
    "mul": "*",
    "matmul": "@",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
    "and": "&",
    "or": "|",
    "xor": "^",
    "lshift": "<<",
    "rshift": ">>",
}
_BUILT_INS: tuple[Callable[..., Any], ...] = (len, str, repr, bool, int, float, abs)

# By name: the function that does it, and how it is written. {0} is the object.
SPECIAL_METHODS: dict[str, tuple[Callable[..., Any], str]] = {
    **{f"__{f.__name__}__": (f, f"{f.__name__}({{0}})") for f in _BUILT_INS},
    **{
        f"__{n}__": (getattr(operator, f"__{n}__"), f"{{0}} {s} {{1}}") for n, s in _SYMBOLS.items()
    },
    "__iter__": (iter, "iter({0})"),
    "__next__": (next, "next({0})"),
    "__reversed__": (reversed, "reversed({0})"),
    "__neg__": (operator.neg, "-{0}"),
    "__contains__": (operator.contains, "{1} in {0}"),
    "__getitem__": (operator.getitem, "{0}[{1}]"),
    "__setitem__": (operator.setitem, "{0}[{1}] = {2}"),
    "__delitem__": (operator.delitem, "del {0}[{1}]"),
}
STATEMENTS = ("__setitem__", "__delitem__")
