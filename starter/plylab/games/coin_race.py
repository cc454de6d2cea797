"""A race of coin flips, with MIN at the root."""

from __future__ import annotations

from plylab.api import CHANCE, MAX, MIN
from plylab.games.scripted import History, ScriptedGame

PRIZE = 2


class CoinRace(ScriptedGame):
    """In each round MIN, then MAX, calls "heads" or "tails" and flips a coin.

    A right call is one step forward. After `rounds` rounds, whoever is ahead wins 2 from the
    other; a draw pays 0. A coin lands heads with probability `bias`; `min_bias` gives MIN a
    different coin. A state is the tuple of calls and flips so far.
    """

    moves = ("heads", "tails")

    def __init__(self, bias: float = 0.5, min_bias: float | None = None, rounds: int = 1) -> None:
        self.bias = bias
        self.min_bias = bias if min_bias is None else min_bias
        self.rounds = rounds
        for probability in (self.bias, self.min_bias):
            if not 0 <= probability <= 1:
                raise ValueError(f"a coin's bias is a probability, from 0 to 1, not {probability}")
        if type(rounds) is not int or rounds < 1:
            raise ValueError(f"CoinRace needs a whole number of rounds, 1 or more, not {rounds!r}")
        self.turns = (MIN, CHANCE, MAX, CHANCE) * rounds

    def _outcomes(self, state: History) -> tuple[tuple[str, float], ...]:
        caller = self.turns[len(state) - 1]
        heads = self.bias if caller == MAX else self.min_bias
        return ("heads", heads), ("tails", 1 - heads)

    def _winnings(self, state: History) -> float:
        steps = [call == flip for call, flip in zip(state[::2], state[1::2], strict=True)]
        lead = sum(steps[1::2]) - sum(steps[::2])
        return 0 if lead == 0 else PRIZE if lead > 0 else -PRIZE

    def __repr__(self) -> str:
        return f"CoinRace(bias={self.bias}, min_bias={self.min_bias}, rounds={self.rounds})"
