"""Plain data as JSON: the only form in which anything leaves a worker.

Scalars and lists are themselves. Anything else is an object with one key:
`t` tuple, `s` set, `d` dict (as pairs), `f` a float that JSON lacks, `c` complex,
`T` a pandas table, `L` the summary of a large array, `o` not plain data.
"""

from __future__ import annotations

import json
import math
import sys
from collections import deque
from collections.abc import Iterator, Mapping, MappingView, Set
from typing import Any

from plygrade.worker import tables
from plygrade.worker.tables import LargeArray, Table

MAX_BYTES = 4_000_000
MAX_ITEMS = 500_000
MAX_DEPTH = 60
_LARGE_ARRAY = 20_000  # items; where the whole answer does not fit, such an array is summarised
_MAX_INT_BITS = 4000  # Python refuses to print integers of over 4,300 digits.


class NotPlain(ValueError):
    """The value is too large or too deep to send, or the bytes are no encoding of one."""


class Opaque:
    """Stands for an object that is not plain data. It equals nothing but itself."""

    def __init__(self, type_name: str) -> None:
        self.type_name = type_name

    def __repr__(self) -> str:
        return f"<{self.type_name} object>"


def opaque_parts(value: Any) -> Iterator[Opaque]:
    """The stand-ins within decoded data."""
    if isinstance(value, Opaque):
        yield value
    elif isinstance(value, (list, tuple, frozenset, dict)):
        for item in value.items() if isinstance(value, dict) else value:
            if not isinstance(item, (int, float, str)):
                yield from opaque_parts(item)


class _Encoder:
    def __init__(self, summarise: bool = False) -> None:
        self.room = MAX_ITEMS
        self.summarise = summarise

    def encode(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if value is None or kind is bool or kind is str:
            return value
        if kind is float:
            return value if math.isfinite(value) else {"f": repr(value)}
        if kind is int:
            return value if value.bit_length() <= _MAX_INT_BITS else {"o": "huge int"}
        if depth >= MAX_DEPTH:
            raise NotPlain(f"it contains itself, or is nested more than {MAX_DEPTH} deep")
        if isinstance(value, tuple):
            tag = "T" if kind is Table else "L" if kind is LargeArray else "t"
            return {tag: self.each(value, depth)}
        if kind is complex:
            return {"c": self.each((value.real, value.imag), depth)}
        if isinstance(value, (list, deque, range, MappingView)):
            return self.each(value, depth)
        if isinstance(value, Mapping):
            return {"d": [self.pair(pair, depth) for pair in value.items()]}
        if isinstance(value, Set):
            return {"s": sorted(map(_hashable, self.each(value, depth), value), key=repr)}
        simpler = simplified(value, self.summarise)
        if isinstance(simpler, Opaque):
            return {"o": simpler.type_name}
        return self.encode(simpler, depth + 1)

    def pair(self, pair: Any, depth: int) -> list[Any]:
        key, value = self.each(pair, depth)
        return [_hashable(key, pair[0]), value]

    def each(self, values: Any, depth: int) -> list[Any]:
        self.room -= len(values)
        if self.room < 0:
            raise NotPlain(f"it has more than {MAX_ITEMS:,} items")
        return [self.encode(value, depth + 1) for value in values]


def _hashable(data: Any, value: Any) -> Any:
    """A key such as a `range` is encoded as a list, which could not be a key again."""
    if type(data) is list or (type(data) is dict and "d" in data):
        return {"o": type(value).__name__}
    if type(data) is dict and "t" in data and isinstance(value, tuple):
        return {"t": list(map(_hashable, data["t"], value))}
    return data


def simplified(value: Any, summarise: bool = False) -> Any:
    """The built-in value behind a subclass, a numpy or pandas value, a Fraction or a Decimal."""
    kind = type(value)
    if kind is Opaque:
        return value
    if issubclass(kind, str):
        return str.__str__(value)
    if issubclass(kind, float):
        return float.__float__(value)
    if issubclass(kind, int):
        return int.__int__(value)
    packages = {base.__module__.partition(".")[0] for base in kind.__mro__}
    if "pandas" in packages:
        _check_size(getattr(value, "size", 0))
        found = tables.from_pandas(value)
        return Opaque(kind.__name__) if found is None else found
    if "scipy" in packages and hasattr(value, "toarray"):
        return value.toarray()
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, (numpy.ndarray, numpy.generic)):
        if summarise and value.size > _LARGE_ARRAY and value.dtype.kind in "biuf":
            return tables.summary(value)
        _check_size(value.size)
        return float(value) if isinstance(value, numpy.floating) else value.tolist()
    if any(base.__module__ in ("fractions", "decimal") for base in kind.__mro__):
        try:
            return float(value)
        except (ArithmeticError, TypeError, ValueError):
            pass
    return Opaque(kind.__name__)


def _check_size(items: int) -> None:
    if items > MAX_ITEMS:
        raise NotPlain(f"it has more than {MAX_ITEMS:,} items")


def to_json(value: Any) -> Any:
    """`value` in a form that `json.dumps` takes."""
    return _Encoder().encode(value, 0)


def from_json(data: Any, depth: int = 0) -> Any:
    """The inverse of `to_json`. Sets come back frozen and named tuples plain."""
    kind = type(data)
    if kind is int and data.bit_length() > _MAX_INT_BITS:
        raise NotPlain("an integer is too long")
    if kind is not list and kind is not dict:
        return data
    if depth > MAX_DEPTH:
        raise NotPlain("it is nested too deeply")
    if kind is list:
        return [from_json(item, depth + 1) for item in data]
    [(tag, body)] = data.items()
    if tag == "f" and body in ("inf", "-inf", "nan"):
        return float(body)
    if tag == "o" and type(body) is str:
        return Opaque(body[:80])
    if type(body) is list:
        if tag == "t":
            return tuple(from_json(body, depth))
        if tag in ("T", "L"):
            return tables.checked(tag, from_json(body, depth))
        if tag == "c" and [*map(type, parts := from_json(body, depth))] == [float, float]:
            return complex(*parts)
        if tag == "s":
            return frozenset(from_json(body, depth))
        if tag == "d" and all(type(pair) is list for pair in body):
            return dict(from_json(pair, depth) for pair in body)
    raise NotPlain("it has an unknown tag")


_write = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_read = json.JSONDecoder().decode


def dumps(value: Any) -> bytes:
    try:
        return _dumps(value, summarise=False)
    except NotPlain:
        if "numpy" not in sys.modules:
            raise
        return _dumps(value, summarise=True)


def _dumps(value: Any, summarise: bool) -> bytes:
    data = _write(_Encoder(summarise).encode(value, 0)).encode("ascii")
    if len(data) > MAX_BYTES:
        raise NotPlain(f"it takes more than {MAX_BYTES:,} bytes")
    return data


def loads(data: bytes) -> Any:
    """Decode untrusted bytes. Gives plain data or raises `NotPlain`, whatever they hold."""
    if len(data) > MAX_BYTES or data.count(b",") > 2 * MAX_ITEMS:
        raise NotPlain("it is too large")
    try:
        return from_json(_read(data.decode("ascii")))
    except (ValueError, TypeError, RecursionError) as error:
        raise NotPlain(f"it is not plain data ({type(error).__name__})") from None
