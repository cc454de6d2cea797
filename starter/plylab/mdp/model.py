"""A Markov decision process as numpy arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import ArrayLike, NDArray

_ROUNDING = 1e-9


class MDP:
    """States are numbered 0 to `n_states - 1` and actions 0 to `n_actions - 1`.

    transitions[s, a, t]  the probability that action a in state s leads to state t
    rewards[s, a]         what action a in state s pays at once
    discount              what a reward is worth one step later: above 0, at most 1

    Each row `transitions[s, a]` sums to 1, or is all zeros if nothing follows: that is how a
    process ends. The arrays are read-only copies.

    >>> MDP([[[0.5, 0.5]], [[0, 0]]], [[-1], [10]], 0.9).n_states
    2
    """

    def __init__(self, transitions: ArrayLike, rewards: ArrayLike, discount: float) -> None:
        self.transitions = _frozen_array("transitions", transitions, dimensions=3)
        self.rewards = _frozen_array("rewards", rewards, dimensions=2)
        self.discount = float(discount)
        self.n_states: int = self.rewards.shape[0]
        self.n_actions: int = self.rewards.shape[1]
        if not 0 < self.discount <= 1:
            raise ValueError(f"the discount must be above 0 and at most 1, not {discount!r}")
        due = (self.n_states, self.n_actions, self.n_states)
        if self.transitions.shape != due:
            raise ValueError(
                f"rewards has shape {self.rewards.shape}, so transitions needs shape {due} "
                f"(state, action, next state), not {self.transitions.shape}"
            )
        self._check_rows()

    def _check_rows(self) -> None:
        totals = self.transitions.sum(axis=2)
        faulty = (self.transitions < 0).any(axis=2) | (
            (totals != 0) & (abs(totals - 1) > _ROUNDING)
        )
        if faulty.any():
            state, action = (int(axis[0]) for axis in faulty.nonzero())
            raise ValueError(
                f"transitions[{state}, {action}] is {self.transitions[state, action].tolist()}: "
                "a row holds probabilities that sum to 1, or only zeros"
            )

    def __repr__(self) -> str:
        return f"MDP({self.transitions.tolist()}, {self.rewards.tolist()}, {self.discount})"


def _frozen_array(name: str, data: ArrayLike, dimensions: int) -> NDArray[float64]:
    import numpy as np  # here, so that grids can be drawn and games played without loading it

    try:
        array = np.array(data, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers, in rows of equal length") from error
    if array.ndim != dimensions or array.size == 0:
        raise ValueError(f"{name} needs {dimensions} non-empty dimensions, not shape {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must hold finite numbers")
    array.flags.writeable = False
    return array
