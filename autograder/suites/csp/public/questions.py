"""The tests of solver.py."""

from functools import partial
from typing import Any

from constraints import AUSTRALIA, CSP, Queens, colouring

from plygrade.suite import Input, family, inputs, judges

from . import problems as make
from .judging import OnProblem, Pruned, QuickSolution, Repairs, Solution
from .problems import MEETINGS, during_search, maps, problems, queens, sudokus

each_of, tuples = inputs.each_of, inputs.tuples


def tests(question: str, kind: Input[Any], title: str = "Small problems", **options: Any) -> None:
    of_call = {name: options.pop(name, None) for name in ("judge", "mutates")}
    options = {
        "public": 24,
        "hidden": 72,
        "case": partial(OnProblem, question, **of_call),
        **options,
    }
    family(question, title, kind.pictured(make.picture), unpack=True, **options)


essential = partial(tests, public=4, hidden=4, weight=0.25, essential=True)
large = partial(tests, public=3, hidden=3, weight=0.5, small=0)
unchanged = partial(tests, title="Right answer, same arguments", public=6, hidden=12, weight=0.25)

small = problems() | problems() | maps("rgb") | maps("rg")
mixed = each_of(*[problems()] * 4, maps("rgb"), queens(4, 4) | sudokus(4, 11))
worked = [(MEETINGS,), (colouring(AUSTRALIA),), (colouring(AUSTRALIA, "rg"),)]
worked += [(Queens(n),) for n in (1, 3, 4, 6)]
rings, hopeless = Input(make.ring), Input(partial(make.ring, hopeless=True))

crowded = problems(6, 3) | maps("rg") | queens(4, 6)
partly = during_search(crowded, "variable value assignment", assigned=0.8)
tests("conflicts", partly | partly | during_search(crowded, "variable value start"))

tests("backtracking", tuples(small), judge=QuickSolution(), examples=worked)
early = tuples(each_of(Input(make.one_match), rings))
essential("backtracking", early, "It checks early, and tries other values", judge=QuickSolution())

just_assigned = during_search(mixed, "variable value domains", assigned=0.15)
tests("forward_check", just_assigned, judge=Pruned())
unchanged("forward_check", just_assigned, judge=Pruned(), mutates=False)
coloured = maps("rgb").map(lambda csp: (csp, "A", "g", csp.domains))
essential("forward_check", coloured, "The neighbours lose values", judge=Pruned(ignored="A"))

narrowed = during_search(mixed, "domains", assigned=0.1)
tests("ac3", narrowed, judge=Pruned())
unchanged("ac3", narrowed, judge=Pruned(), mutates=False)
essential("ac3", Input(make.chain), "A change spreads along a chain", judge=Pruned())

best = judges.any_of("best_variables")
islands = colouring("A-B A-C D-E")
tie = (islands, {"B": "r", "C": "r"}, {x: ["r"] if x in "BC" else ["g", "b"] for x in "ABCDE"})
zero = CSP({0: [5], 1: [5, 6]}, [(0, "!=", 1)])
choosing = during_search(small | maps("rg") | problems().map(make.numbered), "assignment domains")
tests("select_variable", choosing, judge=best, examples=[tie, (zero, {}, zero.domains)])
essential("select_variable", Input(make.sizes), "The fewest values come first", judge=best)

best = judges.any_of("best_orders")
tests("order_values", during_search(mixed, "variable assignment domains"), judge=best)
essential("order_values", Input(make.star), "The least constraining value is first", judge=best)

tests("solve", tuples(small), judge=Solution(), examples=worked)
puzzles = tuples(each_of(sudokus(4, 11), queens(8, 12), sudokus(9, 45)))
large("solve", puzzles, "Queens and Sudoku", judge=Solution())
early = tuples(each_of(rings, hopeless))
essential("solve", early, "It finds a failure early", judge=QuickSolution())

starts = tuples(during_search(problems(4, 3), "start"), inputs.choices(0, 1, 1, 1, 2))
tests("min_conflicts", starts.map(lambda a: (*a[0], a[1])), judge=Repairs(), hidden=36)
one_row = queens(10, 12).map(lambda csp: (csp, dict.fromkeys(csp.variables, 0), 150))
large("min_conflicts", one_row, "Queens", judge=Repairs(12, solves=True), public=1, hidden=1)
essential("min_conflicts", Input(make.pairs), "It repairs the start", judge=Repairs(runs=10))
