"""What is known of one function before any input is generated."""

from __future__ import annotations

import ast
import inspect
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from plygrade.model.call import Call
from plygrade.staff.derive import outline, shapes
from plygrade.staff.derive.shapes import Shape

_EXAMPLE = re.compile(r"(?m)^\s*>>>.*(\n.+)*")
_SAME_MEANING = {
    r"\b(?:must not|cannot|may not|must never|will not|will never) be\b": "is not",
    r"(?<![Ii]f )\b[Nn]either (\w+) nor (\w+) (?:is|may be|can be)\b": r"\1 and \2 are not",
    r"(?<![Ii]f )\b[Nn]o(?:ne of)? ([\w ]{1,30}) (?:is|are|may be|can be) negative": (
        r"each \1 is non-negative"
    ),
    r"\b(?:need not be|not necessarily|not have to be) (?:the |an? )?(?:\w+est|optimal|m\w+imum)": (
        "is free in size"
    ),
    r"\b(?:not|never) negative\b": "non-negative",
    r"\b(\w+) (?:is |lies )?in \[(-?\d+), (\w+)\]": r"\2 <= \1 <= \3",
}


@dataclass
class Function:
    node: ast.FunctionDef
    tree: ast.Module
    signature: inspect.Signature
    names: dict[str, Any]  # the module's
    examples: list[Call] = field(default_factory=list)
    context: str = ""  # further words about it: its class's docstring

    @property
    def name(self) -> str:
        return self.node.name

    @cached_property
    def prose(self) -> str:
        """The docstring without its examples, on one line, with usual words for what it forbids."""
        text = _EXAMPLE.sub("", f"{ast.get_docstring(self.node) or ''}\n\n{self.context}")
        text = " ".join(text.replace("`", "").split())
        for words, usual in _SAME_MEANING.items():
            text = re.sub(words, usual, text)
        return text

    @cached_property
    def words(self) -> str:
        """The function's name, as a sentence, and then its prose."""
        return f"{self.name.replace('_', ' ')}. {self.prose}"

    def says(self, pattern: str) -> bool:
        """Whether the docstring or the function's name matches, in any case."""
        return bool(re.search(pattern, self.words, re.I))

    @cached_property
    def code(self) -> list[ast.stmt]:
        """The function, and everything of the file that it uses."""
        used = outline.needed_by(outline.names_in(self.node), self.tree.body)
        return [self.node, *(each for each in used if each is not self.node)]

    @cached_property
    def text(self) -> str:
        """Of `code`, without the docstrings."""
        return re.sub(r'(?s)""".*?"""', "", "\n".join(map(ast.unparse, self.code)))

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for each in self.code for node in _working_parts(each)]

    def uses(self, *names: str) -> bool:
        """Whether its code has one of these names, attributes or kinds of node."""
        return any(
            getattr(node, "id", getattr(node, "attr", type(node).__name__)) in names
            for node in self.nodes
        )

    def constants(self, *kinds: type) -> list[Any]:
        found = (node.value for node in self.nodes if isinstance(node, ast.Constant))
        return list(dict.fromkeys(value for value in found if type(value) in kinds))

    @cached_property
    def preconditions(self) -> list[ast.expr]:
        first = (part for each in outline.split_body(self.node)[0] for part in conjuncts(each.test))
        return [*first, *self.later_preconditions]

    @cached_property
    def later_preconditions(self) -> list[ast.expr]:
        """The asserts after a first line such as `n = len(xs)`, with `len(xs)` in place of `n`."""
        values: dict[str, str] = {}

        def written(node: ast.expr) -> str:
            return re.sub(r"(?<![.\w'])\w+", lambda m: values.get(m[0], m[0]), ast.unparse(node))

        found = []
        for statement in outline.split_body(self.node)[1]:
            match statement:
                case ast.Assert(test):
                    found += conjuncts(ast.parse(written(test), mode="eval").body)
                case ast.Assign([ast.Name(name)], value):
                    values[name] = f"({written(value)})"
                case ast.Assign([ast.Tuple(names)], ast.Tuple(parts)):
                    pairs = zip(map(ast.unparse, names), map(written, parts), strict=False)
                    values |= {name: f"({value})" for name, value in pairs}
                case _:
                    break
        return found

    @cached_property
    def returns(self) -> Shape:
        return shapes.annotated(self.signature.return_annotation, self.names)

    def arguments(self, call: Call, defaults: bool = False) -> dict[str, Any]:
        bound = self.signature.bind(*call.args, **call.kwargs)
        if defaults:
            bound.apply_defaults()
        return bound.arguments

    def values(self, call: Call) -> tuple[Any, ...]:
        """One for each parameter."""
        return tuple(self.arguments(call, defaults=True).values())

    def takes(self, call: Call) -> bool:
        try:
            self.arguments(call)
        except TypeError:
            return False
        return True

    def example_values(self, parameter: str) -> list[Any]:
        given = map(self.arguments, self.examples)
        return [each[parameter] for each in given if parameter in each]

    def holds(self, condition: str, call: Call) -> bool:
        try:
            return bool(
                eval(
                    _compiled(condition),
                    {**self.names, "gcd": math.gcd, **self.arguments(call, True)},
                )
            )
        except Exception:
            return False


_COMPILED: dict[str, Any] = {}


def _compiled(condition: str) -> Any:
    if condition not in _COMPILED:
        _COMPILED[condition] = compile(condition, "condition", "eval")
    return _COMPILED[condition]


def conjuncts(test: ast.expr) -> list[ast.expr]:
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        return [part for each in test.values for part in conjuncts(each)]
    return [test]


def _working_parts(node: ast.AST) -> Iterator[ast.AST]:
    """Not docstrings, annotations or messages."""
    if outline.is_docstring(node) or isinstance(node, ast.Raise):
        return
    yield node
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and name not in ("annotation", "returns", "msg"):
                yield from _working_parts(child)
