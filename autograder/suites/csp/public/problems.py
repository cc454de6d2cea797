"""Generated problems, states of a search on them, and their pictures."""

from itertools import pairwise
from math import isqrt
from random import Random
from typing import Any

from constraints import CSP, Queens, Sudoku, colouring

from plygrade.authoring.graphs.showing import picture_of
from plygrade.suite import Explanation, Input, inputs
from plylab.problems import Link, Network

MEETINGS = CSP(
    dict.fromkeys("ABC", (1, 2, 3)), [("A", "<", "B"), ("B", "<", "C"), ("A", "!=", "C")]
)


def picture(arguments: tuple[Any, ...]) -> Explanation:
    """The constraint graph, with the domains and the assignment that are among the arguments."""
    csp, values = arguments[0], dict(arguments[0].domains)
    assigned: dict[Any, Any] = {}
    if type(csp) is not CSP:
        return Explanation(csp.text.replace("/", "\n") if isinstance(csp, Sudoku) else "")
    for x, value in (pair for each in arguments if isinstance(each, dict) for pair in each.items()):
        (values if isinstance(value, list) else assigned)[x] = value
    notes = {
        x: f"= {assigned[x]}" if x in assigned else " ".join(map(str, values[x])) for x in values
    }
    links = [Link(x, y, f" {x} {r} {y} " if "<" in r else f" {r} ") for x, r, y in csp.constraints]
    return picture_of(Network(notes, links, directed=False), marked=assigned)


def problems(size: int = 6, values: int = 4) -> Input[CSP]:
    relations = inputs.choices("!=", "<", "!=", "<=", "!=", "<=", "!=", "==")
    domain = inputs.lists(inputs.integers(0, values - 1), values - 2, values, unique=True)

    def build(pair: Any) -> CSP:
        graph, domains = pair
        constraints = [(x, graph[x][y], y) for x in graph for y in graph[x]]
        return CSP(dict(zip(graph, domains, strict=True)), constraints)

    graphs = inputs.graphs(2, size, weights=relations, acyclic=True)
    return graphs.then(lambda graph: inputs.lists(domain, len(graph), len(graph))).map(build)


def maps(colours: str) -> Input[CSP]:
    graphs = inputs.graphs(3, 6, acyclic=True, connected=True)
    return graphs.map(lambda g: colouring(" ".join(f"{x}-{y}" for x in g for y in g[x]), colours))


def numbered(csp: CSP) -> CSP:
    """The same problem, with the variables 0, 1, 2 and so on."""
    number = csp.variables.index
    constraints = [(number(x), relation, number(y)) for x, relation, y in csp.constraints]
    return CSP(dict(enumerate(csp.domains.values())), constraints)


def queens(low: int, high: int) -> Input[CSP]:
    return inputs.integers(low, high).map(Queens)


def sudokus(size: int, empty: int) -> Input[CSP]:
    def draw(rng: Random, scale: float) -> CSP:
        digits, box, cells = rng.sample("123456789"[:size], size), isqrt(size), range(size)
        rows = [[digits[(r * box + r // box + c) % size] for c in cells] for r in cells]
        for cell in rng.sample(range(size * size), empty):
            rows[cell // size][cell % size] = "."
        return Sudoku("/".join(map("".join, rows)))

    return Input(draw)


def during_search(kind: Input[CSP], arguments: str, assigned: float = 0.3) -> Input[Any]:
    """A problem and these `arguments`. A share of its variables is `assigned`."""

    def draw(rng: Random, scale: float) -> Any:
        csp = kind.draw(rng, scale)
        x = max(rng.choices(csp.variables, k=2), key=lambda each: len(csp.neighbours[each]))
        left = {
            y: [b for b in full if rng.random() < 0.8] or full for y, full in csp.domains.items()
        }
        start = {y: rng.choice(left[y]) for y in left}
        given = {y: start[y] for y in left if y != x and rng.random() < assigned}
        domains = {y: [given[y]] if y in given else left[y] for y in left}
        parts = {
            "variable": x,
            "value": rng.choice(left[x]),
            "assignment": given,
            "domains": domains,
            "start": start,
        }
        return csp, *(parts[name] for name in arguments.split())

    return Input(draw)


# The rest are for the essential tests. Each needs one idea, and is easy in every other way.


def ring(rng: Random, scale: float, hopeless: bool = False) -> CSP:
    """A ring has millions of colourings. Among its variables, X, Y and Z may have no solution."""
    half = 22 if hopeless else 12
    names = [f"v{n}" for n in rng.sample(range(2 * half), 2 * half)]
    core = {"X": [0, 1], "Y": [0, 1, 2, 3], "Z": [0, 1, 2, 3]} if hopeless else {}
    inner = [("X", "==", "Y"), ("X", "==", "Z"), ("Y", "!=", "Z")] * hopeless
    domains = {**dict.fromkeys(names[:half], "rgb"), **core, **dict.fromkeys(names[half:], "rgb")}
    return CSP(domains, [*((x, "!=", y) for x, y in pairwise([*names, names[0]])), *inner])


def one_match(rng: Random, scale: float) -> CSP:
    a, b, c, d, shared = rng.sample(range(1, 10), 5)
    return CSP({"A": [a, shared, b], "B": [c, shared, d]}, [("A", "==", "B")])


def chain(rng: Random, scale: float) -> Any:
    """C's value spreads to A. A first loses one to B, so even the wrong arcs look at A again."""
    names = "CDEFG"[: rng.randint(4, 5)]
    domains = {"A": [1, 2, rng.randint(3, 9)], "B": [2], **{x: [1, 2] for x in names}}
    domains["C"] = [rng.randint(1, 2)]
    links = [(x, "==", y) for x, y in pairwise(f"{names}A")]
    return CSP(domains, [("A", "<=", "B"), links.pop(), *links]), domains


def sizes(rng: Random, scale: float) -> Any:
    domains = {x: [*range(1, n)] for x, n in zip("ABCDE", rng.sample(range(3, 8), 5), strict=True)}
    return CSP(domains, [(x, "!=", y) for x, y in pairwise(domains)]), {}, domains


def star(rng: Random, scale: float) -> Any:
    domains = {"A": rng.sample(range(1, 5), 4), "B": [1], "C": [2], "D": [3]}
    return CSP(domains, [("A", "<=", y) for y in "BCD"]), "A", {}, domains


def pairs(rng: Random, scale: float) -> Any:
    csp = CSP(dict.fromkeys("ABCDEF", range(9)), [(x, "==", y) for x, y in ("AB", "CD", "EF")])
    return csp, dict(zip("ABCDEF", rng.sample(range(1, 8), 6), strict=True)), 60
