"""Cases for td_learning.py."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Sequence
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Submitted,
    Wrong,
    as_sequence,
    frozen,
    show,
    wrong_shape,
)
from plylab import CHANCE, MAX, State
from plylab.api import player_name
from plylab.games import DiceRace

from ..fixtures import Array, play_games
from .answers import TIE, as_numbers, ask, brief, counted, furthest, listed, unwrap

IMPORTS = "import random\nimport numpy as np\nfrom plylab.games import DiceRace"


def logistic(weights: Sequence[float], features: Sequence[float]) -> float:
    """The starter's `win_chance`, for weights of any size."""
    total = sum(w * x for w, x in zip(weights, features, strict=True) if x)
    return 0.5 + 0.5 * math.tanh(0.5 * total)


def random_weights(rng: random.Random, count: int) -> list[float]:
    return [round(rng.uniform(-1, 1), 3) for _ in range(count)]


def require_weights(got: Any, right: list[float], function: str) -> Pass:
    weights = as_numbers(got, f"The result of {function}", len(right), "feature")
    place, gap = furthest(weights, right)
    if gap > 1e-9:
        reason = f"{function} gave weights[{place}] = {show(weights[place])}; it should be "
        raise Wrong(f"{reason}{show(right[place])}.", [round(w, 8) for w in weights])
    return PASS


class Update(Case):
    def __init__(
        self,
        weights: list[float],
        positions: list[list[float]],
        outcome: int,
        alpha: float,
        lam: float,
    ) -> None:
        self.arguments = (Array(weights), Array(positions), outcome, alpha, lam)
        self.title = f"A game of {counted(len(positions), 'position')}, with lam = {lam:g}"
        self.size = 10 * len(positions) + len(weights)

    def answer(self, reference: Code) -> Any:
        from ..hidden.oracles import td_working  # staff only, like the reference

        working = td_working(*self.arguments) if self.size < 50 else ""
        return {"weights": ask(reference, "td_update", *self.arguments), "working": working}

    def check(self, code: Code, expected: Any) -> Pass:
        got = ask(code, "td_update", *self.arguments)
        return require_weights(got, expected["weights"], "td_update")

    def explain(self, code: Code, expected: Any) -> Explanation:
        weights, positions, outcome, alpha, lam = self.arguments
        return Explanation(
            details=expected["working"],
            reproduce=f"import numpy as np\nweights = {weights}\npositions = {positions}\n"
            f"print(td_update(weights, positions, {outcome}, {alpha}, {lam}))\n"
            f"# should be {listed(expected['weights'])}",
        )


class SelfPlay(Case):
    """Games must be legal and greedy, and the die must fall as often as it says."""

    def __init__(self, game: DiceRace, weights: list[float], games: int, seed: int) -> None:
        self.game, self.weights, self.games, self.seed = game, weights, games, seed
        self.title, self.size = f"{counted(games, 'game')} of {game!r}", games + game.length

    def check(self, code: Code, expected: Any) -> Pass:
        arguments = (self.game, Array(self.weights), self.games, self.seed)
        replies = code.run(play_games, Submitted("self_play"), *arguments)
        replies = as_sequence(replies, "The result of self_play", "a list", self.games)
        games = [self.replay(unwrap(reply, "self_play")) for reply in replies]
        if all(rolls == games[0] for rolls in games):
            reason = f"All {self.games} games of self_play on one rng had the same rolls"
            raise Wrong(f"{reason}: {show(games[0])}.", "one game")
        self.check_rolls(Counter(roll for rolls in games for roll in rolls))
        return PASS

    def replay(self, got: Any) -> list[int]:
        """The rolls of one game, which is checked step by step."""
        if not isinstance(got, (list, tuple)) or not got:
            raise wrong_shape(got, "The result of self_play", "a list of states")
        state, rolls = self.game.initial_state(), []
        if frozen(got[0]) != state:
            reason = f"The list from self_play should begin with the initial state, {state}"
            raise Wrong(f"{reason}, but it begins with {show(got[0])}.", "start")
        for item in got[1:]:
            state = self.follow(state, frozen(item))
            rolls += [state[3]] if state[3] else []
        if not self.game.is_terminal(state):
            raise Wrong(f"The list from self_play ends at {state}, which is not terminal.", "end")
        return rolls

    def follow(self, state: State, claimed: Any) -> State:
        game = self.game
        if game.is_terminal(state):
            raise Wrong(f"The list from self_play goes on after the game ends at {state}.", "over")
        player = game.player(state)
        options = [
            game.result(state, a) for a in (game.die if player == CHANCE else game.actions(state))
        ]
        if claimed not in options:
            reason = f"In the list from self_play, {show(claimed)} follows {state}"
            raise Wrong(f"{reason}, but one step leads only to one of {options}.", "illegal")
        chosen = options[options.index(claimed)]
        if player != CHANCE:
            other = options[options.index(claimed) - 1]  # A player has at most two moves.
            gain = self.estimate(other) - self.estimate(chosen)
            if (gain if player == MAX else -gain) > TIE:
                raise Wrong(
                    f"At {state}, {player_name(player)} moved to {chosen}, where MAX's chance is "
                    f"estimated at {brief(self.estimate(chosen))}. It could have moved to "
                    f"{other}, estimated at {brief(self.estimate(other))}.",
                    "not greedy",
                )
        return chosen

    def estimate(self, state: State) -> float:
        if self.game.is_terminal(state):
            return float(self.game.utility(state) > 0)
        return logistic(self.weights, self.game.features(state))

    def check_rolls(self, rolls: Counter[int]) -> None:
        # Hoeffding: at any one number of rolls, an honest die strays this far with probability
        # 2 exp(-32), which leaves room for the games' lengths depending on the rolls.
        total = sum(rolls.values())
        for face, probability in self.game.die.items():
            if abs(rolls[face] - probability * total) > 4 * math.sqrt(total):
                raise Wrong(
                    f"In {self.games} games of self_play on one rng, {rolls[face]} of {total} "
                    f"rolls were {face}. Its probability is {probability:.3g}, so about "
                    f"{probability * total:.0f} should be.",
                    "unfair die",
                )

    def explain(self, code: Code, expected: Any) -> Explanation:
        return Explanation(
            details="A state is (MAX's pieces, MIN's pieces, whose turn, the roll or 0).",
            reproduce=f"{IMPORTS}\ngame, rng = {self.game!r}, random.Random({self.seed})\n"
            f"weights = {Array(self.weights)}\nfor _ in range({self.games}):\n"
            "    print(self_play(game, weights, rng))",
        )


class Training(Case):
    """With a die of one face, luck plays no part and the weights are known exactly."""

    def __init__(
        self, game: DiceRace, weights: list[float], games: int, alpha: float, lam: float
    ) -> None:
        self.game, self.weights, self.settings = game, weights, (games, alpha, lam)
        self.title, self.size = f"Training on {counted(games, 'game')} of {game!r}", 1000 + games

    def train(self, code: Code, seed: int = 0) -> Any:
        rng = random.Random(seed)
        return ask(code, "train", self.game, Array(self.weights), *self.settings, rng)

    def answer(self, reference: Code) -> Any:
        return self.train(reference)

    def check(self, code: Code, expected: Any) -> Pass:
        return require_weights(self.train(code), expected, "train")

    def source(self, seed: int = 0) -> str:
        settings = ", ".join(map(str, self.settings))
        return (
            f"{IMPORTS}\ngame = {self.game!r}\nweights = {Array(self.weights)}\n"
            f"print(train(game, weights, {settings}, random.Random({seed})))"
        )

    def explain(self, code: Code, expected: Any) -> Explanation:
        details = "This die has one face, so every right solution plays the same games."
        reproduce = f"{self.source()}\n# should be {listed(expected)}"
        return Explanation(details=details, reproduce=reproduce)


class Learning(Training):
    """From no knowledge to an evaluation near the truth, in any of several tries."""

    GAMES, ALPHA, LAM = 600, 0.2, 0.5
    TRIES = 6
    WORST_ERROR = 0.17

    def __init__(self, game: DiceRace, seed: int) -> None:
        super().__init__(game, [0.0] * game.n_features, self.GAMES, self.ALPHA, self.LAM)
        self.seed = seed

    def answer(self, reference: Code) -> Any:
        from ..hidden.oracles import usual_positions  # staff only, like the reference

        return usual_positions(self.game, reference.call("solve_game", self.game, 1e-3))

    def error(self, weights: Sequence[float], positions: Any) -> float:
        """The root mean square, over positions weighted by how often best play meets them."""
        return math.sqrt(
            sum(
                share * (logistic(weights, self.game.features(state)) - chance) ** 2
                for state, share, chance in positions
            )
        )

    def check(self, code: Code, expected: Any) -> Pass:
        errors = []
        for attempt in range(self.TRIES):
            got = self.train(code, self.seed + attempt)
            weights = as_numbers(got, "The result of train", len(self.weights), "feature")
            errors.append(self.error(weights, expected))
            if errors[-1] <= self.WORST_ERROR:
                return PASS
        raise Wrong(
            f"After {self.GAMES} games, the learned chances of winning were off by "
            f"{', '.join(f'{error:.3f}' for error in errors)} in {self.TRIES} tries; "
            f"{self.WORST_ERROR} is enough. Untrained, they are off by "
            f"{self.error(self.weights, expected):.3f}.",
            "did not learn",
        )

    def explain(self, code: Code, expected: Any) -> Explanation:
        details = "The error is the root mean square over the positions that best play meets."
        return Explanation(details=details, reproduce=self.source(self.seed))
