"""Tests of guided_search.py. The search draws no random numbers, so its tables are exact."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Call,
    Case,
    Code,
    Explanation,
    Input,
    Pass,
    Wrong,
    family,
    same,
    show,
    table,
    trees,
)
from plylab import Action
from plylab.trees import Max, Min, Node

from .common import TREES

Table = list[tuple[float, float]]  # (total reward, visits) for each of the root's moves

_PRIORS = {2: (0.3, 0.7), 3: (0.15, 0.32, 0.53)}
_HUNDREDTHS = Input(lambda rng, scale: rng.randint(-99, 99) / 100)
_OPTIONS: tuple[Any, ...] = ({}, {"mix": 0.25, "c": 2}, {"mix": 1, "c": 0.5}, {"mix": 0, "c": 4})


class Guided(trees.GameCase):
    """The answer holds the root's table and scores after 1, 2, 3, ... simulations.

    It stops before the first simulation that depends on a tie, so no rule for ties is needed.
    """

    @property
    def size(self) -> int:  # type: ignore[override]
        return 100 + super().size + int(self.arguments["simulations"])  # after puct_score's

    def ask(self, code: Code, simulations: int, nudge: float = 0) -> tuple[Action, Table]:
        prior = trees.Lookup()
        for state, odds in self.arguments["prior"].items():
            prior[state] = {move: p + nudge * n * n for n, (move, p) in enumerate(odds.items())}
        [reply] = self.results(code, self.call(simulations=simulations, prior=prior))
        action, children = self.read_stats(reply)
        return action, list(children.values())

    def answer(self, reference: Code) -> Any:
        history, c = [], self.arguments.get("c", 1.0)
        for done in range(1, self.arguments["simulations"] + 1):
            stats = self.ask(reference, done, 1e-9)[1]
            if not same(stats, self.ask(reference, done, -1e-9)[1]):
                break
            rows = zip(stats, self.arguments["prior"][()].values(), strict=True)
            history.append(
                (stats, [reference.call("puct_score", *x, done + 1, p, c) for x, p in rows])
            )
        return history

    def check(self, code: Code, expected: Any) -> Pass:
        (action, stats), right = self.ask(code, len(expected)), expected[-1][0]
        visits = dict(zip(self.tree.actions, (n for _, n in right), strict=True))
        explain = partial(self._with_tables, stats, expected)
        if not same(stats, right):
            kind = "totals" if [n for _, n in stats] == list(visits.values()) else "visits"
            reason = f"With simulations={len(expected)}, your {kind} at the root are not right."
            raise Wrong(reason, stats, explain=explain)
        if visits.get(action) != max(visits.values()):
            reason = f"The table is right, but {show(action)} is not a most-visited move."
            raise Wrong(reason, "not most visited", explain=explain)
        return PASS

    def smaller(self, expected: Any) -> Iterator[tuple[Case, Any]]:
        for done in range(1, len(expected)):
            arguments: dict[str, Any] = self.arguments | {"simulations": done}
            yield (
                Guided(self.function, self.tree, keywords=self.keywords, **arguments),
                expected[:done],
            )

    def explain(self, code: Code, expected: Any) -> Explanation:
        return self._with_tables([None] * len(self.tree.actions), expected)

    def _with_tables(self, theirs: list[Any], expected: Any) -> Explanation:
        prior, playout, notes = self.arguments["prior"], self.arguments["playout"], {}
        for state, node in list(trees.walk(self.tree))[1:]:
            played = f", playout {playout[state]}" if node.children else ""
            notes[trees.path_of(self.tree, state)] = f"prior {prior[state[:-1]][state[-1]]}{played}"
        rows = [["move", "yours", "right"]]
        for move, yours, right in zip(self.tree.actions, theirs, expected[-1][0], strict=True):
            rows.append([ascii(move), show(yours and tuple(yours)), show(right)])
        mix, c = self.arguments.get("mix", 0.5), self.arguments.get("c", 1.0)
        details = [f"mix is {mix} and c is {c}. As (total_reward, visits):", table(rows)]
        details.append("Priors are beside their moves; an estimate is what value(state) gives.")
        if len(expected) > 1:
            scores = ", ".join(f"{score:.6g}" for score in expected[-2][1])
            details.append(f"The last simulation began with the scores {scores}.")
        return self.shown(
            "\n".join(details), self.lines(self.call(simulations=len(expected))), notes
        )


def guided(rng: Random, tree: Node, simulations: int, **options: Any) -> Case:
    prior, playout = trees.Lookup(), trees.Lookup()
    for state, node in trees.walk(tree):
        playout[state] = rng.choice((-1, -0.5, 0, 0.5, 1))  # at a terminal state, it misleads
        if width := len(node.actions):
            prior[state] = dict(zip(node.actions, rng.sample(_PRIORS[width], width), strict=True))
    guides = {"prior": prior, "value": trees.ESTIMATES, "playout": playout, **options}
    return Guided("alphago_search", tree, keywords=("mix", "c"), simulations=simulations, **guides)


def scores(rng: Random, hidden: bool) -> Iterator[Case]:
    yield Call("puct_score", 1.5, 3, 16, 0.25, 2, expect=1.0)
    for visits in (3, 0, 1, 8, 40) * (5 if hidden else 2):
        total, parent = round(visits * _HUNDREDTHS.draw(rng, 1), 2), visits + rng.randint(1, 30)
        prior, c = rng.randint(1, 19) / 20, rng.choice((0.5, 2, 5))
        yield Call("puct_score", total, visits, parent, prior, c)


def searches(rng: Random, hidden: bool) -> Iterator[Case]:
    yield guided(rng, Max(Min(0.9, -0.8, estimate=0.6), 0.1, estimate=0), 12, mix=0.25)
    yield guided(rng, Min(Min(-0.7, 0.4, estimate=0.2), 0.3, estimate=0), 12, c=3)
    kind = TREES.but(numbers=[_HUNDREDTHS], estimates=True, widths=(2, 2, 3))
    sizes = [(3, 16)] * 12 + [(4, 40)] * 4 if hidden else [(1, 6)] * 4 + [(2, 12)] * 8
    for (height, simulations), options in zip(sizes, cycle(_OPTIONS)):
        yield guided(rng, kind.but(heights=(height, height)).draw(rng, 1), simulations, **options)


family("alphago", "The score of a move", generate=scores)
family("alphago", "Tables after a few simulations", generate=searches, weight=3)
