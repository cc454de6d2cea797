"""Cases for game_solving.py, but for policy iteration."""

from __future__ import annotations

from collections import Counter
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
    as_number,
    frozen,
    show,
    wrong_shape,
)
from plylab import Action, Game, State

from . import graphs
from .answers import ask, brief, counted, furthest, require_within, rounded


class GameCase(Case):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.title, self.size = graphs.title_of(game), graphs.size_of(game)

    def explanation(
        self, details: str, lines: str, strategy: dict[State, Action] | None = None
    ) -> Explanation:
        reproduce = f"{graphs.source_of(self.game)}\n{lines}"
        return Explanation(graphs.draw(self.game, strategy), details, reproduce)


class Reachable(GameCase):
    def answer(self, reference: Code) -> Any:
        return reference.call("reachable_states", self.game)

    def check(self, code: Code, expected: Any) -> Pass:
        got = code.call("reachable_states", self.game)
        if not isinstance(got, (list, tuple, frozenset)):
            raise wrong_shape(got, "The result of reachable_states", "a list of states")
        found, right = Counter(map(frozen, got)), set(expected)
        faults = {
            "leaves out {}, which play can reach": [s for s in expected if s not in found],
            "lists {}, which play cannot reach": [s for s in found if s not in right],
            "lists {} more than once": [s for s in found if found[s] > 1],
        }
        for fault, states in faults.items():
            if states:
                raise Wrong(
                    f"reachable_states {fault.format(show(states[0]))}. It gave "
                    f"{counted(len(got), 'state')}, and the game has {len(expected)}.",
                    [fault, len(states)],
                )
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        details = f"Play starts at {self.game.initial_state()!r}."
        if len(expected) > 16:
            line = f"print(len(reachable_states(game)))  # should be {len(expected)}"
        else:
            line = f"print(reachable_states(game))  # should be {expected}, in any order"
        return self.explanation(details, line)


class GameBackup(GameCase):
    def __init__(self, game: Game, state: State, values: dict[State, float]) -> None:
        super().__init__(game)
        self.state, self.values = state, values

    def answer(self, reference: Code) -> Any:
        return ask(reference, "game_backup", self.game, self.state, self.values)

    def check(self, code: Code, expected: Any) -> Pass:
        got = ask(code, "game_backup", self.game, self.state, self.values)
        got = as_number(got, "The result of game_backup")
        if abs(got - expected) <= 1e-9 * max(map(abs, [expected, *self.values.values()])):
            return PASS
        raise Wrong(
            f"game_backup gave {show(got)} for state {self.state!r}; "
            f"the right value is {show(expected)}.",
            got,
        )

    def explain(self, code: Code, expected: Any) -> Explanation:
        work = graphs.arithmetic(self.game, self.state, self.values, expected)
        return self.explanation(
            f"The values given are {self.values}.\nBy those, {work}.",
            f"values = {self.values}\n"
            f"print(game_backup(game, {self.state!r}, values))  # should be {brief(expected)}",
        )


class GameValues(GameCase):
    """`solve_game`, or `best_response` if there is a strategy; `written` is how to type that."""

    def __init__(
        self,
        game: Game,
        tolerance: float | None = None,
        strategy: dict[State, Action] | None = None,
        written: str = "",
    ) -> None:
        super().__init__(game)
        self.function = "solve_game" if strategy is None else "best_response"
        self.strategy, self.written = strategy, written or repr(strategy)
        self.fixed = () if strategy is None else (strategy,)
        self.optional = (tolerance,) if tolerance else ()
        self.tolerance = tolerance or 1e-6

    def answer(self, reference: Code) -> Any:
        return ask(reference, self.function, self.game, *self.fixed, self.tolerance / 100)

    def values(self, code: Code, states: list[State]) -> list[float]:
        got = ask(code, self.function, self.game, *self.fixed, *self.optional)
        if not isinstance(got, dict):
            due = "a dictionary from states to values"
            raise wrong_shape(got, f"The result of {self.function}", due)
        if missing := [state for state in states if state not in got]:
            raise Wrong(
                f"{self.function} gave no value for state {missing[0]!r}. Every state that "
                "play can reach, by any moves, needs one.",
                ["missing", len(missing)],
            )
        return [as_number(got[state], f"The value of state {state!r}") for state in states]

    def check(self, code: Code, expected: Any) -> Pass:
        states, right = list(expected), list(expected.values())
        require_within(self.values(code, states), right, self.tolerance, self.function, states)
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        states, table = list(expected), ""
        state = states[0]
        with suppress(Failure):
            got = self.values(code, states)
            state = states[furthest(got, list(expected.values()))[0]]
            table = _table(states, got, expected) if len(states) <= 12 else ""
        arguments = ["game", *[self.written] * len(self.fixed), *map(repr, self.optional)]
        return self.explanation(
            f"{table}By the right values, {self.arithmetic(state, expected)}.",
            f"values = {self.function}({', '.join(arguments)})\n"
            f"print(values[{state!r}])  # should be {rounded(expected[state], self.tolerance)}",
            self.strategy,
        )

    def arithmetic(self, state: State, right: dict[State, float]) -> str:
        if not self.strategy or state not in self.strategy:
            return graphs.arithmetic(self.game, state, right, right[state])
        move = self.strategy[state]
        return (
            f"{state!r} is worth {brief(right[state])}, like {self.game.result(state, move)!r}, "
            f"where the strategy's move {move!r} leads"
        )


def _table(states: list[State], got: list[float], right: dict[State, float]) -> str:
    rows = [("state", "yours", "right")]
    rows += [(repr(s), brief(v), brief(right[s])) for s, v in zip(states, got, strict=True)]
    return "".join(f"{state:8} {yours:>12} {due:>12}\n" for state, yours, due in rows)
