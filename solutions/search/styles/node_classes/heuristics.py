"""Classes and the student's own searches do the work."""

from uninformed import uniform_cost

from plylab.problems import EightPuzzle, Graph, replay


def _places(board):
    return {tile: (square // 3, square % 3) for square, tile in enumerate(board) if tile}


def misplaced_tiles(board, goal):
    return len(_places(board).items() - _places(goal).items())


def manhattan(board, goal):
    here, there = _places(board), _places(goal)
    return sum(abs(a - b) for tile in here for a, b in zip(here[tile], there[tile], strict=True))


class maximum:
    def __init__(self, heuristics):
        self.heuristics = list(heuristics)

    def __call__(self, state):
        return sorted(h(state) for h in self.heuristics)[-1]


def is_admissible(graph, heuristic):
    for state in graph.states:
        moved = Graph(graph.edges, state, graph.goal_states())
        path = uniform_cost(moved)
        if path is not None and heuristic(state) > replay(moved, path).cost + 1e-9:
            return False
    return True


def is_consistent(graph, heuristic):
    for state in graph.states:
        if graph.is_goal(state) and heuristic(state) > 0:
            return False
        for step in graph.successors(state):
            if heuristic(state) - heuristic(step.state) > step.cost + 1e-9:
                return False
    return True


def solvable(board, goal):
    """Sort by swaps: their number must have the parity of the blank's journey."""
    board, swaps = list(board), 0
    journey = board.index(0) - goal.index(0)
    for square, tile in enumerate(goal):
        other = board.index(tile)
        if other != square:
            board[square], board[other] = tile, board[square]
            swaps += 1
    return (swaps + journey) % 2 == 0


def branching_factor(nodes, depth):
    b = nodes ** (1 / depth)
    for _ in range(100):
        excess = sum(b**i for i in range(depth + 1)) - nodes
        b -= excess / sum(i * b ** (i - 1) for i in range(1, depth + 1))
    return round(b, 2)


class pattern_database:
    def __init__(self, goal, tiles):
        self.watched = [0, *tiles]
        self.table, layer, puzzle = {self.key(goal): 0}, [goal], EightPuzzle(goal, goal)
        while layer:
            boards, layer = layer, []
            for board in boards:
                for step in puzzle.predecessors(board):
                    if self.key(step.state) not in self.table:
                        self.table[self.key(step.state)] = self.table[self.key(board)] + 1
                        layer.append(step.state)

    def key(self, board):
        return tuple(map(board.index, self.watched))

    def __call__(self, board):
        return self.table[self.key(board)]
