"""Pig and Piglet: push-your-luck games whose states repeat."""

from __future__ import annotations

from itertools import product
from typing import ClassVar

from plylab.api import CHANCE, MAX, MIN, Action, Game
from plylab.misuse import illegal, misuse, not_a_state, payoff

PigState = tuple[int, int, int, int, bool]


class Pig(Game):
    """On your turn, "roll" a die as often as you dare, then "hold" to bank the turn's total.

    A 1 loses that total and ends the turn. You must roll at least once, and you win 1 as soon as
    your score and the turn's total reach `goal`. MAX starts.

    A state is (MAX's score, MIN's score, the turn's total, whose turn, whether the die is rolling).
    """

    POINTS: ClassVar[dict[Action, int]] = {1: 0, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}  # 0 ends the turn

    def __init__(self, goal: int) -> None:
        if type(goal) is not int or goal < 1:
            raise ValueError(f"the goal must be a whole number of at least 1, not {goal!r}")
        self.goal = goal
        self._faces = tuple(self.POINTS)
        self._outcomes = tuple((face, 1 / len(self.POINTS)) for face in self.POINTS)

    def initial_state(self) -> PigState:
        return 0, 0, 0, MAX, False

    def is_terminal(self, state: PigState) -> bool:
        try:
            max_score, min_score, _, _, _ = state
            return max_score >= self.goal or min_score >= self.goal
        except (TypeError, ValueError):
            raise not_a_state(self, state) from None

    def player(self, state: PigState) -> int:
        if self.is_terminal(state):
            raise misuse(self, "player", state)
        return CHANCE if state[4] else state[3]

    def actions(self, state: PigState) -> tuple[str, ...]:
        if self.is_terminal(state) or state[4]:
            raise misuse(self, "actions", state)
        return ("roll", "hold") if state[2] else ("roll",)

    def chance_outcomes(self, state: PigState) -> tuple[tuple[Action, float], ...]:
        if self.is_terminal(state) or not state[4]:
            raise misuse(self, "chance_outcomes", state)
        return self._outcomes

    def result(self, state: PigState, action: Action) -> PigState:
        if self.is_terminal(state):
            raise illegal(self, state, action)
        max_score, min_score, total, mover, rolling = state
        if not rolling:
            if action == "roll":
                return max_score, min_score, total, mover, True
            if action == "hold" and total:
                return _end_turn(state, total)
        elif action in self._faces:
            points = self.POINTS[action]
            if not points:
                return _end_turn(state, 0)
            if (min_score if mover == MIN else max_score) + total + points >= self.goal:
                return _end_turn(state, total + points)
            return max_score, min_score, total + points, mover, False
        raise illegal(self, state, action)

    def utility(self, state: PigState, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(1 if state[0] >= self.goal else -1, player)

    def hold_at(self, enough: int) -> dict[PigState, str]:
        """A strategy for MAX: roll until the turn's total is `enough`, then hold."""
        totals = [0]
        for total in range(1, self.goal):
            if any(total - points in totals for points in self.POINTS.values()):
                totals.append(total)
        return {
            (mine, theirs, total, MAX, False): "hold" if total >= max(enough, 1) else "roll"
            for mine, theirs, total in product(totals, repeat=3)
            if mine + total < self.goal
        }

    def render(self, state: PigState) -> str:
        return f"MAX has {state[0]} and MIN has {state[1]}; this turn's total is {state[2]}."

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.goal})"


class Piglet(Pig):
    """Pig with a coin: "heads" adds 1 to the turn's total, and "tails" loses it."""

    POINTS: ClassVar[dict[Action, int]] = {"heads": 1, "tails": 0}


def _end_turn(state: PigState, banked: int) -> PigState:
    max_score, min_score, _, mover, _ = state
    if mover == MAX:
        return max_score + banked, min_score, 0, MIN, False
    return max_score, min_score + banked, 0, MAX, False
