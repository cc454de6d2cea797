"""Inputs for numbers, text and containers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice, pairwise
from random import Random
from typing import Any, TypeVar

from plygrade.authoring.input import Input, as_input, choices, combinations, product
from plygrade.model.cases import Explanation
from plygrade.model.values import show

T = TypeVar("T")
K = TypeVar("K")

_POOL = 4  # how many of an item's small values the small containers are made of
_ARGUMENT_POOL = 40
_MOST_DRAWN_ROWS = 14


def _check_range(low: float, high: float, names: str) -> None:
    if low > high:
        raise ValueError(f"{names} are the wrong way round: {low} is more than {high}.")


def integers(low: int = -100, high: int = 100) -> Input[int]:
    """From `low` to `high`, both included. The values nearest to 0 are the smallest."""
    _check_range(low, high, "`low` and `high`")
    start = min(max(0, low), high)
    reach = max(high - start, start - low)

    def small() -> Iterator[int]:
        near = (start + sign * step for step in range(reach + 1) for sign in (1, -1))
        values = (n for n in islice(near, 1, None) if low <= n <= high)
        first = list(islice(values, 7))
        yield from dict.fromkeys([*first, high, low])
        yield from (n for n in values if n not in (low, high))

    def draw(rng: Random, scale: float) -> int:
        if scale > 0.5 and rng.random() < 0.06:
            return rng.choice((low, high))
        bits = reach.bit_length()
        span = 1 << min(bits, 2 + int(scale * bits))
        return rng.randint(max(low, start - span), min(high, start + span))

    return Input(draw, small)


def floats(low: float = -100.0, high: float = 100.0, places: int = 2) -> Input[float]:
    """Numbers with at most `places` decimals, so that they are easy to read."""
    _check_range(low, high, "`low` and `high`")
    plain = (0.0, 1.0, -1.0, 0.5, 2.0, -2.5, float(low), float(high))
    edges = [x for x in dict.fromkeys(plain) if low <= x <= high]
    start = min(max(0.0, low), high)

    def draw(rng: Random, scale: float) -> float:
        if rng.random() < 0.1:
            return rng.choice(edges)
        span = (high - low) * max(0.05, scale)
        value = round(rng.uniform(max(low, start - span), min(high, start + span)), places)
        return min(max(value + 0.0, float(low)), float(high))

    return Input(draw, lambda: edges)


def booleans() -> Input[bool]:
    return choices(False, True)


def lists(
    items: Input[T], min_size: int = 0, max_size: int = 12, unique: bool = False
) -> Input[list[T]]:
    """Some have repeated items, and some are in order or in reverse order."""
    _check_range(min_size, max_size, "`min_size` and `max_size`")
    items = as_input(items)

    def distinct(values: Sequence[T]) -> list[T]:
        return [value for place, value in enumerate(values) if value not in values[:place]]

    def small() -> Iterator[list[T]]:
        pool = distinct(list(islice(items.small(), _POOL + min_size * unique)))
        if unique and min_size > _POOL:  # too many combinations to look through
            yield from [pool[:min_size]] if len(pool) >= min_size else []
            return
        longest = min(max_size, min_size + 4)
        for weight in range(min_size, longest * max(1, len(pool)) + 1):
            for length in range(min_size, min(longest, weight) + 1):
                for values in combinations([pool] * length, weight - length):
                    if not unique or len(distinct(values)) == length:
                        yield list(values)

    def draw(rng: Random, scale: float) -> list[T]:
        longest = min(max_size, min_size + 2 + round(scale * (max_size - min_size)))
        length = max(rng.randint(min_size, longest), rng.randint(min_size, longest))
        values = [items.draw(rng, scale) for _ in range(length)]
        style = rng.random()
        if unique:
            values = refill(distinct(values), length, rng)
        elif style < 0.3 and values:
            few = values[: rng.randint(1, max(2, length // 2))]
            values = [rng.choice(few) for _ in values]
        if 0.25 < style < 0.45 and all(isinstance(v, (int, float, str)) for v in values):
            with suppress(TypeError):
                values = sorted(values, reverse=rng.random() < 0.5)  # type: ignore[type-var]
        return values

    def refill(values: list[T], length: int, rng: Random) -> list[T]:
        for tries in count():
            if len(values) == length or (tries > 5 * length and len(values) >= min_size):
                break
            if tries > 100 * length:
                raise ValueError(f"There are not {min_size} different items to choose from.")
            if (value := items.draw(rng, 1.0)) not in values:
                values.append(value)
        return values

    return Input(draw, small)


def text(alphabet: str = "abc", min_size: int = 0, max_size: int = 12) -> Input[str]:
    return lists(choices(*alphabet), min_size, max_size).map("".join)


def sets(items: Input[T], min_size: int = 0, max_size: int = 8) -> Input[set[T]]:
    return lists(items, min_size, max_size, unique=True).map(set)


def dicts(
    keys: Input[K], values: Input[T], min_size: int = 0, max_size: int = 6
) -> Input[dict[K, T]]:
    pairs = lists(keys, min_size, max_size, unique=True).then(
        lambda chosen: lists(values, len(chosen), len(chosen))
    )
    return pairs.map(lambda pair: dict(zip(*pair, strict=True)))


def tuples(*parts: Any) -> Input[tuple[Any, ...]]:
    """One value of each part. A part that is not an input stands for itself."""
    kinds = [as_input(part) for part in parts]

    def picture(values: tuple[Any, ...]) -> Explanation:
        pictures = [kind.picture(value) for kind, value in zip(kinds, values, strict=False)]
        drawing = "\n\n".join(each.drawing for each in pictures if each.drawing)
        return Explanation(drawing, svg=next((each.svg for each in pictures if each.svg), ""))

    def small() -> Iterator[tuple[Any, ...]]:
        if len(kinds) == 1:  # usually only the first few are wanted, so make no more
            yield from zip(islice(kinds[0].small(), 2000))
        else:
            yield from product([list(islice(kind.small(), _ARGUMENT_POOL)) for kind in kinds])

    return Input(
        lambda rng, scale: tuple(kind.draw(rng, scale) for kind in kinds),
        small,
        picture,
        lambda values: sum(kind.size(value) for kind, value in zip(kinds, values, strict=True)),
    )


def grids(
    cells: Input[T],
    min_size: int = 1,
    max_size: int = 5,
    square: bool = False,
    rows: int | None = None,
) -> Input[list[list[T]]]:
    """Lists of rows of equal length. The sizes limit the columns, and the rows if they are free."""

    def of_width(width: int) -> Input[list[list[T]]]:
        height = width if square else rows
        return lists(lists(cells, width, width), height or min_size, height or max_size)

    grid = integers(min_size, max_size).then(of_width).map(lambda pair: [list(r) for r in pair[1]])
    return grid.pictured(_table)


def arrays(
    cells: Input[Any], dimensions: int = 1, min_size: int = 1, max_size: int = 6
) -> Input[Any]:
    """numpy arrays of one or two dimensions."""
    if dimensions not in (1, 2):
        raise ValueError("An array input has 1 or 2 dimensions. Reshape it with `map` for more.")

    def to_array(values: list[Any]) -> Any:
        import numpy

        return numpy.array(values)

    if dimensions == 1:
        return lists(cells, min_size, max_size).map(to_array)
    return grids(cells, min_size, max_size).map(to_array).pictured(lambda a: _table(a.tolist()))


def _table(rows: Sequence[Sequence[Any]]) -> Explanation:
    cells = [[cell if isinstance(cell, str) else show(cell) for cell in row] for row in rows]
    width = max((len(cell) for row in cells for cell in row), default=0)
    lines = [" ".join(cell.rjust(width) for cell in row) for row in cells]
    return Explanation("\n".join(lines) if len(lines) <= _MOST_DRAWN_ROWS else "")


def distributions(
    outcomes: Input[T], min_size: int = 1, max_size: int = 6, parts: int = 20
) -> Input[dict[T, float]]:
    """Dicts from outcomes to probabilities, which are multiples of 1 / `parts`, 0 included."""
    chosen = lists(outcomes, max(1, min_size), max_size, unique=True)

    def shared(keys: list[T], cuts: list[int]) -> dict[T, float]:
        steps = pairwise([0, *sorted(cuts), parts])
        return {key: (high - low) / parts for key, (low, high) in zip(keys, steps, strict=True)}

    def small() -> Iterator[dict[T, float]]:
        for keys in chosen.small():
            for step in (parts // 4, parts // len(keys)):
                yield shared(keys, [min(parts, step * n) for n in range(1, len(keys))])

    def draw(rng: Random, scale: float) -> dict[T, float]:
        keys = chosen.draw(rng, scale)
        return shared(keys, [rng.randint(0, parts) for _ in keys[1:]])

    return Input(draw, small, _bars)


def _bars(distribution: dict[Any, float]) -> Explanation:
    rows = [f"{show(x):>10}  {p:<7.4g} {'#' * round(40 * p)}" for x, p in distribution.items()]
    lines = ["   outcome  probability", *map(str.rstrip, rows)]
    return Explanation("\n".join(lines) if len(lines) <= _MOST_DRAWN_ROWS else "")
