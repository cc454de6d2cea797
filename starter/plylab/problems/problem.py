"""What a search may ask of a problem."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Final, Literal, NamedTuple, TypeAlias

# States and actions are hashable and never None. They may be 0 or "", and need not support `<`.
State: TypeAlias = Any
Action: TypeAlias = Any
Heuristic: TypeAlias = Callable[[State], float]

Cutoff: TypeAlias = Literal["cutoff"]
CUTOFF: Final = "cutoff"  # a depth-limited search found nothing, but a deeper one might


class Successor(NamedTuple):
    """One step: take `action`, arrive in `state`, pay `cost` (never negative)."""

    action: Action
    state: State
    cost: float


class Problem(ABC):
    """A start, a goal test and the steps between states."""

    @abstractmethod
    def initial_state(self) -> State:
        """Where the search starts."""

    @abstractmethod
    def is_goal(self, state: State) -> bool:
        """Whether a path may end in `state`."""

    @abstractmethod
    def successors(self, state: State) -> list[Successor]:
        """The steps out of `state`, in a stable order. Calling this is *expanding* the state."""


class Reversible(Problem):
    """A problem that can also be searched backwards from its goals."""

    @abstractmethod
    def goal_states(self) -> list[State]:
        """Every goal."""

    @abstractmethod
    def predecessors(self, state: State) -> list[Successor]:
        """The steps into `state`, as (action, earlier state, cost).

        The action is the one that leads forwards, from the earlier state to `state`.
        """


class Route(NamedTuple):
    """The states that a list of actions passes through, the start included, and its cost."""

    states: list[State]
    cost: float


class IllegalAction(ValueError):
    """A path uses an action where it is not available."""


def replay(problem: Problem, actions: Iterable[Action]) -> Route:
    """Follow `actions` from the start. For checking an answer: it expands each state on the way."""
    states, total = [problem.initial_state()], 0.0
    for number, action in enumerate(actions, 1):
        steps = problem.successors(states[-1])
        taken = next((step for step in steps if step.action == action), None)
        if taken is None:
            raise IllegalAction(
                f"action {number}, {action!r:.80}, is not available in the state {states[-1]!r}, "
                f"whose actions are {[step.action for step in steps]}"
            )
        states.append(taken.state)
        total += taken.cost
    return Route(states, total)
