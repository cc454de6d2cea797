"""One part of a submission, parsed, with the means to describe edits of its text."""

from __future__ import annotations

import ast
import builtins
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from plygrade.repair.version import lines_of, parsed
from plygrade.repair.vocabulary import FUNCTIONS, Vocabulary, bound_in, unique

LOOPS = (ast.For, ast.While)

_MOST_PHRASES = 24
_LOOSE = (ast.BoolOp, ast.Compare, ast.IfExp, ast.Lambda, ast.NamedExpr)


@dataclass(frozen=True)
class Edits:
    """Texts to try in place of `text[start:end]`."""

    cost: float  # of each: one more is half as likely to be the fix
    line: int  # where a student should look
    needs: range  # one of these lines must run, or the edit changes nothing
    start: int
    end: int
    options: tuple[str, ...]


def expressions(node: ast.AST) -> Iterator[ast.expr]:
    """Those of a statement itself. Not annotations, and not the inside of an f-string."""
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not isinstance(child, (ast.stmt, ast.pattern)):
                if field in ("annotation", "returns"):
                    continue
                if isinstance(child, ast.expr):
                    yield child
                if not isinstance(child, ast.JoinedStr):
                    yield from expressions(child)


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def last_line(node: Any) -> int:
    return int(node.end_lineno)


class Source:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary
        self.tree = parsed(text) or ast.Module([], [])
        self.lines = lines_of(text)
        self.starts = [0, *accumulate(map(len, self.lines))]  # of each line, and the end
        self.parent = {c: node for node in ast.walk(self.tree) for c in ast.iter_child_nodes(node)}
        self._names: dict[ast.AST, tuple[str, ...]] = {}
        self._phrases: dict[ast.AST, list[str]] = {}

    @cached_property
    def statements(self) -> list[ast.stmt]:
        found = (node for node in self.parent if isinstance(node, ast.stmt))
        return sorted((s for s in found if not is_docstring(s)), key=lambda each: each.lineno)

    def span(self, node: Any) -> tuple[int, int]:
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def _offset(self, line: int, column: int) -> int:
        text = self.lines[line - 1]  # columns count bytes
        return self.starts[line - 1] + (
            column if text.isascii() else len(text.encode()[:column].decode())
        )

    def of(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def term(self, node: ast.AST) -> str:
        """Its text, safe beside `+` or `<`."""
        return f"({self.of(node)})" if isinstance(node, _LOOSE) else self.of(node)

    def atom(self, node: ast.AST) -> str:
        """Its text, safe before `[0]` or beside `*`."""
        is_sum = isinstance(node, (ast.BinOp, ast.UnaryOp))
        return f"({self.of(node)})" if is_sum else self.term(node)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nodes that hold it, the nearest first."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    def scope(self, node: ast.AST) -> ast.AST:
        return next((each for each in self.around(node) if isinstance(each, FUNCTIONS)), self.tree)

    def names(self, node: ast.AST) -> tuple[str, ...]:
        """The variables of the functions that it is in, or else the file's."""
        scope = self.scope(node)
        if scope not in self._names:
            outer = self.names(scope) if self.scope(scope) is not self.tree else ()
            names = unique([*bound_in(scope), *outer])
            self._names[scope] = tuple(n for n in names if n not in self.vocabulary.functions)
        return self._names[scope]

    def holding(self, node: ast.AST, kind: str) -> list[str]:
        """Those of its variables that may hold this kind of value."""
        return [name for name in self.names(node) if self.vocabulary.may_hold(name, kind)]

    def may_be(self, node: ast.expr, kind: str) -> bool:
        match node:
            case ast.Name(name):
                return self.vocabulary.may_hold(name, kind)
            case ast.BinOp(left, ast.Add(), right):
                return self.may_be(left, kind) and self.may_be(right, kind)
            case ast.BinOp() | ast.Call(ast.Name("len" | "sum" | "abs" | "int" | "float")):
                return kind == "number"
            case ast.List() | ast.Tuple() | ast.ListComp() | ast.Call(ast.Name("sorted" | "list")):
                return kind == "items"
        return True

    def phrases(self, node: ast.AST) -> list[str]:
        """The file's expressions that use only names that are known here, the shortest first."""
        scope, words = self.scope(node), self.vocabulary
        if scope not in self._phrases:
            known = {*self.names(node), *words.functions, *words.values, *vars(builtins)}
            found = (text for text, names in words.phrases.items() if names <= known)
            self._phrases[scope] = sorted(found, key=len)[:_MOST_PHRASES]
        return self._phrases[scope]

    def parameters(self, node: ast.AST) -> list[str]:
        scope = self.scope(node)
        return [each.arg for each in scope.args.args] if isinstance(scope, FUNCTIONS) else []

    def is_undefined(self, node: ast.Name) -> bool:
        known = self.vocabulary
        places = (self.names(node), known.functions, known.values, vars(builtins))
        return not known.is_open and not any(node.id in each for each in places)

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        """The list of statements that it is one of."""
        lists = (value for _, value in ast.iter_fields(self.parent[statement]))
        return next(each for each in lists if isinstance(each, list) and statement in each)

    def indent(self, node: Any) -> str:
        line: str = self.lines[node.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def starts_its_line(self, statement: ast.stmt) -> bool:
        return statement.col_offset == len(self.indent(statement))

    def moved(self, first: int, last: int, old: str, new: str) -> str:
        """These lines, with the indentation `new` for `old`."""
        lines = self.lines[first - 1 : last]
        return "".join(new + x[len(old) :] if x.startswith(old) and x.strip() else x for x in lines)

    def edits(
        self, at: Any, start: int, end: int, cost: float, options: Iterable[str], line: int = 0
    ) -> Edits:
        """`cost` is for all the options together. `at` is the code that must run."""
        texts = unique(each for each in options if each != self.text[start:end])
        statement: Any = next(n for n in (at, *self.around(at)) if isinstance(n, ast.stmt))
        body = getattr(statement, "body", None)
        if isinstance(statement, FUNCTIONS):
            needs = range(statement.body[0].lineno, last_line(statement) + 1)
        else:
            after = max(body[0].lineno, statement.lineno + 1) if body else last_line(statement) + 1
            needs = range(statement.lineno, after)
        return Edits(cost + math.log2(len(texts) or 1), line or at.lineno, needs, start, end, texts)

    def replace(self, node: Any, cost: float, options: Iterable[str]) -> Edits:
        return self.edits(node, *self.span(node), cost, options)

    def compute(self, node: ast.expr, cost: float, options: Iterable[str]) -> Edits:
        """Like `replace`, for options that have an operator and so may need brackets."""
        parent = self.parent[node]
        is_first = node in (getattr(parent, "value", None), getattr(parent, "func", None))
        is_tight = isinstance(parent, (ast.BinOp, ast.UnaryOp)) or (
            is_first and isinstance(parent, (ast.Attribute, ast.Subscript, ast.Call))
        )
        return self.replace(node, cost, (f"({each})" for each in options) if is_tight else options)

    def swap(self, one: ast.expr, other: ast.expr, cost: float) -> Edits:
        (start, middle), (later, end) = self.span(one), self.span(other)
        text = self.of(other) + self.text[middle:later] + self.of(one)
        return self.edits(one, start, end, cost, [text])

    def rewrite(self, at: Any, first: int, last: int, cost: float, options: Iterable[str]) -> Edits:
        """Put whole lines in place of those from `first` to `last`."""
        return self.edits(at, self.starts[first - 1], self.starts[last], cost, options)

    def insert(self, at: ast.stmt, after: bool, cost: float, options: Iterable[str]) -> Edits:
        """New statements before or after the statement `at`."""
        indent, line = self.indent(at), last_line(at) if after else at.lineno
        texts = (indent + each.replace("\n", f"\n{indent}") + "\n" for each in options)
        place = self.starts[line if after else line - 1]
        return self.edits(at, place, place, cost, texts if self.starts_its_line(at) else (), line)
