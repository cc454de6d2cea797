"""All that a suite about games needs besides `inputs.game_trees`: `trees.GameSearch(...)`."""

from plygrade.authoring.game_trees.calling import ESTIMATES, RNG, GameCall, Lookup, trace
from plygrade.authoring.game_trees.editing import (
    backwards,
    changed,
    keeping,
    leaf_chances,
    mirrored,
    nodes_of,
    path_of,
    scaled,
    shuffled,
    walk,
)
from plygrade.authoring.game_trees.explaining import weighted_sum
from plygrade.authoring.game_trees.game_case import GameCase
from plygrade.authoring.game_trees.generating import (
    ANY_LABELS,
    ANY_ODDS,
    GameTrees,
    letters,
    odd_labels,
    relabelled,
    uneven,
)
from plygrade.authoring.game_trees.search import GameSearch
from plygrade.authoring.game_trees.valued import Facts, ValuedNode, place_of
from plygrade.authoring.game_trees.watching import WatchedSearch

__all__ = [
    "ANY_LABELS",
    "ANY_ODDS",
    "ESTIMATES",
    "RNG",
    "Facts",
    "GameCall",
    "GameCase",
    "GameSearch",
    "GameTrees",
    "Lookup",
    "ValuedNode",
    "WatchedSearch",
    "backwards",
    "changed",
    "keeping",
    "leaf_chances",
    "letters",
    "mirrored",
    "nodes_of",
    "odd_labels",
    "path_of",
    "place_of",
    "relabelled",
    "scaled",
    "shuffled",
    "trace",
    "uneven",
    "walk",
    "weighted_sum",
]
