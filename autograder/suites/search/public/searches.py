"""The tests of uninformed.py and informed.py."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from plygrade.authoring.graphs.search import Search
from plygrade.suite import Input, family, inputs

from . import examples as ex
from . import rules, shapes
from .examples import Example
from .judging import Beam, DepthLimited, MemoryBounded, Searching

each_of, choices, tuples = inputs.each_of, inputs.choices, inputs.tuples


class Question:
    """The tests of one search. An input gives examples, or pairs of an example and a number."""

    def __init__(self, name: str, judge: Search, examples: Iterable[Any]) -> None:
        self.name, self.function, self.judge = name, name.replace("astar", "a_star"), judge
        cases = [self._case(judge, each) for each in examples]
        family(name, "Examples and edge cases", examples=cases)

    def _case(self, judge: Search, value: Any) -> Searching:
        return Searching(self.function, judge, *([value] if isinstance(value, Example) else value))

    def test(self, title: str, kind: Input[Any], public: int, hidden: int) -> None:
        case = partial(self._case, self.judge)
        family(self.name, title, kind, case=case, public=public, hidden=hidden, small=0)

    def essential(self, title: str, kind: Input[Any], cases: int = 2, **changes: Any) -> None:
        """It has no `rules` but those in `changes`, so that it judges only the main idea."""
        case = partial(self._case, replace(self.judge, **{"rules": (), **changes}))
        sizes: dict[str, Any] = {"public": cases, "hidden": cases, "small": 0, "weight": 0.5}
        family(self.name, title, kind, case=case, essential=True, **sizes)


def limited(kind: Input[Example], fewer: int) -> Input[Any]:
    """Each example with a limit that is `fewer` than its number of states."""
    return kind.map(lambda each: (each, len(getattr(each.problem, "states", ())) - fewer))


EVERY, LARGER, LATE = (
    "Graphs of every shape",
    "Larger problems",
    "Cheaper paths that are found late",
)
RULED_OUT, ONE_BRANCH = "The heuristic rules states out", "One branch at a time"
HALFWAY_STATES = 2500  # one end alone expands over 4,000 states, and two ends about 600
NEEDLESS = [rules.nothing_needless]
DEEPENING = [rules.nothing_needless, rules.one_branch]

graphs, small_graphs, trees = shapes.graphs(), shapes.graphs(7), shapes.trees
mazes, corridor, detours = shapes.mazes, shapes.corridors(60), shapes.detours
larger = (mazes, mazes, shapes.diamonds(42), shapes.diamonds(43), corridor)
late = each_of(detours, detours, shapes.overtaking, shapes.ties)

q = Question("breadth_first", Search("actions", rules=NEEDLESS), ex.WORKED)
q.test(EVERY, each_of(*[graphs] * 5, detours, trees), 14, 56)
q.test(LARGER, each_of(*larger, shapes.puzzles(7)), 6, 6)
q.essential("The nearest goal comes first", shapes.four_goals)

q = Question("depth_first", Search(None, rules=[rules.depth_first]), [*ex.WORKED, ex.BUSH])
q.test(EVERY, graphs, 14, 42)
q.test(LARGER, each_of(*larger), 5, 10)
q.essential("The newest branch comes first", trees, 4, rules=[rules.depth_first])

q = Question(
    "depth_limited",
    DepthLimited(None, rules=[rules.within_the_limit, rules.one_branch], revisits=True),
    [
        *product([ex.ROADS], (2, 1, 0)),
        *product([ex.DETOUR, ex.DETOUR_LAST, ex.BUSH], [3]),
        *product(ex.TRAPS, [2]),
        *product(ex.EDGE_CASES, (0, 1, 6)),
    ],
)
q.test(EVERY, tuples(small_graphs, choices(0, 1, 2, 3, 4, 9, 9)), 24, 72)
tight = (limited(detours, 2), limited(detours, 3), limited(shapes.dead_ends, 4))
others = (tuples(trees, choices(3, 4)), limited(corridor, 1), limited(corridor, 2))
q.test("Limits near the goal's depth", each_of(*tight * 4, *others), 0, 45)
both_sides = each_of(tuples(trees, 2), tuples(trees, 6))
q.essential("One branch, up to the limit", both_sides, 4, rules=[rules.one_branch], strict=False)

q = Question(
    "iterative_deepening",
    Search("actions", rules=DEEPENING, revisits=True),
    [ex.ROADS, ex.BUSH, ex.DETOUR, ex.DETOUR_LAST, *ex.TRAPS, *ex.EDGE_CASES],
)
q.test(EVERY, each_of(*[small_graphs] * 3, detours, shapes.dead_ends), 10, 50)
q.test(LARGER, each_of(trees, shapes.puzzles(4), shapes.corridors(25)), 3, 0)
q.test("Deep goals", each_of(trees, trees, shapes.puzzles(6), shapes.corridors(52)), 0, 4)
q.essential("The nearest goal comes first", shapes.four_goals)
q.essential(ONE_BRANCH, trees, rules=[rules.one_branch])

q = Question("uniform_cost", Search("cost", rules=NEEDLESS), ex.WORKED)
q.test(EVERY, each_of(*[graphs] * 12, trees), 13, 52)
q.test(LATE, late, 4, 24)
q.test(LARGER, each_of(*larger), 5, 10)
q.essential("The cheapest path comes first", shapes.four_goals)

q = Question("greedy", Search(None, rules=[rules.best_first]), [*ex.WORKED, ex.FORK])
q.test(EVERY, each_of(graphs, shapes.ranked), 16, 60)
q.test(LARGER, each_of(*larger, shapes.ties), 6, 12)
q.essential("The estimate decides", shapes.four_goals, rules=[rules.best_first])

q = Question("astar", Search("cost", rules=NEEDLESS), [*ex.WORKED, ex.REOPEN])
q.test(EVERY, each_of(*[graphs] * 12, trees, *[shapes.decoys] * 3), 16, 64)
q.test(LATE, late, 8, 32)
q.test(LARGER, each_of(*larger, shapes.puzzles(10)), 6, 6)
q.essential("The cost so far counts", shapes.four_goals)
q.essential(RULED_OUT, shapes.bushes, expansions=7)
q.essential("One search, not many rounds", shapes.uneven_trees, 1)

q = Question(
    "ida_star",
    Search("cost", rules=DEEPENING, revisits=True),
    [ex.ROADS, ex.REOPEN, ex.BUSH, *ex.MANY_BOUNDS, *ex.TRAPS, *ex.EDGE_CASES],
)
q.test(EVERY, each_of(*[small_graphs] * 4, shapes.dead_ends, shapes.decoys), 18, 60)
q.test(LATE, detours, 8, 24)
q.test("Deep goals", each_of(trees, trees, shapes.puzzles(12), corridor), 0, 4)
q.essential(RULED_OUT, shapes.bushes, expansions=7)
q.essential(ONE_BRANCH, trees, rules=[rules.one_branch])

q = Question("bidirectional", Search("actions", reversible=True), ex.WORKED)
q.test(EVERY, each_of(*[graphs] * 5, *[shapes.rival_routes] * 6, mazes), 24, 72)
q.essential("Meeting halfway in an 8-puzzle", shapes.deep_puzzles, 1, expansions=HALFWAY_STATES)

q = Question(
    "beam",
    Beam("actions", rules=[rules.just_the_beam]),
    [*product([ex.ROADS, ex.FORK, ex.SECOND_CHANCE], (1, 2)), *product(ex.EDGE_CASES, [5])],
)
q.test("Narrow beams", tuples(shapes.ranked, choices(1, 2, 2, 3)), 24, 60)
q.test("Beams that hold everything", tuples(each_of(*[graphs] * 5, shapes.ties), 10), 0, 24)
narrow = tuples(each_of(shapes.bushes, shapes.lures), 1)
q.essential("The best states stay, and the others are dropped", narrow, 4, expansions=7)

MEMORY = [rules.fits_in_memory, rules.uses_its_memory]
q = Question(
    "sma_star",
    MemoryBounded(rules=[*NEEDLESS, *MEMORY, rules.forgets_dead_ends_first], revisits=True),
    [*product([ex.ROADS], (5, 4, 3, 2)), *product([ex.REOPEN, *ex.TRAPS, *ex.EDGE_CASES], [5])],
)
mixed = each_of(*[small_graphs] * 8, detours, detours, shapes.overtaking, trees)
q.test(EVERY, tuples(mixed, inputs.integers(1, 7)), 24, 84)
forgetting = each_of(tuples(shapes.wide_trees, 7), tuples(shapes.combs, 46))
q.test("Forgetting the worst node, and coming back to it", forgetting, 2, 2)
extremes = each_of(tuples(shapes.empty_trees, 7), tuples(shapes.uneven_trees, 200))
q.essential("Forgetting when it must, and only then", extremes, rules=MEMORY)
