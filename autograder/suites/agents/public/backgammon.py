"""Tests of backgammon_player.py's evaluation and search."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any

from plygrade.suite import Call, Case, Code, Explanation, Formula, family
from plylab import MAX, MIN
from plylab.games.backgammon import BAR, ROLLS, START, Backgammon, Position

from .common import BoardSearch
from .evaluation import WithWorking

GAME = Backgammon()
_PIP_LEAD = Formula("(sum(s.min_checkers) - sum(s.max_checkers)) / 400", "s")
# This one reads the dice and the mover too, so it shows which state was evaluated.
_ODD = Formula("(sum(s[1]) - 2 * sum(s[0]) + 9 * max(s.dice or [0]) - 50 * s.mover) / 1000", "s")


class Appraisal(WithWorking):
    def answer(self, call: Call, reference: Code) -> Any:
        ours, theirs = (reference.call("features", checkers) for checkers in call.args[0][:2])
        return call.run(reference), f"The features are {ours} for MAX and {theirs} for MIN."

    def picture(self, call: Call, expected: Any) -> Explanation:
        return Explanation(GAME.render(call.args[0]), expected[1])


def position(rng: Random, checkers: int, farthest: int = BAR, rolled: bool = True) -> Position:
    """Each side has that many checkers, often stacked, no farther back than `farthest`."""

    def side(free: list[int]) -> tuple[int, ...]:
        points = rng.sample(free, min(checkers, len(free)))
        return tuple(sorted(rng.choices(points, k=checkers), reverse=True))

    ours = side(list(range(1, farthest + 1)))
    theirs = side([point for point in range(1, farthest + 1) if 25 - point not in ours])
    return Position(ours, theirs, rng.choice((MAX, MIN)), rng.choice(ROLLS)[0] if rolled else None)


def feature_counts(rng: Random, hidden: bool) -> Iterator[Case]:
    yield Call("features", START, expect=(167, 0, 4), title="The opening position")
    yield Call("features", (), expect=(0, 0, 0), title="All borne off")
    for index in range(39 if hidden else 12):
        checkers = position(rng, 1 + index % 13, BAR - 1).max_checkers
        yield Call("features", (BAR,) * (index % 3) + checkers)


def appraisals(rng: Random, hidden: bool) -> Iterator[Case]:
    yield Call("appraise", Position(), judge=Appraisal(), expect=0.0, title="The opening position")
    for index in range(30 if hidden else 10):
        yield Call(
            "appraise", position(rng, 1 + index % 15, rolled=index % 2 == 0), judge=Appraisal()
        )


def _search(state: Position, depth: int, title: str = "", evaluate: Formula = _PIP_LEAD) -> Case:
    return BoardSearch("best_play", GAME, state, title=title, depth=depth, evaluate=evaluate)


def _searches(rng: Random, count: int, depth: int, checkers: int, **more: Any) -> Iterator[Case]:
    for index in range(count):
        yield _search(position(rng, checkers, **more), depth, "", (_PIP_LEAD, _ODD)[index % 2])


def single_steps(rng: Random, hidden: bool) -> Iterator[Case]:
    if hidden:
        yield from _searches(rng, 4, depth=0, checkers=5, rolled=False)
        yield from _searches(rng, 8, depth=1, checkers=8)
        yield from _searches(rng, 8, depth=1, checkers=2, farthest=6)
        yield from _searches(rng, 4, depth=1, checkers=2, farthest=20, rolled=False)
        return
    yield _search(Position((), (3,), MIN), 0, "MAX has won, at depth 0")
    yield _search(Position((4,), (), MAX), 2, "MIN has won")
    yield _search(Position((9,), (5,), MAX, (2, 1)), 0, "No depth is left")
    yield _search(Position((9,), (5,), MAX), 0, "A roll at depth 0", _ODD)
    yield _search(Position((13,), (15,), MAX, (3, 1)), 1, "MAX can hit")
    yield _search(Position((15,), (13,), MIN, (3, 1)), 1, "MIN can hit")
    yield _search(Position((BAR,), (6, 6), MAX, (6, 6)), 1, "A forced pass")
    yield _search(Position((6,), (1,), MAX), 1, "One roll to bear off")
    yield from _searches(rng, 6, depth=1, checkers=3)


def replies(rng: Random, hidden: bool) -> Iterator[Case]:
    if hidden:
        shut_out, wall = (BAR, 4), (6, 6, 5, 5)
        yield _search(Position(shut_out, wall, MAX, (6, 5)), 2)
        yield _search(Position(wall, shut_out, MIN, (6, 5)), 2)
        yield from _searches(rng, 6, depth=2, checkers=2, farthest=6)
        yield from (_search(position(rng, 3, farthest=4), 3) for _ in range(3))
    else:
        yield _search(Position((6, 2), (4, 3), MAX, (4, 1)), 2, "A close race")
        yield from _searches(rng, 4, depth=1, checkers=2, farthest=8, rolled=False)
    yield from _searches(rng, 4 + 2 * hidden, depth=2, checkers=2, farthest=19)


family("backgammon_evaluation", "Pips, blots and made points", generate=feature_counts)
family("backgammon_evaluation", "Whole positions", generate=appraisals)
family("backgammon_search", "One step at a time", generate=single_steps)
family("backgammon_search", "Looking at the reply", generate=replies)
