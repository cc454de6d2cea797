"""Inputs that depend on other arguments, or on examples."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from graphlib import TopologicalSorter
from itertools import islice
from random import Random
from string import ascii_lowercase, ascii_uppercase
from types import FunctionType
from typing import Any

from plygrade.authoring.data import tuples
from plygrade.authoring.input import Input, as_input, choices, one_of
from plygrade.model.cases import Explanation
from plygrade.model.source import source_of

_FOLLOWERS = 5  # small values of an argument that depends on others
_TRIES = 500


class NamedArguments(Input[tuple[Any, ...]]):
    """All the arguments of a call, in order.

    Each is an input, or a function that takes other arguments by their names and returns an input.
    If that function raises ValueError, as `integers(0, -1)` does, the others are drawn again.
    """

    def __init__(self, /, **parts: Any) -> None:
        self.parts = parts
        self.needs = {
            name: part.__code__.co_varnames[: part.__code__.co_argcount]
            for name, part in parts.items()
            if isinstance(part, FunctionType)
        }
        for name, needed in self.needs.items():
            for other in set(needed) - set(parts):
                raise ValueError(f"`{name}` depends on `{other}`, which is not an argument.")
        self.free = [name for name in parts if name not in self.needs]
        order = TopologicalSorter(self.needs).static_order()
        self.dependent = [name for name in order if name in self.needs]

    def _input(self, name: str, values: dict[str, Any]) -> Input[Any]:
        part = self.parts[name]
        return as_input(part(*map(values.get, self.needs[name])) if name in self.needs else part)

    def draw(self, rng: Random, scale: float) -> tuple[Any, ...]:
        for tries in range(_TRIES):
            values: dict[str, Any] = {}
            try:
                for name in (*self.free, *self.dependent):
                    values[name] = self._input(name, values).draw(rng, min(1, scale + tries / 50))
            except ValueError as error:
                problem = error
            else:
                return tuple(values[name] for name in self.parts)
        raise problem

    def small(self) -> Iterator[tuple[Any, ...]]:
        for values in tuples(*(self.parts[name] for name in self.free)).small():
            yield from self._completed(dict(zip(self.free, values, strict=True)), self.dependent)

    def _completed(self, values: dict[str, Any], waiting: list[str]) -> Iterator[tuple[Any, ...]]:
        if not waiting:
            yield tuple(values[name] for name in self.parts)
            return
        try:
            followers = list(islice(self._input(waiting[0], values).small(), _FOLLOWERS))
        except ValueError:
            return
        for value in followers:
            yield from self._completed({**values, waiting[0]: value}, waiting[1:])

    def picture(self, value: tuple[Any, ...]) -> Explanation:
        values = dict(zip(self.parts, value, strict=False))
        try:
            return tuples(*(self._input(name, values) for name in values)).picture(value)
        except (TypeError, ValueError, LookupError):  # an example may be of another form
            return Explanation()


def item_of(collection: Iterable[Any], otherwise: Input[Any] | None = None) -> Input[Any]:
    """One of its items or keys. With `otherwise`, half of the values come from that input."""
    is_unordered = isinstance(collection, (set, frozenset))
    items = sorted(collection, key=source_of) if is_unordered else list(collection)
    if otherwise is None:
        return choices(*items)
    return one_of(choices(*items), otherwise) if items else otherwise


def part_of(sequence: Sequence[Any], min_size: int = 0) -> Input[Any]:
    """A slice of a string or a list."""
    sizes = range(min_size, len(sequence) + 1)
    slices = (sequence[i : i + size] for size in sizes for i in range(len(sequence) - size + 1))
    return choices(*slices)


def shuffles(items: Sequence[Any]) -> Input[list[Any]]:
    """These items, in any order."""
    return Input(lambda rng, scale: rng.sample(items, len(items)), lambda: [list(items)])


def shuffled(kind: Input[list[Any]]) -> Input[list[Any]]:
    """Lists of this kind, with their items in any order."""

    def draw(rng: Random, scale: float) -> list[Any]:
        return shuffles(kind.draw(rng, scale)).draw(rng, scale)

    return Input(draw, kind.small)


def like(*examples: Sequence[Any], min_size: int = 0) -> Input[Any]:
    """These strings, lists or tuples, with their items reordered, dropped, repeated or replaced."""

    def draw(rng: Random, scale: float) -> Any:
        example = rng.choice(examples)
        items = list(example)
        for _ in range(rng.choice((1, 1, 2, 3))):
            changed = _changed(items, rng) if items else items
            items = changed if len(changed) >= min_size else items
        return "".join(items) if isinstance(example, str) else type(example)(items)  # type: ignore[call-arg]

    return Input(draw, lambda: (each for each in examples if len(each) >= min_size))


def _changed(items: list[Any], rng: Random) -> list[Any]:
    place, other = rng.randrange(len(items)), rng.choice(items)
    before, here, after = items[:place], items[place], items[place + 1 :]
    changes = [
        [*before, *after],
        [*before, other, here, *after],
        [*before, other, *after],
        [*before, *after[:1], here, *after[1:]],
        [here, *after, *before],
        items[::-1],
        rng.sample(items, len(items)),
    ]
    return rng.choice(changes)


def same_form(*examples: Any) -> Input[Any]:
    """These values, with other letters and digits in the same places. A 0 stays a 0."""

    def changed(value: Any, swaps: dict[int, int]) -> Any:
        if type(value) in (list, tuple):
            return type(value)(changed(item, swaps) for item in value)
        if type(value) not in (str, int):
            return value
        return type(value)(str(value).translate(swaps))

    def draw(rng: Random, scale: float) -> Any:
        swaps: dict[int, int] = {}
        for kind in (ascii_lowercase, ascii_uppercase, "123456789"):
            if rng.random() < 0.7:
                swaps |= str.maketrans(kind, "".join(rng.sample(kind, len(kind))))
        return changed(rng.choice(examples), swaps)

    return Input(draw, lambda: examples)
