"""What the tests of several questions share."""

from __future__ import annotations

from collections.abc import Iterable

from plygrade.suite import (
    Input,
    inputs,
    trees,
)
from plylab import MAX, MIN
from plylab.trees import Node

NOT_FIVE = (
    "The lecture shows 1.2 + 4.2 = 5, but that is a mistake: the sum is 5.4. "
    "(5 is also the plain mean of 3 and 7, and 5.4 rounded.)"
)
MID_GAME = ("play",)  # the state in which `nested` puts a tree
LARGE, HUGE = 500, 1e150  # hardly any utility lies between the two: see Search.wrong_value


def whole(low: int, high: int, unit: float = 1, middle: float = 0) -> Input[float]:
    """`middle`, plus `low` to `high` units."""
    if (unit, middle) == (1, 0):
        return Input(lambda rng, scale: low + int(rng.random() * (high - low + 1)))
    return whole(low, high).map(lambda count: float(f"{middle + count * unit:.12g}"))


DECIMALS = inputs.floats(-10, 10)
ANY_SIZE = Input(
    lambda rng, scale: float(f"{rng.randint(-9, 9)}e{rng.randint(-30, 1) + rng.choice((0, 250))}")
)
EVERYDAY = (whole(-9, 9), whole(0, 3), DECIMALS, whole(-30, -1), whole(1, 99))
EXTREME = (
    *(whole(1, 9, unit) for unit in (1e299, -1e299)),
    *(whole(-9, 9, unit) for unit in (1e-200, 1e-13, 1e200)),
    whole(-4, 4, 1e-7, middle=1),
    whole(-4, 4, 2e-5, middle=-400),
    ANY_SIZE,
)


def and_mirrors(forms: Iterable[Node]) -> list[Node]:
    return [form for tree in forms for form in (tree, trees.mirrored(tree))]


def nested(tree: Node) -> Node:
    """A game in which `tree` comes after the move "play", and is not what the start is worth."""
    player, decoy = (MIN, -444) if tree.player == MAX else (MAX, 444)
    other = Node(None, utility=decoy, estimate=tree.estimate)
    return Node(player, ("quit", *MID_GAME), (other, tree), estimate=tree.estimate)
