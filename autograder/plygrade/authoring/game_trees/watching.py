"""Searches that are also judged by the leaves that they read."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from plygrade.authoring.game_trees.editing import Path, scaled
from plygrade.authoring.game_trees.explaining import right_answer, settings_of, value_notes
from plygrade.authoring.game_trees.search import Expected, GameSearch
from plygrade.authoring.game_trees.valued import ValuedNode
from plygrade.model.cases import PASS, Explanation, Pass
from plygrade.model.code import Callback, Code, Wrong
from plygrade.model.values import frozen, show
from plygrade.model.words import counted

Remarks = Callable[[], Iterable[tuple[Path, str]]]


class WatchedSearch(GameSearch):
    """The worker gets only the tree's shape, and must ask the grader for each number.

    The search starts at the root, no node has a name, and a utility is one number.
    """

    def check(self, code: Code, expected: Expected) -> Pass:
        root = self.valued(expected)
        nodes = {each.moves: each for each in root.walk()}
        reads: dict[Path, ValuedNode] = {}

        def read(method: Any, state: Any) -> Any:
            if (at := nodes.get(frozen(state))) is None:
                return 0  # beyond the depth limit, where nothing counts
            is_estimate = method == "evaluate" and at.node.estimate is not None
            if at.is_cut_off if is_estimate else at.node.player is None:
                reads.setdefault(at.path, at)
            return at.node.estimate if is_estimate else at.node.utility

        call = self.request(root.facts)._replace(game=scaled(self.tree, 0), read=Callback(read))
        self.judge(code, call, root)
        self.judge_reads(code, root, list(reads.values()))
        return PASS

    def judge_reads(self, code: Code, root: ValuedNode, reads: list[ValuedNode]) -> None:
        """Raise `self.needless(...)` if too much was read. `reads` has each leaf once, in order."""
        raise NotImplementedError

    def needless(
        self,
        root: ValuedNode,
        reads: list[ValuedNode],
        leaf: ValuedNode,
        why: str,
        signature: Any = "needless read",
        remarks: Remarks = list,
    ) -> Wrong:
        """`why` says why `leaf` was not needed. `remarks()` are added to the picture."""
        leaves = counted(sum(not each.children for each in root.walk()), "leaf", "leaves")
        reason = (
            f"{self.function} gave the right answer, but read the leaf worth {show(leaf.value)}, "
            f"which it did not need. It read {len(reads)} of {leaves}."
        )
        explain = partial(self._show_reads, root, reads, leaf, why, remarks)
        return Wrong(reason, signature, explain=explain)

    def _show_reads(
        self,
        root: ValuedNode,
        reads: list[ValuedNode],
        leaf: ValuedNode,
        why: str,
        remarks: Remarks,
    ) -> Explanation:
        notes, call = value_notes(self, root), self.request(root.facts)
        numbered = [(each.path, f"read #{n}") for n, each in enumerate(reads, 1)]
        for path, remark in [*numbered, *remarks(), (leaf.path, "NOT NEEDED")]:
            notes[path] = f"{notes[path]}, {remark}" if path in notes else remark
        method = "evaluate" if leaf.is_cut_off else "utility"
        spy = f"lambda state, *rest: print('reads', state) or TreeGame.{method}(game, state, *rest)"
        ending = (
            f"game.{method} = {spy}  # it should not read {leaf.moves!a}\n"
            f"print(CALL)  # {right_answer(self, root)}"
        )
        return self.shown(
            f"{why} {settings_of(call)}", self.lines(call, ending), notes, [leaf.path]
        )
