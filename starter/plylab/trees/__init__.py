"""Game trees written out in full.

>>> game = TreeGame(Max(left=Chance((0.4, 3), (0.6, 7)), right=Min(2, 6)))
>>> game.actions(game.initial_state())
('left', 'right')
"""

from plylab.trees.game import TreeGame
from plylab.trees.nodes import Chance, Leaf, Max, Min, Node, TreeError, Turn
from plylab.trees.unfolding import unfold

__all__ = ["Chance", "Leaf", "Max", "Min", "Node", "TreeError", "TreeGame", "Turn", "unfold"]
