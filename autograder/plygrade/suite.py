"""Everything that a suite imports."""

from typing import TYPE_CHECKING

from plygrade.authoring.lazy import on_first_use
from plygrade.model.call import Call, Judge
from plygrade.model.cases import PASS, Case, Explanation, Pass, Test, test
from plygrade.model.code import Callback, Code, Failure, Submitted, Wrong
from plygrade.model.difference import first_difference
from plygrade.model.results import Step, Walkthrough
from plygrade.model.source import source_of, with_imports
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

if TYPE_CHECKING:
    from plygrade.authoring import inputs, judges, margins, trees
    from plygrade.authoring.declaring import family, solver
    from plygrade.authoring.formula import Formula
    from plygrade.authoring.input import Input
    from plygrade.model.program import Program
    from plygrade.model.steps import Steps
else:
    __getattr__ = on_first_use(
        globals(),
        inputs="authoring.inputs",
        judges="authoring.judges",
        margins="authoring.margins",
        trees="authoring.trees",
        family="authoring.declaring:family",
        solver="authoring.declaring:solver",
        Formula="authoring.formula:Formula",
        Input="authoring.input:Input",
        Program="model.program:Program",
        Steps="model.steps:Steps",
    )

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
