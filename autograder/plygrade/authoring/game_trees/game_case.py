"""What all cases about a game share: the call, its size, its picture and its lines to paste."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any

from plygrade.authoring.game_trees.calling import GameCall, branches, repeat
from plygrade.authoring.game_trees.editing import nodes_of
from plygrade.authoring.game_trees.generating import drawn
from plygrade.model.cases import Case, Explanation
from plygrade.model.code import Code, Submitted, Wrong
from plygrade.model.source import source_of, with_imports
from plygrade.model.values import as_number, as_sequence, frozen, is_number, show, wrong_shape
from plygrade.model.words import counted
from plylab import Action, State, Stats
from plylab.trees import Node, TreeGame

_REAL_GAME = 100  # its size, so that a tree is shown first
_LONG = 30  # characters; a longer argument gets a line of its own


class GameCase(Case):
    """`function(game, state, *arguments)`, where `game` may be a tree's root.

    `state` is the initial one by default. The arguments named in `keywords` are passed by name.
    """

    bare = True  # whether the code gets only the seven methods of the game

    def __init__(
        self,
        function: str,
        game: Any,
        state: State = None,
        *,
        title: str = "",
        keywords: tuple[str, ...] = (),
        **arguments: Any,
    ) -> None:
        self.function, self.game, self.name = function, game, title
        self.keywords, self.arguments = keywords, arguments
        self.is_tree = isinstance(game, Node)
        start = (() if game.name is None else game.name) if self.is_tree else game.initial_state()
        self.state: State = start if state is None else state
        self.in_mid_game = self.state != start

    @property
    def title(self) -> str:  # type: ignore[override]
        if self.name or not self.is_tree:
            return self.name or f"a position of {self.game!r}"
        return f"a tree of {counted(len(nodes_of(self.tree)), 'node')}"

    @cached_property
    def size(self) -> int:  # type: ignore[override]
        """A tree with plain numbers is shown before a slightly smaller one with extreme numbers."""
        nodes = nodes_of(self.tree)
        if not self.is_tree:
            return _REAL_GAME * (1 + (self.arguments.get("depth") or 0)) + len(nodes)
        numbers = [x for node in nodes for x in (node.utility, node.estimate) if is_number(x)]
        return len(nodes) + 4 * any(abs(x) > 999 or x != round(x, 2) for x in numbers)  # type: ignore[arg-type]

    @cached_property
    def tree(self) -> Node:
        """The game from `state` on. A real game is too large, and has only its first level here."""
        if self.is_tree:
            return TreeGame(self.game).node(self.state) if self.in_mid_game else self.game
        if self.game.is_terminal(self.state):
            return Node(None)
        actions, odds = branches(self.game, self.state)
        return Node(self.game.player(self.state), actions, (Node(None),) * len(actions), odds)

    def answer(self, reference: Code) -> Any:
        if self.is_tree:
            TreeGame(self.game)  # raises if the tree is malformed

    def call(self, **more: Any) -> GameCall:
        given = self.game, self.state, {**self.arguments, **more}, self.keywords, self.bare
        return GameCall(Submitted(self.function), *given)

    def results(self, code: Code, call: GameCall, times: int = 1) -> tuple[Any, ...]:
        return as_sequence(code.run(repeat, call, times), "The reply", "a list of results", times)

    def read_stats(self, result: Any) -> tuple[Action, dict[Action, Stats]]:
        """The pair that a Monte Carlo tree search returns, with `Stats` for every legal move."""
        action, children = as_sequence(
            result, f"What {self.function}() returns", "a pair (action, children)", 2
        )
        if not isinstance(children, dict):
            raise wrong_shape(children, "The second item of the answer", "a dict of Stats")
        found = dict.fromkeys(self.tree.actions, Stats(0, 0))
        for move, child in children.items():
            what = f"children[{show(move, 60)}]"
            total, visits = as_sequence(child, what, "Stats(total_reward, visits)", 2)
            count = as_number(visits, f"{what}.visits")
            if not 0 <= count < 1e15 or count != int(count):
                raise Wrong(f"{what}.visits should be a count, but it is {show(visits)}.", "count")
            if move not in found:
                keys = f"its keys should be the actions {show(self.tree.actions)}"
                raise Wrong(f"`children` has the key {show(move, 80)}; {keys}.", "keys")
            found[move] = Stats(as_number(total, f"{what}.total_reward"), int(count))
        return frozen(action), found

    def lines(self, call: GameCall, ending: str = "print(CALL)") -> str:
        """Python that makes the call wherever `ending` says CALL."""
        state = source_of(call.state) if self.in_mid_game else "game.initial_state()"
        lines = [f"game = {f'TreeGame({call.game!r})' if self.is_tree else repr(call.game)}"]
        lines.append(f"state = {state}")
        if call.seed is not None:
            lines = ["import random", *lines, f"rng = random.Random({call.seed})"]

        def source(arguments: dict[str, Any]) -> str:
            texts = {name: source_of(value) for name, value in arguments.items()}
            for name in [name for name in texts if len(texts[name]) > _LONG]:
                lines.append(f"{name} = {texts[name]}")
                texts[name] = name
            placed, named = call.split(arguments)
            given = [*(texts[name] for name in placed), *(f"{n}={texts[n]}" for n in named)]
            return f"{self.function}({', '.join(['game', 'state', *given])})"

        for arguments in call.earlier:
            lines.append(f"{source(arguments)}  # an earlier call on the same game")
        lines.append(ending.replace("CALL", source(call.arguments)))
        return with_imports("\n".join(lines), call.game, call.state, call.arguments)

    def shown(self, details: str, lines: str, notes: Any = None, marked: Any = ()) -> Explanation:
        """The tree with `notes`, or the position of a real game."""
        if not self.is_tree:
            board = self.game.render(self.state) if hasattr(self.game, "render") else ""
            return Explanation(board, details, lines)
        if self.in_mid_game:
            details += f" The call starts in the middle of the game, in the state {self.state!a}."
        picture = drawn(self.tree, notes, marked, self.title)
        return replace(picture, details=details.strip(), reproduce=lines)
