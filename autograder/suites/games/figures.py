"""The handout's pictures. Their numbers come from the reference, which the handout passes in."""

from __future__ import annotations

import math
import random
import statistics
from collections.abc import Callable
from typing import Any

from plygrade.suite import trees
from plylab import CHANCE, MAX, MIN, Decision, State, Stats, games
from plylab.drawing import draw_svg
from plylab.trees import Chance, Max, Min, Node, TreeGame, unfold

Path = tuple[int, ...]
Search = Callable[..., Any]

KINDS = TreeGame(Max(stop=1, flip=Chance(heads=(0.5, Min(a=2, b=9)), tails=(0.5, -3))))
WHEEL = TreeGame(Chance(win=(0.3, 8), lose=(0.7, -2)))
TWO_PLY = games.two_ply()
HORIZON = TreeGame(Max(a=Min(x=9, y=-4, estimate=6), b=2, c=Max(x=3, y=5, estimate=1)))
DEEP_CUT = TreeGame(Max(a=5, b=Min(c=Max(e=Min(g=3, h=9), f=7), d=6)))
FALSE_TIE = TreeGame(Max(a=2, b=Min(x=2, y=1)))
FIVE_VS_FOUR = games.five_vs_four()
FIVE_VS_FOUR_EVEN = games.five_vs_four_even()
THREE_BINS = games.three_bins()
CHANCE_AT_HORIZON = TreeGame(
    Max(stay=1, flip=Chance(heads=(0.5, Min(x=2, y=9, estimate=8)), tails=(0.5, 4)))
)
CLOSEST_NUMBER = TreeGame(unfold(games.ClosestNumber()))
TRAP = TreeGame(Max(risky=Min(w=1, x=1, y=1, z=-1), safe=0))


def tree(game: TreeGame) -> str:
    return draw_svg(game)


def solved(game: TreeGame, search: Search, depth: int | None = None) -> str:
    """The tree with `search`'s value beside each inner node, and its move at the root marked."""
    notes = {}
    for state, node in trees.walk(game.root):
        left = None if depth is None else depth - _moves_made(game, state)
        path = trees.path_of(game.root, state)
        if left is not None and left < 0:
            notes[path] = "unseen"
        elif node.children:
            answer = search(game, state, left, game.evaluate)
            notes[path] = f"= {answer.value if isinstance(answer, Decision) else answer:.3g}"
    action = getattr(search(game, (), depth, game.evaluate), "action", None)
    marked = [] if action is None else [trees.path_of(game.root, (action,))]
    return draw_svg(game, notes, marked, dashed=[path for path in notes if notes[path] == "unseen"])


def _moves_made(game: TreeGame, state: State) -> int:
    return sum(game.player(state[:length]) != CHANCE for length in range(len(state)))


def pruned(game: TreeGame, alpha_beta: Search) -> str:
    """The leaves numbered in the order that `alpha_beta` reads them, and the rest dashed."""
    events = trees.trace(trees.GameCall(alpha_beta, game.root, (), {}))
    read = [state for method, state in events if method == "utility"]
    notes = {
        trees.path_of(game.root, state): f"#{read.index(state) + 1}" if state in read else "pruned"
        for state, node in trees.walk(game.root)
        if not node.children
    }
    return draw_svg(game, notes, dashed=[path for path in notes if notes[path] == "pruned"])


def random_play(game: TreeGame) -> str:
    """The tree with each inner node's mean result when everybody moves at random."""

    def mean(game: TreeGame, state: State, *_: Any) -> float:
        return float(sum(utility * p for utility, p in trees.leaf_chances(game.node(state))))

    return solved(game, mean)


def halving_values(minimax: Search) -> dict[int, float]:
    return {n: minimax(games.Halving(n), (n, MAX)).value for n in range(1, 11)}


def rollout_mean(monte_carlo_value: Search, n: int) -> float:
    return float(monte_carlo_value(TRAP, (), n, random.Random(n)))


def standard_error(n: int) -> float:
    """Of the mean of `n` rollouts on TRAP, which gives 1, -1 and 0 in the ratio 3 : 1 : 4."""
    return statistics.pstdev([1, 1, 1, -1, 0, 0, 0, 0]) / math.sqrt(n)


def root_stats(mcts: Search, iterations: int) -> dict[str, Stats]:
    return dict(mcts(TRAP, (), iterations, random.Random(1))[1])


def one_iteration(is_done: bool) -> str:
    """A search tree of six iterations, before or after a seventh in which MAX wins."""
    grown = Node(MAX)  # drawn without children, as MCTS has not looked below it
    replies = {"x": grown, "y": Max(z=Node(MIN)) if is_done else grown}
    notes: dict[Path, str] = {
        (): f"{6 + is_done} visits",
        (0,): f"reward {1 + is_done}\n{3 + is_done} visits",
        (0, 0): "reward -1\n1 visit",
        (0, 1): "reward 0\n2 visits" if is_done else "reward 1\n1 visit",
        (1,): "reward -1\n3 visits",
        (1, 0): "reward 1\n1 visit",
        (1, 1): "reward 1\n1 visit",
        (0, 1, 0): "reward 1\n1 visit",
    }
    root = Max(a=Min(replies), b=Min(x=grown, y=grown))
    return draw_svg(root, notes, [(), (0,), (0, 1), (0, 1, 0)])


def uct_bars(uct_score: Search) -> str:
    """The lecture's two children as bars: the mean, then the bonus."""
    scale, left, rows = 240, 30, []
    for row, (name, total, visits) in enumerate([("A", 14, 20), ("B", 3, 5)]):
        mean, score = total / visits, uct_score(total, visits, 20, math.sqrt(2))
        y = 10 + 40 * row
        rows.append(f'<text x="14" y="{y + 19}" font-weight="bold">{name}</text>')
        parts = ("mean", 0, mean, "#d6e8fb"), ("bonus", mean, score - mean, "#fde3cf")
        for label, start, size, fill in parts:
            x, width = left + scale * start, scale * size
            rows.append(
                f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="28" fill="{fill}" '
                f'stroke="#52606d"/><text x="{x + width / 2:.1f}" y="{y + 19}">'
                f"{label} {size:.3f}</text>"
            )
        x = left + scale * score + 26
        rows.append(f'<text x="{x:.1f}" y="{y + 19}" font-weight="bold">{score:.3f}</text>')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 88" width="500" height="88" '
        'font-family="Helvetica, Arial, sans-serif" font-size="13" text-anchor="middle" '
        'fill="#1f2933"><rect width="100%" height="100%" rx="6" fill="#ffffff"/>'
        f"{''.join(rows)}</svg>"
    )
