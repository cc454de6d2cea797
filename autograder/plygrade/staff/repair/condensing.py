"""A donor's function as a single `return`, which is the least that fills an empty function."""

from __future__ import annotations

import ast

from plygrade.repair.source import Source, is_docstring
from plygrade.repair.vocabulary import FUNCTIONS
from plygrade.staff.repair.outline import renamed


def is_empty(source: Source, statement: ast.stmt) -> bool:
    """Whether it is all of a function, and does nothing."""
    function = source.parent[statement]
    if not isinstance(function, FUNCTIONS) or _body(function) != [statement]:
        return False
    value = getattr(statement, "value", None)
    is_idle = value is None or isinstance(value, ast.Constant)
    return isinstance(statement, (ast.Pass, ast.Raise, ast.Return)) and is_idle


def _body(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.stmt]:
    return [each for each in function.body if not is_docstring(each)]


def one_line(function: ast.FunctionDef | ast.AsyncFunctionDef) -> str | None:
    """For a function whose one loop searches, counts or collects."""
    match _body(function):
        case [ast.For() as loop, ast.Return(ast.Constant(bool(otherwise)))]:
            clauses, last = _clauses(loop)
            if isinstance(last, ast.Return):
                found = f"any(True {clauses})"
                return f"return not {found}" if otherwise else f"return {found}"
        case [ast.Assign([ast.Name(name)]), ast.For() as loop, ast.Return() as result]:
            clauses, last = _clauses(loop)
            match last:
                case ast.AugAssign(_, ast.Add(), term):
                    whole = f"sum({ast.unparse(term)} {clauses})"
                case ast.Expr(ast.Call(ast.Attribute(_, "append"), [item])):
                    whole = f"[{ast.unparse(item)} {clauses}]"
                case _:
                    return None
            return renamed(ast.unparse(result), {name: whole})
    return None


def _clauses(statement: ast.stmt) -> tuple[str, ast.stmt]:
    """Nested loops and conditions as in a comprehension, and the statement inside them all."""
    clauses = []
    while isinstance(statement, (ast.For, ast.If)) and len(statement.body + statement.orelse) == 1:
        if isinstance(statement, ast.For):
            clauses.append(f"for {ast.unparse(statement.target)} in {ast.unparse(statement.iter)}")
        else:
            clauses.append(f"if {ast.unparse(statement.test)}")
        statement = statement.body[0]
    return " ".join(clauses), statement
