"""Arrays throughout, so every answer is a numpy value."""

import numpy as np

PIECE_VALUES = dict(zip("PNBRQ", (1, 3, 3, 5, 8), strict=True))


def open_lines(board):
    grid = np.array(list(board)).reshape(3, 3)
    lines = np.vstack([grid, grid.T, grid.diagonal(), np.fliplr(grid).diagonal()])
    return (lines != "O").all(axis=1).sum() - (lines != "X").all(axis=1).sum()


def weighted_sum(state, features, weights):
    return np.dot(np.array([feature(state) for feature in features], float), weights)


def material(board, values=PIECE_VALUES):
    leads = [board.count(piece) - board.count(piece.swapcase()) for piece in values]
    return np.dot(leads, list(values.values()))
