"""Right but roundabout: paths of states, costs worked out again and again, children shuffled."""

import random
from itertools import count, pairwise
from queue import PriorityQueue, Queue

from plylab.problems import CUTOFF


def neighbours(problem, state):
    found = [step.state for step in problem.successors(state)]
    random.Random(len(found)).shuffle(found)
    return found


def steps_along(problem, states):
    return [
        min((s for s in problem.successors(here) if s.state == there), key=lambda s: s.cost)
        for here, there in pairwise(states)
    ]


def actions_along(problem, states):
    return tuple(step.action for step in steps_along(problem, states))


def cost_along(problem, states):
    return sum(step.cost for step in steps_along(problem, states))


def breadth_first(problem):
    paths, done = Queue(), []
    paths.put([problem.initial_state()])
    while not paths.empty():
        path = paths.get()
        if problem.is_goal(path[-1]):
            return actions_along(problem, path)
        if path[-1] not in done:
            done.append(path[-1])
            for state in neighbours(problem, path[-1]):
                paths.put([*path, state])


def depth_first(problem):
    """Asks for a state's successors again each time that it comes back to it."""
    path = [problem.initial_state()]
    seen = set(path)
    while path:
        if problem.is_goal(path[-1]):
            return actions_along(problem, path)
        fresh = [state for state in neighbours(problem, path[-1]) if state not in seen]
        seen.update(fresh[:1])
        path = path + fresh[:1] if fresh else path[:-1]


def branches(problem, path, goes_on):
    yield path
    if goes_on(path) and problem.successors(path[-1]):
        for state in neighbours(problem, path[-1]):
            if state not in path:
                yield from branches(problem, [*path, state], goes_on)


def depth_limited(problem, limit):
    longest = 0
    for path in branches(problem, [problem.initial_state()], lambda path: len(path) <= limit):
        if problem.is_goal(path[-1]):
            return actions_along(problem, path)
        longest = max(longest, len(path) - 1)
    return CUTOFF if longest == limit else None


def iterative_deepening(problem):
    return next(found for n in count() if (found := depth_limited(problem, n)) != "cutoff")


def by_priority(problem, priority, from_scratch=False):
    paths, tickets, best = PriorityQueue(), count(step=-1), {}
    paths.put((0, next(tickets), 0, [problem.initial_state()]))
    while not paths.empty():
        _, _, g, path = paths.get()
        if problem.is_goal(path[-1]):
            return actions_along(problem, path)
        if path[-1] not in best or g < best[path[-1]]:
            best[path[-1]] = g
            for state in neighbours(problem, path[-1]):
                if from_scratch:
                    cost = cost_along(problem, [*path, state])
                else:
                    cost = g + cost_along(problem, [path[-1], state])
                paths.put((priority(cost, state), next(tickets), cost, [*path, state]))


def uniform_cost(problem):
    return by_priority(problem, lambda g, state: g, from_scratch=True)


def bidirectional(problem):
    """Both sides grow by a layer before it looks for the best meeting."""
    start = problem.initial_state()
    ahead, behind = {start: [start]}, {goal: [goal] for goal in problem.goal_states()}
    for length in count(1):
        if meetings := [ahead[s] + behind[s][1:] for s in ahead if s in behind]:
            return actions_along(problem, min(meetings, key=len))
        before = len(ahead) + len(behind)
        for state in [s for s in ahead if len(ahead[s]) == length]:
            for child in neighbours(problem, state):
                ahead.setdefault(child, [*ahead[state], child])
        for state in [s for s in behind if len(behind[s]) == length]:
            for step in problem.predecessors(state):
                behind.setdefault(step.state, [step.state, *behind[state]])
        if len(ahead) + len(behind) == before:
            return None
