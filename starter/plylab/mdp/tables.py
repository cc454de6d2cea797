"""A decision process as plain lists, for tests that should not have to load numpy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from plylab.mdp.drawing import draw_grid_text
from plylab.mdp.grid import Grid
from plylab.mdp.model import MDP


@dataclass(frozen=True)
class Tables:
    """The arguments of an `MDP`. It is printed as that `MDP`, and pickled into one."""

    transitions: list[list[list[float]]]
    rewards: list[list[float]]
    discount: float
    grid: Grid | None = None  # that it was made from

    @classmethod
    def of(cls, grid: Grid) -> Tables:
        return cls(grid.transitions(), grid.rewards(), grid.discount, grid)

    @property
    def n_states(self) -> int:
        return len(self.rewards)

    @property
    def n_actions(self) -> int:
        return len(self.rewards[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return MDP, (self.transitions, self.rewards, self.discount)

    def __repr__(self) -> str:
        if self.grid:
            return f"{self.grid!r}.mdp()"
        return f"MDP({self.transitions}, {self.rewards}, {self.discount})"

    def draw(
        self, values: Sequence[float] | None = None, policy: Sequence[int] | None = None
    ) -> str:
        """The grid, or else a line for each state and action."""
        if self.grid:
            key = "Actions: 0 north ^, 1 east >, 2 south v, 3 west <"
            return f"{draw_grid_text(self.grid, values, policy)}\n{key}"
        lines = []
        for state in range(self.n_states):
            value = "" if values is None else f"  (value {values[state]:.7g})"
            lines.append(f"s{state}{value}")
            for action, row in enumerate(self.transitions[state]):
                onward = ", ".join(f"s{t} ({p:g})" for t, p in enumerate(row) if p) or "the end"
                pays = self.rewards[state][action]
                taken = "  <- the policy's action" if policy and policy[state] == action else ""
                lines.append(f"  action {action} pays {pays:.7g} -> {onward}{taken}")
        return "\n".join(lines)
