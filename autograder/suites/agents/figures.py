"""The handout's examples and pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from plygrade.suite import trees
from plylab import MAX
from plylab.drawing import draw_svg
from plylab.games import Game2048, three_bins
from plylab.games.backgammon import Backgammon, Position
from plylab.trees import Max, Min, Node, TreeGame

from . import fixtures as fixtures
from .public import backgammon_match as backgammon_match
from .public import game2048 as game2048
from .public.matches import RESERVE as RESERVE
from .public.opponents import THREE_PLAYERS as THREE_PLAYERS
from .public.pruning import HUNCHES as HUNCHES
from .public.pruning import JUMP as JUMP
from .public.star1 import GAMBLE as GAMBLE
from .public.star1 import WINDOW as WINDOW

Path = tuple[int, ...]

BINS = three_bins().root
BIN_MOVES = {state: node.actions[0] for state, node in trees.walk(BINS) if len(state) == 1}
GUIDED = TreeGame(Max(a=Min(0.9, -0.8, estimate=0.6), b=0.1))
GUIDED_PRIORS = {(): {"a": 0.7, "b": 0.3}, ("a",): {0: 0.2, 1: 0.8}}
BACKGAMMON, HIT = Backgammon(), Position((13, 6, 6), (15, 4, 4), MAX, (3, 1))
GAME_2048, BOARD_2048 = Game2048(), Game2048.from_rows(game2048.LECTURE)


def tree(game: Node | TreeGame, notes: dict[Path, str], *marked: Path) -> str:
    return draw_svg(game, notes, marked)


def valued(root: Node, search: Callable[..., Any], *arguments: Any) -> str:
    """The tree with what `search` gives at each inner node."""
    notes = {}
    for state in (state for state, node in trees.walk(root) if node.children):
        value = search(TreeGame(root), state, *arguments)[0]
        notes[trees.path_of(root, state)] = str(value) if type(value) is tuple else f"{value:.4g}"
    return draw_svg(root, notes)


def boards(captions: list[str], cells: list[Any], side: int) -> str:
    """Square boards in a row, each with a caption. A cell that is 0 or "." is empty."""
    width, parts = 36 * side + 44, []
    for number, (caption, board) in enumerate(zip(captions, cells, strict=True)):
        left = number * width + 22
        for index, cell in enumerate(board):
            x, y = left + 36 * (index % side), 10 + 36 * (index // side)
            fill, text = ("#ffffff", "") if cell in (0, ".") else ("#e7f0fb", cell)
            parts.append(
                f'<rect x="{x}" y="{y}" width="36" height="36" fill="{fill}" stroke="#555"/>'
            )
            parts.append(f'<text x="{x + 18}" y="{y + 24}" font-size="17">{text}</text>')
        parts.append(f'<text x="{left + 18 * side}" y="{36 * side + 30}">{caption}</text>')
    total, height = width * len(cells), 36 * side + 42
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{total}" height="{height}" '
        f'viewBox="0 0 {total} {height}" font-family="sans-serif" font-size="14" '
        f'text-anchor="middle"><rect width="100%" height="100%" fill="#ffffff"/>'
        f"{''.join(parts)}</svg>"
    )
