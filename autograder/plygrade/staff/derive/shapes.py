"""The shape of a value, from an annotation or from examples."""

from __future__ import annotations

import inspect
import numbers
import types
import typing
from collections import abc, deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

_DEEPEST = 5
_SIMPLE: dict[Any, str] = {
    **{kind: kind.__name__ for kind in (int, float, bool, str)},
    **dict.fromkeys((None, type(None)), "None"),
    **dict.fromkeys((numbers.Real, numbers.Number), "float"),
    **dict.fromkeys((Any, object, abc.Hashable, inspect.Parameter.empty), "any"),
}
_CONTAINERS: dict[Any, str] = {
    **dict.fromkeys((list, abc.Sequence, abc.MutableSequence), "list"),
    **dict.fromkeys((abc.Iterable, abc.Collection), "list"),
    **dict.fromkeys((set, abc.Set, abc.MutableSet), "set"),
    **dict.fromkeys((dict, abc.Mapping, abc.MutableMapping), "dict"),
    **dict.fromkeys((abc.Iterator, abc.Generator), "iterator"),
    frozenset: "frozenset",
    tuple: "tuple",
    deque: "deque",
}
SEQUENCES = ("list", "tuple", "deque", "iterator", "array")
COLLECTIONS = (*SEQUENCES, "set", "frozenset")


@dataclass(frozen=True)
class Shape:
    """`kind` is a type's name, or: record (a tuple of fixed length), union, literal, callable,
    object (of the file's class `label`), any (nothing is known) or unknown (it cannot be made)."""

    kind: str
    parts: tuple[Shape, ...] = ()
    values: tuple[Any, ...] = ()
    label: str = ""

    @property
    def item(self) -> Shape:
        return self.parts[0] if self.kind in COLLECTIONS else ANY

    @property
    def is_number(self) -> bool:
        return self.kind in ("int", "float")

    @property
    def has_length(self) -> bool:
        return self.kind in (*COLLECTIONS, "str", "dict")

    def has(self, *kinds: str) -> bool:
        return self.kind in kinds or any(part.has(*kinds) for part in self.parts)


ANY, INT, FLOAT, STR = map(Shape, ("any", "int", "float", "str"))


def annotated(annotation: Any, namespace: dict[str, Any], depth: int = 0) -> Shape:
    def inner(each: Any) -> Shape:
        return annotated(each, namespace, depth + 1)

    unknown = Shape("unknown", label=getattr(annotation, "__name__", str(annotation)))
    origin, arguments = typing.get_origin(annotation) or annotation, typing.get_args(annotation)
    if depth > _DEEPEST or not isinstance(origin, abc.Hashable):
        return unknown
    if isinstance(annotation, (str, typing.ForwardRef)):
        try:
            found = eval(
                str(getattr(annotation, "__forward_arg__", annotation)), vars(typing) | namespace
            )
        except Exception:
            return unknown
        return annotated(found, namespace, depth + isinstance(annotation, typing.ForwardRef))
    if isinstance(annotation, typing.TypeVar):
        return inner(annotation.__constraints__[0]) if annotation.__constraints__ else ANY
    for alias in ("__supertype__", "__value__"):  # NewType, and the `type` statement
        if hasattr(annotation, alias):
            return inner(getattr(annotation, alias))
    if origin is typing.Annotated:
        return inner(arguments[0])
    if origin in _SIMPLE:
        return Shape(_SIMPLE[origin])
    if origin is typing.Literal:
        return Shape("literal", values=arguments)
    if origin in (typing.Union, types.UnionType):
        return Shape("union", tuple(annotated(each, namespace, depth) for each in arguments))
    if origin is abc.Callable:
        listed = arguments and isinstance(arguments[0], list)
        given = (*arguments[0], arguments[1]) if listed else (Any, Any)
        return Shape("callable", tuple(map(inner, given)))
    if origin is tuple and arguments and arguments[-1] is not Ellipsis:
        return Shape("record", tuple(map(inner, arguments)))
    if origin in _CONTAINERS:
        count = 2 if _CONTAINERS[origin] == "dict" else 1
        return Shape(_CONTAINERS[origin], tuple(map(inner, (*arguments, Any, Any)[:count])))
    if getattr(origin, "__name__", "") in ("ndarray", "NDArray"):
        return Shape("array", (ANY,))
    return unknown


def observed(values: Sequence[Any]) -> Shape:
    types_seen = list(dict.fromkeys(map(type, values)))
    if len(types_seen) != 1:
        each_type = ([each for each in values if type(each) is kind] for kind in types_seen)
        return Shape("union", tuple(map(observed, each_type))) if values else ANY
    [kind] = types_seen
    if kind in _SIMPLE:
        return Shape(_SIMPLE[kind])
    if kind is tuple and len(set(map(len, values))) == 1 and len(values[0]) in (2, 3):
        return Shape("record", tuple(map(observed, zip(*values, strict=True))))
    if kind is dict:
        parts = [k for each in values for k in each], [v for d in values for v in d.values()]
        return Shape("dict", tuple(map(observed, parts)))
    if kind.__name__ == "ndarray":
        return Shape("array", observed([each.tolist() for each in values]).parts or (ANY,))
    if kind in _CONTAINERS:
        return Shape(_CONTAINERS[kind], (observed([item for each in values for item in each]),))
    return Shape("unknown", label=kind.__name__)


def filled(shape: Shape, seen: Shape = ANY) -> Shape:
    """What the annotation leaves open is as in the examples, or else an int."""
    if shape.kind == "any" or (
        shape.kind == "array" and seen.kind == "array" and shape.item == ANY
    ):
        return INT if seen.kind == "any" else filled(seen)
    if shape.kind == "array" and shape.item == ANY:
        return replace(shape, parts=(FLOAT,))
    alike = len(seen.parts) == len(shape.parts) and "union" not in (seen.kind, shape.kind)
    others = seen.parts if alike else [ANY] * len(shape.parts)
    return replace(shape, parts=tuple(map(filled, shape.parts, others)))


def fits(value: Any, shape: Shape) -> bool:
    """Catches an answer that the author did not plan for, such as NaN, or None for an int."""
    if shape.kind == "union":
        return any(fits(value, part) for part in shape.parts)
    if value is None:
        return shape.kind in ("None", "any", "unknown", "literal")
    return not _has_nan(value)


def _has_nan(value: Any) -> bool:
    return any(map(_has_nan, value)) if isinstance(value, (list, tuple)) else bool(value != value)
