"""Smaller trees whose values are known without solving them: no change here alters a value."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator

from plylab import MIN
from plylab.trees import Node
from plylab.trees.notation import is_numbered

from ..fixtures.searching import Problem, depth_below
from .growing import letters
from .spots import Known, locate, nodes_of

Solved = tuple[Node, Known]


def smaller_problems(
    problem: Problem, tree: Node, known: Known, min_averages: bool
) -> Iterator[tuple[Problem, Node, Known]]:
    """The fewest nodes first; then the same nodes with less about them."""
    depth = problem.depth
    below = problem._replace(depth=depth_below(tree.player, depth))
    found = [(below, *child) for child in zip(tree.children, known[1:], strict=False)]
    names = Counter(node.name for node in nodes_of(tree))
    pruner = _Pruner({name for name in names if names[name] > 1}, depth is None, min_averages)
    found += [(problem, *simpler) for simpler in pruner.simpler(tree, known)]
    yield from sorted(found, key=lambda each: len(nodes_of(each[1])))

    for field in ("moves", "again", "keywords", "sparse"):
        if getattr(problem, field):
            yield problem._replace(**{field: Problem._field_defaults[field]}), tree, known
    if not any(spot.is_cut_off for spot in locate(tree, known, depth).walk()):
        plain = _without(tree, estimate=None)
        if plain != tree:
            yield problem._replace(depth=None, again=False), plain, known
    plain = _lettered(tree) if names.keys() == {None} else _without(tree, name=None)
    if plain != tree:
        yield problem, plain, known


class _Pruner:
    def __init__(self, shared: set[Hashable], unlimited: bool, min_averages: bool) -> None:
        self.shared, self.unlimited, self.min_averages = shared, unlimited, min_averages

    def simpler(self, node: Node, known: Known) -> Iterator[Solved]:
        """`node` with one change somewhere in it."""
        if node.player is None:
            return
        worth, *parts = known
        yield Node(None, utility=worth, estimate=node.estimate), [worth]
        if not parts:  # cut off, so what lies below does not count
            if len(below := nodes_of(node)) > 2:
                kept = self._keeping(node, [0])._replace(children=(below[-1],))
                yield kept._replace(probabilities=(1.0,) if node.probabilities else ()), known
            return
        for index, (child, part) in enumerate(zip(node.children, parts, strict=True)):
            if self.unlimited and part[0] == worth:
                yield child, part
            others = [other for other in range(len(parts)) if other != index]
            if self._can_do_without(node, index, [parts[other][0] == worth for other in others]):
                yield self._keeping(node, others), [worth, *(parts[other] for other in others)]
            for new_child, new_part in self.simpler(child, part):
                children = (*node.children[:index], new_child, *node.children[index + 1 :])
                yield (
                    self._changed(node)._replace(children=children),
                    [worth, *parts[:index], new_part, *parts[index + 1 :]],
                )

    def _can_do_without(self, node: Node, index: int, others_decide: list[bool]) -> bool:
        if node.probabilities:
            return node.probabilities[index] == 0
        return any(others_decide) and not (self.min_averages and node.player == MIN)

    def _keeping(self, node: Node, indices: list[int]) -> Node:
        return self._changed(node)._replace(
            actions=tuple(node.actions[index] for index in indices),
            children=tuple(node.children[index] for index in indices),
            probabilities=tuple(node.probabilities[i] for i in indices if node.probabilities),
        )

    def _changed(self, node: Node) -> Node:
        """A changed node is no longer the state that it is on its other paths."""
        return node._replace(name=None) if node.name in self.shared else node


def _without(node: Node, **blank: None) -> Node:
    children = tuple(_without(child, **blank) for child in node.children)
    return node._replace(children=children)._replace(**blank)  # type: ignore[arg-type]


def _lettered(node: Node, level: int = 0) -> Node:
    keep = is_numbered(node) or len(node.actions) > 26
    actions = node.actions if keep else letters(len(node.actions), level)
    children = tuple(_lettered(child, level + 1) for child in node.children)
    return node._replace(actions=actions, children=children)
