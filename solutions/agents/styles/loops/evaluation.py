"""A beginner's way: counters and index loops."""

PIECE_VALUES = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 8}


def open_lines(board):
    lines = [board[0:3], board[3:6], board[6:9], board[0::3], board[1::3], board[2::3]]
    score = 0
    for line in [*lines, board[0::4], board[2:7:2]]:
        if "X" in line and "O" not in line:
            score += 1
        if "O" in line and "X" not in line:
            score -= 1
    return score


def weighted_sum(state, features, weights):
    total = 0
    for i in range(len(features) - 1, -1, -1):
        total += features[i](state) * weights[i]
    return total


def material(board, values=PIECE_VALUES):
    total = 0.0
    for letter in board:
        worth = values.get(letter.upper(), 0)
        total += worth if letter.isupper() else -worth
    return total
