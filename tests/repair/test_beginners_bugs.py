"""Bugs of the kinds that beginners write get their cause or their line. They are model-written."""

from functools import cache, partial

import pytest

from plygrade.grading import grade
from plygrade.staff.course import find_course
from plygrade.staff.kits import grade_lazily, kit_for
from support import REPOSITORY, write

GAMES = """\
from plylab import CHANCE, MAX, MIN

def expected_value(outcomes):
    return sum(value * chance for value, chance in outcomes)

def minimax(game, state, depth=None, evaluate=None):
    if game.is_terminal(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    deeper = None if depth is None else depth - 1
    if game.player(state) == MAX:
        best = float("-inf")
        move = None
        for action in game.actions(state):
            score = minimax(game, game.result(state, action), deeper, evaluate)[0]
            if score > best:
                best, move = score, action
        return best, move
    least, move = float("inf"), None
    for action in game.actions(state):
        score = minimax(game, game.result(state, action), deeper, evaluate)[0]
        if score < least:
            least, move = score, action
    return least, move

def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def after(action, left):
        return expectimax(game, game.result(state, action), left, evaluate, opponent)[0]
    if game.is_terminal(state):
        return game.utility(state), None
    if game.player(state) == CHANCE:
        return sum(p * after(a, depth) for a, p in game.chance_outcomes(state)), None
    if depth == 0:
        return evaluate(state), None
    left = None if depth is None else depth - 1
    actions = game.actions(state)
    if game.player(state) == MIN and opponent:
        return sum(p * after(a, left) for a, p in opponent(state)), None
    if game.player(state) == MIN:
        total = 0
        for action in actions:
            total += after(action, left)
        return total / len(actions), None
    top = (-float("inf"), None)
    for action in actions:
        top = max(top, (after(action, left), action), key=lambda pair: pair[0])
    return top
"""
UNINFORMED = """\
import heapq

def depth_first(problem):
    seen = set()
    stack = [(problem.initial_state(), [])]
    while stack:
        state, path = stack.pop()
        if problem.is_goal(state):
            return path
        if state not in seen:
            seen.add(state)
            for action, child, _ in problem.successors(state):
                stack.append((child, path + [action]))
    return None

def depth_limited(problem, limit):
    def look(state, left):
        if problem.is_goal(state):
            return []
        if left == 0:
            return "cutoff"
        result = None
        for action, child, _ in problem.successors(state):
            rest = look(child, left - 1)
            if rest == "cutoff":
                result = rest
            elif rest is not None:
                return [action] + rest
        return result
    return look(problem.initial_state(), limit)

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
                heapq.heappush(queue, (cost + step, count, child, route + [action]))
"""
INFORMED = """\
import heapq

def a_star(problem, heuristic):
    start = problem.initial_state()
    queue, cheapest, count = [(0, 0, 0, start, [])], {start: 0}, 0
    while queue:
        _, _, cost, state, path = heapq.heappop(queue)
        if problem.is_goal(state):
            return path
        if cost > cheapest[state]:
            continue
        for action, child, step in problem.successors(state):
            if child not in cheapest or cost + step < cheapest[child]:
                cheapest[child], count = cost + step, count + 1
                estimate = cost + step + heuristic(child)
                heapq.heappush(queue, (estimate, count, cost + step, child, path + [action]))
"""
SOLUTIONS = {"game_search.py": GAMES, "uninformed.py": UNINFORMED, "informed.py": INFORMED}
ON_GENERATING = (
    "            if child not in cheapest",
    "            if problem.is_goal(child):\n                return path + [action]\n"
    "            if child not in cheapest",
)
BUGS = {
    "start-9999": ("minimax", ('float("-inf")', "-9999")),
    "start-10**10": ("expectimax", ('-float("inf")', "-10**10")),
    "never-divides": ("expectimax", ("total / len(actions)", "total")),
    "start-is-goal": ("depth_first", ("is_goal(state):", "is_goal(state) and path:")),
    "start-is-goal-by-cost": (
        "uniform_cost",
        (
            "if problem.is_goal(state):\n            return route",
            "if route and problem.is_goal(state):\n            return route",
        ),
    ),
    "pairs-and-start": (
        "expectimax",
        (", key=lambda pair: pair[0]", ""),
        ('-float("inf")', "-999999"),
    ),
    "return-in-loop": ("minimax", ("        return best, move", "            return best, move")),
    "best-is-0": ("minimax", ('float("-inf")', "0")),
    "max-in-quotes": ("minimax", ("== MAX", '== "MAX"')),
    "empty-path": ("depth_limited", ("elif rest is not None:", "elif rest:")),
    "goal-early-and-no-h": ("a_star", ON_GENERATING, (" + heuristic(child)", "")),
    "goal-early-and-no-g": ("a_star", ON_GENERATING, ("estimate = cost + step", "estimate = step")),
    "print": ("depth_first", ("return path", "print(path)")),
}


@cache
def kit_of(name):
    source = find_course(REPOSITORY).assignment(name)
    return source, kit_for(source, mistakes=False)


@pytest.mark.slow
@pytest.mark.parametrize("bug", BUGS)
def test_it_gets_its_cause_or_its_line(bug, tmp_path):
    question, *edits = BUGS[bug]
    source, kit = kit_of("games" if f"def {question}(" in GAMES else "search")
    file = kit.settings.question(question).file
    text, lines = SOLUTIONS[file], set()
    for old, new in edits:
        lines.add(text[: text.index(old)].count("\n") + 1)
        text = text.replace(old, new, 1)
    folder = write(tmp_path, {file: text})
    graded = partial(grade, submission=folder, questions=[question], suspect_lines=True)
    report = grade_lazily(source, kit, graded)
    told = [test.feedback for test in report.tests if test.feedback]
    named = [each.id for feedback in told for each in feedback.mistakes]
    pointed = {each.line for feedback in told for each in feedback.suspect_lines}
    print(bug, named, pointed, lines, [each.observation for each in told])
    assert named or lines & pointed
    assert lines & pointed or not pointed
