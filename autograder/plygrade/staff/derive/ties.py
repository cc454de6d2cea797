"""Finding answers that are not the only right ones, by making the code choose otherwise."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from plygrade.model.call import Call
from plygrade.model.values import same
from plygrade.staff.derive.choices import CHOOSER, Chooser, other_choices
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.freedom import Freedom
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.running import TOO_SLOW, Result, Solution
from plygrade.staff.derive.space import Space
from plygrade.staff.derive.wording import NEIGHBOUR_ORDER, SUPERLATIVE
from plygrade.staff.verify.mutants import spliced

_MOST_TIED = 0.4  # if more answers differ in the mirror, the problem has a direction
_TURNS = 10  # further runs, each with one choice made the other way


@dataclass(frozen=True)
class Tie:
    call: Call
    answer: Any
    other: Any = None  # None if it is not known
    kind: str = "tie"  # the kind of choice that made the difference

    @property
    def is_order_only(self) -> bool:
        """The order of a set or a dict, and nothing else, made the difference."""
        return self.kind == "set" and _items(self.other) == _items(self.answer)

    @property
    def has_the_same_items(self) -> bool:
        return bool(_unordered(self.answer) == _unordered(self.other))

    @property
    def rank(self) -> tuple[bool, ...]:
        """How much it tells."""
        return not self.is_order_only, not self.has_the_same_items, self.kind != "doubtful"


def find_ties(
    space: Space, freedom: Freedom, text: str, module: str, trials: list[Trial]
) -> dict[int, Tie]:
    """By the trial's place."""
    function = space.function
    ties: dict[int, Tie] = {}

    def compare(place: int, result: Result, kind: str) -> None:
        call, first = trials[place]
        answer, other = [first.value, first.arguments], [result.value, result.arguments]
        if first.value is not None:
            answer, other = first.value, result.value
        if not result.error and not same(other, answer, 1.0, 1e-6):
            tie = Tie(call, answer, other, kind)
            if place not in ties or tie.rank > ties[place].rank:
                ties[place] = tie

    chooser = Chooser()
    tools: dict[str, Any] = {CHOOSER: chooser}
    for node, change, kind in other_choices(function, freedom):
        try:
            changed = Solution(spliced(text, node, change), module, **tools)
        except BaseException:
            continue
        before, unfinished = len(ties), {}
        for place, (call, first) in enumerate(trials):
            # The first and the last of several best ones can be the same, with another between.
            for turn in range(1 + _TURNS * (kind not in ("set", "rounding"))):
                chooser.start(turn)
                result = changed.run(call, 5 * first.steps + 1000)
                if result.error == TOO_SLOW:
                    unfinished[place] = Tie(call, first.value)
                if kind != "second hit" or chooser.asked > 1 + turn:
                    compare(place, result, kind)
                if chooser.asked <= max(1, turn) or (place in ties and all(ties[place].rank)):
                    break
        if len(ties) > before:  # a search that goes on may still find another answer
            ties.update(unfinished | ties)
    reference = Solution(text, module)
    is_fixed = freedom.has_tie_rule or (
        function.says(NEIGHBOUR_ORDER) and not freedom.allows_several
    )
    for domain in space.domains.values():
        is_matrix = domain.shape.kind == "list" and function.says("matrix")
        if (domain.is_graph or domain.shape.kind == "dict") and not (is_fixed or is_matrix):
            for place, (call, first) in enumerate(trials):
                other = _reordered(
                    function, call, domain.name, domain.is_graph, "edge" in domain.source
                )
                if first.value is not None:
                    compare(place, reference.run(other), "tie" if domain.is_graph else "set")
    if freedom.allows_several or (function.says(SUPERLATIVE) and not freedom.has_tie_rule):
        is_open = freedom.allows_several
        is_place = is_open and function.says(r"\b(its|their|an?|the) (ind(ex|ices)|positions?)\b")
        for mirror in (_reversed, *[_negated, _rotated] * is_open):
            ties = _mirror_ties(reference, trials, mirror, is_open, is_place) | ties
    return ties


def _reversed(args: tuple[Any, ...]) -> list[Any]:
    return [each[::-1] if isinstance(each, (list, str)) else each for each in args]


def _rotated(args: tuple[Any, ...]) -> list[Any]:
    return [each[1:] + each[:1] if type(each) in (list, str) else each for each in args]


def _negated(args: tuple[Any, ...]) -> list[Any]:
    def negative(value: Any) -> Any:
        return -value if type(value) is int else value

    first, *others = args
    return [list(map(negative, first)) if type(first) is list else negative(first), *others]


def _mirror_ties(
    reference: Solution,
    trials: list[Trial],
    mirror: Callable[..., list[Any]],
    is_open: bool,
    is_place: bool,
) -> dict[int, Tie]:
    """Where the mirrored input usually gives the same choice of items, but here it does not."""
    ties, large, absent = {}, 0, set()
    for place, (call, first) in enumerate(trials):
        is_plural = isinstance(first.value, (list, tuple, str))
        if first.error or not call.args or not (is_plural or is_open):
            continue
        result = reference.run(Call(call.function, *mirror(call.args), kwargs=call.kwargs))
        absent |= set() if result.error else {(first.value is None, result.value is None)}
        if result.error or type(result.value) is not type(first.value) or first.value is None:
            continue
        answer, other = ([*r.value] if is_plural else [r.value] for r in (first, result))
        size = next((len(each) for each in call.args if isinstance(each, (list, str))), 9)
        large += size > 3 and len(answer) > 0
        numbers = [each for each in other if type(each) is int]
        images = [other, [size - 1 - each for each in numbers]]
        if mirror is _negated:
            images = [other, [-each for each in numbers], [-x for x in numbers[:1]] + numbers[1:]]
        elif mirror is _rotated:
            images = [other, [(each + 1) % max(1, size) for each in numbers]]
        has_moved = is_place and mirror is not _negated  # so the same number is another item
        if _unordered(answer) not in map(_unordered, images[has_moved:]):
            ties[place] = Tie(call, first.value)
    # A problem without a direction has an answer exactly where its mirror image has one.
    is_symmetric = mirror is _reversed and absent == {(True, True), (False, False)}
    return ties if is_symmetric or len(ties) < _MOST_TIED * large else {}


def ties_without_an_item(
    reference: Solution, trial: Trial, is_right: Callable[[Trial, Result], bool], has_places: bool
) -> bool:
    """Whether leaving out one item of an argument gives another answer that looks right.

    A greedy method makes no visible choice, but this shows what else it could have taken.
    """
    call, first = trial
    for place, items in enumerate(call.args):
        for gap, rest in enumerate(_with_one_less(items)):
            args = [*call.args[:place], rest, *call.args[place + 1 :]]
            result = reference.run(Call(call.function, *args))
            if has_places and isinstance(result.value, (list, tuple)):
                result.value = [i + (i >= gap) if type(i) is int else i for i in result.value]
            if _unordered(result.value) != _unordered(first.value) and is_right(trial, result):
                return True
    return False


def _with_one_less(items: Any) -> list[Any]:
    if type(items) is dict:
        return [{key: value for key, value in items.items() if key != gap} for gap in items]
    is_sequence = type(items) in (list, tuple, str)
    return [items[:gap] + items[gap + 1 :] for gap in range(len(items))] if is_sequence else []


def _unordered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unordered(item) for key, item in value.items()}
    is_listed = isinstance(value, (list, tuple))
    return sorted(map(_unordered, value), key=repr) if is_listed else value


def _items(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _items(item) for key, item in value.items()}
    return sorted(map(repr, value)) if isinstance(value, (list, tuple)) else object()


def _reordered(function: Function, call: Call, name: str, is_graph: bool, is_edges: bool) -> Call:
    def flipped(row: Any) -> Any:
        return (
            dict(reversed(row.items()))
            if isinstance(row, dict)
            else row[::-1]
            if isinstance(row, (list, tuple))
            else row
        )

    bound = function.signature.bind(*call.args, **call.kwargs)
    value = bound.arguments.get(name)
    if isinstance(value, dict):
        value = {key: flipped(row) if is_graph else row for key, row in reversed(value.items())}
    elif isinstance(value, list):
        value = value[::-1] if is_edges else list(map(flipped, value))
    if name in bound.arguments:
        bound.arguments[name] = value
    return Call(call.function, *bound.args, kwargs=bound.kwargs)
