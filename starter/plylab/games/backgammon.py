"""Backgammon with the real rules of movement. There is no doubling cube, and a win pays 1.

Each player numbers the points from their own side and moves from 24 down towards 1, so one
player's point `p` is the other's `25 - p`.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from plylab.api import CHANCE, MAX, MIN, Action, Game
from plylab.misuse import illegal, misuse, not_a_state, payoff

BAR = 25  # where a checker waits after a hit
OFF = 0  # where it goes when it is borne off
HOME = 6  # a player's home is points 1 to 6

Checkers = tuple[int, ...]  # the point of each checker still in play, the highest first
Roll = tuple[int, int]  # the larger die first
Step = tuple[int, int]  # one checker, one die: (from, to)
Play = tuple[Step, ...]  # a whole turn; () is a forced pass
_Sides = tuple[Checkers, Checkers]  # the mover's, then the opponent's

START: Checkers = (24,) * 2 + (13,) * 5 + (8,) * 3 + (6,) * 5
ROLLS: tuple[tuple[Roll, float], ...] = tuple(
    ((high, low), 1 / 36 if high == low else 1 / 18)
    for high in range(1, 7)
    for low in range(1, high + 1)
)


class Position(NamedTuple):
    """A state. `dice` is None until `mover` has rolled; chance moves first in every turn."""

    max_checkers: Checkers = START
    min_checkers: Checkers = START
    mover: int = MAX
    dice: Roll | None = None

    def __repr__(self) -> str:
        mover = "MAX" if self.mover == MAX else "MIN"
        return f"Position({self.max_checkers}, {self.min_checkers}, {mover}, {self.dice})"


class Backgammon(Game):
    """The game from `start`, by default the usual one with MAX to roll.

    Plays that lead to the same position count as one action.

    >>> game = Backgammon(Position((8, 3), (20,), MAX, (6, 3)))
    >>> game.actions(game.initial_state())
    (((8, 2), (3, 0)), ((8, 5), (5, 0)))
    """

    def __init__(self, start: Position | None = None) -> None:
        self.start = Position() if start is None else _checked(start)

    def __repr__(self) -> str:
        return "Backgammon()" if self.start == Position() else f"Backgammon({self.start})"

    def initial_state(self) -> Position:
        return self.start

    def is_terminal(self, state: Position) -> bool:
        try:
            return not (state.max_checkers and state.min_checkers)
        except AttributeError:
            raise not_a_state(self, state) from None

    def player(self, state: Position) -> int:
        if self.is_terminal(state):
            raise misuse(self, "player", state)
        return CHANCE if state.dice is None else state.mover

    def actions(self, state: Position) -> tuple[Play, ...]:
        if self.is_terminal(state) or state.dice is None:
            raise misuse(self, "actions", state)
        return tuple(_plays(state))

    def chance_outcomes(self, state: Position) -> tuple[tuple[Roll, float], ...]:
        if self.is_terminal(state) or state.dice is not None:
            raise misuse(self, "chance_outcomes", state)
        return ROLLS

    def result(self, state: Position, action: Action) -> Position:
        if not self.is_terminal(state):
            try:
                return _rolled(state)[action] if state.dice is None else _plays(state)[action]
            except (KeyError, TypeError):
                pass
        raise illegal(self, state, action)

    def utility(self, state: Position, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(-1 if state.max_checkers else 1, player)

    def render(self, state: Position) -> str:
        """The board as text, with MAX's numbers: X is MAX and moves down, O is MIN and moves up."""
        stacks = {point: f"{state.max_checkers.count(point)}X" for point in state.max_checkers}
        for point in state.min_checkers:
            stacks[25 - point] = f"{state.min_checkers.count(point)}O"
        upper, lower = range(13, 25), range(12, 0, -1)
        rows = [
            [str(point) for point in upper],
            [stacks.get(point, ".") for point in upper],
            [stacks.get(point, ".") for point in lower],
            [str(point) for point in lower],
        ]
        lines = [("{:>4}" * 6 + "  |" + "{:>4}" * 6).format(*row) for row in rows]
        bar = f"On the bar: {state.max_checkers.count(BAR)}X {state.min_checkers.count(BAR)}O."
        return "\n".join([*lines, f"{bar} {self._caption(state)}"])

    def _caption(self, state: Position) -> str:
        if self.is_terminal(state):
            return "MIN (O) has won." if state.max_checkers else "MAX (X) has won."
        mover = "MAX (X)" if state.mover == MAX else "MIN (O)"
        if state.dice is None:
            return f"{mover} to roll."
        return f"{mover} to play {state.dice[0]}-{state.dice[1]}."


def _checked(start: Position) -> Position:
    """`start` with its checkers and dice in order; an error if it cannot occur."""
    ours, theirs = (tuple(sorted(side, reverse=True)) for side in start[:2])
    dice = start.dice and (max(start.dice), min(start.dice))
    if not all(point in range(1, BAR + 1) for point in ours + theirs):
        raise ValueError("a checker stands on a point from 1 to 24, or on the bar, 25")
    if shared := [point for point in ours if 25 - point in theirs]:
        raise ValueError(f"both players have checkers on MAX's point {shared[0]}")
    if not ours and not theirs:
        raise ValueError("at least one player must have a checker")
    if start.mover not in (MAX, MIN):
        raise ValueError(f"the mover is MAX or MIN, not {start.mover!r}")
    if start.dice is not None and (len(start.dice) != 2 or dice not in dict(ROLLS)):
        raise ValueError(f"the dice are None or two numbers from 1 to 6, not {start.dice!r}")
    return Position(ours, theirs, start.mover, dice)


@lru_cache(maxsize=16)
def _rolled(state: Position) -> dict[Roll, Position]:
    return {roll: Position(state[0], state[1], state.mover, roll) for roll, _ in ROLLS}


@lru_cache(maxsize=256)  # `result` asks again for each play that `actions` listed
def _plays(state: Position) -> dict[Play, Position]:
    """Each legal play, with the position that it leaves."""
    assert state.dice is not None
    if state.mover == MAX:
        endings = _endings((state.max_checkers, state.min_checkers), state.dice)
        return {play: Position(ours, theirs, MIN) for (ours, theirs), play in endings.items()}
    endings = _endings((state.min_checkers, state.max_checkers), state.dice)
    return {play: Position(theirs, ours, MAX) for (ours, theirs), play in endings.items()}


def _endings(sides: _Sides, dice: Roll) -> dict[_Sides, Play]:
    """A player must use as many dice as possible, and the larger if only one can be used."""
    high, low = dice
    if high == low:
        return _use_in_order(sides, (high,) * 4)[1]
    used, high_first = _use_in_order(sides, (high, low))
    used_otherwise, low_first = _use_in_order(sides, (low, high))
    if used == used_otherwise == 2:
        return high_first | {end: play for end, play in low_first.items() if end not in high_first}
    return high_first if used >= used_otherwise else low_first


def _use_in_order(sides: _Sides, dice: tuple[int, ...]) -> tuple[int, dict[_Sides, Play]]:
    """How many of the dice can be used in this order, and where using that many leads."""
    reached: dict[_Sides, Play] = {sides: ()}
    for used, die in enumerate(dice):
        further: dict[_Sides, Play] = {}
        for (ours, theirs), play in reached.items():
            for step, after in _steps(ours, theirs, die):
                if after not in further:
                    further[after] = (*play, step)
        if not further:
            return used, reached
        reached = further
    return len(dice), reached


def _steps(ours: Checkers, theirs: Checkers, die: int) -> Iterator[tuple[Step, _Sides]]:
    """The ways to move one checker by `die`."""
    if not ours:
        return
    last = ours[0]
    for source in (BAR,) if last == BAR else dict.fromkeys(ours):
        target = source - die
        if target > OFF:
            defenders = theirs.count(25 - target)
            if defenders < 2:
                left = _moved(theirs, 25 - target, BAR) if defenders else theirs
                yield (source, target), (_moved(ours, source, target), left)
        # A die that is larger than needed bears off only the checker that is farthest back.
        elif last <= HOME and (target == OFF or source == last):
            yield (source, OFF), (_moved(ours, source, OFF), theirs)


def _moved(checkers: Checkers, source: int, target: int) -> Checkers:
    points = list(checkers)
    points.remove(source)
    if target != OFF:
        points.append(target)
        points.sort(reverse=True)
    return tuple(points)
