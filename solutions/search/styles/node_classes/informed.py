"""After the textbook: one best-first search for all, and SMA* with one successor at a time."""

from math import inf

from uninformed import Node, best_first


def greedy(problem, heuristic):
    return best_first(problem, lambda node: heuristic(node.state))


def a_star(problem, heuristic):
    return best_first(problem, lambda node: node.cost + heuristic(node.state))


def ida_star(problem, heuristic):
    bound = 0
    while bound != inf:
        stack, over = [Node(problem.initial_state())], [inf]
        while stack:
            node = stack.pop()
            f = node.cost + heuristic(node.state)
            if f > bound:
                over.append(f)
            elif problem.is_goal(node.state):
                return node.actions()
            elif not node.is_cycle():
                stack.extend(node.expand(problem.successors))
        bound = min(over)
    return None


def beam(problem, heuristic, width):
    layer = [Node(problem.initial_state())]
    if problem.is_goal(layer[0].state):
        return []
    kept = []
    while layer:
        kept += [node.state for node in layer]
        children = []
        for node in layer:
            for child in node.expand(problem.successors):
                if problem.is_goal(child.state):
                    return child.actions()
                if child.state not in kept + [other.state for other in children]:
                    children.append(child)
        layer = sorted(children, key=lambda node: heuristic(node.state))[:width]
    return None


def sma_star(problem, heuristic, memory):
    """Asks for the successors afresh each time that it wants one, and backs f up the tree."""

    def prepared(node, f, index=None):
        node.f, node.index, node.children, node.forgotten, node.cursor = f, index, {}, {}, 0
        return node

    def back_up(node, successors):
        if node.cursor >= successors:
            node.successors = successors
            known = [child.f for child in node.children.values()] + [*node.forgotten.values()]
            node.f = min(known, default=inf)
            if node.parent and hasattr(node.parent, "successors"):
                back_up(node.parent, node.parent.successors)

    def promise(node):
        if hasattr(node, "successors"):
            return min(node.forgotten.values(), default=inf)
        return node.f

    start = Node(problem.initial_state())
    nodes = [prepared(start, heuristic(start.state))]
    while True:
        best = min(nodes, key=lambda node: (promise(node), -node.depth))
        if promise(best) == inf:
            return None
        if problem.is_goal(best.state):
            return best.actions()
        children = [child for child in best.expand(problem.successors) if not child.is_cycle()]
        if memory == 1 or not children:
            back_up(best, 0)
            continue
        if best.cursor < len(children):
            index, least = best.cursor, best.f
            best.cursor += 1
        else:
            index = min(best.forgotten, key=best.forgotten.get)
            least = best.forgotten.pop(index)
        child = children[index]
        f = max(least, child.cost + heuristic(child.state))
        if child.depth == memory - 1 and not problem.is_goal(child.state):
            f = inf
        if len(nodes) == memory:
            leaves = [node for node in nodes if not node.children and node is not best]
            worst = max(leaves, key=lambda node: (node.f, -node.depth))
            nodes.remove(worst)
            del worst.parent.children[worst.index]
            worst.parent.forgotten[worst.index] = worst.f
        best.children[index] = prepared(child, f, index)
        nodes.append(child)
        back_up(best, len(children))
