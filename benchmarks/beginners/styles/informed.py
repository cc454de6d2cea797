import heapq


def greedy(problem, heuristic):
    start = problem.initial_state()
    queue, seen = [(0, 0, start, [])], {start}
    while queue:
        _, _, state, route = heapq.heappop(queue)
        if problem.is_goal(state):
            return route
        for action, child, _ in problem.successors(state):
            if child not in seen:
                seen.add(child)
                heapq.heappush(queue, (heuristic(child), len(seen), child, [*route, action]))


def a_star(problem, heuristic):
    start = problem.initial_state()
    queue, cheapest, count = [(0, 0, 0, start, [])], {start: 0}, 0
    while queue:
        _, _, cost, state, route = heapq.heappop(queue)
        if problem.is_goal(state):
            return route
        if cost > cheapest[state]:
            continue
        for action, child, step in problem.successors(state):
            if child not in cheapest or cost + step < cheapest[child]:
                cheapest[child], count = cost + step, count + 1
                estimate = cost + step + heuristic(child)
                heapq.heappush(queue, (estimate, count, cost + step, child, [*route, action]))


def ida_star(problem, heuristic):
    def look(state, cost, above):
        if cost + heuristic(state) > bound:
            too_far.add(cost + heuristic(state))
            return None
        if problem.is_goal(state):
            return []
        for action, child, step in problem.successors(state):
            if child != state and child not in above:
                rest = look(child, cost + step, [*above, state])
                if rest is not None:
                    return [action, *rest]

    too_far = {heuristic(problem.initial_state())}
    while too_far:
        bound, too_far = min(too_far), set()
        route = look(problem.initial_state(), 0, [])
        if route is not None:
            return route
