"""One function, as `new --from` sees it."""

import ast
import inspect
from unittest.mock import patch

from plygrade.staff.derive import exploring
from plygrade.staff.derive.exploring import explore
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.running import Solution
from plygrade.staff.derive.space import Space


def space_of(parameters, docstring="", *body):
    text = "\n    ".join([f"def f({parameters}):", repr(docstring), *body]) + "\n"
    tree, solution = ast.parse(text), Solution(text, "derived")
    function = Function(tree.body[0], tree, inspect.signature(solution.names["f"]), solution.names)
    return Space(function), solution, text


def explored(*definition):
    space, solution, text = space_of(*definition)
    with patch.multiple(exploring, _PROBE=100, _THOROUGH=300):
        trials, reasons = explore(space, solution, text, lambda trial: not trial[1].error)
    return space, text, trials, reasons
