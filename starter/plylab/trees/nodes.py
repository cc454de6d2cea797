"""Nodes, and the short Python that makes them. `TreeGame` checks the finished tree."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from plylab.api import CHANCE, MAX, MIN, Action
from plylab.misuse import brief
from plylab.trees.notation import source


class Node(NamedTuple):
    player: int | None  # None for a leaf
    actions: tuple[Action, ...] = ()
    children: tuple[Node, ...] = ()
    probabilities: tuple[float, ...] = ()  # at chance nodes only
    utility: float | tuple[float, ...] | None = None  # MAX's, or one for each player
    estimate: float | None = None  # what TreeGame.evaluate says here
    name: Hashable | None = None  # the node's state, in place of its path

    def __repr__(self) -> str:
        return source(self)


class TreeError(ValueError):
    """A tree is malformed. `path` is the actions that lead from the root to the fault."""

    def __init__(
        self,
        problem: str,
        path: tuple[Action, ...] | None = None,
        line: int | None = None,
        file: str | None = None,
    ) -> None:
        super().__init__(problem, path, line, file)
        self.problem, self.path, self.line, self.file = problem, path, line, file

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.line is not None:
            place.append(f"line {self.line}")
        if self.path is not None:
            place.append(f"at {describe_path(self.path)}")
        return f"{', '.join(place)}: {self.problem}" if place else self.problem


def describe_path(path: tuple[Action, ...]) -> str:
    return " > ".join(["root", *map(brief, path)])


def Leaf(
    utility: float | tuple[float, ...], *, estimate: float | None = None, name: Hashable = None
) -> Node:
    """The end of a game. Inside another node, a bare number does as well."""
    payoff = tuple(map(_number, utility)) if isinstance(utility, tuple) else _number(utility)
    return Node(None, (), (), (), payoff, _estimate(estimate), name)


def Turn(
    player: int,
    /,
    *children: Any,
    estimate: float | None = None,
    name: Hashable = None,
    **moves: Any,
) -> Node:
    """A node where `player` chooses. Children are written as for `Max`."""
    actions, subtrees = _branches(children, moves)
    return Node(player, actions, tuple(map(_node, subtrees)), (), None, _estimate(estimate), name)


def Max(*children: Any, estimate: float | None = None, name: Hashable = None, **moves: Any) -> Node:
    """`Max(3, 5)` has actions 0 and 1; `Max(left=3, right=5)` and `Max({"": 3})` name theirs."""
    return Turn(MAX, *children, estimate=estimate, name=name, **moves)


def Min(*children: Any, estimate: float | None = None, name: Hashable = None, **moves: Any) -> Node:
    """A node where MIN chooses. Children are written as for `Max`."""
    return Turn(MIN, *children, estimate=estimate, name=name, **moves)


def Chance(
    *outcomes: Any, estimate: float | None = None, name: Hashable = None, **named: Any
) -> Node:
    """`Chance((0.4, 3), (0.6, 7))`, or with names: `Chance(heads=(0.5, 1), tails=(0.5, 0))`."""
    actions, pairs = _branches(outcomes, named)
    for pair in pairs:
        if isinstance(pair, Node) or not isinstance(pair, (tuple, list)) or len(pair) != 2:
            raise TreeError(f"Chance takes (probability, child) pairs, not {brief(pair)}")
    children = tuple([_node(child) for _, child in pairs])
    probabilities = tuple([_number(probability) for probability, _ in pairs])
    return Node(CHANCE, actions, children, probabilities, None, _estimate(estimate), name)


def _branches(
    listed: tuple[Any, ...], named: Mapping[Any, Any]
) -> tuple[tuple[Action, ...], tuple[Any, ...]]:
    if listed and named:
        raise TreeError(f"name all of a node's moves or none, not just {brief(list(named))}")
    if len(listed) == 1 and isinstance(listed[0], Mapping):
        return tuple(listed[0]), tuple(listed[0].values())
    if named:
        return tuple(named), tuple(named.values())
    return tuple(range(len(listed))), listed


def _node(child: Any) -> Node:
    if isinstance(child, Node):
        return child
    if isinstance(child, list):
        raise TreeError(f"a child cannot be the list {brief(child)}; write Max(*children)")
    return Leaf(child)


def _estimate(value: Any) -> float | None:
    return None if value is None else _number(value)


def _number(value: Any) -> float:
    """Ints and floats stay as they are; Fractions and numpy's numbers become floats."""
    if type(value) is int or type(value) is float:
        return value
    if isinstance(value, bool) or not hasattr(value, "__float__"):
        raise TreeError(f"{brief(value)} stands where a number is expected")
    return float(value)
