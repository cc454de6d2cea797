"""The calls that a docstring's `>>>` examples make."""

from __future__ import annotations

import ast
import contextlib
import copy
import doctest
import io
import pickle
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from plygrade.authoring.forms import Stream
from plygrade.authoring.formula import Formula
from plygrade.model.call import Call
from plygrade.model.values import same
from plygrade.staff.derive.running import MOST_ITEMS, MOST_STEPS, Solution, TooSlow
from plygrade.staff.errors import CourseError

_LENIENT = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
EXAMPLE_STEPS = 20 * MOST_STEPS


def examples_in(docstring: str) -> list[doctest.Example]:
    try:
        found = doctest.DocTestParser().get_examples(docstring)
    except ValueError as error:
        raise CourseError(f"A docstring's example cannot be read: {error}") from None
    return [each for each in found if not each.options.get(doctest.SKIP)]


def example_calls(docstring: str, solution: Solution, functions: list[str]) -> list[Call]:
    """Runs the examples, and refuses one that the solution does not agree with."""
    calls: list[Call] = []

    def recording(name: str) -> Callable[..., Any]:
        def record(*args: Any, **kwargs: Any) -> Any:
            args = tuple(map(_repeatable, args))
            with contextlib.suppress(Exception):  # an argument that cannot be sent to a worker
                pickle.dumps((args, kwargs))
                calls.append(Call(name, *map(_copied, args), kwargs=copy.deepcopy(kwargs)))
            given = (iter(each) if isinstance(each, Stream) else each for each in args)
            return solution.names[name](*given, **kwargs)

        return record

    run_examples(docstring, solution, {name: recording(name) for name in functions})
    return calls


def _repeatable(value: Any) -> Any:
    return Stream(list(islice(value, MOST_ITEMS))) if isinstance(value, Iterator) else value


def _copied(value: Any) -> Any:
    return value if isinstance(value, Stream) else copy.deepcopy(value)


def run_examples(docstring: str, solution: Solution, replaced: dict[str, Any]) -> None:
    names = {**solution.names, **replaced, "__formula__": _formula}
    for example in examples_in(docstring):
        printed, raised = io.StringIO(), ""
        try:
            tree = _Formulas().visit(ast.parse(example.source, mode="single"))
            with solution.limited(EXAMPLE_STEPS), contextlib.redirect_stdout(printed):
                exec(compile(ast.fix_missing_locations(tree), "example", "single"), names)
        except TooSlow:
            continue  # the call is reported when it is run as a case
        except Exception as error:
            raised = f"{type(error).__name__}: {error}"
        if not _agrees(example, printed.getvalue(), raised):
            outcome = (
                f"raises {raised}" if raised else f"gives {printed.getvalue().strip() or None}"
            )
            wanted = (example.exc_msg or example.want).strip()
            raise CourseError(
                f"The example `{example.source.strip()}` {outcome}, but its docstring says "
                f"{wanted or 'nothing'}. Correct the example or the code."
            )


def _agrees(example: doctest.Example, printed: str, raised: str) -> bool:
    if raised or example.exc_msg:
        wanted = (example.exc_msg or "").partition(":")[0].strip().rpartition(".")[2]
        return wanted == raised.partition(":")[0]
    if not example.want or doctest.OutputChecker().check_output(example.want, printed, _LENIENT):
        return True
    try:
        got, want = ast.literal_eval(printed.strip()), ast.literal_eval(example.want.strip())
    except (ValueError, SyntaxError):
        return False
    # A list that is made from a set of strings has another order in each run.
    if isinstance(got, list) and isinstance(want, list) and all(type(x) is str for x in got):
        return sorted(got) == sorted(want, key=str)
    return same(got, want, 1.0, 1e-6)


def _formula(body: str, parameters: str, function: Any) -> Any:
    """A lambda that needs no global name can be sent to a worker as text."""
    is_closed = not function.__closure__ and not set(function.__code__.co_names) & set(
        function.__globals__
    )
    return Formula(body, parameters) if is_closed else function


class _Formulas(ast.NodeTransformer):
    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        texts = [ast.Constant(ast.unparse(part)) for part in (node.body, node.args)]
        return ast.Call(ast.Name("__formula__", ast.Load()), [*texts, node], [])
