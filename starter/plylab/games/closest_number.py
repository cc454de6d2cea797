"""Closest Number: a card, a die and a card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from plylab.api import CHANCE, MAX, MIN
from plylab.games.scripted import History, ScriptedGame
from plylab.trees.checking import probabilities_problem


class ClosestNumber(ScriptedGame):
    """Both players hold the same `cards`. MAX plays one, a die sets the target, and MIN plays one.

    The card nearer the target wins `stake` from the other player; a tie pays 0. `odds` maps each
    target to its probability: unless you say otherwise, 5 has 1/3 and 10 has 2/3.
    An action is the card or the target itself, and a state is the tuple of actions so far.
    """

    turns = (MAX, CHANCE, MIN)

    def __init__(
        self,
        cards: Iterable[float] = (3, 8),
        odds: Mapping[float, float] | None = None,
        stake: float = 6,
    ) -> None:
        self.moves = tuple(cards)
        odds = {5: 1 / 3, 10: 2 / 3} if odds is None else dict(odds)
        self.odds = {target: float(probability) for target, probability in odds.items()}
        self.stake = stake
        if not self.moves or len(set(self.moves)) < len(self.moves):
            raise ValueError(f"ClosestNumber needs one or more different cards, not {self.moves}")
        if problem := probabilities_problem(list(self.odds.values())):
            raise ValueError(f"ClosestNumber's odds map targets to probabilities, but {problem}")

    @property
    def cards(self) -> tuple[float, ...]:
        return self.moves

    def _outcomes(self, state: History) -> tuple[tuple[float, float], ...]:
        return tuple(self.odds.items())

    def _winnings(self, state: History) -> float:
        max_card, target, min_card = state
        max_miss, min_miss = abs(max_card - target), abs(min_card - target)
        if max_miss == min_miss:
            return 0
        return self.stake if max_miss < min_miss else -self.stake

    def __repr__(self) -> str:
        if vars(self) == vars(ClosestNumber()):
            return "ClosestNumber()"
        return f"ClosestNumber({self.cards}, {self.odds}, {self.stake})"
