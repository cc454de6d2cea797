"""Running a solution, or a changed copy, on many inputs. Steps are counted, so results repeat."""

from __future__ import annotations

import ast
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from types import CodeType, ModuleType
from typing import Any

from plygrade.model.call import Call
from plygrade.staff.derive.outline import is_docstring
from plygrade.worker.plain import from_json, to_json

MOST_STEPS = 100_000
MOST_ITEMS = 1000  # of a generator; one with more is taken to be endless
TOO_SLOW = "too slow"
_SECONDS = 2.0  # for work inside built-in functions, where no step is counted
_STEPS_BETWEEN_RUNS = 10**8  # a precondition may call the file's own functions
STEP = "__step__"


class TooSlow(BaseException):
    pass


@dataclass
class Result:
    value: Any = None
    error: str = ""  # an exception's name, or what else went wrong
    deliberate: bool = False  # the error came from a `raise` in the file
    arguments: Any = None  # as the call left them, if it changed them
    steps: int = 0
    yielded: bool = False


def left_behind(call: Call, result: Result, with_result: bool) -> Any:
    """What `judges.in_place` looks at."""
    first = (result.arguments or call.args)[0]
    return (result.value, first) if with_result else first


class Solution:
    """A module, run from its text or from `counting` code. `tools` are further global names."""

    def __init__(
        self, code: str | CodeType, name: str, steps: int = 100 * MOST_STEPS, **tools: Any
    ) -> None:
        self.file, self.room, self.used, self.seconds = f"{name}.py", 0, 0, _SECONDS
        self.raise_lines: set[int] = set()
        if isinstance(code, str):
            tree = counting(code)
            for node in (each for each in ast.walk(tree) if isinstance(each, ast.Raise)):
                self.raise_lines.update(range(node.lineno, (node.end_lineno or 0) + 1))
            code = compile(tree, self.file, "exec", dont_inherit=True)
        module = sys.modules[name] = ModuleType(name)  # dataclasses look for it there
        self.names = vars(module)
        self.names.update({STEP: self._step, "__file__": self.file, **tools})
        with self.limited(steps, 15 * _SECONDS):
            exec(code, self.names)

    def _step(self) -> bool:
        self.room -= 1
        if self.room < 0:
            raise TooSlow
        return True

    @contextmanager
    def limited(self, steps: int, seconds: float = _SECONDS) -> Iterator[None]:
        self.room = steps
        _set_timer(seconds)
        try:
            yield
        finally:
            _set_timer(0)
            self.used, self.room = steps - self.room, _STEPS_BETWEEN_RUNS

    def run(self, call: Call, steps: int = MOST_STEPS) -> Result:
        return self.attempt(lambda: self.names[call.function], call, steps)

    def attempt(self, function: Callable[[], Any], call: Call, steps: int) -> Result:
        result = Result()
        try:
            with self.limited(steps, self.seconds):
                args, kwargs = pickle.loads(given := pickle.dumps((call.args, call.kwargs)))
                value = function()(*args, **kwargs)
                if isinstance(value, Iterator):
                    value, result.yielded = list(islice(value, MOST_ITEMS)), True
                result.value = from_json(to_json(value))
                result.arguments = _if_changed(given, args, kwargs)
        except (TooSlow, RecursionError, MemoryError):
            result.error = TOO_SLOW
        except (Exception, SystemExit) as error:
            result.error, result.deliberate = type(error).__name__, self._raised_here(error)
        result.steps = self.used
        return result

    def _raised_here(self, error: BaseException) -> bool:
        last = error.__traceback__
        while last and last.tb_next:
            last = last.tb_next
        is_ours = last and last.tb_frame.f_code.co_filename == self.file
        return bool(last and is_ours and last.tb_lineno in self.raise_lines)


def _if_changed(given: bytes, args: Any, kwargs: Any) -> Any:
    with suppress(Exception):  # the code may have stored something that cannot be pickled
        if pickle.dumps((args, kwargs)) == given:
            return None
    before, after = (to_json([*a, *k.values()]) for a, k in (pickle.loads(given), (args, kwargs)))
    return from_json(after) if after != before else None


def counting(text: str) -> ast.Module:
    """Each turn of a loop and each call is a step."""
    tree = ast.parse(text)
    for node in list(ast.walk(tree)):
        step = ast.Call(ast.Name(STEP, ast.Load()), [], [])
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(is_docstring(node.body[0]), ast.Expr(step))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, step)
    return ast.fix_missing_locations(tree)


def _set_timer(seconds: float) -> None:
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def guard_this_process(megabytes: int) -> None:
    """Call once, in a process of its own. Windows has only the limit on steps."""

    def stop(*_: Any) -> None:
        raise TooSlow

    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGVTALRM, stop)
        resource.setrlimit(resource.RLIMIT_FSIZE, (50 << 20, 50 << 20))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
