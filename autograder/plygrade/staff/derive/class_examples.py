"""A class's `>>>` examples, as the calls of a `Steps`."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from plygrade.staff.derive import outline
from plygrade.staff.derive.examples import examples_in
from plygrade.staff.derive.layout import literal


def example_steps(definition: ast.ClassDef, calls: dict[str, str]) -> Iterator[list[str]]:
    """Each docstring's calls on its first object, up to a line that does something else."""
    documented: list[outline.Definition] = [definition, *outline.methods(definition)]
    for node in documented:
        variable, steps = "", []
        for example in examples_in(ast.get_docstring(node) or ""):
            for statement in ast.parse(example.source).body:
                match statement:
                    case ast.Assign(
                        [ast.Name(name)], ast.Call(ast.Name(definition.name), args, [])
                    ) if not variable:
                        variable, steps = name, [_step(definition.name, args)]
                    case _ if variable in outline.names_in(statement):
                        steps += _uses(statement, variable, calls) or [""]
        steps = steps[: steps.index("")] if "" in steps else steps
        yield from [steps] * (len(steps) > 1)


def _uses(statement: ast.stmt, variable: str, calls: dict[str, str]) -> list[str]:
    value = getattr(statement, "value", None) if isinstance(statement, ast.Expr) else None
    steps = []
    for part in value.elts if isinstance(value, ast.Tuple) else [value]:
        match part:
            case ast.Call(ast.Attribute(ast.Name(name), method), args, []):
                pass
            case ast.Attribute(ast.Name(name), method):
                args = []
            case ast.Call(ast.Name(built_in), [ast.Name(name)]):
                method, args = f"__{built_in.replace('list', 'iter')}__", []
            case ast.Compare(item, [ast.In()], [ast.Name(name)]):
                method, args = "__contains__", [item]
            case ast.Subscript(ast.Name(name), key):
                method, args = "__getitem__", [key]
            case _:
                return []
        is_plain = name == variable and "judge=" not in calls.get(method, "judge=")
        steps.append(_step(method, args) if is_plain else "")
    return steps


def _step(name: str, args: list[ast.expr]) -> str:
    """Empty if an argument is not a literal."""
    if outline.names_in(*args):
        return ""
    return f"Call({', '.join([literal(name), *map(ast.unparse, args)])})"
