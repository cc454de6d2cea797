"""Cases for td_update and train."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Wrong,
    counted,
    show,
    solver,
)
from plylab.games import DiceRace

from ..fixtures import Array
from .answers import as_numbers, ask, brief, furthest, listed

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
        signature = [round(weight, 8) for weight in weights]
        raise Wrong(f"{reason}{show(right[place])}.", signature, compared=(weights, right))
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
        working = solver("td_working")(*self.arguments) if self.size < 50 else ""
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
            f"# should be {listed(expected['weights'])}\n"
            f"print(weights)  # should still be {listed(weights.data)}",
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


class Improves(Training):
    """Only asks that training moves the estimate towards the result, so a small bug passes."""

    def __init__(self) -> None:
        game = DiceRace(1, {2: 1})
        super().__init__(game, [0.0] * game.n_features, 50, 0.5, 0.7)

    def check(self, code: Code, expected: Any) -> Pass:
        weights = as_numbers(self.train(code), "The result of train", len(expected), "feature")
        chance = logistic(weights, self.game.features(self.game.initial_state()))
        if chance > 0.55:
            return PASS
        raise Wrong(
            "MAX wins every game of this race, but after training on it MAX's chance of winning "
            f"is estimated at {brief(chance)}. It should have risen from 0.5 towards 1.",
            "did not learn",
        )


class Learning(Training):
    """From no knowledge to an evaluation near the truth, in any of several tries."""

    GAMES, ALPHA, LAM = 600, 0.2, 0.5
    TRIES = 6
    WORST_ERROR = 0.17

    def __init__(self, game: DiceRace, seed: int) -> None:
        super().__init__(game, [0.0] * game.n_features, self.GAMES, self.ALPHA, self.LAM)
        self.seed = seed

    def answer(self, reference: Code) -> Any:
        values = reference.call("solve_game", self.game, 1e-3)
        return solver("usual_positions")(self.game, values)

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


def random_update(rng: random.Random, length: int, features: int, lam: float) -> Case:
    positions = [rng.choices((0, 1, 1, 2, -1, 0.5), k=features) for _ in range(length)]
    alpha = rng.choice((0.05, 0.3, 0.8))
    return Update(random_weights(rng, features), positions, rng.randint(0, 1), alpha, lam)


def without_luck(rng: random.Random, length: int, first: int, games: int) -> Case:
    """With only 2s on a track of even length, nobody is ever hit, so the game must end."""
    game = DiceRace(length, {2: 1}, first)
    weights = [round(rng.uniform(-0.1, 0.1), 6) for _ in range(game.n_features)]
    return Training(game, weights, games, rng.choice((0.1, 0.3)), rng.choice((0.5, 0.8)))
