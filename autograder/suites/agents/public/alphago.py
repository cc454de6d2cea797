"""Tests of guided_search.py. The search draws no random numbers, so its tables are exact."""

from __future__ import annotations

import copy
import random
from collections.abc import Iterator
from typing import Any

from plygrade.suite import (
    PASS,
    Call,
    Case,
    Code,
    Explanation,
    Failure,
    Pass,
    Wrong,
    as_number,
    as_sequence,
    frozen,
    same,
    show,
    test,
    wrong_shape,
)
from plylab import Action, State
from plylab.drawing import draw_svg, draw_text
from plylab.trees import Max, Min, Node, TreeGame

from .searching import rounded
from .trees import Path, Trees, imports_for, path_of, walk

Table = list[tuple[float, float]]  # (total reward, visits) for each of the root's moves
PRIORS = {1: (1.0,), 2: (0.3, 0.7), 3: (0.15, 0.32, 0.53)}


class Guided(Case):
    """The answer holds the root's table and scores after 1, 2, 3, ... simulations.

    It stops before the first simulation that hangs on a tie, so no rule for ties is needed.
    """

    def __init__(self, rng: random.Random, tree: Node, simulations: int, **options: float) -> None:
        self.game, self.simulations, self.options = TreeGame(tree), simulations, options
        self.priors: dict[State, dict[Action, float]] = {}
        self.playouts: dict[State, float] = {}
        self.furnish(rng, ())

    @property
    def size(self) -> int:  # type: ignore[override]
        return 100 + sum(1 for _ in walk(self.game.root)) + self.simulations  # after puct_score's

    def furnish(self, rng: random.Random, state: State) -> None:
        # Terminal states get a playout too, a misleading one.
        self.playouts[state] = rng.choice((-1, -0.5, 0, 0.5, 1))
        if actions := self.game.node(state).actions:
            shuffled = rng.sample(PRIORS[len(actions)], len(actions))
            self.priors[state] = dict(zip(actions, shuffled, strict=True))
            for action in actions:
                self.furnish(rng, self.game.result(state, action))

    def ask(self, code: Code, simulations: int, nudge: float = 0) -> tuple[Action, Table]:
        priors = {
            state: {action: p + nudge * n * n for n, (action, p) in enumerate(prior.items())}
            for state, prior in self.priors.items()
        }
        guides = priors.get, self.game.evaluate, self.playouts.get
        reply = code.call("alphago_search", self.game, (), simulations, *guides, **self.options)
        action, children = as_sequence(reply, "The answer", "a pair (action, children)", 2)
        if not isinstance(children, dict) or not set(children) <= set(self.game.root.actions):
            raise wrong_shape(children, "`children`", "a dict from the root's moves to Stats")
        table = []
        for move in self.game.root.actions:
            stats = as_sequence(children.get(move, (0, 0)), "Each child", "a Stats", 2)
            table.append((as_number(stats[0], "A total"), as_number(stats[1], "A visit count")))
        return frozen(action), table

    def answer(self, reference: Code) -> Any:
        history = []
        for done in range(1, self.simulations + 1):
            table = self.ask(reference, done, 1e-9)[1]
            if not same(table, self.ask(reference, done, -1e-9)[1]):
                break
            rows, c = zip(table, self.priors[()].values(), strict=True), self.options.get("c", 1.0)
            scores = [reference.call("puct_score", *stats, done + 1, p, c) for stats, p in rows]
            history.append((table, scores))
        return history

    def check(self, code: Code, expected: Any) -> Pass:
        (action, table), right = self.ask(code, len(expected)), expected[-1][0]
        if not same(table, right):
            kind = "totals" if same([n for _, n in table], [n for _, n in right]) else "visits"
            reason = f"With simulations={len(expected)}, your {kind} at the root are not right."
            raise Wrong(reason, table)
        visits = dict(zip(self.game.root.actions, (n for _, n in right), strict=True))
        if visits.get(action) != max(visits.values()):
            reason = f"The table is right, but {show(action)} is not a most visited move."
            raise Wrong(reason, "not most visited")
        return PASS

    def smaller(self, expected: Any) -> Iterator[tuple[Case, Any]]:
        for done in range(1, len(expected)):
            shorter = copy.copy(self)
            shorter.simulations = done
            yield shorter, expected[:done]

    def explain(self, code: Code, expected: Any) -> Explanation:
        tree = self.game.root
        notes: dict[Path, str] = {}
        for state, playout in self.playouts.items():
            if state:
                note = f"prior {self.priors[state[:-1]][state[-1]]}"
                ends = self.game.is_terminal(state)
                notes[path_of(tree, state)] = note if ends else f"{note}, playout {playout}"
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        guides = "priors.get, game.evaluate, playouts.get"
        reproduce = (
            f"{imports_for(tree)}\ngame = {self.game!r}\n"
            f"priors = {self.priors!r}\nplayouts = {self.playouts!r}\n"
            f"print(alphago_search(game, game.initial_state(), {len(expected)}, {guides}{options}))"
        )
        details = self.tables(code, expected)
        return Explanation(draw_text(tree, notes), details, reproduce, draw_svg(tree, notes))

    def tables(self, code: Code, expected: Any) -> str:
        try:
            theirs = [rounded(stats) for stats in self.ask(code, len(expected))[1]]
        except Failure:
            theirs = ["-"] * len(self.game.root.actions)
        settings = {"mix": 0.5, "c": 1.0} | self.options
        lines = [
            f"mix is {settings['mix']} and c is {settings['c']}. As (total_reward, visits):",
            f"{'move':<6}{'yours':<18}right",
        ]
        for move, yours, right in zip(self.game.root.actions, theirs, expected[-1][0], strict=True):
            lines.append(f"{move!r:<6}{yours:<18}{rounded(right)}")
        lines.append("Priors are beside their moves; an estimate is what value(state) gives.")
        if len(expected) > 1:
            lines.append(f"The last simulation began with the scores {rounded(expected[-2][1])}.")
        return "\n".join(lines)


def _hundredths(rng: random.Random) -> float:
    return rng.randint(-99, 99) / 100


def scores(rng: random.Random, count: int) -> Iterator[Case]:
    for index in range(count):
        visits = (3, 0, 1, 8, 40)[index % 5]
        total, parent = round(visits * _hundredths(rng), 2), visits + rng.randint(1, 30)
        prior, c = rng.randint(1, 19) / 20, rng.choice((0.5, 2, 5))
        yield Call("puct_score", total, visits, parent, prior, c)


def searches(rng: random.Random, count: int, height: int, simulations: int) -> Iterator[Case]:
    recipe = Trees(utility=_hundredths, estimate=_hundredths, widths=(2, 2, 3))
    options: list[dict[str, float]] = [{}, {"mix": 0.25, "c": 2}, {"mix": 1, "c": 0.5}]
    options += [{"mix": 0, "c": 4}]
    for index, tree in enumerate(recipe.several(rng, count, (height,))):
        yield Guided(rng, tree, simulations, **options[index % len(options)])


@test("alphago", "The score of a move")
def some_scores(rng: random.Random) -> Iterator[Case]:
    yield Call("puct_score", 1.5, 3, 16, 0.25, 2, expect=1.0)
    yield from scores(rng, 10)


@test("alphago", "Tables after a few simulations", weight=3)
def some_searches(rng: random.Random) -> Iterator[Case]:
    trap = Max(Min(0.9, -0.8, estimate=0.6), 0.1, estimate=0)
    yield Guided(rng, trap, 12, mix=0.25)
    yield Guided(rng, Min(Min(-0.7, 0.4, estimate=0.2), 0.3, estimate=0), 12, c=3)
    yield from searches(rng, 4, height=1, simulations=6)
    yield from searches(rng, 8, height=2, simulations=12)
