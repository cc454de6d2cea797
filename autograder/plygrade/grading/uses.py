"""The modules and built-ins that some code uses, itself or through the submission's helpers."""

from __future__ import annotations

import ast
import importlib
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from plygrade.grading.scopes import Definition, Scope, opens_scope, own_nodes
from plygrade.uploads.extras import shadowed_library

_NEVER = float("inf")
_MOST_ALIASES = 20
_IMPORTERS = ("builtins.__import__", "importlib.import_module")
_ALWAYS_RUN = ("__new__", "__init__", "__post_init__", "__getattr__", "__setattr__")
_FOR_DEBUGGING = ("__repr__", "__str__")


class Use(NamedTuple):
    file: str
    line: int
    name: str  # dotted, such as heapq.heappush or builtins.sorted


class Uses:
    """`watched` are the names that matter: a `from x import *` is looked into only for those."""

    def __init__(self, folder: Path, watched: Collection[str]) -> None:
        self.folder, self.watched = folder, watched
        self._modules: dict[str, Scope | None] = {}
        self._waiting: list[tuple[ast.AST, Scope]] = []
        self._seen: set[ast.AST] = set()
        self._attributes: set[str] = set()
        self._methods: list[tuple[Definition, Scope]] = []  # until their name is used
        self._bare_selves = 0  # uses of `self` such as `len(self)`, which run a special method

    def of(self, file: str, functions: Sequence[str], methods: Collection[str] | None) -> list[Use]:
        """With no `functions`, those of the whole file. With no `methods`, those of every one."""
        module = self._module(file.removesuffix(".py"), runs_as_main=not functions)
        if module is None:
            return []
        for name in functions:
            self._follow(module, name, _NEVER, [], 0)
        if not functions:
            kept = (s for s in module.body if methods is None or not isinstance(s, Definition))
            self._waiting += [(statement, module) for statement in kept]
        self._attributes.update(methods or ())
        found: list[Use] = []
        while self._waiting:
            while self._waiting:
                found += self._visit(*self._waiting.pop())
            for method, scope in self._methods:
                is_graded = getattr(scope.node, "name", "") in functions
                if method not in self._seen and self._is_called(method.name, is_graded, methods):
                    self._waiting.append((method, scope))
        return sorted(set(found))

    def _is_called(self, name: str, is_graded: bool, methods: Collection[str] | None) -> bool:
        if name in self._attributes or name in _ALWAYS_RUN:
            return True
        if not (name.startswith("__") and name.endswith("__")):
            return is_graded and methods is None and not name.startswith("_")
        # A special method of the graded class may belong to another question.
        may_run = not is_graded or methods is None or self._bare_selves > 0
        return may_run and name not in _FOR_DEBUGGING

    def _module(self, name: str, runs_as_main: bool = False) -> Scope | None:
        """None unless it is a file of the submission. One that is not valid fails by itself."""
        if name not in self._modules:
            self._modules[name] = None
            stem = name.replace(".", "/")
            for file in (f"{stem}.py", f"{stem}/__init__.py"):
                with suppress(OSError, SyntaxError, ValueError), warnings.catch_warnings():
                    warnings.simplefilter("ignore")
                    tree = ast.parse((self.folder / file).read_bytes())
                    body = [each for each in tree.body if runs_as_main or not _is_main(each)]
                    self._modules[name] = Scope(file, tree, body, None)
        return self._modules[name]

    def _visit(self, statement: ast.AST, scope: Scope) -> Iterator[Use]:
        if statement in self._seen:
            return
        self._seen.add(statement)
        for node in own_nodes(statement):
            if opens_scope(node):
                self._enter(scope.inner(node))
            if isinstance(node, ast.Attribute):
                self._attributes.add(node.attr)
                self._bare_selves -= getattr(node.value, "id", "") == "self"
            self._bare_selves += getattr(node, "id", "") == "self"
            if isinstance(node, ast.Name) and isinstance(scope.node, ast.ClassDef):
                self._attributes.add(node.id)  # as in `size = property(get_size)`
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if is_read and isinstance(node, (ast.Name, ast.Attribute, ast.Call)):
                names = self._meanings(node, scope, [], 0)
                yield from (Use(scope.file, node.lineno, name) for name in names)

    def _enter(self, scope: Scope) -> None:
        for statement in scope.body:
            if isinstance(scope.node, ast.ClassDef) and isinstance(statement, ast.FunctionDef):
                self._methods.append((statement, scope))
            else:
                self._waiting.append((statement, scope))

    def _meanings(self, node: ast.AST, scope: Scope, rest: list[str], depth: int) -> list[str]:
        """The outside names that `node`, followed by the attributes `rest`, may stand for."""
        while isinstance(node, ast.Attribute):
            rest = [node.attr, *rest]
            node = node.value
        match node:
            case ast.Name():
                return self._follow(scope, node.id, node.lineno, rest, depth)
            case ast.Call(func=ast.Name(id="getattr"), args=[owner, ast.Constant(str(name)), *_]):
                self._attributes.add(name)
                return self._meanings(owner, scope, [name, *rest], depth)
            case ast.Call(args=[ast.Constant(str(name)), *_]) if depth < _MOST_ALIASES:
                if any(n in _IMPORTERS for n in self._meanings(node.func, scope, [], depth + 1)):
                    return self._imported([*name.split("."), *rest], depth)
        return []

    def _follow(
        self, scope: Scope, name: str, line: float, rest: list[str], depth: int
    ) -> list[str]:
        if depth > _MOST_ALIASES:
            return []
        home, bindings = scope.find(name, line)
        found = []
        for binding in bindings:
            if binding.imported:
                found += self._imported([*binding.imported.split("."), *rest], depth + 1)
            elif home.outer is None:
                self._waiting.append((binding.statement, home))
            # An alias of a module. Aliases of aliases are followed only a little way.
            if (
                binding.value
                and rest
                and depth < 3
                and not isinstance(binding.value, ast.Attribute)
            ):
                found += self._meanings(binding.value, home, rest, depth + 1)
        if bindings:
            return found
        for star in home.bindings.get("*", ()):
            if self._exports(module := star.imported.removesuffix(".*"), name):
                return self._imported([*module.split("."), name, *rest], depth + 1)
        return [".".join(["builtins", *[name] * (name != "__builtins__"), *rest])]

    def _exports(self, module: str, name: str) -> bool:
        top = module.partition(".")[0]
        if own := self._module(module):
            return name in own.bindings or "*" in own.bindings
        if top in ("numpy", "math") or any(top == each.split(".")[0] for each in self.watched):
            with suppress(Exception):
                if "__main__" not in module:
                    return hasattr(importlib.import_module(module), name)
        return False

    def _imported(self, path: list[str], depth: int) -> list[str]:
        """Follows a name of the submission's own files. Any other is a use."""
        if not shadowed_library((f"{path[0]}.py",)) and all(part.isidentifier() for part in path):
            for length in range(len(path) - 1, 0, -1):
                if module := self._module(".".join(path[:length])):
                    return self._follow(module, path[length], _NEVER, path[length + 1 :], depth + 1)
        return [".".join(path)]


def _is_main(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(test=ast.Compare(ast.Name("__name__"), [ast.Eq()]), orelse=[]):
            return True
    return False
