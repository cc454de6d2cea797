"""Cases for policy iteration, alone and against an opponent.

Every step is judged, since the steps are what makes it policy iteration. Ties give several right
lists. `expected` maps each policy on any of them to its values and its Q-values.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Wrong,
    frozen,
    is_number,
    solver,
    wrong_shape,
)
from plylab import Action, Game, State
from plylab.games import Pig
from plylab.mdp import Tables

from ..fixtures import Array
from .answers import StateCase, as_policy, ask, best_of, brief, listed
from .game_cases import GameCase
from .planning_cases import ProcessCase

Choices = tuple[int, ...]  # for each state, the place of the chosen action among its actions


class Improvement(StateCase):
    noun: str
    start: Choices
    states: Sequence[State]
    moves: Sequence[Sequence[Action]]  # of each state
    effects: Sequence[Sequence[Hashable]]  # of each move: moves with one effect are twins

    @abstractmethod
    def call(self, code: Code) -> Any: ...

    @abstractmethod
    def read(self, item: Any, what: str) -> Choices: ...

    @abstractmethod
    def evaluate(self, reference: Code, choices: Choices) -> dict[str, Any]:
        """Under "q_values", what each move of each state is worth if `choices` follow it."""

    def without_twins(self, choices: Choices) -> Choices:
        return tuple(row.index(row[c]) for row, c in zip(self.effects, choices, strict=True))

    def answer(self, reference: Code) -> Any:
        return solver("every_policy_met")(self, reference)

    def steps(self, code: Code) -> list[Choices]:
        got = self.call(code)
        if not isinstance(got, (list, tuple)) or all(map(is_number, got)):
            shape = f"a list of every {self.noun} in order, from the one given to the last"
            raise wrong_shape(got, f"The result of {self.function}", shape)
        return [self.read(item, f"Item {i} of the list") for i, item in enumerate(got)]

    def false_step(self, steps: list[Choices], expected: Any) -> tuple[int, int] | None:
        """The first item whose successor is not greedy for it, and a state where it is not.

        The last item stands as its own successor.
        """
        for step, (before, after) in enumerate(zip(steps, [*steps[1:], steps[-1]], strict=True)):
            q_values = expected[self.without_twins(before)]["q_values"]
            for place, choice in enumerate(after):
                if choice not in best_of(q_values[place]):
                    return step, place
        return None

    def check(self, code: Code, expected: Any) -> Pass:
        steps = self.steps(code)
        if steps[0] != self.start:
            raise Wrong(
                f"The list from {self.function} should begin with the {self.noun} that it was "
                f"given, {self.show(self.start)}, but it begins with {self.show(steps[0])}.",
                ["start", len(set(steps)) == 1 and len(steps) > 1],
            )
        if (fault := self.false_step(steps, expected)) is None:
            return PASS
        step, place = fault
        last = step == len(steps) - 1
        after = steps[step if last else step + 1]
        q_values = expected[self.without_twins(steps[step])]["q_values"][place]
        moves = self.moves[place]
        problem = (
            f"ends too soon: for the values of its last {self.noun} (item {step}), that {self.noun}"
            if last
            else f"takes a wrong step: for the values of item {step}, item {step + 1}"
        )
        raise Wrong(
            f"The list from {self.function} {problem} is not greedy. In state "
            f"{self.states[place]!r} it takes action {moves[after[place]]!r}, worth "
            f"{brief(q_values[after[place]])}; action {moves[best_of(q_values)[0]]!r} is worth "
            f"{brief(max(q_values))}.",
            ["end" if last else "step", step, place],
            explain=self.at(expected, place, steps[: step + 1]),
        )

    def name(self, step: int) -> str:
        return f"item {step}" if step else f"the given {self.noun}"

    def show(self, choices: Choices) -> str:
        return str(list(choices))

    def last_step(self, got: list[Choices] | None) -> tuple[int, Choices]:
        """`got` is their list, up to the item that is explained."""
        return (len(got) - 1, got[-1]) if got else (0, self.start)

    def right_next(self, step: int, choices: Choices, expected: Any) -> str:
        q_values = expected[self.without_twins(choices)]["q_values"]
        best = [best_of(row) for row in q_values]
        greedy = tuple(c if c in ties else ties[0] for c, ties in zip(choices, best, strict=True))
        if greedy == choices:
            return f"a list that ends with {self.show(greedy)}"
        return f"a list whose item {step + 1} is {self.show(greedy)}, or one as good"


class PolicySteps(Improvement, ProcessCase):
    function, noun = "policy_iteration", "policy"

    def __init__(self, mdp: Tables, policy: Sequence[int]) -> None:
        super().__init__(mdp, Array(list(policy), int))
        self.start, self.states = tuple(policy), range(mdp.n_states)
        self.moves = [range(mdp.n_actions)] * mdp.n_states
        self.effects = [
            [(tuple(row), pays) for row, pays in zip(rows, rewards, strict=True)]
            for rows, rewards in zip(mdp.transitions, mdp.rewards, strict=True)
        ]

    call = ProcessCase.call

    def read(self, item: Any, what: str) -> Choices:
        return as_policy(item, what, self.mdp.n_states, self.mdp.n_actions)

    def evaluate(self, reference: Code, choices: Choices) -> dict[str, Any]:
        values = ask(reference, "policy_evaluation", self.mdp, Array(list(choices), int))
        return {"values": values, "q_values": ask(reference, "q_values", self.mdp, Array(values))}

    def explain_at(self, expected: Any, place: int = 0, got: Any = None) -> Explanation:
        step, choices = self.last_step(got)
        known = expected[self.without_twins(choices)]
        details = (
            f"{self.name(step).capitalize()} is {self.show(choices)}, drawn above. "
            f"Its values are {listed(known['values'])}.\nWith those, in state {place}:\n"
            f"{self.options(place, known['values'], known['q_values'][place])}"
        )
        return self.explanation(details, self.right_next(step, choices, expected), policy=choices)


class StrategySteps(Improvement, GameCase):
    function, noun = "strategy_iteration", "strategy"

    def __init__(self, game: Game, strategy: dict[State, Action], written: str = "") -> None:
        super().__init__(game)
        self.written, self.states = written or repr(strategy), list(strategy)
        self.moves = [game.actions(state) for state in strategy]
        self.effects = [[game.result(state, a) for a in game.actions(state)] for state in strategy]
        self.start = self.read(strategy, "The strategy")

    def strategy(self, choices: Choices) -> dict[State, Action]:
        return {s: m[c] for s, m, c in zip(self.states, self.moves, choices, strict=True)}

    def call(self, code: Code) -> Any:
        return ask(code, self.function, self.game, self.strategy(self.start))

    def read(self, item: Any, what: str) -> Choices:
        if not isinstance(item, dict):
            raise wrong_shape(item, what, "a dictionary from MAX's states to moves")
        for state, moves in zip(self.states, self.moves, strict=True):
            if frozen(item.get(state)) not in moves:
                shape = f"one of {list(moves)}"
                raise Wrong(f"{what} needs {shape} for state {state!r}.", "no legal move")
        return tuple(m.index(frozen(item[s])) for s, m in zip(self.states, self.moves, strict=True))

    def evaluate(self, reference: Code, choices: Choices) -> dict[str, Any]:
        values = ask(reference, "best_response", self.game, self.strategy(choices), 1e-8)
        return {"q_values": [[values[state] for state in row] for row in self.effects]}

    def show(self, choices: Choices) -> str:
        return repr(self.strategy(choices)) if len(choices) <= 6 else "{...}"

    def explain_at(self, expected: Any, place: int = 0, got: Any = None) -> Explanation:
        step, choices = self.last_step(got)
        lines = [
            f"Suppose that MAX follows {self.name(step)} after this move, and MIN replies best."
        ]
        if self.states:
            q_values = expected[self.without_twins(choices)]["q_values"][place]
            options = zip(self.moves[place], self.effects[place], q_values, strict=True)
            lines.append(f"Then in state {self.states[place]!r}:")
            lines += [f"  {a!r} leads to {s!r}, worth {brief(worth)}" for a, s, worth in options]
        call = f"strategy_iteration(game, {self.written})"
        if len(self.states) > 6:
            reproduce = f"print([strategy[{self.states[place]!r}] for strategy in {call}])"
        else:
            reproduce = f"print({call})\n# should be {self.right_next(step, choices, expected)}"
        return self.explanation("\n".join(lines), reproduce, self.strategy(choices))


def from_holding(game: Pig, enough: int) -> Case:
    return StrategySteps(game, game.hold_at(enough), f"game.hold_at({enough})")
