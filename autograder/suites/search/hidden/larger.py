"""Problems that are too large to be solved by luck or by brute force."""

from __future__ import annotations

from random import Random

from plylab.problems import BLANK, EightPuzzle

from ..public.examples import SIXTEEN_MOVES, Example
from ..public.generators import corridor, ladder, mazes


def larger(rng: Random) -> list[Example]:
    return [*mazes(rng, 6), ladder(rng, True), ladder(rng, False), corridor(rng, 60)]


def deep_puzzle(rng: Random) -> Example:
    """The public puzzle walked backwards, with its tiles renamed: the depth stays known."""
    known = SIXTEEN_MOVES.problem
    assert isinstance(known, EightPuzzle)
    renamed = [BLANK, *rng.sample(range(1, 9), 8)]
    start, goal = ([renamed[tile] for tile in board] for board in (known.goal, known.start))
    return SIXTEEN_MOVES._replace(problem=EightPuzzle(start, goal))
