"""Decision processes, and games whose states repeat."""

from plylab.mdp.drawing import draw_grid_svg, draw_grid_text
from plylab.mdp.examples import haggle, lake
from plylab.mdp.graph_game import GraphGame
from plylab.mdp.grid import EAST, NORTH, SOUTH, WEST, Grid, four_by_three
from plylab.mdp.model import MDP
from plylab.mdp.tables import Tables

__all__ = [
    "EAST",
    "MDP",
    "NORTH",
    "SOUTH",
    "WEST",
    "GraphGame",
    "Grid",
    "Tables",
    "draw_grid_svg",
    "draw_grid_text",
    "four_by_three",
    "haggle",
    "lake",
]
