import heapq


def breadth_first(problem):
    start = problem.initial_state()
    if problem.is_goal(start):
        return []
    queue, seen = [(start, [])], {start}
    while queue:
        state, path = queue.pop(0)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                route = [*path, action]
                if problem.is_goal(child):
                    return route
                seen.add(child)
                queue.append((child, route))


def depth_first(problem):
    start = problem.initial_state()
    if problem.is_goal(start):
        return []
    stack, seen = [(start, [])], set()
    while stack:
        state, path = stack.pop()
        if state not in seen:
            seen.add(state)
            for action, child, _ in problem.successors(state):
                route = [*path, action]
                if problem.is_goal(child):
                    return route
                stack.append((child, route))


def depth_limited(problem, limit):
    def look(state, left, above):
        if problem.is_goal(state):
            return []
        if left == 0:
            return "cutoff"
        result = None
        for action, child, _ in problem.successors(state):
            if child != state and child not in above:
                rest = look(child, left - 1, [*above, state])
                if rest == "cutoff":
                    result = rest
                elif rest is not None:
                    return [action, *rest]
        return result

    route = look(problem.initial_state(), limit, [])
    return route


def iterative_deepening(problem):
    limit = 0
    while True:
        route = depth_limited(problem, limit)
        if route is None:
            return None
        if route != "cutoff":
            return route
        limit += 1


def uniform_cost(problem):
    queue, done, count = [(0, 0, problem.initial_state(), [])], set(), 0
    while queue:
        cost, _, state, route = heapq.heappop(queue)
        if problem.is_goal(state):
            return route
        if state not in done:
            done.add(state)
            for action, child, step in problem.successors(state):
                count += 1
                heapq.heappush(queue, (cost + step, count, child, [*route, action]))
