"""What each name of a Python file stands for, read from its source without running it."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

_TYPE_HINTS = ("annotation", "returns")


@dataclass(frozen=True)
class Binding:
    statement: ast.AST  # the one of its scope's own statements that it is in
    imported: str = ""  # the dotted name that an import gives it
    value: ast.expr | None = None  # in `name = value`


class Scope:
    """A module, class, function or comprehension."""

    def __init__(self, file: str, node: ast.AST, body: Sequence[ast.AST], outer: Scope | None):
        self.file, self.node, self.body, self.outer = file, node, body, outer
        self.bindings: defaultdict[str, list[Binding]] = defaultdict(list)
        self.declared: set[str] = set()  # global or nonlocal
        for statement in body:
            for part in own_nodes(statement):
                self._bind(part, statement)
        for name in self.declared if outer else ():
            self.bindings.pop(name, None)

    def _bind(self, node: ast.AST, statement: ast.AST) -> None:
        def add(name: str, imported: str = "", value: ast.expr | None = None) -> None:
            self.bindings[name].append(Binding(statement, imported, value))

        match node:
            case ast.Import():
                for alias in node.names:
                    top = alias.name.partition(".")[0]
                    add(alias.asname or top, alias.name if alias.asname else top)
            case ast.ImportFrom():
                package = self.file.split("/")[: -node.level] if node.level else []
                module = [*package, *filter(None, [node.module])]
                for alias in node.names:
                    add(alias.asname or alias.name, ".".join([*module, alias.name]))
            case ast.Assign(targets=[ast.Name(id=name)]):
                add(name, value=node.value)
            case ast.Global() | ast.Nonlocal():
                self.declared.update(node.names)
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                add(name)
            case ast.Attribute(value=ast.Name(id=name), ctx=ast.Store()) if not self.outer:
                add(name)
            case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store()) if not self.outer:
                add(name)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                for part in ast.walk(node):
                    if isinstance(part, ast.NamedExpr):
                        add(part.target.id)
            case _:  # a def, a class, `except ... as name`, or a pattern of `match`
                label = getattr(node, "name", None) or getattr(node, "rest", None)
                if isinstance(label, str) and not isinstance(node, ast.alias):
                    add(label)

    def inner(self, node: ast.AST) -> Scope:
        return Scope(self.file, node, _inside(node), self)

    def find(self, name: str, line: float) -> tuple[Scope, list[Binding]]:
        """The scope that binds a name used here, and its bindings. A built-in has none."""
        scope: Scope = self
        while scope.outer:
            is_visible = scope is self or not isinstance(scope.node, ast.ClassDef)
            if is_visible and name in scope.bindings:
                return scope, scope.bindings[name]
            if isinstance(scope.node, Function):
                line = float("inf")  # it runs when the whole file has been read
            scope = scope.outer
        found = [each for each in scope.bindings.get(name, ()) if _first_line(each) < line]
        # A function that is defined twice is its second definition.
        defined = [n for n, each in enumerate(found) if isinstance(each.statement, Definition)]
        return scope, found[max(defined, default=0) :]


def _first_line(binding: Binding) -> float:
    """A simple statement binds its names only once it is over, as in `sorted = sorted`."""
    statement = binding.statement
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return statement.end_lineno or 0
    return getattr(statement, "lineno", 0) - 0.5


def opens_scope(node: ast.AST) -> bool:
    return isinstance(node, Function | ast.ClassDef | Comprehension)


def _inside(node: ast.AST) -> list[ast.AST]:
    """The parts of a node that belong to the scope that it opens."""
    if isinstance(node, ast.ClassDef):
        return list(node.body)
    if isinstance(node, Function):
        parameters = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
        return [*parameters, *(node.body if isinstance(node.body, list) else [node.body])]
    return list(ast.iter_child_nodes(node))


def own_nodes(start: ast.AST) -> Iterator[ast.AST]:
    """`start` and what is in it, without type hints and without the insides of inner scopes."""
    waiting = [start]
    while waiting:
        node = waiting.pop()
        yield node
        if isinstance(node, Function):
            waiting += getattr(node, "decorator_list", [])
            waiting += [each for each in (*node.args.defaults, *node.args.kw_defaults) if each]
        elif isinstance(node, ast.ClassDef):
            waiting += [*node.decorator_list, *node.bases, *node.keywords]
        elif not opens_scope(node):
            hints = [getattr(node, field, None) for field in _TYPE_HINTS]
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "isinstance":
                hints += node.args[1:]
            waiting += [each for each in ast.iter_child_nodes(node) if each not in hints]
