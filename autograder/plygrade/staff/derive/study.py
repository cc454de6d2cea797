"""The process that runs the instructor's file. It is started in a scratch copy of its folder."""

from __future__ import annotations

import ast
import inspect
import pickle
import sys
import traceback
from pathlib import Path

from plygrade.staff.course.markers import Marked
from plygrade.staff.derive import outline
from plygrade.staff.derive.classes import ClassStudy
from plygrade.staff.derive.examples import example_calls
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.functions import FunctionStudy
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.programs import program_plan
from plygrade.staff.derive.running import Solution, TooSlow, guard_this_process
from plygrade.staff.derive.strengthening import mutants_in
from plygrade.staff.errors import CourseError
from plygrade.staff.verify.mutants import mutants

_MEGABYTES = 1500


def study(path: Path) -> list[Plan]:
    marked = Marked(path.read_text("utf-8"), path)
    if not outline.questions(marked.tree):
        return [program_plan(path.stem, path.name, marked.text)]
    solution = _loaded(marked.text, path.stem)
    definitions = outline.questions(marked.tree)
    names = [each.name for each in definitions if isinstance(each, ast.FunctionDef)]
    examples = [
        call
        for node in (marked.tree, *definitions)
        for call in example_calls(ast.get_docstring(node) or "", solution, names)
    ]
    everything, plans = [each for each in mutants(marked) if each.diff], []
    for node in definitions:
        if isinstance(node, ast.ClassDef):
            plans.append(ClassStudy(node, marked.tree, solution).plan())
            continue
        signature = inspect.signature(solution.names[node.name])
        function = Function(node, marked.tree, signature, solution.names)
        function.examples = [e for e in examples if e.function == node.name and function.takes(e)]
        code = outline.needed_by(outline.names_in(node), marked.tree.body, stop=names)
        own = mutants_in([node, *code], everything)
        plans.append(FunctionStudy(function, solution, marked.text, path.stem, own).plan())
    return plans


def _loaded(text: str, module: str) -> Solution:
    try:
        return Solution(text, module)
    except TooSlow:
        raise CourseError("Importing this file takes too long. Does a loop never end?") from None
    except (Exception, SystemExit) as error:
        frames = [
            f for f in traceback.extract_tb(error.__traceback__) if f.filename == f"{module}.py"
        ]
        place = f" at `{text.splitlines()[(frames[-1].lineno or 1) - 1].strip()}`" if frames else ""
        raise CourseError(
            f"Importing this file fails{place}: {type(error).__name__}: {error}"
        ) from None


if __name__ == "__main__":
    guard_this_process(_MEGABYTES)
    file, answer = map(Path, sys.argv[1:])
    outcome: list[Plan] | CourseError
    try:
        outcome = study(file)
    except CourseError as refusal:
        outcome = refusal
    answer.write_bytes(pickle.dumps(outcome))
