"""Everything that a suite imports."""

from plygrade.authoring import inputs, judges, margins, trees
from plygrade.authoring.declaring import family, solver
from plygrade.authoring.formula import Formula
from plygrade.authoring.input import Input
from plygrade.model.call import Call, Judge
from plygrade.model.cases import PASS, Case, Explanation, Pass, Test, test
from plygrade.model.code import Callback, Code, Failure, Submitted, Wrong
from plygrade.model.difference import first_difference
from plygrade.model.program import Program
from plygrade.model.results import Step, Walkthrough
from plygrade.model.source import source_of, with_imports
from plygrade.model.steps import Steps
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
from plygrade.model.words import counted, table

__all__ = [
    "PASS",
    "Call",
    "Callback",
    "Case",
    "Code",
    "Explanation",
    "Failure",
    "Formula",
    "Input",
    "Judge",
    "Pass",
    "Program",
    "Step",
    "Steps",
    "Submitted",
    "Test",
    "Walkthrough",
    "Wrong",
    "as_number",
    "as_sequence",
    "close",
    "counted",
    "family",
    "first_difference",
    "frozen",
    "inputs",
    "is_number",
    "judges",
    "margins",
    "same",
    "show",
    "solver",
    "source_of",
    "table",
    "test",
    "trees",
    "with_imports",
    "wrong_shape",
]
