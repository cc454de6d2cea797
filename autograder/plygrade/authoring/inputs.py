"""Every ready-made input, under one name: `inputs.lists(inputs.integers())`."""

from plygrade.authoring.data import (
    arrays,
    booleans,
    dicts,
    distributions,
    floats,
    grids,
    integers,
    lists,
    sets,
    text,
    tuples,
)
from plygrade.authoring.game_trees.generating import game_trees
from plygrade.authoring.graphs.adjacency import Graphs as graphs
from plygrade.authoring.graphs.problems import informed_problems, mazes, search_problems
from plygrade.authoring.input import choices, each_of, one_of
from plygrade.authoring.whole_cases import lines, programs, steps

__all__ = [
    "arrays",
    "booleans",
    "choices",
    "dicts",
    "distributions",
    "each_of",
    "floats",
    "game_trees",
    "graphs",
    "grids",
    "informed_problems",
    "integers",
    "lines",
    "lists",
    "mazes",
    "one_of",
    "programs",
    "search_problems",
    "sets",
    "steps",
    "text",
    "tuples",
]
