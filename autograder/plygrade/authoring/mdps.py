"""Markov decision processes as inputs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import TYPE_CHECKING

from plygrade.authoring.input import Input
from plygrade.model.cases import Explanation

if TYPE_CHECKING:
    from plylab.mdp import Tables


class MDPs(Input["Tables"]):
    """Processes that arrive as a `plylab.mdp.MDP`. Actions may end the process, or be identical.

    With a discount of 1, every action but a trap may lead to the last state, which always ends
    the process. A trap stays where it is, at a cost. So the optimal values are always finite.
    """

    def __init__(
        self,
        max_states: int = 5,
        max_actions: int = 4,
        rewards: tuple[float, float] = (-9, 9),
        places: int = 0,
        discounts: Sequence[float] = (0.1, 0.5, 0.75, 0.9, 1.0),
    ) -> None:
        if min(max_states, max_actions) < 1:
            raise ValueError("mdps() needs at least one state and one action.")
        if not discounts or not all(0 < discount <= 1 for discount in discounts):
            raise ValueError(f"Discounts must be above 0 and at most 1, not {discounts!r}.")
        self.most, self.rewards = (max_states, max_actions), rewards
        self.places, self.discounts = places, discounts

    def small(self) -> Iterator[Tables]:
        rng = Random(0)
        rows, columns = (range(1, min(2, most) + 1) for most in self.most)
        for discount, states, actions in product(reversed(self.discounts), rows, columns):
            yield self._process(rng, states, actions, discount)

    def draw(self, rng: Random, scale: float) -> Tables:
        """Half have two or three states and actions, few enough to work out by hand."""
        low, high = (2, 3) if scale <= 0.5 else (1, max(self.most))
        states, actions = (rng.randint(min(low, most), min(high, most)) for most in self.most)
        return self._process(rng, states, actions, rng.choice(self.discounts))

    def size(self, value: Tables) -> int:
        return value.n_states * value.n_actions

    def picture(self, value: Tables) -> Explanation:
        return Explanation(drawing=value.draw())

    @staticmethod
    def policy(rng: Random, mdp: Tables) -> list[int]:
        """A random action for each state. It takes no trap, so its values are finite."""
        return [
            rng.choice([a for a, row in enumerate(rows) if mdp.discount < 1 or row[state] < 1])
            for state, rows in enumerate(mdp.transitions)
        ]

    def _process(self, rng: Random, states: int, actions: int, discount: float) -> Tables:
        from plylab.mdp import Tables  # here, so that other suites do not wait for it

        transitions, rewards = [], []
        for state in range(states):
            ends = (discount == 1 and state == states - 1) or rng.random() < 0.1
            choices: list[tuple[list[float], float]] = []
            for action in range(actions):
                pays = round(rng.uniform(*self.rewards), self.places) + 0.0
                if action and rng.random() < 0.1:
                    choices.append(rng.choice(choices))
                elif ends or rng.random() < 0.1:
                    choices.append(([0.0] * states, pays))
                elif action and discount == 1 and rng.random() < 0.2:
                    stays = [float(target == state) for target in range(states)]
                    choices.append((stays, -float(max(map(abs, self.rewards)) or 1)))
                else:
                    choices.append((_row(rng, states, may_end=discount == 1), pays))
            rng.shuffle(choices)
            transitions.append([row for row, _ in choices])
            rewards.append([pays for _, pays in choices])
        return Tables(transitions, rewards, discount)


def _row(rng: Random, states: int, may_end: bool) -> list[float]:
    targets = rng.sample(range(states), min(states, rng.choice((1, 2, 2, 3, 5))))
    tenths = rng.choices(targets, k=10)
    if may_end:
        tenths[0] = tenths[1] = states - 1
    return [tenths.count(state) / 10 for state in range(states)]
