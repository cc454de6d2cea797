"""Inputs that chance would seldom give, found by small edits to those that are known.

An edited call is edited further if it takes the code along a new path. That reaches a rare answer,
a long loop, or a large input that meets a strict precondition.
"""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sized
from itertools import zip_longest
from random import Random
from typing import Any

from plygrade.model.call import Call
from plygrade.model.source import source_of
from plygrade.staff.derive.exploring import QUICK_STEPS, Trial, is_usable, wider
from plygrade.staff.derive.running import Solution, counting
from plygrade.staff.derive.space import Space

_CANDIDATES = 2000
_BEFORE_WIDE = 250  # candidates, so that a small case is found first if there is one
_MOST_PATHS = 12
_EDITS = 6000
_USUAL = 100  # a path that so many generated cases do not take is rare
_STEPS = 300_000  # for all the runs together
_STEPS_A_RUN = 100  # what a run costs besides its own steps
_FEW_VALUES = 30  # a parameter with no more than these is a choice among them


class Paths:
    """Runs the reference, and notes roughly how often each of its conditions was true and false."""

    def __init__(self, text: str, module: str) -> None:
        self.counts: Counter[int] = Counter()
        self.known: set[Hashable] = set()
        self.new: list[Trial] = []  # the first trial of each path
        tree = counting(text)
        for number, node in enumerate(list(ast.walk(tree))):
            if isinstance(node, (ast.If, ast.While, ast.IfExp)):
                node.test = _noted(number, node.test)
            elif isinstance(node, ast.BoolOp):
                node.values = [_noted(number * 9 + n, v) for n, v in enumerate(node.values)]
            elif isinstance(node, ast.For):
                node.body.insert(0, ast.Expr(_noted(number, ast.Constant(True))))
        code = compile(ast.fix_missing_locations(tree), module, "exec", dont_inherit=True)
        self.solution = Solution(code, module, __note__=self._note)

    def _note(self, place: int, value: Any) -> Any:
        self.counts[place if value is not False else -place] += 1
        return value

    def run(self, call: Call) -> tuple[Trial, bool]:
        """The trial, and whether its path or its sizes are new for such an answer."""
        self.counts.clear()
        result = self.solution.run(call, QUICK_STEPS)
        value = result.value
        kind = value if value is None or value in (0, 1, -1) else type(value)
        path = {(kind, place, count.bit_length()) for place, count in self.counts.items()}
        sizes = (len(each) if isinstance(each, Sized) else 0 for each in (value, *call.args))
        marks: set[Any] = path | {(kind, ~place, -1 - n) for place, n in enumerate(sizes)}
        marks |= {value} if type(value) is int and abs(value) < _FEW_VALUES else set()
        if result.error or marks <= self.known:
            return (call, result), False
        self.new += [(call, result)] * (not path <= self.known)
        self.known |= marks
        return (call, result), True


def _noted(place: int, value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name("__note__", ast.Load()), [ast.Constant(place), value], [])


def candidates(
    space: Space, text: str, module: str, known: list[Trial]
) -> tuple[list[Trial], set[Call]]:
    """Trials for hidden cases, the most promising first, and a few calls whose paths are rare."""
    if not known:
        return [], set()
    rng, paths = Random(0), Paths(text, module)
    novel, edited = search(space, paths, known)
    rest = _in_turn(*(rng.sample(each, len(each)) for each in (known, edited)))
    rest[_BEFORE_WIDE:] = _in_turn(rest[_BEFORE_WIDE:], wider(space, paths.solution, known))
    trials = [*sorted(novel, key=lambda each: each[0].size), *rest][:_CANDIDATES]
    rare = {call for call, _ in paths.new[:: 1 + len(paths.new) // _MOST_PATHS]}
    return [each for each in dict(trials).items() if is_usable(space.function, each[1])], rare


def _in_turn(*groups: list[Trial]) -> list[Trial]:
    return [trial for row in zip_longest(*groups) for trial in row if trial]


def search(space: Space, paths: Paths, known: list[Trial]) -> tuple[list[Trial], list[Trial]]:
    """The trials with a new path, known ones included, and all the edited ones.

    Afterwards, `paths.new` has those whose path is rare.
    """
    rng, function = Random(0), space.function
    calls = [call for call, result in known if not result.error]
    usual = calls[: len(function.examples)] + calls[:: 1 + len(calls) // _USUAL]
    novel = [trial for trial, is_new in map(paths.run, usual) if is_new]
    paths.new.clear()
    novel += [trial for trial, is_new in map(paths.run, calls) if is_new]
    novel += _scanned(space, paths)
    drawn = [*space.drawn, *(call for call, _ in novel)]
    editors = {name: _Editor(space, name, drawn, rng) for name in space.editable()}
    seen, edited, room = {call.source() for call, _ in known}, [], _STEPS
    for _ in range(_EDITS if editors and novel else 0):
        parent = novel[max(rng.randrange(len(novel)), rng.randrange(len(novel)))][0]
        values = dict(function.arguments(parent, defaults=True))
        names = rng.sample(list(editors), rng.randint(1, len(editors)))
        is_joint, shared = rng.random() < 0.5, editors[names[0]].item()
        for name in names * rng.choice((1, 1, 2, 3)):
            values[name] = editors[name].edit(values[name], [shared] * is_joint)
        call = space.call_with(values)
        if call.source() in seen or not space.accepts(call):
            continue
        seen.add(call.source())
        trial, is_new = paths.run(call)
        edited += [trial] * (not trial[1].error)
        novel += [trial] * is_new
        if (room := room - trial[1].steps - _STEPS_A_RUN) < 0:
            break
    return novel, edited


def _scanned(space: Space, paths: Paths) -> Iterator[Trial]:
    """One number says nothing about the next, so a lone one is tried in turn."""
    if [each.shape.kind for each in space.domains.values()] != ["int"]:
        return
    room, [name] = _STEPS, space.domains
    for number in range(min(space.sizes.number, _EDITS) + 1):
        call = space.call_with({name: number})
        if space.accepts(call):
            trial, is_new = paths.run(call)
            yield from [trial] * is_new
            if (room := room - trial[1].steps) < 0:
                return


class _Editor:
    """Changes one argument. It keeps to the items and the sizes that its input gives."""

    def __init__(self, space: Space, name: str, calls: list[Call], rng: Random) -> None:
        self.rng, self.is_grid = rng, "inputs.grids" in space.codes[name]
        self.values = [space.function.arguments(call, defaults=True)[name] for call in calls]
        sequences = [each for each in self.values if type(each) in (list, str)]
        is_form = "same_form" in space.codes[name]
        if len(set(map(source_of, self.values))) <= _FEW_VALUES and not is_form:
            sequences = []
        rows = [row for each in sequences for row in each] if self.is_grid else sequences
        self.items = [item for row in rows for item in row]
        self.characters = {each for each in self.items if type(each) is str}
        self.sizes = {*map(len, sequences), *range(1, 15 * is_form)}
        limits = [each for each in space.function.constants(int) if 9 < each < 10**4]
        self.numbers = [str(each + step) for each in limits for step in (-1, 0, 1)]

    def item(self) -> Any:
        return self.rng.choice(self.items or [None])

    def edit(self, value: Any, shared: list[Any]) -> Any:
        """`shared` may hold an item that other arguments are getting too."""
        rng = self.rng
        if not self.items or type(value) not in (list, str):
            return rng.choice((value, rng.choice(self.values)))
        if self.is_grid:
            rows = [list(row) for row in value]
            if rows and (row := rng.choice(rows)):
                row[rng.randrange(len(row))] = self.item()
            return ["".join(row) for row in rows] if self.characters and _has_text(value) else rows
        runs = list(re.finditer(r"\d+", value)) if type(value) is str and self.numbers else []
        if runs and rng.random() < 0.2:  # a number that the code knows, in place of another
            run, number = rng.choice(runs), rng.choice(self.numbers)
            is_possible = "9" in self.characters and run[0] != value
            return value[: run.start()] + number + value[run.end() :] if is_possible else value
        items, place = list(value), rng.randint(0, len(value))
        shared = [each for each in shared if type(each) is str and each in self.characters]
        new = rng.choice(shared or [self.item(), self.item(), *items[place - 1 : place]])
        before, after = items[:place], items[place:]
        edits = [[*items, new], [*before, new, *after], [*before, new, *after[1:]]]
        if not shared:
            edits += [before + after[1:], after + before, before + after[::-1]]
            edits += [before + before[-rng.randint(1, 3) :] + after, before + before[::-1]]
        items = rng.choice([each for each in edits if len(each) in self.sizes] or [items])
        return "".join(items) if isinstance(value, str) else items


def _has_text(rows: Any) -> bool:
    return any(isinstance(row, str) for row in rows)
