"""An explicit tree as a game."""

from __future__ import annotations

import os
from typing import Any

from plylab.api import CHANCE, MAX, Action, Game, GameError, State
from plylab.misuse import brief, illegal, misuse, not_a_state, payoff
from plylab.trees.checking import node_problem, payoffs_problem
from plylab.trees.nodes import Node, TreeError, describe_path

Path = tuple[Action, ...]


class TreeGame(Game):
    """A state is the tuple of actions from the root, or the node's name if it has one.

    One named node may hang under several parents. The states below it are then the paths
    by way of its first parent.
    """

    _needs_checking = True

    def __init__(self, tree: Any) -> None:
        if not isinstance(tree, Node):
            from plylab.trees.data import tree_from_data

            tree = tree_from_data(tree)
        self.root: Node = tree
        self._nodes: dict[State, Node] = {}
        self._paths: dict[State, Path] = {}
        self._index()

    @classmethod
    def from_yaml(cls, text: str | bytes) -> TreeGame:
        from plylab.trees.yaml_text import game_from_yaml

        return game_from_yaml(cls, text)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> TreeGame:
        """Read a YAML file."""
        from plylab.trees.yaml_text import game_from_yaml

        with open(path, "rb") as file:
            return game_from_yaml(cls, file.read(), os.fspath(path))

    def node(self, state: State) -> Node:
        try:
            return self._nodes[state]
        except (KeyError, TypeError):
            raise not_a_state(self, state) from None

    def initial_state(self) -> State:
        return () if self.root.name is None else self.root.name

    def is_terminal(self, state: State) -> bool:
        return self.node(state).player is None

    def player(self, state: State) -> int:
        player = self.node(state).player
        if player is None:
            raise misuse(self, "player", state)
        return player

    def actions(self, state: State) -> tuple[Action, ...]:
        node = self.node(state)
        if node.player is None or node.player == CHANCE:
            raise misuse(self, "actions", state)
        return node.actions

    def chance_outcomes(self, state: State) -> tuple[tuple[Action, float], ...]:
        node = self.node(state)
        if node.player != CHANCE:
            raise misuse(self, "chance_outcomes", state)
        return tuple(zip(node.actions, node.probabilities, strict=True))

    def result(self, state: State, action: Action) -> State:
        node = self.node(state)
        try:
            index = node.actions.index(action)
        except ValueError:
            raise illegal(self, state, action) from None
        name = node.children[index].name
        return (*self._paths[state], node.actions[index]) if name is None else name

    def utility(self, state: State, player: int = MAX) -> float:
        node = self.node(state)
        if node.player is not None or node.utility is None:
            raise misuse(self, "utility", state)
        if not isinstance(node.utility, tuple):
            return payoff(node.utility, player)
        if player not in range(len(node.utility)):
            last = len(node.utility) - 1
            raise GameError(f"utility() has payoffs for players 0 to {last}, not {brief(player)}.")
        return node.utility[player]

    def evaluate(self, state: State) -> float:
        """The node's estimate. A leaf that has none gives its utility."""
        node = self.node(state)
        if node.estimate is not None:
            return node.estimate
        if node.player is None:
            return self.utility(state)
        raise GameError(
            f"evaluate() has no estimate for state {brief(state)}. "
            "Search deeper, or write the node with estimate=..."
        )

    def __repr__(self) -> str:
        return f"TreeGame({self.root!r})"

    def __getstate__(self) -> tuple[tuple[Node, ...], dict[str, Any]]:
        # Children go before their parents, so that pickling a deep tree does not recurse.
        rest = {k: v for k, v in vars(self).items() if k not in ("root", "_nodes", "_paths")}
        return tuple(reversed(self._nodes.values())), rest

    def __setstate__(self, state: tuple[tuple[Node, ...], dict[str, Any]]) -> None:
        nodes, rest = state
        TreeGame.__init__(self, nodes[-1])
        vars(self).update(rest)

    def _index(self) -> None:
        """Check every node, and file it under its state."""
        waiting: list[tuple[Node, Path]] = [(self.root, ())]
        last_player = MAX
        while waiting:
            node, path = waiting.pop()
            state = path if node.name is None else node.name
            if self._is_filed(state, node, path):
                continue
            if self._needs_checking and (problem := node_problem(node)):
                raise TreeError(problem, path)
            self._nodes[state], self._paths[state] = node, path
            if node.player is not None:
                last_player = max(last_player, node.player)
                for index in reversed(range(len(node.children))):
                    waiting.append((node.children[index], (*path, node.actions[index])))
        for state, node in self._nodes.items() if self._needs_checking else ():
            if node.player is None and (problem := payoffs_problem(node, last_player)):
                raise TreeError(problem, self._paths[state])

    def _is_filed(self, state: State, node: Node, path: Path) -> bool:
        try:
            filed = self._nodes.get(state)
        except TypeError:
            raise TreeError(f"{brief(state)} cannot be a state: it is not hashable", path) from None
        if filed is None:
            return False
        if filed is node or filed == node:
            return True
        other = describe_path(self._paths[state])
        raise TreeError(f"the name {brief(state)} belongs to a different node, at {other}", path)
