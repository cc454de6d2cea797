"""The games that you search, and the seven methods that they all share.

plylab.games     tic-tac-toe, 2048 and the games from the lectures
plylab.trees     game trees that you write yourself
plylab.drawing   pictures of trees
"""

from typing import TYPE_CHECKING

from plylab.api import (
    CHANCE,
    MAX,
    MIN,
    Action,
    Decision,
    Evaluate,
    Game,
    GameError,
    Policy,
    State,
    Stats,
)

__all__ = [
    "CHANCE",
    "MAX",
    "MIN",
    "Action",
    "Decision",
    "Evaluate",
    "Game",
    "GameError",
    "Policy",
    "State",
    "Stats",
    "TreeGame",
]

if TYPE_CHECKING:
    from plylab.trees import TreeGame
else:

    def __getattr__(name):
        # Every grading process imports this package, and many of them need no trees.
        if name == "TreeGame":
            from plylab.trees import TreeGame

            return TreeGame
        raise AttributeError(f"module 'plylab' has no attribute {name!r}")
