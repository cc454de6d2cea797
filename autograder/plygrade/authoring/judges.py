"""Every ready-made judge, under one name: `judge=judges.any_order()`."""

from typing import TYPE_CHECKING

from plygrade.authoring.answers import AnyOf as any_of
from plygrade.authoring.answers import AnyOrder as any_order
from plygrade.authoring.answers import Between as between
from plygrade.authoring.answers import Distribution as distribution
from plygrade.authoring.answers import InPlace as in_place
from plygrade.authoring.answers import Satisfies as satisfies
from plygrade.authoring.counting import AtMost as at_most
from plygrade.authoring.lazy import on_first_use
from plygrade.authoring.tables import SameTable as table

if TYPE_CHECKING:
    from plygrade.authoring.game_trees.judging import ValueAndMove as value_and_move
    from plygrade.authoring.graphs.adjacency import path
    from plygrade.authoring.graphs.search import Search as search
else:
    __getattr__ = on_first_use(
        globals(),
        value_and_move="authoring.game_trees.judging:ValueAndMove",
        path="authoring.graphs.adjacency:path",
        search="authoring.graphs.search:Search",
    )

__all__ = [
    "any_of",
    "any_order",
    "at_most",
    "between",
    "distribution",
    "in_place",
    "path",
    "satisfies",
    "search",
    "table",
    "value_and_move",
]
