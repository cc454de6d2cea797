"""Open and closed dictionaries, pathmax, and children tried in order of promise."""

from heapq import nsmallest

from uninformed import trace

INFINITY = float("inf")


def greedy(problem, heuristic):
    came_from = {problem.initial_state(): None}
    waiting = list(came_from)
    while waiting:
        waiting.sort(key=heuristic, reverse=True)
        state = waiting.pop()
        if problem.is_goal(state):
            return trace(came_from, state)
        for action, child, _ in problem.successors(state):
            if child not in came_from:
                came_from[child] = state, action
                if problem.is_goal(child):
                    return trace(came_from, child)
                waiting.append(child)
    return None


def a_star(problem, heuristic):
    start = problem.initial_state()
    came_from, g, waiting = {start: None}, {start: 0}, {start: heuristic(start)}
    while waiting:
        state = min(waiting, key=lambda each: (waiting[each], -g[each]))
        f = waiting.pop(state)
        if problem.is_goal(state):
            return trace(came_from, state)
        for action, child, cost in problem.successors(state):
            if child not in g or g[state] + cost < g[child]:
                g[child], came_from[child] = g[state] + cost, (state, action)
                waiting[child] = max(f, g[child] + heuristic(child))
    return None


def ida_star(problem, heuristic):
    states, actions = [problem.initial_state()], []

    def search(g, bound):
        if problem.is_goal(states[-1]):
            return "found"
        least = INFINITY
        steps = problem.successors(states[-1])
        for action, child, cost in sorted(steps, key=lambda s: s.cost + heuristic(s.state)):
            if child in states:
                continue
            f = g + cost + heuristic(child)
            if f <= bound:
                states.append(child)
                actions.append(action)
                f = search(g + cost, bound)
                if f == "found":
                    return f
                del states[-1], actions[-1]
            least = min(least, f)
        return least

    bound = heuristic(states[0])
    while bound not in ("found", INFINITY):
        bound = search(0, bound)
    return actions if bound == "found" else None


def beam(problem, heuristic, width):
    came_from = {problem.initial_state(): None}
    layer = set(came_from)
    while layer:
        offers = {c: (state, a) for state in layer for a, c, _ in problem.successors(state)}
        for state in filter(problem.is_goal, layer):
            return trace(came_from, state)
        layer = set(nsmallest(width, offers.keys() - came_from.keys(), key=heuristic))
        came_from.update({state: offers[state] for state in layer})
    return None


def sma_star(problem, heuristic, memory):
    """Adds all of a node's children at once and then trims; a node is the tuple of its steps."""
    start = problem.initial_state()
    leaves, dropped = {(): heuristic(start)}, {}
    while True:
        offers = [(f, -len(path), 0, path) for path, f in leaves.items()]
        offers += [(f, -len(path), 1, path) for path, f in dropped.items()]
        f, _, again, path = min(offers, key=lambda offer: offer[:3])
        if f == INFINITY:
            return None
        if again:
            problem.successors(path[-2].state if path[1:] else start)
        (dropped if again else leaves).pop(path)
        states = [start, *(step.state for step in path)]
        if problem.is_goal(states[-1]):
            return [step.action for step in path]
        g = sum(step.cost for step in path)
        steps = problem.successors(states[-1]) if len(states) < memory else []
        children = {
            (*path, step): max(f, g + step.cost + heuristic(step.state))
            for step in steps
            if step.state not in states
        }
        leaves.update(children or {path: INFINITY})
        while len({leaf[:n] for leaf in leaves for n in range(len(leaf) + 1)}) > memory:
            worst = max(leaves, key=lambda leaf: (leaves[leaf], -len(leaf)))
            dropped[worst], parent = leaves.pop(worst), worst[:-1]
            if not any(leaf[: len(parent)] == parent for leaf in leaves):
                below = [each for each in dropped if each[:-1] == parent]
                leaves[parent] = min(dropped.pop(each) for each in below)
