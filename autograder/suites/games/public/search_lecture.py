"""The lectures' games, for the five exact searches."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from plygrade.suite import Formula, trees
from plylab import games
from plylab.trees import unfold

from .search_case import FiveVsFour, Search

_HALVING_VALUES = {2: -1, 6: -1, 9: 1}
_SQUARES = Formula("sum('O.X'.index(c) * (n * 5 % 9) for n, c in enumerate(s)) / 40", "s")
_TILES = Formula("sum(n * tile for n, tile in enumerate(sum(s[0], ())))", "s")
_SUBTRACTS_WHEN_ODD = Formula(
    "[('subtract', 1.0)] if s[0] % 2 else [('subtract', 0.5), ('halve', 0.5)]", "s"
)


def has_chance(function: str) -> bool:
    return function not in ("minimax", "alpha_beta")


def _as_taught(f: str) -> Iterator[Search]:
    if has_chance(f):
        yield FiveVsFour(f, games.five_vs_four().root, title='the "5 vs 4" tree').worth(5.4, "left")
        even = games.five_vs_four_even().root
        yield Search(f, even, title='"5 vs 4" at even odds').worth(5, "left")
    bins = Search(f, games.three_bins().root, title="the three bins")
    if f == "expectimax":
        yield bins.worth(5, "C")
        yield Search(f, games.Halving(5), opponent=_SUBTRACTS_WHEN_ODD).worth(1, "halve")
        yield Search(f, games.Halving(6), opponent=_SUBTRACTS_WHEN_ODD).worth(1)
        return
    yield Search(f, games.two_ply().root, title="the two-ply tree").worth(3, "a")
    yield bins.worth(1, "B")
    for game in (unfold(games.ClosestNumber()), games.ClosestNumber()) if has_chance(f) else ():
        yield Search(f, game, title="Closest Number").worth(-2, 8)
    yield Search(f, games.Halving(5)).worth(1, "halve")
    yield from (Search(f, games.Halving(n)).worth(value) for n, value in _HALVING_VALUES.items())


def _real_games(f: str, rng: Random) -> Iterator[Search]:
    """Most are searched from the middle."""
    game, halving = games.TicTacToe(), games.Halving(rng.randint(8, 14))
    for marks, depth in (("XOXO.....", None), ("XOX......", 2)):
        board = "".join(rng.sample(marks, 9))
        yield Search(f, game, board, depth=depth, evaluate=depth and _SQUARES)
    yield Search(f, halving, halving.result(halving.initial_state(), "subtract"))
    if has_chance(f):
        low, high = sorted(rng.sample(range(1, 14), 2))
        yield Search(f, games.ClosestNumber(rng.sample(range(1, 14), 3), {low: 0.3, high: 0.7}))
        yield Search(f, games.CoinRace(rng.choice((0.2, 0.7, 0.9)), 0.4))
    if f == "expectimax":
        state = games.Game2048.from_rows([rng.sample((0, 0, 2, 4), 4) for _ in range(4)])
        yield Search(f, games.Game2048(), state, depth=1, evaluate=_TILES)


def lecture(f: str, rng: Random, hidden: bool) -> Iterator[Search]:
    """The hidden cases have other labels, another order and another scale."""
    if not hidden:
        yield from _as_taught(f)
        return
    for tree in (case.game for case in _as_taught(f) if case.is_tree):
        yield Search(f, trees.backwards(tree))
        for labels in trees.ANY_LABELS[1:]:
            moved = trees.scaled(tree, rng.choice((0.125, 0.5, 3, 8)), rng.randint(-60, 60))
            yield Search(f, trees.relabelled(trees.shuffled(moved, rng), labels, rng))
    yield from _real_games(f, rng)
