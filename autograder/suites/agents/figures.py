"""The handout's examples and pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from plylab import MAX, State
from plylab.drawing import draw_svg
from plylab.games import Game2048, three_bins
from plylab.games.backgammon import Backgammon, Position
from plylab.trees import Chance, Max, Min, TreeGame, Turn

from .public import backgammon_match as backgammon_match
from .public import game2048 as game2048
from .public.matches import RESERVE as RESERVE
from .public.trees import Path

BINS = three_bins()
BIN_MOVES = {(action,): BINS.actions((action,))[0] for action in BINS.root.actions}
THREE_PLAYERS = TreeGame(
    Turn(
        0,
        left=Turn(1, Turn(2, (1, 2, 6), (4, 3, 2)), Turn(2, (6, 1, 3), (7, 4, 1))),
        right=Turn(1, Turn(2, (5, 1, 1), (2, 5, 2)), Turn(2, (7, 7, 1), (3, 6, 5))),
    )
)
JUMP = TreeGame(Max(walk=4, jump=Chance((0.6, 8), (0.35, 2), (0.05, -90))))
HUNCHES = TreeGame(Max(a=Min(4, 6, estimate=7), b=Min(5, 9, estimate=6), c=Min(8, 9, estimate=1)))
GAMBLE = TreeGame(Max(sure=7, gamble=Chance((0.5, 2), (0.5, 9))))
WINDOW = TreeGame(Max(sure=7, gamble=Chance((0.5, Min(3, 1)), (0.5, 9))))
GUIDED = TreeGame(Max(a=Min(0.9, -0.8, estimate=0.6), b=0.1))
GUIDED_PRIORS = {(): {"a": 0.7, "b": 0.3}, ("a",): {0: 0.2, 1: 0.8}}
BACKGAMMON, HIT = Backgammon(), Position((13, 6, 6), (15, 4, 4), MAX, (3, 1))
GAME_2048, BOARD_2048 = Game2048(), Game2048.from_rows(game2048.LECTURE)


def tree(game: TreeGame, notes: dict[Path, str], *marked: Path) -> str:
    return draw_svg(game, notes, marked)


def valued(game: TreeGame, search: Callable[..., Any], *arguments: Any) -> str:
    """The tree with what `search` gives at each inner node."""
    notes: dict[Path, str] = {}
    waiting: list[tuple[Path, State]] = [((), game.initial_state())]
    while waiting:
        path, state = waiting.pop()
        if actions := game.node(state).actions:
            value = search(game, state, *arguments)[0]
            notes[path] = str(value) if isinstance(value, tuple) else f"{value:.4g}"
            waiting += [((*path, n), game.result(state, a)) for n, a in enumerate(actions)]
    return draw_svg(game, notes)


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
