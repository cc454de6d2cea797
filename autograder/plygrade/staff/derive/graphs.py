"""Recognising a graph among the parameters, and the nodes that go with it."""

from __future__ import annotations

import ast
import re

from plygrade.staff.derive.domain import Domain, Domains
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.shapes import Shape

_GRAPH = r"graph|g|adj\w*|neighbou?rs|dag|network|deps|dependencies|prereq\w*|successors|friends"
_EDGES = r"\w*edges|edge_list|prereq\w*|roads|links|connections|flights|dependencies|friendships"
_COUNT = r"n|v|num\w*|n_\w+|\w*count|vertices|nodes|size"
_NODE = r"start\w*|source|src|s|t|u|v|a|b|goal|target|end|dest\w*|dst|root|node|vertex|sink|origin"
_MOST_NODES = 7
_SEARCHED_NODES = 10  # in a smaller graph, a search in the wrong order seldom gives a wrong answer


def recognise(function: Function, domains: Domains) -> None:
    """Gives each such parameter its `source`."""
    for domain in list(domains.values()):
        nodes = _adjacency(function, domain) or _edges(function, domain, domains)
        if not nodes:
            continue
        domain.is_graph = True
        node, source = nodes
        for other in domains.values():
            is_node = node.kind != "int" or re.fullmatch(_NODE, other.name)
            if other.shape == node and is_node and not other.source:
                other.source = source
            elif other.shape == node and re.fullmatch(_COUNT, other.name) and not other.source:
                other.source = f"len({domain.name})"


def _adjacency(function: Function, domain: Domain) -> tuple[Shape, str] | None:
    shape, name = domain.shape, domain.name
    is_named = re.fullmatch(_GRAPH, name) or function.says(r"graph|adjacen|neighbou?r(?!ing)")
    is_other = shape.kind == "list" and re.search(f"grid|board|{_EDGES}", name)
    if not is_named or is_other or shape.kind not in ("dict", "list"):
        return None
    node, row = shape.parts if shape.kind == "dict" else (Shape("int"), shape.item)
    pair = row.parts if row.kind == "dict" else row.item.parts
    is_matrix = (
        shape.kind == "list"
        and function.says("matrix")
        and row.item.kind in ("int", "float", "bool")
    )
    if not (
        is_matrix or row.item == node or (len(pair) == 2 and pair[0] == node and pair[1].is_number)
    ):
        return None
    if shape.kind == "list" and not (
        re.fullmatch(_GRAPH, name) or function.says("graph|adjacency")
    ):
        return None
    is_weighted = bool(pair) or (is_matrix and function.says("weight|distance|cost|capacit"))
    most = _most_nodes(function)
    source = _graphs(function, f"max_size={most}", node, is_weighted)
    if most == _SEARCHED_NODES:
        source = f"({source} | {_graphs(function, f'{most}, {most}', node, is_weighted)})"
    made = "g[a]" if row.kind == "dict" or not pair else "list(g[a].items())"
    made = made if row.kind in ("list", "dict") else f"{row.kind}({made})"
    if is_matrix:
        absent = 'float("inf")' if function.says(r"\binf") else "0"
        weight = f"g[a].get(b, 0 if a == b else {absent})" if absent != "0" else "g[a].get(b, 0)"
        cell = weight if is_weighted and row.item.kind != "bool" else f"{row.item.kind}(b in g[a])"
        made = f"[{cell} for b in g]"
    if shape.kind == "list":
        domain.source = f"{source}.map(lambda g: [{made} for a in g])"
        return node, f"inputs.integers(0, len({name}) - 1)"
    domain.source = source + (f".map(lambda g: {{a: {made} for a in g}})" if made != "g[a]" else "")
    return node, f"inputs.item_of({name})"


def _edges(function: Function, domain: Domain, domains: Domains) -> tuple[Shape, str] | None:
    edge = domain.shape.item
    is_named = re.fullmatch(_EDGES, domain.name) or function.says(r"\bedges?\b|graph")
    if not is_named or not (edge.kind == "record" or edge.item.kind == "int"):
        return None
    node = edge.parts[0]
    is_weighted = len(edge.parts) == 3 or (edge.kind != "record" and function.says("weight"))
    counts = (d for d in domains.values() if d.shape.kind == "int" and re.fullmatch(_COUNT, d.name))
    count = next(counts, None)
    size = f"{count.name}, {count.name}" if count else f"2, {_most_nodes(function)}"
    is_directed = _is_directed(function)
    lister = "inputs.edge_list" if is_directed else "inputs.undirected_edge_list"
    domain.source = f"{_graphs(function, size, node, is_weighted)}.map({lister})"
    if _expects_parallel_edges(function):
        again = "[(a, b, 10 - w) for a, b, w in edges[::3]]" if is_weighted else "edges[::3]"
        domain.source += f".map(lambda edges: edges + {again})"
    if is_weighted and function.says(r"\((w|weight|cost),"):
        domain.source += ".map(lambda edges: [(w, a, b) for a, b, w in edges])"
    if edge.kind != "record":
        domain.source += f".map(lambda edges: [{edge.kind}(edge) for edge in edges])"
    if not count:
        return node, f"inputs.item_of(end for edge in {domain.name} for end in edge[:2])"
    count.source = f"inputs.integers({max(1, count.numbers.low or 1)}, {_most_nodes(function)})"
    first = _first_node(function)
    return node, f"inputs.integers({first}, {count.name}{'' if first else ' - 1'})"


def _expects_parallel_edges(function: Function) -> bool:
    """The docstring allows them, or the code keeps the lighter one: `d[a][b] = min(d[a][b], w)`."""
    parallel = r"(parallel|repeated|duplicate|multiple) edges|multigraph"
    if function.says(parallel):
        return not function.says(
            rf"\b(no|not|never|without)\b[^.]*({parallel})|({parallel})[^.]*\bnot\b"
        )
    return bool(re.search(r"(\w+\[\w+\]\[\w+\]) = min\(\1, \w+\)", ast.unparse(function.node)))


def _most_nodes(function: Function) -> int:
    is_search = function.says("(shortest|cheapest|fewest).*(path|route|distance|edges)|dijkstra")
    # Here a correct solution may try every possibility, or the input has a cell for each pair.
    is_costly = function.says(r"tour|salesman|hamilton|exactly once|spanning|\ball\b.*paths|matrix")
    return _SEARCHED_NODES if is_search and not is_costly else _MOST_NODES


def _first_node(function: Function) -> int:
    return int(function.says(r"\b1 ?(to|\.\.\.?|through) ?n\b(?! ?- ?1)"))


def _is_directed(function: Function) -> bool:
    if function.says(r"(?<!un)directed|digraph|\bdag\b|one.way|strongly"):
        return True
    symmetric = "undirected|component|bipartite|spanning|mst|kruskal|prim|colou?r|tree|bridge"
    return not function.says(f"{symmetric}|articulation|two.way|both (ways|directions)|symmetric")


def _graphs(function: Function, size: str, node: Shape, is_weighted: bool) -> str:
    def graphs(*more: str) -> str:
        return f"inputs.graphs({', '.join([*options, *more])})"

    options = [size]
    if node.kind == "int":
        first = _first_node(function)
        options.append(f"nodes=range({'1, ' * first}{_most_nodes(function) + first})")
    is_directed, is_question = _is_directed(function), function.returns.kind == "bool"
    options += ["directed=False"] * (not is_directed)
    may_be_apart = is_question or function.says(r"component|disconnected|not connected|forest")
    if function.says(r"\bconnected|spanning|\bmst\b|\btree\b") and not may_be_apart:
        options.append("connected=True")
    low = 0 if function.says("non-? ?negative") and not function.says("matrix") else 1
    weights = [f"weights=inputs.integers({low}, 9)"] * is_weighted
    has_cycles = is_question or function.says(r"cycle|\bnone\b|raise|impossible")
    is_tree = function.says(r"(?<!spanning )\btree\b")
    if (function.says(r"acyclic|\bdag\b|topolog") or is_tree) and not has_cycles:
        return graphs(*weights, "acyclic=True")
    if is_weighted and is_directed and function.says(r"(?<!non-)(?<!non)(?<!no )negative"):
        negative = "weights=inputs.integers(-5, 9)"  # with no cycle, there is no negative one
        detects = function.says(r"(none|raise|true|whether|detect).*negative.(\w+ )?cycle")
        return f"({graphs(*weights)} | {graphs(negative, *['acyclic=True'] * (not detects))})"
    if function.says(r"cycl|topolog|tree|order|schedul|finish"):
        return f"({graphs(*weights)} | {graphs(*weights, 'acyclic=True')})"
    return graphs(*weights)
