"""Generated problems, each with a shape that shows one kind of mistake. 0 is the start."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from plygrade.authoring.graphs.problems import UNITS, Arc, Plan, fitted, skeleton
from plygrade.suite import Input, inputs
from plylab.problems import BLANK, GOAL, Board, EightPuzzle

from .examples import SIXTEEN_MOVES, Example, maze

Planner = Callable[[Random], Plan]


def shape(
    title: str, odd: float = 0, units: Sequence[float] = (1,)
) -> Callable[[Planner], Input[Example]]:
    """Makes an input of a function that plans a graph. `odd` is the share with odd names."""

    def example(plan: Plan, rng: Random) -> Example:
        return Example(title, *plan.build(rng, rng.random() < odd, rng.choice(units)))

    return lambda planner: Input(lambda rng, scale: example(planner(rng), rng))


def line(states: Sequence[int], costs: Sequence[float]) -> list[Arc]:
    return [(a, b, cost) for (a, b), cost in zip(pairwise(states), costs, strict=False)]


def with_expensive_twins(arcs: list[Arc]) -> list[Arc]:
    return [*arcs, *((source, target, cost + 3) for source, target, cost in arcs)]


def graphs(largest: int = 9) -> Input[Example]:
    pairs = inputs.informed_problems(largest, consistent=False, awkward=True)
    return pairs.map(lambda pair: Example("A generated graph", *pair))


@shape("A generated graph", odd=0.33)
def ranked(rng: Random) -> Plan:
    """The estimates are all different, and unrelated to the costs."""
    count = rng.randint(7, 12)
    arcs = [(a, b, rng.randint(1, 9)) for a, b in dict.fromkeys(skeleton(rng, count, 2 * count))]
    return Plan(arcs, [count - 1], [*rng.sample(range(1, 30), count - 1), 0])


def binary_tree(rng: Random, count: int, costs: Sequence[int], has_goal: bool = True) -> Plan:
    """The goal is a child of one of the last states. Every estimate is 0."""
    pairs = [((state - 1) // 2, state) for state in range(1, count)]
    pairs += [(rng.randrange(count // 2 + 1, count), count)] * has_goal
    return Plan([(a, b, rng.choice(costs)) for a, b in pairs], [count], [0] * (count + 1))


trees = shape("A tree with a deep goal")(lambda rng: binary_tree(rng, rng.randint(13, 15), (2, 3)))
wide_trees = shape("A wide tree")(lambda rng: binary_tree(rng, 63, (1,)))
empty_trees = shape("A wide tree with no goal")(lambda rng: binary_tree(rng, 63, (1,), False))
uneven_trees = shape("A wide tree")(lambda rng: binary_tree(rng, 127, range(1000, 2000)))


@shape("A direct edge beside a cheaper detour", units=UNITS)
def detours(rng: Random) -> Plan:
    """In half of them, the heuristic makes the direct edge look better."""
    lead, detour, tail = rng.randint(0, 1), rng.randint(2, 3), rng.randint(0, 3)
    goal, joined = lead + detour + tail, lead + detour
    costs = [rng.randint(2, 5) for _ in range(goal)]
    arcs = [*line(range(goal + 1), costs), (lead, joined, sum(costs[lead:joined]) + 1)]
    last_estimated = rng.choice((joined, goal))
    estimates = [sum(costs[state:]) * (state < last_estimated) for state in range(goal + 1)]
    return Plan(with_expensive_twins(arcs) if rng.random() < 0.2 else arcs, [goal], estimates)


@shape("A cheaper way moves a waiting state to the front", units=UNITS)
def overtaking(rng: Random) -> Plan:
    """State 2 is last in the queue and the goal is first, until state 1 has been expanded."""
    direct, count = rng.randint(7, 9), rng.randint(4, 10)
    arcs = line(range(4), [rng.randint(1, 2) for _ in range(3)])
    arcs += [(0, 3, direct), (0, 2, 20), *((0, other, direct + other) for other in range(4, count))]
    return Plan(arcs, [3], [*(rng.randint(0, 1) for _ in range(3)), *[0] * (count - 3)])


@shape("Cheap steps that the heuristic rules out", units=UNITS)
def decoys(rng: Random) -> Plan:
    goal = rng.randint(2, 4)
    costs = [rng.randint(3, 6) for _ in range(goal)]
    arcs, estimates = line(range(goal + 1), costs), [sum(costs[n:]) for n in range(goal + 1)]
    for decoy, source in enumerate(rng.sample(range(goal), 2), goal + 1):
        arcs += [(source, decoy, 1), (decoy, goal, estimates[source])]
        estimates.append(estimates[source])
    return Plan(arcs, [goal], estimates)


@shape("A path among dead ends")
def dead_ends(rng: Random) -> Plan:
    goal = rng.randint(3, 5)
    pairs = [*pairwise(range(goal + 1)), *((rng.randrange(2), goal + n) for n in (1, 2))]
    return Plan([(a, b, rng.randint(1, 2)) for a, b in pairs], [goal], [0] * (goal + 3))


@shape("Routes that tie, through states that cannot be compared with <", odd=1)
def ties(rng: Random) -> Plan:
    arcs = [arc for middle in range(1, 5) for arc in line([0, middle, 5], [1, 1])]
    return Plan(arcs, [5], [2, 1, 1, 1, 1, 0])


@shape("Two routes, one a step longer")
def rival_routes(rng: Random) -> Plan:
    """Dead ends at both ends put the two sides of a search out of step."""
    short = rng.randint(3, 5)
    goal, ends = 2 * short, range(2 * short + 1, 2 * short + 1 + rng.randint(0, 3))
    pairs = [*pairwise([0, *range(1, short), goal]), *pairwise([0, *range(short, goal), goal])]
    pairs += [rng.choice([(0, end), (end, goal)]) for end in ends]
    return Plan([(a, b, rng.randint(1, 9)) for a, b in pairs], [goal], [0] * ends.stop)


def diamonds(goal: int) -> Input[Example]:
    """Few states and very many paths. The last state is 42, so a goal of 43 cannot be reached."""
    sides = [[first, first + side, first + 3] for first in range(0, 42, 3) for side in (1, 2)]
    plan = Plan([arc for each in sides for arc in line(each, [1, 1])], [goal], [1] * goal + [0])
    return shape("A chain of 14 diamonds, with 16,384 paths through it")(lambda rng: plan)


def corridors(length: int) -> Input[Example]:
    plan = Plan(line(range(length + 1), [1] * length), [length], range(length, -1, -1))
    return shape(f"A corridor of {length} steps")(lambda rng: plan)


@shape("Two long branches, with dead ends all along them")
def combs(rng: Random) -> Plan:
    """The branches take turns to be the best. They have 41 states, and there are 76 dead ends."""
    arcs = line([0, *range(1, 21)], [10] * 20) + line([0, *range(21, 41)], [15] + [10] * 19)
    stems = [state for state in range(1, 40) if state != 20] * 2
    arcs += [(stem, end, 1) for end, stem in enumerate(stems, 41)]
    return Plan(arcs, [20], [0] * (41 + len(stems)))


# The next three are for the essential tests. They have no cycles and no second path to a state, so
# a small bug passes them. The right branch is in the middle, where a blind search does not start.


@shape("The nearest goal is not the cheapest")
def four_goals(rng: Random) -> Plan:
    arcs, goals, estimates = [], [], [2]
    for steps, first in (4, rng.randint(30, 39)), (2, rng.randint(20, 29)), (4, 1), (4, 40):
        states = range(len(estimates), len(estimates) + steps)
        arcs += line([0, *states], [first, *rng.choices((1, 2), k=3)])
        goals.append(states[-1])
        estimates += range(steps - 1, -1, -1)
    return Plan(arcs, goals, estimates, shuffled=False)


@shape("Cheap dead ends that the heuristic rules out")
def bushes(rng: Random) -> Plan:
    """The path expands 4 states, and each of the two bushes has 5."""
    costs = [rng.randint(3, 5) for _ in range(4)]
    left, right = ([(0, root, 1), *((root, root + n, 1) for n in range(1, 5))] for root in (5, 10))
    estimates = [*(sum(costs[state:]) for state in range(5)), *range(90, 100)]
    return Plan(left + line(range(5), costs) + right, [4], estimates, shuffled=False)


@shape("The branches that look best lead nowhere")
def lures(rng: Random) -> Plan:
    arcs = [*line([0, 1, 2], [9, 1]), *((0, end, rng.randint(1, 9)) for end in (3, 4, 5))]
    return Plan(arcs, [2], [5, 4, 0, *rng.sample((1, 2, 3), 3)])


@shape("A nearly exact heuristic", odd=0.25, units=UNITS)
def nearly_exact(rng: Random) -> Plan:
    """The heuristic is then left alone, lowered, raised in one state or raised in all."""
    count = rng.randint(4, 9)
    goals = [count - 1, rng.randrange(count - 1)][: rng.choice((1, 1, 2))]
    cut_off = rng.choice((0, 0, None, None, None))  # perhaps the start leads nowhere
    pairs = [pair for pair in skeleton(rng, count, rng.randint(0, count)) if pair[0] != cut_off]
    estimates = [(2 * (count - n) + rng.randint(0, 1)) * (n not in goals) for n in range(count)]
    arcs = fitted(rng, pairs, estimates, (0, 0, 0, 0, 1))
    change = rng.choices(("none", "lower", "one", "all", "goal"), weights=(4, 2, 4, 1, 1))[0]
    one = rng.choice([source for source, _ in pairs] or goals)
    for state in {"one": [one], "all": range(count), "goal": goals[-1:]}.get(change, ()):
        estimates[state] += 1
    if change == "lower":
        estimates = [rng.choice((0, estimate)) for estimate in estimates]
    return Plan(with_expensive_twins(arcs) if rng.random() < 0.3 else arcs, goals, estimates)


def steep(excess: int) -> Input[Example]:
    """An inconsistent heuristic, which is `excess` over the true cost at the start."""

    def plan(rng: Random) -> Plan:
        goal = rng.randint(2, 9)
        return Plan(line(range(goal + 1), [1] * goal), [goal], [goal + excess, *[0] * goal])

    return shape("An estimate that falls steeply")(plan)


def board(rng: Random) -> Board:
    return tuple(rng.sample(GOAL, len(GOAL)))


def _puzzle(title: str, puzzle: EightPuzzle) -> Example:
    return Example(title, puzzle, puzzle.out_of_line)


def puzzles(moves: int) -> Input[Example]:
    scrambled = Input(lambda rng, scale: EightPuzzle.scrambled(moves, rng, board(rng)))
    return scrambled.map(lambda puzzle: _puzzle("An 8-puzzle", puzzle))


def _deep_puzzle(rng: Random, scale: float) -> Example:
    """One puzzle with its tiles renamed, so that its depth is known."""
    names, ends = [BLANK, *rng.sample(range(1, 9), 8)], [SIXTEEN_MOVES.start, SIXTEEN_MOVES.goal]
    start, goal = ([names[tile] for tile in end] for end in rng.sample(ends, 2))
    return _puzzle("An 8-puzzle that takes 16 moves", EightPuzzle(start, goal))


deep_puzzles = Input(_deep_puzzle)
mazes = inputs.mazes().map(maze)
