"""Cases for policy iteration, alone and against an opponent.

What makes it policy iteration is the way it takes, so every step is judged. Ties give several
right ways. `expected` maps each policy on any of them to its values and its actions' worths.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Failure,
    Pass,
    Wrong,
    frozen,
    is_number,
    wrong_shape,
)
from plylab import Action, Game, State

from ..fixtures import Array
from .answers import as_policy, ask, best_of, brief, listed
from .game_cases import GameCase
from .planning_cases import ProcessCase
from .processes import Process

Choices = tuple[int, ...]  # for each state, the place of the chosen action among its actions


class Improvement(Case):
    function: str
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
    def appraise(self, reference: Code, choices: Choices) -> dict[str, Any]:
        """Under "worths", what each move of each state is worth if `choices` are followed after."""

    def without_twins(self, choices: Choices) -> Choices:
        return tuple(row.index(row[c]) for row, c in zip(self.effects, choices, strict=True))

    def answer(self, reference: Code) -> Any:
        from ..hidden.oracles import every_way  # staff only, like the reference

        return every_way(self, reference)

    def way(self, code: Code) -> list[Choices]:
        got = self.call(code)
        if not isinstance(got, (list, tuple)) or all(map(is_number, got)):
            due = f"a list of every {self.noun} on the way, from the one given to the last"
            raise wrong_shape(got, f"The result of {self.function}", due)
        return [self.read(item, f"Item {i} of the list") for i, item in enumerate(got)]

    def false_step(self, way: list[Choices], expected: Any) -> tuple[int, int] | None:
        """The first item whose successor is not greedy for it, and a state where it is not.

        The last item stands as its own successor.
        """
        for step, (before, after) in enumerate(zip(way, [*way[1:], way[-1]], strict=True)):
            worths = expected[self.without_twins(before)]["worths"]
            for place, choice in enumerate(after):
                if choice not in best_of(worths[place]):
                    return step, place
        return None

    def check(self, code: Code, expected: Any) -> Pass:
        way = self.way(code)
        if way[0] != self.start:
            raise Wrong(
                f"The list from {self.function} should begin with the {self.noun} that it was "
                f"given, {self.show(self.start)}, but it begins with {self.show(way[0])}.",
                ["start", len(set(way)) == 1 and len(way) > 1],
            )
        if (fault := self.false_step(way, expected)) is None:
            return PASS
        step, place = fault
        last = step == len(way) - 1
        after = way[step if last else step + 1]
        worths, moves = expected[self.without_twins(way[step])]["worths"][place], self.moves[place]
        problem = (
            f"ends too soon: by the values of its last {self.noun} (item {step}), that {self.noun}"
            if last
            else f"takes a wrong step: by the values of item {step}, item {step + 1}"
        )
        raise Wrong(
            f"The list from {self.function} {problem} is not greedy. In state "
            f"{self.states[place]!r} it takes action {moves[after[place]]!r}, worth "
            f"{brief(worths[after[place]])}; action {moves[best_of(worths)[0]]!r} is worth "
            f"{brief(max(worths))}.",
            ["end" if last else "step", step, place],
        )

    def locate(self, code: Code, expected: Any) -> tuple[list[Choices], int, int]:
        """For an explanation: their way, or else just the start, and the step and state to show."""
        way = [self.start]
        with suppress(Failure):
            theirs = self.way(code)
            way = theirs if theirs[0] == self.start else way
        step, place = self.false_step(way, expected) or (0, 0)
        return way, step, place

    def name(self, step: int) -> str:
        return f"item {step}" if step else f"the given {self.noun}"

    def show(self, choices: Choices) -> str:
        return str(list(choices))

    def next_due(self, way: list[Choices], step: int, expected: Any) -> str:
        worths = expected[self.without_twins(way[step])]["worths"]
        best = [best_of(row) for row in worths]
        greedy = tuple(c if c in ties else ties[0] for c, ties in zip(way[step], best, strict=True))
        if greedy == way[step]:
            return f"a list that ends with {self.show(greedy)}"
        return f"a list whose item {step + 1} is {self.show(greedy)}, or one as good"


class PolicyWay(Improvement, ProcessCase):
    function, noun = "policy_iteration", "policy"

    def __init__(self, process: Process, policy: Sequence[int]) -> None:
        super().__init__(process, Array(list(policy), int))
        self.start, self.states = tuple(policy), range(process.states)
        self.moves = [range(process.actions)] * process.states
        self.effects = [
            [(tuple(row), pays) for row, pays in zip(rows, rewards, strict=True)]
            for rows, rewards in zip(
                process.tables.transitions, process.tables.rewards, strict=True
            )
        ]

    call = ProcessCase.call

    def read(self, item: Any, what: str) -> Choices:
        return as_policy(item, what, self.process.states, self.process.actions)

    def appraise(self, reference: Code, choices: Choices) -> dict[str, Any]:
        tables = self.process.tables
        values = ask(reference, "policy_evaluation", tables, Array(list(choices), int))
        return {"values": values, "worths": ask(reference, "q_values", tables, Array(values))}

    def explain(self, code: Code, expected: Any) -> Explanation:
        way, step, state = self.locate(code, expected)
        known = expected[self.without_twins(way[step])]
        details = (
            f"{self.name(step).capitalize()} is {self.show(way[step])}, drawn above. "
            f"Its values are {listed(known['values'])}.\nBy those, in state {state}:\n"
            f"{self.process.options(state, known['values'], known['worths'][state])}"
        )
        return self.explanation(details, self.next_due(way, step, expected), policy=way[step])


class StrategyWay(Improvement, GameCase):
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
                due = f"one of {list(moves)}"
                raise Wrong(f"{what} needs {due} for state {state!r}.", "no legal move")
        return tuple(m.index(frozen(item[s])) for s, m in zip(self.states, self.moves, strict=True))

    def appraise(self, reference: Code, choices: Choices) -> dict[str, Any]:
        values = ask(reference, "best_response", self.game, self.strategy(choices), 1e-8)
        return {"worths": [[values[state] for state in row] for row in self.effects]}

    def show(self, choices: Choices) -> str:
        return repr(self.strategy(choices)) if len(choices) <= 6 else "{...}"

    def explain(self, code: Code, expected: Any) -> Explanation:
        way, step, place = self.locate(code, expected)
        lines = [
            f"Suppose that MAX follows {self.name(step)} after this move, and MIN replies best."
        ]
        if self.states:
            worths = expected[self.without_twins(way[step])]["worths"][place]
            options = zip(self.moves[place], self.effects[place], worths, strict=True)
            lines.append(f"Then in state {self.states[place]!r}:")
            lines += [f"  {a!r} leads to {s!r}, worth {brief(worth)}" for a, s, worth in options]
        call = f"strategy_iteration(game, {self.written})"
        if len(self.states) > 6:
            reproduce = f"print([strategy[{self.states[place]!r}] for strategy in {call}])"
        else:
            reproduce = f"print({call})\n# should be {self.next_due(way, step, expected)}"
        return self.explanation("\n".join(lines), reproduce, self.strategy(way[step]))
