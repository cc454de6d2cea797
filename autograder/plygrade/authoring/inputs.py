"""Every ready-made input, under one name: `inputs.lists(inputs.integers())`."""

from typing import TYPE_CHECKING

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
from plygrade.authoring.forms import (
    Stream,
    brackets,
    edge_list,
    expressions,
    palindromes,
    parent_lists,
    undirected_edge_list,
)
from plygrade.authoring.input import choices, each_of, one_of
from plygrade.authoring.lazy import on_first_use
from plygrade.authoring.related import NamedArguments as arguments
from plygrade.authoring.related import item_of, like, part_of, same_form, shuffled, shuffles

if TYPE_CHECKING:
    from plygrade.authoring.game_trees.generating import game_trees
    from plygrade.authoring.graphs.adjacency import Graphs as graphs
    from plygrade.authoring.graphs.problems import informed_problems, mazes, search_problems
    from plygrade.authoring.mdps import MDPs as mdps
    from plygrade.authoring.whole_cases import lines, programs, steps
else:
    __getattr__ = on_first_use(
        globals(),
        game_trees="authoring.game_trees.generating:game_trees",
        graphs="authoring.graphs.adjacency:Graphs",
        informed_problems="authoring.graphs.problems:informed_problems",
        mazes="authoring.graphs.problems:mazes",
        search_problems="authoring.graphs.problems:search_problems",
        mdps="authoring.mdps:MDPs",
        lines="authoring.whole_cases:lines",
        programs="authoring.whole_cases:programs",
        steps="authoring.whole_cases:steps",
    )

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
    "expressions",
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
    "mdps",
    "one_of",
    "palindromes",
    "parent_lists",
    "part_of",
    "programs",
    "same_form",
    "search_problems",
    "sets",
    "shuffled",
    "shuffles",
    "steps",
    "text",
    "tuples",
    "undirected_edge_list",
]
