"""After the textbook: Node objects, an early goal test, explicit stacks, a reached table."""

import heapq
import sys

from plylab.problems import CUTOFF


class Node:
    def __init__(self, state, parent=None, action=None, cost=0):
        self.state, self.parent, self.action, self.cost = state, parent, action, cost
        self.depth = 0 if parent is None else parent.depth + 1

    def __lt__(self, other):
        return self.cost < other.cost

    def actions(self):
        return [] if self.parent is None else [*self.parent.actions(), self.action]

    def expand(self, steps):
        for step in steps(self.state):
            yield Node(step.state, self, step.action, self.cost + step.cost)

    def is_cycle(self):
        above = self.parent
        while above is not None and above.state != self.state:
            above = above.parent
        return above is not None


def best_first(problem, f):
    node = Node(problem.initial_state())
    frontier, reached = [(f(node), node)], {node.state: node}
    while frontier:
        node = heapq.heappop(frontier)[1]
        if problem.is_goal(node.state):
            return node.actions()
        for child in node.expand(problem.successors):
            if child.state not in reached or child.cost < reached[child.state].cost:
                reached[child.state] = child
                heapq.heappush(frontier, (f(child), child))
    return None


def _marking_on_push(problem, end):
    node = Node(problem.initial_state())
    if problem.is_goal(node.state):
        return []
    frontier, reached = [node], {node.state}
    while frontier:
        for child in frontier.pop(end).expand(problem.successors):
            if problem.is_goal(child.state):
                return child.actions()
            if child.state not in reached:
                reached.add(child.state)
                frontier.append(child)
    return None


def breadth_first(problem):
    return _marking_on_push(problem, 0)


def depth_first(problem):
    return _marking_on_push(problem, -1)


def depth_limited(problem, limit):
    frontier, result = [Node(problem.initial_state())], None
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            return node.actions()
        if node.depth >= limit:
            result = CUTOFF
        elif not node.is_cycle():
            frontier.extend(node.expand(problem.successors))
    return result


def iterative_deepening(problem):
    for limit in range(1, sys.maxsize):
        result = depth_limited(problem, limit)
        if result != CUTOFF:
            return result


def uniform_cost(problem):
    return best_first(problem, lambda node: node.cost)


def bidirectional(problem):
    """One node at a time, until no meeting that is still to come can be shorter."""
    start = Node(problem.initial_state())
    queues = [[start], [Node(goal) for goal in problem.goal_states()]]
    reached = [{node.state: node for node in queue} for queue in queues]
    best = [] if start.state in reached[1] else None
    while all(queues) and (best is None or queues[0][0].depth + queues[1][0].depth < len(best)):
        side = int(queues[1][0].depth < queues[0][0].depth)
        for child in queues[side].pop(0).expand([problem.successors, problem.predecessors][side]):
            if child.state in reached[side]:
                continue
            reached[side][child.state] = child
            queues[side].append(child)
            if child.state in reached[1 - side]:
                path = reached[0][child.state].actions() + reached[1][child.state].actions()[::-1]
                if best is None or len(path) < len(best):
                    best = path
    return best
