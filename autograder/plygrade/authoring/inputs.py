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
from plygrade.authoring.input import choices, one_of

__all__ = [
    "arrays",
    "booleans",
    "choices",
    "dicts",
    "distributions",
    "floats",
    "grids",
    "integers",
    "lists",
    "one_of",
    "sets",
    "text",
    "tuples",
]
