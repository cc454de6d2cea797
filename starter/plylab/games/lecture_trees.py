"""The small trees from the lectures."""

from plylab.trees import Chance, Max, Min, TreeGame


def five_vs_four() -> TreeGame:
    """Two gambles, with the probabilities that the lecture shows."""
    return TreeGame(Max(left=Chance((0.4, 3), (0.6, 7)), right=Chance((0.5, 2), (0.5, 6))))


def five_vs_four_even() -> TreeGame:
    """The same gambles at even odds."""
    return TreeGame(Max(left=Chance((0.5, 3), (0.5, 7)), right=Chance((0.5, 2), (0.5, 6))))


def three_bins() -> TreeGame:
    """MAX picks a bin, and MIN a number in it."""
    return TreeGame(Max(A=Min(-50, 50), B=Min(1, 3), C=Min(-5, 15)))


def two_ply() -> TreeGame:
    """The textbook's tree of one move each."""
    return TreeGame(Max(a=Min(3, 12, 8), b=Min(2, 4, 6), c=Min(14, 5, 2)))
