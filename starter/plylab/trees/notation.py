"""A tree as the short Python that makes it."""

from __future__ import annotations

import keyword
import math
from typing import TYPE_CHECKING

from plylab.api import CHANCE, MAX, MIN, Action

if TYPE_CHECKING:  # a Node prints itself with this module
    from plylab.trees.nodes import Node

_MAKERS = {None: "Leaf", MAX: "Max", MIN: "Min", CHANCE: "Chance"}


def source(node: Node) -> str:
    arguments = [] if node.player in _MAKERS else [repr(node.player)]
    arguments += [_literal(node.utility)] if node.player is None else _branches(node)
    if node.estimate is not None:
        arguments.append(f"estimate={_literal(node.estimate)}")
    if node.name is not None:
        arguments.append(f"name={_literal(node.name)}")
    return f"{_MAKERS.get(node.player, 'Turn')}({', '.join(arguments)})"


def as_fraction(number: float) -> str | None:
    """Text such as 1/3, for a float that is a small fraction with no short decimal form."""
    if 0 < number < 1 and len(repr(number)) > 8:
        for denominator in range(3, 101):
            if (numerator := round(number * denominator)) / denominator == number:
                return f"{numerator}/{denominator}"
    return None


def is_numbered(node: Node) -> bool:
    """Whether the actions are just 0, 1, 2, ..."""
    return all(type(action) is int and action == i for i, action in enumerate(node.actions))


def _branches(node: Node) -> list[str]:
    children = [_child(child) for child in node.children]
    if node.player == CHANCE:
        odds = [as_fraction(p) or _literal(p) for p in node.probabilities]
        children = [f"({p}, {child})" for p, child in zip(odds, children, strict=False)]
    if is_numbered(node):
        return children
    pairs = zip(node.actions, children, strict=False)
    if all(map(_can_be_keyword, node.actions)):
        return [f"{action}={child}" for action, child in pairs]
    return ["{" + ", ".join(f"{_literal(action)}: {child}" for action, child in pairs) + "}"]


def _child(node: Node) -> str:
    is_bare = node.player is None and node.estimate is None and node.name is None
    return _literal(node.utility) if is_bare else source(node)


def _can_be_keyword(action: Action) -> bool:
    return (
        type(action) is str
        and action.isascii()
        and action.isidentifier()
        and not keyword.iskeyword(action)
        and action not in ("estimate", "name", "__debug__")
    )


def _literal(value: object) -> str:
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    if isinstance(value, tuple):
        return f"({', '.join(map(_literal, value))}{',' * (len(value) == 1)})"
    return ascii(value)
