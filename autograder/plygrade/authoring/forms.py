"""Values of a special form, which chance alone would seldom give."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from plygrade.authoring.data import text
from plygrade.authoring.input import Input
from plygrade.authoring.related import like


def palindromes(halves: Input[Any]) -> Input[Any]:
    """Strings or lists that read the same in both directions, and some that nearly do."""

    def draw(rng: Random, scale: float) -> Any:
        half = halves.draw(rng, scale)
        whole = half + half[::-1][rng.randint(0, 1) :]
        return whole if rng.random() < 0.7 else like(whole, min_size=1).draw(rng, scale)

    return Input(draw)


def brackets(pairs: str = "()[]{}", max_pairs: int = 5) -> Input[str]:
    """Strings of these brackets. About half of them are balanced."""

    def draw(rng: Random, scale: float) -> str:
        made = ""
        for _ in range(rng.randint(1, 1 + round(scale * (max_pairs - 1)))):
            place, pair = rng.randint(0, len(made)), rng.randrange(0, len(pairs), 2)
            made = made[:place] + pairs[pair : pair + 2] + made[place:]
        return made if rng.random() < 0.4 else like(made).draw(rng, scale)

    return Input(draw, text(pairs).small)


def expressions(
    operands: Sequence[str], operators: str, parentheses: bool = False, postfix: bool = False
) -> Input[list[str]]:
    """Lists of tokens with up to six operands. Each operator takes two."""

    def tokens(rng: Random, count: int) -> list[str]:
        if count == 1:
            return [rng.choice(operands)]
        split, operator = rng.randint(1, count - 1), rng.choice(operators)
        left, right = tokens(rng, split), tokens(rng, count - split)
        whole = [*left, *right, operator] if postfix else [*left, operator, *right]
        return ["(", *whole, ")"] if parentheses and rng.random() < 0.3 else whole

    return Input(lambda rng, scale: tokens(rng, rng.randint(1, 3 + round(3 * scale))))


def parent_lists(
    max_size: int = 12, root_first: bool = False, ordered: bool = False
) -> Input[list[int]]:
    """Trees, as lists of each node's parent. The root has -1.

    The root is node 0 with `root_first`. With `ordered`, every node comes after its parent.
    """

    def draw(rng: Random, scale: float) -> list[int]:
        count = rng.randint(1, min(max_size, 3 + round(1.5 * scale * max_size)))
        reach = rng.choice((2, 3, count))  # a parent among the last few makes long branches
        fixed = count if ordered else int(root_first)
        names = [*range(fixed), *rng.sample(range(fixed, count), count - fixed)]
        parents = [-1] * count
        for node in range(1, count):
            parents[names[node]] = names[rng.randrange(max(0, node - reach), node)]
        return parents

    return Input(draw, lambda: [[-1]])


def edge_list(graph: Mapping[Any, Any]) -> list[tuple[Any, ...]]:
    """The edges of a value of `graphs`, as (a, b) or (a, b, weight)."""
    return [
        (a, b, graph[a][b]) if isinstance(graph[a], Mapping) else (a, b)
        for a in graph
        for b in graph[a]
    ]


def undirected_edge_list(graph: Mapping[Any, Any]) -> list[tuple[Any, ...]]:
    """Each edge once. Some start at the earlier node and some at the later one."""
    place = {node: number for number, node in enumerate(graph)}

    def is_kept(a: Any, b: Any, *weight: Any) -> bool:
        is_forward = (place[a] + place[b] + len(graph[a]) + len(graph[b])) % 3 > 0
        return a == b or (place[a] < place[b]) == is_forward

    return [edge for edge in edge_list(graph) if is_kept(*edge)]


class Stream:
    """An argument that arrives as an iterator, which can be read only once."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)

    def __reduce__(self) -> tuple[Any, ...]:
        return iter, (self.items,)

    def __repr__(self) -> str:
        return f"iter({self.items!r})"
