"""Nodes and labelled links: what a picture of any graph is made from."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from plylab.problems.graph import Graph, usual_action
from plylab.problems.problem import State


class Link(NamedTuple):
    source: State
    target: State
    label: str = ""
    remark: str = ""  # shown only in text


class Network(NamedTuple):
    """`notes` has every node, with the words that stand beside it. Goals get a second ring."""

    notes: Mapping[State, str]
    links: Sequence[Link]
    directed: bool = True
    goals: Collection[State] = ()

    def columns(self) -> list[list[State]]:
        """The first node on the left, and each other just right of the first that points to it."""
        rest = list(self.notes)
        columns: list[list[State]] = []
        while rest:
            last = columns[-1] if columns else []
            targets = [link.target for node in last for link in self.links if link.source == node]
            columns.append([node for node in dict.fromkeys(targets) if node in rest] or rest[:1])
            rest = [node for node in rest if node not in columns[-1]]
        return columns


def network_of(graph: Graph, notes: Mapping[State, str]) -> Network:
    def note(state: State) -> str:
        roles = {"start": state == graph.initial_state(), "goal": graph.is_goal(state)}
        return ", ".join(filter(None, [*(role for role in roles if roles[role]), notes.get(state)]))

    links = [
        Link(a, b, f"{cost:.12g}", "" if action == usual_action(a, b) else f" by {action!a}")
        for a, b, cost, action in graph.edges
    ]
    return Network({state: note(state) for state in graph.states}, links, True, graph.goal_states())
