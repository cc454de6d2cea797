"""Tests of backgammon_player.py's evaluation and search."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from plygrade.suite import Call, Case, Code, Explanation, Pass, test
from plylab import MAX, MIN
from plylab.games.backgammon import BAR, ROLLS, START, Backgammon, Position

from ..fixtures import Formula
from .searching import DepthLimited

GAME = Backgammon()
IMPORTS = "from plylab import MAX, MIN\nfrom plylab.games.backgammon import Backgammon, Position"
PIP_LEAD = Formula("lambda s: (sum(s.min_checkers) - sum(s.max_checkers)) / 400")
# This one reads the dice and the mover too, so it shows which state was evaluated.
ODDITY = Formula(
    "lambda s: (sum(s[1]) - 2 * sum(s[0]) + 9 * max(s.dice or [0]) - 50 * s.mover) / 1000"
)


class Appraise(Call):
    def __init__(self, state: Position, **options: Any) -> None:
        super().__init__("appraise", state, **options)
        self.state = state

    def answer(self, reference: Code) -> Any:
        sides = [reference.call("features", checkers) for checkers in self.state[:2]]
        return super().answer(reference), sides

    def check(self, code: Code, expected: Any) -> Pass:
        return super().check(code, expected[0])

    def explain(self, code: Code, expected: Any) -> Explanation:
        value, (ours, theirs) = expected
        plain = super().explain(code, value)
        return replace(
            plain,
            drawing=GAME.render(self.state),
            details=f"The features are {tuple(ours)} for MAX and {tuple(theirs)} for MIN.",
            reproduce=f"{IMPORTS}\n{plain.reproduce}",
        )


class BestPlay(DepthLimited):
    function = "best_play"

    def __init__(self, state: Position, depth: int, evaluate: Formula, title: str = "") -> None:
        super().__init__(GAME, state, depth, evaluate, title)

    def set_up(self) -> str:
        return f"{IMPORTS}\ngame = Backgammon()\nstate = {self.state!r}"


def position(
    rng: random.Random, checkers: int, farthest: int = BAR, rolled: bool = True
) -> Position:
    """Each side has that many checkers, often stacked, no farther back than `farthest`."""

    def side(free: list[int]) -> tuple[int, ...]:
        points = rng.sample(free, min(checkers, len(free)))
        return tuple(sorted(rng.choices(points, k=checkers), reverse=True))

    ours = side(list(range(1, farthest + 1)))
    theirs = side([point for point in range(1, farthest + 1) if 25 - point not in ours])
    return Position(ours, theirs, rng.choice((MAX, MIN)), rng.choice(ROLLS)[0] if rolled else None)


def feature_counts(rng: random.Random, count: int) -> Iterator[Case]:
    for index in range(count):
        checkers = (BAR,) * (index % 3) + position(rng, 1 + index % 13, BAR - 1).max_checkers
        yield Call("features", checkers)


def appraisals(rng: random.Random, count: int) -> Iterator[Case]:
    return (Appraise(position(rng, 1 + n % 15, rolled=n % 2 == 0)) for n in range(count))


def searches(
    rng: random.Random, count: int, depth: int, checkers: int, farthest: int, rolled: bool = True
) -> Iterator[Case]:
    for index in range(count):
        state = position(rng, checkers, farthest, rolled)
        yield BestPlay(state, depth, (PIP_LEAD, ODDITY)[index % 2])


@test("backgammon_evaluation", "Pips, blots and made points")
def some_features(rng: random.Random) -> Iterator[Case]:
    yield Call("features", START, expect=(167, 0, 4), title="The opening position")
    yield Call("features", (), expect=(0, 0, 0), title="All borne off")
    yield from feature_counts(rng, 12)


@test("backgammon_evaluation", "Whole positions")
def some_appraisals(rng: random.Random) -> Iterator[Case]:
    yield Appraise(Position(), expect=0.0, title="The opening position")
    yield from appraisals(rng, 10)


@test("backgammon_search", "One step at a time")
def single_steps(rng: random.Random) -> Iterator[Case]:
    yield BestPlay(Position((), (3,), MIN), 0, PIP_LEAD, "MAX has won, at depth 0")
    yield BestPlay(Position((4,), (), MAX), 2, PIP_LEAD, "MIN has won")
    yield BestPlay(Position((9,), (5,), MAX, (2, 1)), 0, PIP_LEAD, "No depth is left")
    yield BestPlay(Position((9,), (5,), MAX), 0, ODDITY, "A roll at depth 0")
    yield BestPlay(Position((13,), (15,), MAX, (3, 1)), 1, PIP_LEAD, "MAX can hit")
    yield BestPlay(Position((15,), (13,), MIN, (3, 1)), 1, PIP_LEAD, "MIN can hit")
    yield BestPlay(Position((BAR,), (6, 6), MAX, (6, 6)), 1, PIP_LEAD, "A forced pass")
    yield BestPlay(Position((6,), (1,), MAX), 1, PIP_LEAD, "One roll to bear off")
    yield from searches(rng, 6, depth=1, checkers=3, farthest=BAR)


@test("backgammon_search", "Looking at the reply")
def replies(rng: random.Random) -> Iterator[Case]:
    yield BestPlay(Position((6, 2), (4, 3), MAX, (4, 1)), 2, PIP_LEAD, "A close race")
    yield from searches(rng, 4, depth=1, checkers=2, farthest=8, rolled=False)
    yield from searches(rng, 4, depth=2, checkers=2, farthest=18)
