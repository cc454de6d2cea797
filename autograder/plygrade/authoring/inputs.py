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
from plygrade.authoring.forms import Stream, brackets, edge_list, palindromes, undirected_edge_list
from plygrade.authoring.game_trees.generating import game_trees
from plygrade.authoring.graphs.adjacency import Graphs as graphs
from plygrade.authoring.graphs.problems import informed_problems, mazes, search_problems
from plygrade.authoring.input import choices, each_of, one_of
from plygrade.authoring.related import NamedArguments as arguments
from plygrade.authoring.related import item_of, like, part_of, same_form, shuffles
from plygrade.authoring.whole_cases import lines, programs, steps

__all__ = [
    "Stream",
    "arguments",
    "arrays",
    "booleans",
    "brackets",
    "choices",
    "dicts",
    "distributions",
    "each_of",
    "edge_list",
    "floats",
    "game_trees",
    "graphs",
    "grids",
    "informed_problems",
    "integers",
    "item_of",
    "like",
    "lines",
    "lists",
    "mazes",
    "one_of",
    "palindromes",
    "part_of",
    "programs",
    "same_form",
    "search_problems",
    "sets",
    "shuffles",
    "steps",
    "text",
    "tuples",
    "undirected_edge_list",
]
