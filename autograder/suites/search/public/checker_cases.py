"""Cases for the admissibility and consistency checkers."""

from __future__ import annotations

import random
from abc import abstractmethod
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from plygrade.suite import PASS, Case, Code, Explanation, Pass, Submitted, Wrong, show
from plylab.problems import Graph
from plylab.problems.text import state_name

from ..fixtures import Estimates, routes_from
from . import showing
from .examples import Example
from .generators import UNITS, fitted, lowered, named, skeleton, with_dearer_twins
from .heuristic_cases import as_verdict

# The right "verdict"; if it is False, "why", and the (source, target) "edges" that show it.
Finding = dict[str, Any]


class Checker(Case):
    function: str
    why_true: str

    def __init__(self, example: Example) -> None:
        assert isinstance(example.problem, Graph)
        self.title, self.graph, self.heuristic = example.title, example.problem, example.heuristic
        self.size = showing.size(self.graph)

    @abstractmethod
    def faults(self, reference: Code) -> Iterator[tuple[str, list[Any]]]:
        """What is wrong with the heuristic, and the edges that it depends on."""

    def answer(self, reference: Code) -> Finding:
        verdict = reference.call(self.function, self.graph, Estimates(self.heuristic))
        why, edges = (self.why_true, []) if verdict else next(self.faults(reference))
        return {"verdict": verdict, "why": why, "edges": edges}

    def check(self, code: Code, expected: Finding) -> Pass:
        got = as_verdict(code.call(self.function, self.graph, Estimates(self.heuristic)))
        if got != expected["verdict"]:
            raise Wrong(f"{self.function} gave {got}, but {expected['why']}.", got)
        return PASS

    def smaller(self, expected: Finding) -> Iterator[tuple[Case, Finding]]:
        """Taking an edge away adds no fault, and cures none that does not depend on it."""
        start, goals = self.graph.initial_state(), self.graph.goal_states()
        for edge in self.graph.edges:
            if edge[:2] not in expected["edges"]:
                graph = Graph([each for each in self.graph.edges if each != edge], start, goals)
                table = {state: self.heuristic[state] for state in graph.states}
                yield type(self)(Example(showing.cut_down(self.title), graph, table)), expected

    def explain(self, code: Code, expected: Finding) -> Explanation:
        return showing.explanation(self.function, self.graph, self.heuristic)

    def h(self, state: Any) -> str:
        return f"h({state_name(state)}) = {show(self.heuristic[state])}"


class Admissible(Checker):
    function = "is_admissible"
    why_true = (
        "no estimate is above its state's cheapest cost to a goal (infinite if there is no way)"
    )

    def faults(self, reference: Code) -> Iterator[tuple[str, list[Any]]]:
        trips = [(state, self.graph.goal_states()) for state in self.graph.states]
        routes = reference.run(routes_from, Submitted("uniform_cost"), self.graph, trips)
        for states, cost in sorted(filter(None, routes), key=lambda route: len(route[0])):
            if self.heuristic[states[0]] > cost:
                path = " -> ".join(map(state_name, states))
                truth = f"{path} reaches a goal for {show(cost)}" if states[1:] else "it is a goal"
                yield f"{self.h(states[0])}, although {truth}", list(pairwise(states))


class Consistent(Checker):
    function = "is_consistent"
    why_true = "h is 0 at every goal, and falls along no edge by more than the edge costs"

    def faults(self, reference: Code) -> Iterator[tuple[str, list[Any]]]:
        def alone(part: Graph) -> Any:
            return reference.call(self.function, part, Estimates(self.heuristic))

        for goal in self.graph.goal_states():
            if not alone(Graph([], goal, [goal])):
                yield f"{self.h(goal)}, although it is a goal", []
        for edge in self.graph.edges:
            if not alone(Graph([edge], edge.source, [])):
                fall = f"from {self.h(edge.source)} to {self.h(edge.target)}"
                yield f"h falls {fall} along an edge that costs only {show(edge.cost)}", [edge[:2]]


def judged_heuristics(rng: random.Random, number: int) -> Iterator[Example]:
    """Heuristics that are nearly exact, then left alone, lowered, raised in one state or in all."""
    for turn in range(number):
        count = rng.randint(4, 9)
        goals = [count - 1, rng.randrange(count - 1)][: rng.choice((1, 1, 2))]
        pairs = skeleton(rng, count, rng.randint(0, count))
        if rng.random() < 0.4:  # cut the start off from the rest
            pairs = [(source, target) for source, target in pairs if source != 0]
        estimates: list[float] = [
            0 if state in goals else 2 * (count - state) + rng.randint(0, 1)
            for state in range(count)
        ]
        arcs = fitted(rng, pairs, estimates, (0, 0, 0, 0, 1))
        if rng.random() < 0.3:
            arcs = with_dearer_twins(arcs)
        if turn % 6 == 2:
            estimates = lowered(rng, estimates)
        elif turn % 6 in (3, 4):
            estimates[rng.choice([source for source, _ in pairs] or goals)] += 1
        elif turn % 12 == 5:
            estimates = [estimate + 1 for estimate in estimates]
        elif turn % 12 == 11:
            estimates[goals[-1]] += 1
        odd = rng.random() < 0.25
        yield named(rng, "A generated graph", arcs, goals, estimates, odd, rng.choice(UNITS))
