"""The handout's small examples."""

from plylab.api import CHANCE, MAX, MIN
from plylab.mdp.graph_game import GraphGame
from plylab.mdp.model import MDP

LAKE_TRANSITIONS = [
    [[1.0, 0.0], [0.4, 0.6]],  # state 0, plenty of fish: action 0 uses a rod, action 1 a net
    [[0.5, 0.5], [0.0, 0.0]],  # state 1, few fish: the net takes the last, and nothing follows
]
LAKE_REWARDS = [[2.0, 6.0], [0.0, 10.0]]
LAKE_DISCOUNT = 0.9


def lake() -> MDP:
    """Fishing a lake, season after season: two states and two actions."""
    return MDP(LAKE_TRANSITIONS, LAKE_REWARDS, LAKE_DISCOUNT)


def haggle() -> GraphGame:
    """MAX takes 1 or tosses for 4. After tails, MIN pays 2 or makes MAX choose again."""
    return GraphGame(
        {
            "max": (MAX, {"take": "one", "toss": "coin"}),
            "coin": (CHANCE, {"heads": (0.5, "four"), "tails": (0.5, "min")}),
            "min": (MIN, {"pay": "two", "again": "max"}),
            "one": 1,
            "two": 2,
            "four": 4,
        }
    )
