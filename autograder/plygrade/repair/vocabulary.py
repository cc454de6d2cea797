"""What a file defines and uses, and what its variables held. Edits are made of these words."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator, Mapping

from plygrade.repair.version import lines_of, parsed

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)

Kinds = Mapping[str, set[str]]  # for each variable: "number", "items", "function" or a class

_MOST_PHRASES, _LONGEST_PHRASE = 300, 70


class Vocabulary:
    def __init__(self, text: str, kinds: Kinds) -> None:
        tree = parsed(text) or ast.Module([], [])
        nodes = list(ast.walk(tree))
        self.kinds = kinds
        self.functions = {
            each.name: [parameter.arg for parameter in each.args.args]
            for each in tree.body
            if isinstance(each, FUNCTIONS)
        }
        self.values = unique(name for name in bound_in(tree) if name not in self.functions)
        self.is_open = "*" in self.values  # `import *` may define any name
        self.attributes = unique(each.attr for each in nodes if isinstance(each, ast.Attribute))
        constants = (each.value for each in nodes if isinstance(each, ast.Constant))
        self.strings = unique(x for x in constants if isinstance(x, str) and len(x) < 20)
        self.phrases = dict(list(dict(_phrases(nodes, lines_of(text))).items())[:_MOST_PHRASES])

    def may_hold(self, name: str, kind: str) -> bool:
        return kind in self.kinds.get(name, {kind})

    def is_a(self, name: str, kind: str) -> bool:
        return kind in self.kinds.get(name, ())

    def are_alike(self, one: str, other: str) -> bool:
        is_known = one in self.kinds and other in self.kinds
        return not is_known or not self.kinds[one].isdisjoint(self.kinds[other])


def _phrases(nodes: list[ast.AST], lines: list[str]) -> Iterator[tuple[str, set[str]]]:
    """Short calls, attributes and items, each with the names that it needs."""
    called = {each.func for each in nodes if isinstance(each, ast.Call)}
    hints = (getattr(each, field, None) for each in nodes for field in ("annotation", "returns"))
    skipped = called | {part for hint in hints if hint for part in ast.walk(hint)}
    for node in nodes:
        if isinstance(node, (ast.Call, ast.Attribute, ast.Subscript)) and node not in skipped:
            text = lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset]
            if node.lineno == node.end_lineno and len(text) < _LONGEST_PHRASE:
                yield text.decode("utf-8", "replace"), read_in(node)


def unique(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(items))


def read_in(node: ast.AST) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {each.id for each in names if isinstance(each.ctx, ast.Load)}


def bound_in(scope: ast.AST) -> Iterator[str]:
    """The names that get a value in a function or module, but not in the functions inside it."""
    for child in ast.iter_child_nodes(scope):
        if isinstance(child, (*FUNCTIONS, ast.ClassDef)):
            yield child.name
            continue
        if isinstance(child, ast.arg):
            yield child.arg
        elif isinstance(child, ast.alias):
            yield (child.asname or child.name).partition(".")[0]
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        elif isinstance(child, ast.ExceptHandler) and child.name:
            yield child.name
        yield from bound_in(child)
