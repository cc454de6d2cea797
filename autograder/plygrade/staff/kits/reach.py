"""Which top-level statements of a suite each question's tests can reach, judged by their names.

When in doubt, a statement is reached by every question.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from types import CodeType
from typing import TypeGuard

Name = tuple[str, str]  # a file, or _ANYWHERE, and a name in it
Places = Iterable[tuple[str, int, str]]  # the file, the line and the question of each test

_ANYWHERE = ""
_LOOKS_UP_NAMES = {"globals", "locals", "eval", "exec", "__dict__", "modules", "import_module"}


@dataclass(eq=False)
class _Statement:
    file: str
    node: ast.stmt
    questions: set[str] = field(default_factory=set)  # whose tests it declares
    needs: set[Name] = field(default_factory=set)

    @property
    def lines(self) -> range:
        first = min(each.lineno for each in (self.node, *getattr(self.node, "decorator_list", ())))
        return range(first, (self.node.end_lineno or first) + 1)

    @property
    def is_passive(self) -> bool:
        """Whether running it changes nothing for the statements that do not use its names."""
        node = self.node
        if any(isinstance(each, (ast.Global, ast.NamedExpr)) for each in ast.walk(node)):
            return False
        if isinstance(node, ast.FunctionDef):
            return bool(self.questions or not node.decorator_list) and node.name[:2] != "__"
        if isinstance(node, ast.Assign):
            calls = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
            builds = all(isinstance(each, ast.Name) and each.id.istitle() for each in calls)
            return builds and all(isinstance(each, ast.Name) for each in node.targets)
        body = node.body if isinstance(node, ast.For) else [node]
        return bool(self.questions) and all(_declares_a_family(each) for each in body)


def _declares_a_family(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and ast.unparse(node).startswith("family(")


def reached(
    trees: Mapping[str, ast.Module], places: Places, questions: Iterable[str]
) -> dict[str, list[str]]:
    """For each question, a text for each statement that it can reach."""
    statements = [_Statement(file, node) for file, tree in trees.items() for node in tree.body]
    for file, line, question in places:
        for each in (s for s in statements if s.file == file and line in s.lines):
            each.questions.add(question)
    binders: defaultdict[Name, list[_Statement]] = defaultdict(list)
    imported: defaultdict[Name, set[Name]] = defaultdict(set)
    for each in statements:
        each.needs = set(_needs(each))
        for name in _bound(each):
            binders[name].append(each)
        for node in ast.walk(each.node):
            if isinstance(node, ast.alias):
                imported[each.file, node.asname or node.name].add((_ANYWHERE, node.name))
    used = {name for each in statements for _, name in each.needs}
    is_plain = used.isdisjoint(_LOOKS_UP_NAMES) and not any(name == "*" for _, name in imported)
    always = [each for each in statements if not (is_plain and each.is_passive)]
    texts = {each: f"{each.file} {ast.dump(each.node)}" for each in statements}

    def closure(question: str) -> list[str]:
        found = {*always, *(each for each in statements if question in each.questions)}
        waiting = list(found)
        while waiting:
            needs = waiting.pop().needs
            names = needs.union(*(imported[name] for name in needs))
            more = {each for name in names for each in binders[name]} - found
            found |= more
            waiting += more
        return [texts[each] for each in statements if each in found]

    return {question: closure(question) for question in questions}


def _bound(statement: _Statement) -> Iterator[Name]:
    node = statement.node
    if isinstance(node, ast.FunctionDef):
        yield from ((statement.file, node.name), (_ANYWHERE, node.name))
        return
    for each in ast.walk(node):
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store):
            yield statement.file, each.id
            yield from [] if isinstance(node, ast.For) else [(_ANYWHERE, each.id)]


def _needs(statement: _Statement) -> Iterator[Name]:
    """An attribute may be a name of any module. Only the compiler knows which names are local."""
    module = ast.Module([statement.node], [])
    not_local = set(_names_in(compile(module, statement.file, "exec", dont_inherit=True)))
    for node in ast.walk(statement.node):
        if isinstance(node, ast.Attribute):
            yield _ANYWHERE, node.attr
        elif isinstance(node, ast.Name) and node.id in not_local:
            yield statement.file, node.id
        elif _opens_up_an_object(node) and (not node.args or _root(node.args[0]) in not_local):
            yield _ANYWHERE, "globals"  # the object may be a module


def _opens_up_an_object(node: ast.AST) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and _root(node.func) in ("getattr", "vars")


def _root(node: ast.expr) -> str:
    return ast.unparse(node).partition(".")[0]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
