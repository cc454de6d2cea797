"""Words for what a node is worth, and for where a submission's values first go wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from plygrade.suite import is_number, show
from plylab import CHANCE, MAX, MIN
from plylab.drawing.labels import probability

from .spots import Path, Spot

MAX_TERMS = 12


def term(number: float) -> str:
    return f"({show(number)})" if number < 0 else show(number)


def weighted_sum(pairs: list[tuple[float, float]], total: float) -> str:
    """ "0.4 * 3 + 0.6 * 7 = 1.2 + 4.2 = 5.4" for (value, probability) pairs."""
    products = [f"{probability(p)} * {term(worth)}" for worth, p in pairs[:MAX_TERMS]]
    steps = [" + ".join(products) + (" + ..." if len(pairs) > MAX_TERMS else "")]
    if 1 < len(pairs) <= 4:
        steps.append(" + ".join(term(worth * p) for worth, p in pairs))
    return " = ".join([*steps, show(total)])


def arithmetic(spot: Spot, min_averages: bool, where: str = "there") -> str:
    """Why `spot` is worth what it is, given its children's values."""
    node, worth = spot.node, show(spot.value)
    if node.player is None:
        why = f"The game is over {where}, so the value is MAX's utility, {worth}"
        return why + ("." if node.estimate is None else ", and not the estimate.")
    if spot.is_cut_off:
        return f"No depth is left {where}, so the value is evaluate(state), {worth}."
    values = [child.value for child in spot.children]
    if node.probabilities:
        who = "Chance moves" if node.player == CHANCE else "MIN follows `opponent`"
        pairs = list(zip(values, node.probabilities, strict=True))
        return f"{who} {where}: {weighted_sum(pairs, spot.value)}."
    who = "MAX" if node.player == MAX else "MIN"
    if len(values) == 1:
        return f"{who} has only one move {where}, and it leads to a node worth {worth}."
    if node.player == MIN and min_averages:
        total = " + ".join(map(term, values))
        return f"MIN moves at random {where}: ({total}) / {len(values)} = {worth}."
    return f"{who} chooses {where}: {who.lower()}({', '.join(map(show, values))}) = {worth}."


def departures(
    spot: Spot, theirs: Any, agrees: Callable[[Spot, float], bool]
) -> Iterator[tuple[Spot, float]]:
    """Each node with the wrong value that `theirs`, an untrusted `Known`, has for it."""
    if not isinstance(theirs, list) or not theirs:
        return
    if is_number(theirs[0]) and not agrees(spot, theirs[0]):
        yield spot, theirs[0]
    for child, part in zip(spot.children, theirs[1:], strict=False):
        yield from departures(child, part, agrees)


def value_notes(root: Spot) -> dict[Path, str]:
    notes = {}
    for spot in root.walk():
        if spot.node.player is None:
            continue
        words = [f"worth {show(spot.value)}"]
        if spot.depth is not None:
            words.insert(0, "cut off" if spot.is_cut_off else f"depth {spot.depth}")
        if spot.node.player == MIN and spot.node.probabilities and spot.children:
            words.append(f"opponent plays {' : '.join(map(probability, spot.node.probabilities))}")
        notes[spot.path] = ", ".join(words)
    return notes


def count_of(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join(lines)
