"""Search cases on explicit trees, which can be drawn, shrunk and watched."""

from __future__ import annotations

import copy
from typing import Any, TypeVar

from plygrade.suite import (
    PASS,
    Callback,
    Code,
    Explanation,
    Failure,
    Pass,
    Step,
    Walkthrough,
    Wrong,
    frozen,
    show,
)
from plylab import CHANCE, Action, State
from plylab.drawing import draw_svg, draw_text
from plylab.trees import Node, TreeGame

from ..fixtures import WatchedTree
from .searching import Search, Worked, rounded
from .trees import Path, imports_for, leaves, path_of, scaled, walk

T = TypeVar("T", bound="TreeSearch")


class TreeSearch(Search):
    def __init__(self, tree: Node, title: str = "") -> None:
        self.state, self.title = (), title
        self.plant(tree)

    def plant(self, tree: Node) -> None:
        self.tree, self.game = tree, TreeGame(tree)
        self.size = sum(1 for _ in walk(tree))
        payoffs = [u if isinstance(u, tuple) else (u,) for u in leaves(tree).values()]
        self.scale = max(abs(payoff) for each in payoffs for payoff in each)

    def child(self: T, action: Action) -> T:
        child = copy.copy(self)
        child.title = ""
        child.plant(self.tree.children[self.tree.actions.index(action)])
        return child

    def set_up(self) -> str:
        return f"{imports_for(self.tree)}\ngame = {self.game!r}\nstate = game.initial_state()"

    def notes(self, worked: Worked) -> dict[Path, str]:
        notes: dict[Path, str] = {(): f"worth {rounded(worked.value)}"}
        for index, child in enumerate(worked.children()):
            if worked.weights[index] is None:
                notes[index,] = "dropped"
            elif child.below:
                notes[index,] = f"worth {rounded(child.value)}"
        return notes

    def explain(self, code: Code, expected: Any) -> Explanation:
        worked = Worked(*expected)
        details = [self.arithmetic(worked)]
        if any(child.children for child in self.tree.children):
            details += self.comparison(code, worked)
        return self.explanation(worked, self.notes(worked), (), "\n".join(details))

    def explanation(
        self, worked: Worked, notes: dict[Path, str], marked: Path, details: str
    ) -> Explanation:
        drawing, svg = draw_text(self.tree, notes), draw_svg(self.tree, notes, {marked})
        return Explanation(drawing, details, self.reproduce(worked), svg)


class PrunedSearch(TreeSearch):
    """The utilities stay in the grader, which checks that no leaf is read without need."""

    def watch(self, code: Code, worked: Worked) -> tuple[Any, list[Path]]:
        """The code's reply, and the leaves that it read, in order and each once."""
        reads: dict[Path, None] = {}

        def read(state: State) -> float:
            utility: float = self.game.utility(frozen(state))
            reads[path_of(self.tree, state)] = None
            return utility

        game = WatchedTree(
            scaled(self.tree, 0), Callback(read)
        )  # blank: no utilities, no estimates
        return code.call(self.function, game, (), *self.arguments(worked)), list(reads)

    def check(self, code: Code, expected: Any) -> Pass:
        worked = Worked(*expected)
        reply, reads = self.watch(code, worked)
        self.judge(*self.read(reply), worked)
        if (leaf := self.needless(reads, worked)) is not None:
            utility = show(leaves(self.tree)[leaf])
            reason = (
                f"The answer is right, but {self.function} read a leaf, {utility}, without need."
            )
            raise Wrong(reason, self.waste_signature(reads))
        return PASS

    def waste_signature(self, reads: list[Path]) -> Any:
        return "needless read"

    def needless(self, reads: list[Path], worked: Worked) -> Path | None:
        """The first leaf that should not have been read."""
        return next((leaf for leaf in reads if self.dropped_above(leaf, worked)), None)

    def dropped_above(self, leaf: Path, worked: Worked) -> Path | None:
        node = self.tree
        for length, index in enumerate(leaf, 1):
            # A move that ends the game has to be read in order to be predicted.
            if worked.weights[index] is None and (node.player == CHANCE or length < len(leaf)):
                return leaf[:length]
            node, worked = node.children[index], worked.children()[index]
        return None

    def explain(self, code: Code, expected: Any) -> Explanation:
        worked = Worked(*expected)
        try:
            reply, reads = self.watch(code, worked)
            self.judge(*self.read(reply), worked)
        except Failure:
            return super().explain(code, expected)
        if (leaf := self.needless(reads, worked)) is None:
            return super().explain(code, expected)
        return self.explain_waste(code, worked, reads[: reads.index(leaf)], leaf)

    def explain_waste(
        self, code: Code, worked: Worked, earlier: list[Path], leaf: Path
    ) -> Explanation:
        dropped = self.dropped_above(leaf, worked) or leaf
        notes = {dropped: "dropped"}
        notes[leaf] = "dropped, but you read it" if leaf == dropped else "you read this"
        details = "Dropping a branch saves time only if the search never goes into it."
        return self.explanation(worked, notes, leaf, details)

    def walkthrough(self, code: Code, expected: Any) -> Walkthrough | None:
        try:
            _, reads = self.watch(code, Worked(*expected))
        except Failure:
            return None
        utilities = leaves(self.tree)
        steps = [Step(_node_id(leaf), "read", f"Reads {show(utilities[leaf])}.") for leaf in reads]
        unread = [leaf for leaf in utilities if leaf not in reads]
        steps += [Step(_node_id(leaf), "pruned", "Never reads this leaf.") for leaf in unread]
        return Walkthrough(self.title or self.function, draw_svg(self.tree), tuple(steps))


def _node_id(path: Path) -> str:
    return ".".join(["r", *map(str, path)])
