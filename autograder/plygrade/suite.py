"""Everything that a suite imports."""

from plygrade.model.call import Call
from plygrade.model.cases import PASS, Case, Explanation, Pass, Test, test
from plygrade.model.code import Callback, Code, Failure, Submitted, Wrong
from plygrade.model.results import Step, Walkthrough
from plygrade.model.values import (
    as_number,
    as_sequence,
    close,
    frozen,
    is_number,
    same,
    show,
    wrong_shape,
)

__all__ = [
    "PASS",
    "Call",
    "Callback",
    "Case",
    "Code",
    "Explanation",
    "Failure",
    "Pass",
    "Step",
    "Submitted",
    "Test",
    "Walkthrough",
    "Wrong",
    "as_number",
    "as_sequence",
    "close",
    "frozen",
    "is_number",
    "same",
    "show",
    "test",
    "wrong_shape",
]
