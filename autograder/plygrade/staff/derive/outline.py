"""What a plain solution file holds, read without running it."""

from __future__ import annotations

import ast
from collections.abc import Iterable

Definition = ast.FunctionDef | ast.ClassDef


def names_in(*nodes: ast.AST) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def bound_by(node: ast.stmt) -> set[str]:
    """The names that a top-level statement defines or changes."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return {node.name}
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        method = node.value.func
        return names_in(method.value) if isinstance(method, ast.Attribute) else set()
    stored = [n for n in ast.walk(node) if isinstance(getattr(n, "ctx", None), ast.Store)]
    inner = (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.stmt))
    return names_in(*stored).union(*map(bound_by, inner))


def needed_by(
    names: Iterable[str], statements: list[ast.stmt], stop: Iterable[str] = ()
) -> list[ast.stmt]:
    """The statements that define `names`, and those that they need in turn, in the file's order."""
    wanted, found = set(names) - set(stop), []
    while more := [each for each in statements if each not in found and bound_by(each) & wanted]:
        found += more
        wanted |= names_in(*more) - set(stop)
    return [each for each in statements if each in found]


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def split_body(function: ast.FunctionDef) -> tuple[list[ast.Assert], list[ast.stmt]]:
    """The preconditions, and the statements after them."""
    body = function.body[is_docstring(function.body[0]) :]
    asserts: list[ast.Assert] = []
    for statement in body:
        if not isinstance(statement, ast.Assert):
            break
        asserts.append(statement)
    return asserts, body[len(asserts) :]


def public_definitions(tree: ast.Module) -> list[Definition]:
    """If a name is defined twice, as with @overload, the last one counts."""
    found = {n.name: n for n in tree.body if isinstance(n, Definition) and n.name[0] != "_"}
    return list(found.values())


def methods(definition: ast.ClassDef) -> list[ast.FunctionDef]:
    """Those that a user of the class may call."""
    functions = (each for each in definition.body if isinstance(each, ast.FunctionDef))
    return [each for each in functions if each.name[0] != "_" or each.name.endswith("__")]


def is_ready_made(definition: Definition) -> bool:
    """A class with no code, such as an exception or a record, leaves nothing to write."""
    return isinstance(definition, ast.ClassDef) and not methods(definition)


def is_demonstration(definition: Definition) -> bool:
    """`main()` or `test_x()`: it takes nothing and returns nothing."""
    if isinstance(definition, ast.ClassDef):
        return any("TestCase" in ast.unparse(base) for base in definition.bases)
    if definition.name == "main":
        return True
    gives = (ast.Return, ast.Yield, ast.YieldFrom)
    answers = any(isinstance(node, gives) and node.value for node in ast.walk(definition))
    return not ast.unparse(definition.args) and not answers


def questions(tree: ast.Module) -> list[Definition]:
    return [d for d in public_definitions(tree) if not (is_ready_made(d) or is_demonstration(d))]


def free_names(code: str) -> set[str]:
    tree = ast.parse(code)
    own = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    loops = (node.target for node in ast.walk(tree) if isinstance(node, ast.comprehension))
    return names_in(tree) - own - names_in(*loops)
