"""numpy throughout, so the answers are numpy's numbers and booleans."""

from functools import partial

import numpy as np

from plylab.problems import slides


def misplaced_tiles(board, goal):
    return np.sum((np.array(board) != np.array(goal)) & (np.array(board) > 0))


def manhattan(board, goal):
    here, there = (np.array(np.divmod(np.argsort(each)[1:], 3)) for each in (board, goal))
    return np.abs(here - there).sum().astype(float)


def _largest(heuristics, state):
    return np.max([h(state) for h in heuristics])


def maximum(heuristics):
    return partial(_largest, heuristics)


def _arrays(graph, heuristic):
    index = {state: number for number, state in enumerate(graph.states)}
    costs = np.where(np.eye(len(index)), 0, np.inf)
    for source, target, cost, _ in graph.edges:
        costs[index[source], index[target]] = min(costs[index[source], index[target]], cost)
    goals = [index[goal] for goal in graph.goal_states()]
    return costs, np.array([heuristic(state) for state in index]), goals


def is_admissible(graph, heuristic):
    costs, h, goals = _arrays(graph, heuristic)
    for via in range(len(h)):
        costs = np.minimum(costs, costs[:, [via]] + costs[[via], :])
    return np.all(h[:, None] <= costs[:, goals])


def is_consistent(graph, heuristic):
    costs, h, goals = _arrays(graph, heuristic)
    return np.all(h[:, None] <= costs + h) & ~h[goals].any()


def solvable(board, goal):
    matrix = np.equal.outer([t for t in board if t], [t for t in goal if t])
    return np.linalg.det(matrix) > 0


def branching_factor(nodes, depth):
    roots = np.roots([1] * depth + [1 - nodes])
    return max(root.real for root in roots if abs(root.imag) < 1e-9)


def pattern_database(goal, tiles):
    """Fills its table only as far as the questions so far have needed."""

    def blur(board):
        return tuple(tile if tile in (0, *tiles) else "?" for tile in board)

    table, layers = {blur(goal): 0}, [{blur(goal)}]

    def estimate(board):
        while blur(board) not in table:
            layer = {step.state for each in layers[-1] for step in slides(each)} - table.keys()
            table.update(dict.fromkeys(layer, len(layers)))
            layers.append(layer)
        return np.int64(table[blur(board)])

    return estimate
