"""Noticing forbidden methods. Only a run can tell whether `x.sort` is that of a list.

Notebooks are loaded here too, because they may be under the same rule.
"""

from __future__ import annotations

import builtins
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType
from typing import TYPE_CHECKING, Any, TypeVar

from plygrade.worker.cells import is_notebook
from plygrade.worker.errors import TESTS_FOLDER, Forbidden

if TYPE_CHECKING:
    from plygrade.worker.notebook import Cells, Observer

T = TypeVar("T")

_CHECK = "__check_method__"


class MethodGuard:
    """Compiles the submission with `x.sort` as `__check_method__(x, "sort").sort`."""

    def __init__(
        self, folder: str, clean_copy: str, forbid: Sequence[str], has_notebooks: bool
    ) -> None:
        self.folder, self.clean_copy = folder, clean_copy
        self.methods = [name.split(".") for name in forbid if "." in name]
        self.is_needed = bool(self.methods) or has_notebooks
        self.observer: Observer | None = None
        self.is_importing = False  # what a file tries out at its top level is no question's
        self._used: Forbidden | None = None

    def watch(self, action: Callable[[], T]) -> T:
        """Do `action`. A forbidden method is reported even if the code catches the exception."""
        if not self.is_needed or self in sys.meta_path:
            return action()
        setattr(builtins, _CHECK, self._check)
        place = sys.meta_path.index(PathFinder)
        sys.meta_path.insert(place, self)
        try:
            return action()
        finally:
            sys.meta_path.remove(self)
            used, self._used = self._used, None
            if used:
                raise used

    def _check(self, receiver: Any, attribute: str) -> Any:
        for *path, owner, method in () if self.is_importing else self.methods:
            if method == attribute and _comes_from(receiver, [*path, owner], method):
                self._used = Forbidden(".".join([*path, owner, method]))
                raise self._used
        return receiver

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        origin = (spec and spec.origin) or ""
        if not (spec and origin.endswith(".py") and origin.startswith(self.folder + os.sep)):
            return None
        if TESTS_FOLDER in origin or not os.path.exists(
            self.clean_copy + origin[len(self.folder) :]
        ):
            return None  # a test's helper, a given file, or a package of a virtual environment
        spec.loader = _Loader(name, origin, self)
        return spec

    def compile(self, path: str) -> CodeType:
        if is_notebook(path):
            return self.cells(path).as_program()
        with open(path, "rb") as file:
            source: Any = file.read()
        if self.methods:
            source = _with_checks(source, path, {each[-1] for each in self.methods})
        code: CodeType = compile(source, path, "exec", dont_inherit=True)
        return code

    def cells(self, path: str) -> Cells:
        from plygrade.worker.notebook import Cells

        with open(path, "rb") as file:
            source = file.read()
        tree = _with_checks(source, path, {each[-1] for each in self.methods})
        return Cells(path, source.decode(), tree)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, guard: MethodGuard) -> None:
        super().__init__(name, path)
        self.guard = guard

    def get_code(self, fullname: str) -> CodeType:
        return self.guard.compile(self.path)

    def exec_module(self, module: Any) -> None:
        before, self.guard.is_importing = self.guard.is_importing, True
        try:
            if is_notebook(self.path):
                self.guard.cells(self.path).run(vars(module), self.guard.observer)
            else:
                super().exec_module(module)
        finally:
            self.guard.is_importing = before


def _with_checks(source: bytes, path: str, attributes: set[str]) -> Any:
    import ast

    tree = ast.parse(source, path)
    patterns = (node for node in ast.walk(tree) if isinstance(node, ast.pattern))
    fixed = {id(part) for pattern in patterns for part in ast.walk(pattern)}  # they allow no call
    for node in list(ast.walk(tree)):
        match node:
            case ast.Attribute(value, name, ast.Load()) if name in attributes:
                call = ast.Call(ast.Name(_CHECK, ast.Load()), [value, ast.Constant(name)], [])
                node.value = value if id(node) in fixed else ast.copy_location(call, node)
    return ast.fix_missing_locations(tree)


def _comes_from(receiver: Any, owner: list[str], method: str) -> bool:
    """Whether looking `method` up reaches the class `owner` before another class defines it."""
    classes = type(receiver).__mro__
    if type(receiver) is super:
        classes = type(vars(super)["__self__"].__get__(receiver)).__mro__
        start = vars(super)["__thisclass__"].__get__(receiver)
        classes = classes[classes.index(start) + 1 :] if start in classes else ()
    package = owner[0] if len(owner) > 1 else "builtins"
    for kind in classes:
        if kind.__name__ == owner[-1] and kind.__module__.partition(".")[0] == package:
            return True
        if method in vars(kind):
            return False
    return False
