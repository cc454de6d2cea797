"""Inputs whose values are whole cases: sequences of method calls, and runs of a program."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from itertools import islice
from random import Random
from typing import Any

from plygrade.authoring.data import lists, tuples
from plygrade.authoring.input import Input, as_input, product
from plygrade.authoring.short_steps import ShortSteps
from plygrade.model.call import Call
from plygrade.model.program import Program
from plygrade.model.steps import Steps

_REUSE = 0.4  # how often an input gives an earlier value again, as `get` needs after `put`


def steps(make: Call, *methods: Call, max_size: int = 24, **options: Any) -> Input[Steps]:
    """`make`, and then up to `max_size` of `methods`. Any argument of a call may be an input.

    `options` go to `Steps`.
    """
    if not methods or not all(isinstance(each, Call) for each in (make, *methods)):
        raise ValueError('Give a class and its methods, as in steps(Call("Stack"), Call("pop")).')
    if max_size < 1:
        raise ValueError("`max_size` must be at least 1.")
    # These come last too, so that the effect of the final calls is seen.
    looks = [each for each in methods if not each.args and not each.kwargs][: max_size // 2]

    def small() -> Iterator[Steps]:
        calls = [call for method in methods for call in _smallest(method, 4)]
        yield ShortSteps(_smallest(make, 2), calls, max_size, **options)

    def draw(rng: Random, scale: float) -> Steps:
        earlier: dict[int, list[Any]] = {}

        def value(kind: Input[Any]) -> Any:
            used = earlier.setdefault(id(kind), [])
            is_reused = used and rng.random() < _REUSE
            used.append(rng.choice(used) if is_reused else kind.draw(rng, scale))
            return used[-1]

        # Each sequence favours other methods, so that some objects grow and others stay empty.
        weights = [rng.choice((1, 2, 6)) * (1 if each in looks else 2) for each in methods]
        room = max_size - len(looks)
        longest = min(room, 4 + round(scale * room))
        chosen = rng.choices(methods, weights, k=rng.randint((longest + 1) // 2, longest))
        calls = [make, *chosen, *rng.sample(looks, len(looks))]
        return Steps(*(_filled(call, value) for call in calls), **options)

    return Input(draw, small)


def _smallest(call: Call, most: int) -> list[Call]:
    """The call with the smallest values of its inputs."""
    kinds: list[Input[Any]] = []
    _filled(call, kinds.append)
    each = 3 if len(kinds) == 1 else 2
    pools = [[*islice(kind.small(), each)] or kind.sample(Random(0), each) for kind in kinds]
    return [_filled(call, _taking(values)) for values in islice(product(pools), most)]


def _taking(values: tuple[Any, ...]) -> Callable[[Input[Any]], Any]:
    waiting = iter(values)
    return lambda kind: next(waiting)


def _filled(call: Call, value: Callable[[Input[Any]], Any]) -> Call:
    def fill(argument: Any) -> Any:
        if isinstance(argument, Call):
            return _filled(argument, value)
        return value(argument) if isinstance(argument, Input) else argument

    filled = copy(call)
    filled.args = tuple(map(fill, call.args))
    filled.kwargs = {name: fill(argument) for name, argument in call.kwargs.items()}
    return filled


def programs(
    file: str, stdin: Any = "", args: Any = (), files: Any = None, **options: Any
) -> Input[Program]:
    """`Program`s. `stdin`, `args`, each argument, `files` and each file's text may be an input."""
    if isinstance(args, (list, tuple)):
        args = tuples(*args)
    if isinstance(files, dict):
        names = list(files)
        files = tuples(*files.values()).map(lambda texts: dict(zip(names, texts, strict=True)))
    return tuples(stdin, args, files).map(lambda parts: Program(file, *parts, **options))


def lines(line: Any, min_size: int = 0, max_size: int = 8) -> Input[str]:
    """Text with one value on each line. The items of a list or tuple have spaces between them."""

    def written(value: Any) -> str:
        return " ".join(map(str, value)) if isinstance(value, (list, tuple)) else str(value)

    values = lists(as_input(line), min_size, max_size)
    return values.map(lambda chosen: "".join(f"{written(each)}\n" for each in chosen))
