"""Cases for game_solving.py, except for policy iteration."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Wrong,
    as_number,
    counted,
    frozen,
    show,
    wrong_shape,
)
from plylab import Action, Game, State
from plylab.games import Pig
from plylab.mdp import GraphGame

from . import graphs
from .answers import StateCase, ask, brief, rounded


class GameCase(Case):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.title, self.size = repr(game), 100 * getattr(game, "goal", 50)
        if isinstance(game, GraphGame):
            self.size = len(game.graph)
            self.title = f"A game of {counted(self.size, 'state')}"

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
            compared=(got, expected),
        )

    def explain(self, code: Code, expected: Any) -> Explanation:
        work = graphs.arithmetic(self.game, self.state, self.values, expected)
        return self.explanation(
            f"The values given are {self.values}.\nWith those, {work}.",
            f"values = {self.values}\n"
            f"print(game_backup(game, {self.state!r}, values))  # should be {brief(expected)}",
        )


class GameValues(GameCase, StateCase):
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
            shape = "a dictionary from states to values"
            raise wrong_shape(got, f"The result of {self.function}", shape)
        if missing := [state for state in states if state not in got]:
            raise Wrong(
                f"{self.function} gave no value for state {missing[0]!r}. Every state that "
                "play can reach, by any moves, needs one.",
                ["missing", len(missing)],
            )
        return [as_number(got[state], f"The value of state {state!r}") for state in states]

    def check(self, code: Code, expected: Any) -> Pass:
        return self.require_within(self.values(code, list(expected)), expected, expected)

    def explain_at(self, expected: Any, place: int = 0, got: Any = None) -> Explanation:
        state = list(expected)[place]
        table = _table(got, expected) if got and len(got) <= 12 else ""
        arguments = ["game", *[self.written] * len(self.fixed), *map(repr, self.optional)]
        return self.explanation(
            f"{table}With the right values, {self.arithmetic(state, expected)}.",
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


def _table(got: list[float], right: dict[State, float]) -> str:
    rows = [("state", "yours", "right")]
    rows += [(repr(s), brief(v), brief(right[s])) for s, v in zip(right, got, strict=True)]
    return "".join(f"{state:8} {yours:>12} {value:>12}\n" for state, yours, value in rows)


def backups_of(rng: Random, game: GraphGame, unit: float = 1) -> Iterable[Case]:
    """A case for each state. Other terminal states hold their utilities, as they soon would."""
    for asked in game.graph:
        values = {
            state: game.utility(state)
            if game.is_terminal(state) and state != asked
            else unit * rng.randint(-9, 9)
            for state in game.graph
        }
        if not game.is_terminal(asked) or rng.random() < 0.3:
            yield GameBackup(game, asked, values)


def against_holding(game: Pig, enough: int) -> Case:
    return GameValues(game, strategy=game.hold_at(enough), written=f"game.hold_at({enough})")
