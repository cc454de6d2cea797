"""Finding answers that are not the only right ones, by making the code choose otherwise."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from plygrade.model.call import Call
from plygrade.model.values import same
from plygrade.staff.derive.choices import other_choices
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.running import Result, Solution
from plygrade.staff.derive.space import Space
from plygrade.staff.derive.wording import NEIGHBOUR_ORDER, SUPERLATIVE, has_tie_rule
from plygrade.staff.verify.mutants import spliced

_MOST_TIED = 0.4  # if more answers differ in the mirror, the problem has a direction


@dataclass(frozen=True)
class Tie:
    call: Call
    answer: Any
    other: Any
    is_order_only: bool  # the order of a set or a dict, and nothing else, made the difference

    @property
    def has_the_same_items(self) -> bool:
        return bool(_unordered(self.answer) == _unordered(self.other))


def find_ties(space: Space, text: str, module: str, trials: list[Trial]) -> dict[int, Tie]:
    """By the trial's place."""
    function, ties = space.function, {}

    def compare(place: int, result: Result, is_order: bool) -> None:
        call, first = trials[place]
        answer, other = [first.value, first.arguments], [result.value, result.arguments]
        if first.value is not None:
            answer, other = first.value, result.value
        if not result.error and not same(other, answer, 1.0, 1e-6):
            is_order = is_order and _items(other) == _items(answer)
            if place not in ties or not is_order:
                ties[place] = Tie(call, answer, other, is_order)

    hits = _Hits()
    tools: dict[str, Any] = {"__backwards__": _backwards, "__again__": hits.again}
    for node, change, kind in other_choices(function):
        try:
            changed = Solution(spliced(text, node, change), module, **tools)
        except BaseException:
            continue
        for place, (call, first) in enumerate(trials):
            hits.count = 0
            result = changed.run(call, 5 * first.steps + 200)
            if kind != "second hit" or hits.count > 1:
                compare(place, result, kind == "set")
    reference = Solution(text, module)
    for domain in space.domains.values():
        is_fixed = function.says(NEIGHBOUR_ORDER) or has_tie_rule(function)
        is_matrix = domain.shape.kind == "list" and function.says("matrix")
        if (domain.is_graph or domain.shape.kind == "dict") and not (is_fixed or is_matrix):
            for place, (call, first) in enumerate(trials):
                other = _reordered(
                    function, call, domain.name, domain.is_graph, "edge" in domain.source
                )
                if first.value is not None:
                    compare(place, reference.run(other), not domain.is_graph)
    if function.says(SUPERLATIVE) and not has_tie_rule(function):
        ties = _mirror_ties(reference, trials) | ties
    return ties


def _mirror_ties(reference: Solution, trials: list[Trial]) -> dict[int, Tie]:
    """Where reversing the input usually gives the same choice of items, but here it does not."""
    ties, large = {}, 0
    for place, (call, first) in enumerate(trials):
        sizes = [len(each) for each in call.args if isinstance(each, (list, str))]
        if first.error or not sizes or not isinstance(first.value, (list, tuple, str)):
            continue
        mirrored = (each[::-1] if isinstance(each, (list, str)) else each for each in call.args)
        result = reference.run(Call(call.function, *mirrored, kwargs=call.kwargs))
        if result.error or type(result.value) is not type(first.value):
            continue
        answer, other = first.value, result.value
        large += sizes[0] > 3 and len(answer) > 0
        indices = [sizes[0] - 1 - each for each in other if type(each) is int]
        if _unordered(list(answer)) not in (_unordered(list(other)), _unordered(indices)):
            ties[place] = Tie(call, answer, None, False)
    return ties if len(ties) < _MOST_TIED * large else {}


def _unordered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unordered(item) for key, item in value.items()}
    is_listed = isinstance(value, (list, tuple))
    return sorted(map(_unordered, value), key=repr) if is_listed else value


def _items(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _items(item) for key, item in value.items()}
    return sorted(map(repr, value)) if isinstance(value, (list, tuple)) else object()


class _Hits:
    count = 0

    def again(self) -> bool:
        self.count += 1
        return self.count > 1


def _backwards(items: Any) -> Any:
    return list(items)[::-1] if isinstance(items, (set, frozenset)) else items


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
