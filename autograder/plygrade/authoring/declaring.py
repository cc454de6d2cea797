"""What a suite's file declares as it is imported: families of cases, and solvers by name."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from random import Random
from typing import Any

from plygrade.authoring.balancing import CANDIDATES, balanced_places
from plygrade.authoring.data import tuples
from plygrade.authoring.input import Input
from plygrade.authoring.related import NamedArguments
from plygrade.model.call import Call
from plygrade.model.cases import Case, Test
from plygrade.model.program import Program
from plygrade.model.steps import Steps

_SOLVER_MODULES = ("solvers", "shared_solvers")


def family(
    question: str,
    title: str,
    *arguments: Any,
    public: int = 0,
    hidden: int = 0,
    examples: Iterable[Case | tuple[Any, ...]] = (),
    generate: Callable[[Random, bool], Iterable[Case]] | None = None,
    function: str = "",
    where: Callable[..., Any] | None = None,
    unpack: bool = False,
    case: Callable[..., Case] | None = None,
    small: int | None = None,
    balanced: bool = False,
    weight: float = 1.0,
    essential: bool = False,
    **options: Any,
) -> None:
    """Declare a public test of `examples` and `public` cases, and a hidden one of `hidden` cases.

    Each case calls `function` (by default the question's id) with one value of each of
    `arguments`; `options` are `Call`'s, such as `judge`. `case(*values)` makes another kind.
    `generate(rng, is_hidden)` yields further cases for both tests.
    With `balanced`, no answer is right for more than half of a test's cases.
    """
    frame = _importing_frame()
    module, place = frame.f_globals, (frame.f_code.co_filename, frame.f_lineno)
    stated = list(examples)
    if not (public or hidden or stated or generate):
        raise ValueError(f"{title!r} has no cases. Give it `public=6, hidden=40`, for example.")
    in_hidden = module["__name__"].split(".")[1:2] == ["hidden"]
    if in_hidden and public:
        raise ValueError(f"Students do not get this file. Move {title!r} to public.py.")
    if unpack and len(arguments) != 1:
        raise ValueError("With `unpack=True`, give one input, whose values are all the arguments.")
    if case and options:
        raise ValueError(f"`case` makes the cases, so give `{next(iter(options))}` to it instead.")
    unpack = unpack or (len(arguments) == 1 and isinstance(arguments[0], NamedArguments))
    kind: Input[tuple[Any, ...]] = arguments[0] if unpack else tuples(*arguments)
    if where:
        kind = kind.filter(lambda values: where(*values))

    def make(*values: Any) -> Case:
        if case:
            return case(*values)
        if len(values) != 1 or not isinstance(values[0], (Steps, Program)):
            return Call(function or question, *values, **options)
        if options:
            raise ValueError(f"The input makes the cases, so give `{next(iter(options))}` to it.")
        return values[0]

    def cases(rng: Random, first: list[Any], number: int, smallest: int | None) -> Iterator[Case]:
        for each in (*first, *kind.sample(rng, number, smallest)):
            made = each if isinstance(each, Case) else make(*each)
            if isinstance(made, Call):
                made.drawn_from = made.drawn_from or kind
                if options.get("judge") and "judged_by" not in vars(made):
                    made.judged_by = options["judge"]
                if made.changes_arguments is None:  # these hold for the examples too
                    made.changes_arguments = options.get("mutates")
                made.item_limit = made.item_limit or options.get("take")
            yield made

    def declare(name: str, first: list[Any], number: int, is_hidden: bool) -> None:
        smallest = small if is_hidden or small is None else min(small, number // 2)

        def made(rng: Random) -> Iterator[Case]:
            more = generate(rng, is_hidden) if generate else ()
            return cases(rng, [*first, *more], number * (CANDIDATES if balanced else 1), smallest)

        def choose(answers: list[Any]) -> list[int]:
            return balanced_places(answers, len(first), number)

        test = Test(
            question, name, made, weight, essential, is_hidden, choose if balanced else None, place
        )
        module[f"family {len(module)}"] = test

    for each in stated:
        if not isinstance(each, (Case, tuple)):
            raise ValueError(f"An example is a Call or a tuple of arguments, as in ({each!r},).")
    if in_hidden:
        declare(title, stated, hidden, True)
        return
    if has_public := public or stated or generate:
        declare(title, stated, public, False)
    if hidden or generate:
        declare(f"{title}, more cases" if has_public else title, [], hidden, True)


def solver(name: str | Callable[..., Any]) -> Callable[..., Any]:
    """The function of that name in the suite's solvers.py, which students do not get.

    It is looked up when it is called, so call it only at build time. A function stays as it is.
    """
    if not isinstance(name, str):
        return name
    package = _suite_package()

    def solve(*args: Any, **kwargs: Any) -> Any:
        for module in (f"{package}.{each}" for each in _SOLVER_MODULES):
            if find_spec(module) and (found := vars(importlib.import_module(module)).get(name)):
                return found(*args, **kwargs)
        raise LookupError(f"The suite's solvers.py defines no {name}().")

    return solve


def _callers() -> Iterator[Any]:
    frame: Any = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def _importing_frame() -> Any:
    """That of the file that is being imported, even from within a helper function."""
    return next(frame for frame in _callers() if frame.f_code.co_name == "<module>")


def _suite_package() -> str:
    names = (frame.f_globals.get("__name__", "") for frame in _callers())
    return next((name.partition(".")[0] for name in names if name.startswith("suite_")), "suite")
