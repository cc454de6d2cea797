"""Trees from nested dicts and lists, which is also what YAML holds.

{"max": {"left": {"chance": [[0.4, 3], [0.6, 7]]}, "right": {"min": [2, 6]}}}
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from plylab.api import CHANCE, MAX, MIN, Action
from plylab.misuse import brief
from plylab.trees.nodes import Node, TreeError

MAX_DEPTH = 150
MAX_NODES = 200_000
_PLAYERS = {"max": MAX, "min": MIN, "chance": CHANCE}
_KINDS = "max, min, chance, leaf or 'player N'"

Path = tuple[Action, ...]


class Located(NamedTuple):
    """A value with the line of the file that it was on."""

    value: Any
    line: int


def tree_from_data(data: Any) -> Node:
    return Reader().node(data, ())


class Reader:
    """Builds nodes, and notes the line of each where the data has lines."""

    def __init__(self) -> None:
        self.lines: dict[Path, int] = {}
        self._line: int | None = None
        self._room = MAX_NODES

    def node(self, data: Any, path: Path) -> Node:
        data = self._open(data)
        if self._line is not None:
            self.lines[path] = self._line
        self._room -= 1
        if len(path) > MAX_DEPTH or self._room < 0:
            problem = f"the tree contains itself, or is over {MAX_DEPTH} levels deep"
            if self._room < 0:
                problem = f"the tree has over {MAX_NODES:,} nodes"
            raise self._error(problem, path[:3])
        if isinstance(data, Node):
            return data
        if isinstance(data, Mapping):
            return self._described(data, path)
        if isinstance(data, list):
            raise self._error(f"a list must come under {_KINDS}, to say what it is", path)
        return Node(None, utility=self._utility(data, path))

    def _described(self, data: Mapping[Any, Any], path: Path) -> Node:
        fields = {" ".join(str(key).lower().split()): value for key, value in data.items()}
        if len(fields) < len(data):
            raise self._error(f"a key appears twice among {brief(list(data))}", path)
        kinds = [key for key in fields if key not in ("estimate", "name")]
        if len(kinds) != 1:
            raise self._error(
                f"a node has one of {_KINDS}, and perhaps estimate and name; "
                f"this one has {brief(list(data))}",
                path,
            )
        body = fields[kinds[0]]
        if kinds[0] == "leaf":
            node = Node(None, utility=self._utility(body, path))
        else:
            node = self._inner(self._player(kinds[0], path), body, path)
        estimate = self._open(fields.get("estimate"))
        if estimate is not None:
            estimate = self._number(estimate, "the estimate", path)
        return node._replace(estimate=estimate, name=self._open(fields.get("name")))

    def _player(self, kind: str, path: Path) -> int:
        if kind in _PLAYERS:
            return _PLAYERS[kind]
        if kind.startswith("player") and (number := kind[6:].strip(" _")).isdecimal():
            return int(number)
        raise self._error(f"{brief(kind)} is no kind of node; use {_KINDS}", path)

    def _inner(self, player: int, body: Any, path: Path) -> Node:
        body = self._open(body)
        if body is None:
            return Node(player)  # TreeGame refuses it
        if not isinstance(body, (Mapping, list, tuple)) or isinstance(body, Node):
            raise self._error(f"children come as a list or a mapping, not {brief(body)}", path)
        branches = body.items() if isinstance(body, Mapping) else enumerate(body)
        actions, children, probabilities = [], [], []
        for action, child in branches:
            if player == CHANCE:
                probability, child = self._outcome(child, (*path, action))
                probabilities.append(probability)
            actions.append(action)
            children.append(self.node(child, (*path, action)))
        return Node(player, tuple(actions), tuple(children), tuple(probabilities))

    def _outcome(self, data: Any, path: Path) -> tuple[float, Any]:
        pair = self._open(data)
        if isinstance(pair, Mapping) and len(pair) == 1:
            [pair] = pair.items()
        if not isinstance(pair, (list, tuple)) or len(pair) != 2:
            raise self._error(
                "an outcome is [probability, child], as in chance: [[0.4, 3], [0.6, 7]]", path
            )
        return self._number(pair[0], "the probability", path), pair[1]

    def _utility(self, data: Any, path: Path) -> float | tuple[float, ...]:
        data = self._open(data)
        if isinstance(data, (list, tuple)):
            return tuple(self._number(payoff, "a payoff", path) for payoff in data)
        return self._number(data, "a leaf", path)

    def _number(self, data: Any, what: str, path: Path) -> float:
        data = self._open(data)
        if data is None:
            raise self._error("nothing is here; give a number or a node", path)
        try:
            return _parse_number(data)
        except (ArithmeticError, TypeError, ValueError):
            found = "a list or mapping" if isinstance(data, (list, Mapping)) else brief(data)
            problem = f"{what} must be a number such as 3, 0.25 or 1/3, not {found}"
            raise self._error(problem, path) from None

    def _open(self, data: Any) -> Any:
        if not isinstance(data, Located):
            return data
        self._line = data.line
        return data.value

    def _error(self, problem: str, path: Path) -> TreeError:
        return TreeError(problem, path, self._line)


def _parse_number(data: Any) -> float:
    if isinstance(data, bool):
        raise TypeError
    if not isinstance(data, str):
        return data if type(data) is int else float(data)
    # Text pasted from slides has typographic minus signs.
    text = data.strip().replace("\u2212", "-").replace("\u2013", "-")
    if text.endswith("%"):
        return float(text[:-1]) / 100
    if "/" in text:
        numerator, denominator = text.split("/")
        return float(numerator) / float(denominator)
    try:
        return int(text)
    except ValueError:
        return float(text.lower().replace(".inf", "inf"))
