"""Right but roundabout, as its uninformed.py is."""

import math

import uninformed as base


def greedy(problem, heuristic):
    return base.by_priority(problem, lambda g, state: heuristic(state))


def a_star(problem, heuristic):
    return base.by_priority(problem, lambda g, state: g + heuristic(state))


def ida_star(problem, heuristic):
    def within(path):
        return f(path) <= bound

    def f(path):
        if len(path) > 1:
            costs[len(path)] = costs[len(path) - 1] + base.cost_along(problem, path[-2:])
        return costs[len(path)] + heuristic(path[-1])

    bound, costs = 0, {1: 0}
    while bound < math.inf:
        following = math.inf
        for path in base.branches(problem, [problem.initial_state()], within):
            if (value := f(path)) > bound:
                following = min(following, value)
            elif problem.is_goal(path[-1]):
                return base.actions_along(problem, path)
        bound = following


def beam(problem, heuristic, width):
    paths, kept = [[problem.initial_state()]], set()
    while paths:
        kept |= {path[-1] for path in paths}
        if winners := [path for path in paths if problem.is_goal(path[-1])]:
            return base.actions_along(problem, winners[0])
        longer = {s: [*path, s] for path in paths for s in base.neighbours(problem, path[-1])}
        paths = [longer[s] for s in sorted(longer, key=heuristic) if s not in kept][:width]


def sma_star(problem, heuristic, memory):
    """The tree is nested dictionaries; a forgotten child keeps its f and loses the rest."""

    def size(node):
        return 1 + sum(size(child) for child in node["children"] if child["children"] is not None)

    def best_branch():
        nodes = [root]
        while choices := nodes[-1]["children"]:
            nodes.append(min(choices, key=lambda child: child["f"]))
        return nodes

    def held(node):
        return node["children"] is not None

    def leaves(node):
        below = [leaf for child in node["children"] if held(child) for leaf in leaves(child)]
        return below or [node]

    start = problem.initial_state()
    root = {"state": start, "f": heuristic(start), "children": None}
    while root["f"] < math.inf:
        nodes = best_branch()
        node, path = nodes[-1], [each["state"] for each in nodes]
        if problem.is_goal(node["state"]):
            return base.actions_along(problem, path)
        g, node["children"] = base.cost_along(problem, path), []
        for _, state, cost in problem.successors(path[-1]) if len(path) < memory else ():
            if state not in path:
                f = max(node["f"], g + cost + heuristic(state))
                node["children"].append({"state": state, "f": f, "children": None})
        for each in reversed(nodes):
            each["f"] = min((child["f"] for child in each["children"]), default=math.inf)
        if size(root) > memory:
            others = [leaf for leaf in leaves(root) if leaf is not node]
            max(reversed(others), key=lambda leaf: leaf["f"])["children"] = None
