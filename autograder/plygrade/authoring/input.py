"""An input is a kind of value that can list, draw, measure and picture itself."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import Any, Generic, TypeVar

from plygrade.model.cases import Explanation
from plygrade.model.source import source_of

T = TypeVar("T")
U = TypeVar("U")

_TRIES = 2000  # before a filter is called impossible
_REPEATS = 50  # draws in a row with nothing new, after which there are no more values


class Input(Generic[T]):
    """Subclass it, or pass the methods that you need as functions. Only `draw` is required."""

    def __init__(
        self,
        draw: Callable[[Random, float], T] | None = None,
        small: Callable[[], Iterable[T]] | None = None,
        picture: Callable[[T], Explanation] | None = None,
        size: Callable[[T], int] | None = None,
    ) -> None:
        given = {"draw": draw, "small": small, "picture": picture, "size": size}
        vars(self).update({name: method for name, method in given.items() if method})

    def draw(self, rng: Random, scale: float) -> T:
        """A random value. `scale` runs from 0, for the smallest, to 1, for the largest."""
        raise NotImplementedError(f"{type(self).__name__} needs a draw(rng, scale) method")

    def small(self) -> Iterable[T]:
        """The smallest values and the edge cases, in order. There may be no end to them."""
        return ()

    def picture(self, value: T) -> Explanation:
        """The value's `drawing` in text, and its `svg`."""
        return Explanation()

    def size(self, value: T) -> int:
        return len(self.source(value))

    def source(self, value: T) -> str:
        return source_of(value)

    def key(self, value: T) -> Hashable:
        """Two values with the same key count as the same case."""
        return self.source(value)

    def sample(self, rng: Random, number: int, small: int | None = None) -> list[T]:
        """`number` different values, smallest first; fewer if there are no more.

        A third of them, or `small`, are the smallest ones. The rest are drawn, at growing scales.
        """
        found: dict[Hashable, T] = {}
        listed = islice(self.small(), _TRIES)
        self._fill(found, listed, min(number, -(-number // 3) if small is None else small))
        first = len(found)
        for place in range(first, number):
            scale = (place - first + 1) / (number - first)
            tries = (self.draw(rng, min(1.0, scale + n / _REPEATS)) for n in range(_REPEATS))
            if not self._fill(found, chain(tries, listed), place + 1):
                break
        return sorted(found.values(), key=self.size)

    def _fill(self, found: dict[Hashable, T], values: Iterator[T], goal: int) -> bool:
        for value in values if len(found) < goal else ():
            found.setdefault(self.key(value), value)
            if len(found) == goal:
                break
        return len(found) == goal

    def filter(self, keep: Callable[[T], Any]) -> Input[T]:
        def draw(rng: Random, scale: float) -> T:
            for tries in range(_TRIES):
                # Perhaps no value of this scale is kept.
                value = self.draw(rng, scale if tries < 30 else rng.random())
                if keep(value):
                    return value
            if kept := list(islice(small(), _REPEATS)):
                return rng.choice(kept)
            raise ValueError(
                f"A filter refused {_TRIES} values in a row. "
                "Build the values that you want with `map` or `then` instead."
            )

        def small() -> Iterator[T]:
            return filter(keep, islice(self.small(), _TRIES))

        return Input(draw, small, self.picture, self.size)

    def map(self, change: Callable[[T], U]) -> Input[U]:
        return Input(
            lambda rng, scale: change(self.draw(rng, scale)), lambda: map(change, self.small())
        )

    def then(self, follow: Callable[[T], Input[U]]) -> Input[tuple[T, U]]:
        """Pairs of a value and one that depends on it, such as a list and an index into it."""

        def draw(rng: Random, scale: float) -> tuple[T, U]:
            first = self.draw(rng, scale)
            return first, follow(first).draw(rng, scale)

        def small() -> Iterator[tuple[T, U]]:
            return ((a, b) for a in self.small() for b in islice(follow(a).small(), 4))

        return Input(draw, small, lambda pair: self.picture(pair[0]))

    def including(self, *values: T) -> Input[T]:
        """These values come first, and are drawn now and then."""

        def draw(rng: Random, scale: float) -> T:
            return rng.choice(values) if values and rng.random() < 0.2 else self.draw(rng, scale)

        return Input(draw, lambda: chain(values, self.small()), self.picture, self.size)

    def pictured(self, picture: Callable[[T], Explanation]) -> Input[T]:
        return Input(self.draw, self.small, picture, self.size)

    def __or__(self, other: Input[U]) -> Input[T | U]:
        return one_of(self, other)


def one_of(*kinds: Input[Any]) -> Input[Any]:
    """Values of any of these kinds. They are pictured as the first kind's are, where that works."""

    def small() -> Iterator[Any]:
        waiting = [iter(kind.small()) for kind in kinds]
        while waiting:
            values = waiting.pop(0)
            for value in islice(values, 1):
                yield value
                waiting.append(values)

    def picture(value: Any) -> Explanation:
        try:
            return kinds[0].picture(value)
        except (TypeError, ValueError, LookupError, AttributeError):
            return Explanation()

    return Input(lambda rng, scale: rng.choice(kinds).draw(rng, scale), small, picture)


def each_of(*kinds: Input[Any]) -> Input[Any]:
    """Like `one_of`, but the kinds get equal shares of a sample, so that no seed can miss one."""

    def draw(rng: Random, scale: float) -> Any:
        place = max(0, math.ceil(scale * len(kinds) - 1e-9) - 1)
        return kinds[place].draw(rng, min(1.0, scale * len(kinds) - place))

    return Input(draw, picture=one_of(*kinds).picture)


def choices(*values: T) -> Input[T]:
    """One of these values. List the simplest first."""
    if not values:
        raise ValueError("choices() needs at least one value.")
    return Input(lambda rng, scale: rng.choice(values), lambda: values)


def as_input(value: Any) -> Input[Any]:
    """Where an input is expected, any other value stands for itself."""
    return value if isinstance(value, Input) else choices(value)


def combinations(pools: Sequence[Sequence[T]], weight: int) -> Iterator[tuple[T, ...]]:
    """One value from each pool, such that their places in the pools add up to `weight`."""
    if not pools or not weight:
        yield from [tuple(pool[0] for pool in pools)] if not weight and all(pools) else ()
        return
    room = sum(len(pool) - 1 for pool in pools[1:])
    for place in range(max(0, weight - room), min(weight + 1, len(pools[0]))):
        for rest in combinations(pools[1:], weight - place):
            yield pools[0][place], *rest


def product(pools: Sequence[Sequence[T]]) -> Iterator[tuple[T, ...]]:
    """Every combination, those of early values first."""
    for weight in range(sum(len(pool) - 1 for pool in pools) + 1):
        yield from combinations(pools, weight)
