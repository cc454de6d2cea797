"""Dictionaries of parents, recursion and linear scans; paths come back as deques."""

from collections import deque

from plylab.problems import CUTOFF


def trace(came_from, state):
    path = deque()
    while came_from[state] is not None:
        state, action = came_from[state]
        path.appendleft(action)
    return path


def breadth_first(problem):
    came_from = {problem.initial_state(): None}
    layer = set(came_from)
    while layer:
        following = set()
        for state in layer:
            steps = problem.successors(state)  # even of a goal
            if problem.is_goal(state):
                return trace(came_from, state)
            for action, child, _ in steps:
                if child not in came_from:
                    came_from[child] = state, action
                    following.add(child)
        layer = following
    return None


def depth_first(problem):
    came_from = {problem.initial_state(): None}

    def visit(state):
        if problem.is_goal(state):
            return trace(came_from, state)
        for action, child, _ in problem.successors(state):
            if child not in came_from:
                came_from[child] = state, action
                if (path := visit(child)) is not None:
                    return path
        return None

    return visit(problem.initial_state())


def depth_limited(problem, limit):
    """Skips a state that it has met no deeper, and looks past the limit before saying CUTOFF."""
    shallowest, path, cut = {}, [], []

    def visit(state):
        if shallowest.get(state, limit + 1) <= len(path):
            return False
        shallowest[state] = len(path)
        if problem.is_goal(state):
            return True
        if len(path) == limit:
            cut.extend(problem.successors(state))
            return False
        for action, child, _ in problem.successors(state):
            path.append(action)
            if visit(child):
                return True
            path.pop()
        return False

    if visit(problem.initial_state()):
        return path
    return CUTOFF if cut else None


def iterative_deepening(problem, limit=0):
    result = depth_limited(problem, limit)
    return iterative_deepening(problem, limit + 1) if result is CUTOFF else result


def uniform_cost(problem):
    start = problem.initial_state()
    came_from, waiting, done = {start: None}, {start: 0}, set()
    while waiting:
        state = min(reversed(waiting), key=waiting.get)
        g = waiting.pop(state)
        done.add(state)
        if problem.is_goal(state):
            return trace(came_from, state)
        for action, child, cost in problem.successors(state):
            if child not in done and (child not in waiting or g + cost < waiting[child]):
                waiting[child], came_from[child] = g + cost, (state, action)
    return None


def bidirectional(problem):
    """The two sides take strict turns, a whole layer each."""
    ahead, behind = {problem.initial_state(): None}, dict.fromkeys(problem.goal_states())
    sides = deque([(ahead, list(ahead), problem.successors)])
    sides.append((behind, list(behind), problem.predecessors))
    while not (met := ahead.keys() & behind.keys()):
        seen, layer, steps = sides.popleft()
        if not layer:
            return None
        following = []
        for state in layer:
            for action, other, _ in steps(state):
                if other not in seen:
                    seen[other] = state, action
                    following.append(other)
        sides.append((seen, following, steps))
    return min(([*trace(ahead, s), *reversed(trace(behind, s))] for s in met), key=len)
