"""Graphs as plain dicts, and a judge for a path through one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, permutations
from random import Random
from string import ascii_uppercase
from typing import Any

from plygrade.authoring.answers import Satisfies
from plygrade.authoring.graphs.showing import picture_of
from plygrade.authoring.input import Input
from plygrade.model.call import Judge
from plygrade.model.cases import Explanation
from plygrade.model.values import show
from plylab.problems import Link, Network

Adjacency = dict[Any, Any]  # from a node to a list of nodes, or to a dict from nodes to weights
Pairs = Sequence[tuple[int, int]]

_LARGEST_LISTED = 4  # nodes


class Graphs(Input[Adjacency]):
    """Dicts such as {"A": ["B"], "B": []}, or with `weights` such as {"A": {"B": 3}, "B": {}}.

    Every node is a key. Only with `loops` may an edge join a node to itself. In a `connected`
    graph, every node can be reached from the first. A graph with n nodes uses the first n `nodes`.
    """

    def __init__(
        self,
        min_size: int = 1,
        max_size: int = 8,
        *,
        weights: Input[Any] | None = None,
        directed: bool = True,
        acyclic: bool = False,
        connected: bool = False,
        loops: bool = False,
        nodes: Sequence[Any] = ascii_uppercase,
    ) -> None:
        if not 0 <= min_size <= max_size <= len(nodes):
            raise ValueError(
                f"Graphs need 0 <= min_size <= max_size <= {len(nodes)}, the number of `nodes`; "
                f"the sizes given are {min_size} and {max_size}."
            )
        self.sizes, self.weights, self.nodes = range(min_size, max_size + 1), weights, nodes
        self.directed, self.acyclic, self.connected = directed, acyclic, connected
        self.loops = loops and not acyclic

    def small(self) -> Iterator[Adjacency]:
        rng = Random(0)
        for count in (each for each in self.sizes if each <= _LARGEST_LISTED):
            pairs = self._possible(count)
            for number in range(len(pairs) + 1):
                for edges in (e for e in combinations(pairs, number) if self._fits(count, e)):
                    yield self._built(rng, count, edges, 0.0)

    def draw(self, rng: Random, scale: float) -> Adjacency:
        sizes = self.sizes[: 3 + round(scale * len(self.sizes))]
        count = max(rng.choice(sizes), rng.choice(sizes))
        # Hanging each node from a recent one makes long paths.
        tree = [(rng.randrange(max(0, node - 3), node), node) for node in range(1, count)]
        kept = 1.0 if self.connected else rng.choice((0.5, 0.8, 1.0, 1.0))
        edges = [edge for edge in tree if rng.random() < kept]
        if self.directed or not self.acyclic:
            others = [pair for pair in self._possible(count) if pair not in edges]
            most = rng.choice((1, count, count, 2 * count))
            edges += rng.sample(others, min(len(others), rng.randint(0, most)))
        if self.loops and count and rng.random() < 0.3:
            edges.append((node := rng.randrange(count), node))
        return self._built(rng, count, rng.sample(edges, len(edges)), scale)

    def _possible(self, count: int) -> Pairs:
        both_ways = self.directed and not self.acyclic
        return list(permutations(range(count), 2) if both_ways else combinations(range(count), 2))

    def _fits(self, count: int, edges: Pairs) -> bool:
        children = [b for a, b in edges if a < b]
        if self.acyclic and not self.directed and len(set(children)) < len(children):
            return False
        return not self.connected or len(set(children)) >= count - 1

    def _built(self, rng: Random, count: int, edges: Pairs, scale: float) -> Adjacency:
        """The names are shuffled, so that their order says nothing about the edges."""
        names, fixed = list(self.nodes[:count]), min(count, int(self.connected))
        graph: Adjacency = {name: {} for name in names}
        if scale or self.acyclic:
            names[fixed:] = rng.sample(names[fixed:], count - fixed)
        for a, b in edges:
            graph[names[a]][names[b]] = weight = self.weights and self.weights.draw(rng, scale)
            if not self.directed:
                graph[names[b]][names[a]] = weight
        return graph if self.weights else {name: list(graph[name]) for name in graph}

    def picture(self, value: Adjacency) -> Explanation:
        place = {node: number for number, node in enumerate(value)}
        links = [
            Link(a, b, show(value[a][b]) if self.weights else "")
            for a in value
            for b in value[a]
            if self.directed or place[a] <= place[b]
        ]
        return picture_of(Network(dict.fromkeys(value, ""), links, self.directed))


def path(shortest: bool = True) -> Judge:
    """For `f(graph, start, goal)`: a list of the nodes on a path, or None if there is no path."""

    def is_path(nodes: Any, graph: Adjacency, start: Any, goal: Any) -> bool:
        ends = isinstance(nodes, (list, tuple)) and (nodes[0], nodes[-1]) == (start, goal)
        return ends and all(b in graph[a] for a, b in pairwise(nodes))

    def length(nodes: Any, graph: Adjacency, start: Any, goal: Any) -> Any:
        return sum(graph[a][b] if isinstance(graph[a], Mapping) else 1 for a, b in pairwise(nodes))

    return (
        Satisfies(is_path, "a shortest path", length) if shortest else Satisfies(is_path, "a path")
    )
