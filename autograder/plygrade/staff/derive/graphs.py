"""Recognising a graph among the parameters, and the nodes that go with it."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

from plygrade.staff.derive.domain import Domain, Domains
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.promises import ASKING
from plygrade.staff.derive.shapes import Shape

_GRAPH = (
    r"graph|g|adj\w*|neighbou?rs|dag|network|deps|dependencies|prereq\w*|successors|friends|links"
)
_EDGES = r"\w*edges|edge_list|prereq\w*|roads|links|connections|flights|dependencies|friendships"
_COUNT = r"n|m|v|left|right|num\w*|n_\w+|\w*count|vertices|nodes|size"
_NODE = r"start\w*|source|src|s|t|u|v|a|b|goal|target|end|dest\w*|dst|root|node|vertex|sink|origin"
_LINKS = r"\bedges?\b|graph|cycle|depend|prereq|\broads?\b|connect|friend|\blink|\bpair.* before"
_NO_CYCLE = r"\b(no|without|never)( \w+){0,2} cycles?\b|acyclic"
_PARALLEL = (
    r"(parallel|repeated|duplicate|multiple) (edge|arc)|multigraph|edges? (may|can) (be )?repeat"
)
_LOOPS = r"self.?(loop|edge)|\bloops\b|edge (from a \w+ )?to itself"
_DIRECTED = r"(?<!un)directed|digraph|\bdag\b|one.way|strongly"
_ONE_WAY = rf"{_DIRECTED}|\bbefore"
_WEIGHTS = "weight|dist|cost|capacit"
_ZERO_WEIGHT = r"(>= 0|0 <= \w+( <= [\d.]+)?)\)? for"
_NEGATIVE_CYCLE = r"negative.(\w+ )?cycle|cycle (of|with|has) (\w+ )?negative"
_FINDS_ONE = rf"(none|raise|true|whether|detect)\w*(?![^.]*\bno\b)[^.]*({_NEGATIVE_CYCLE})"
_MOST_NODES = 7
_SEARCHED_NODES = 10  # in a smaller graph, a search in the wrong order seldom gives a wrong answer

Traits = tuple[str, ...]  # of a graph, beyond what the docstring says
GRAPH_TRAITS: list[Traits] = [
    ("undirected",),
    ("rising",),  # each edge goes from a lower to a higher node
    ("acyclic",),
    ("connected",),
    ("undirected", "connected"),
    ("connected", "rising"),
    ("undirected", "connected", "acyclic"),
    ("connected", "acyclic", "rising"),
    ("binary",),  # weights of 0 and 1
]


def recognise(function: Function, domains: Domains, traits: Traits) -> None:
    """Gives each such parameter its `source`."""
    graphs = _Graphs(function, traits)
    for domain in list(domains.values()):
        tree = _parents(function, domain)
        if not (nodes := tree or _adjacency(graphs, domain) or _edges(graphs, domain, domains)):
            continue
        domain.is_graph = not tree
        node, source = nodes
        for other in domains.values():
            is_node = node.kind != "int" or re.fullmatch(_NODE, other.name)
            if other.shape == node and is_node and not other.source:
                other.source = source
            elif (
                other.shape == node
                and re.fullmatch(_COUNT, other.name)
                and other.name != "m"
                and not other.source
            ):
                other.source = f"len({domain.name})"


def _adjacency(graphs: _Graphs, domain: Domain) -> tuple[Shape, str] | None:
    function, shape, name = graphs.function, domain.shape, domain.name
    is_named = re.fullmatch(_GRAPH, name) or function.says(
        r"graph|adjacen|neighbou?r(?!ing)|\bedge"
    )
    is_named = is_named or (shape.kind == "dict" and function.says(r"\b(route|path|reach|cycle)"))
    is_other = shape.kind == "list" and re.search(f"grid|board|{_EDGES}", name)
    if not is_named or is_other or shape.kind not in ("dict", "list"):
        return None
    node, row = shape.parts if shape.kind == "dict" else (Shape("int"), shape.item)
    pair = row.parts if row.kind == "dict" else row.item.parts
    is_square = domain.is_square or function.says("matrix") or row.item.kind in ("float", "bool")
    is_matrix = shape.kind == "list" and is_square and row.item.kind in ("int", "float", "bool")
    if not (
        is_matrix or row.item == node or (len(pair) == 2 and pair[0] == node and pair[1].is_number)
    ):
        return None
    if shape.kind == "list" and not (
        re.fullmatch(_GRAPH, name)
        or function.says(r"graph|adjacency|no edge|\bnodes?\b|vert(ex|ices)")
    ):
        return None
    cells = (c for rows in function.example_values(name) if is_matrix for row in rows for c in row)
    has_weights = (
        function.says(_WEIGHTS) or re.search(_WEIGHTS, name) or any(c not in (0, 1) for c in cells)
    )
    is_weighted = bool(pair or (is_matrix and has_weights))
    most = graphs.most_nodes
    source = graphs.code(f"{graphs.fewest_nodes}, {most}", node, is_weighted)
    if most == _SEARCHED_NODES:
        source = f"({source} | {graphs.code(f'{most}, {most}', node, is_weighted)})"
    made = "g[a]" if row.kind == "dict" or not pair else "list(g[a].items())"
    made = made if row.kind in ("list", "dict") else f"{row.kind}({made})"
    keys = name if shape.kind == "dict" else f"range(len({name}))"
    ends = f"{name}[a].items()" if row.kind == "dict" else f"{name}[a]"
    links = (
        f"w for a in {keys} for b, w in {ends}" if pair else f"1 for a in {keys} for b in {ends}"
    )
    if is_matrix:
        absent = 'float("inf")' if function.says(r"\binf") else "0"
        weight = f"g[a].get(b, 0 if a == b else {absent})" if absent != "0" else "g[a].get(b, 0)"
        cell = weight if is_weighted and row.item.kind != "bool" else f"{row.item.kind}(b in g[a])"
        made = f"[{cell} for b in g]"
        links = f"w for a in {keys} for b, w in enumerate({ends}) if w != {absent}"
    domain.nodes, domain.links = keys, f"links = {{(a, b): {links}}}"
    if shape.kind == "list":
        domain.source = f"{source}.map(lambda g: [{made} for a in g])"
        return node, f"inputs.integers(0, len({name}) - 1)"
    domain.source = source + (f".map(lambda g: {{a: {made} for a in g}})" if made != "g[a]" else "")
    return node, f"inputs.item_of({name})"


def _edges(graphs: _Graphs, domain: Domain, domains: Domains) -> tuple[Shape, str] | None:
    function, edge, name = graphs.function, domain.shape.item, domain.name
    is_named = re.fullmatch(_EDGES, name) or function.says(_LINKS)
    are_pairs = edge.item.kind == "int" and (
        re.fullmatch(_EDGES, name) or function.says("edge|pair")
    )
    if not is_named or not (edge.kind == "record" or are_pairs):
        return None
    node, first = edge.parts[0], graphs.first_node
    is_weighted = len(edge.parts) == 3 or (edge.kind != "record" and function.says("weight"))
    counts = (d for d in domains.values() if d.shape.kind == "int" and re.fullmatch(_COUNT, d.name))
    count, second = next(counts, None), next(counts, None)
    if count and second and not is_weighted and function.says(r"bipartite|\bleft\b"):
        count.source = second.source = "inputs.integers(1, 5)"
        ends = ", ".join(f"inputs.integers(0, {each.name} - 1)" for each in (count, second))
        domain.source = f"inputs.lists(inputs.tuples({ends}), unique=True)"
        return None
    lists = (d for d in domains.values() if d.shape.kind == "list" and d.shape.item.is_number)
    if values := None if count or node.kind != "int" else next(lists, None):  # one for each node
        values.length.lows.append(1)
        values.length.highs.append(graphs.most_nodes)
    nodes = count.name if count else f"len({values.name})" if values else ""
    size = f"{nodes}, {nodes}" if nodes else f"2, {graphs.most_nodes}"
    lister = "inputs.edge_list" if graphs.is_directed else "inputs.undirected_edge_list"
    source = f"{graphs.code(size, node, is_weighted)}.map({lister})"
    if "rising" in graphs.traits:
        source += ".map(lambda edges: [(*sorted(e[:2]), *e[2:]) for e in edges])"
    if graphs.allows(_PARALLEL, r"(\w+\[\w+\]\[\w+\]) (= min\(\1, \w+\)|\+= [a-z]\w*\n)"):
        again = "[(a, b, 10 - w) for a, b, w in edges[::3]]" if is_weighted else "edges[::3]"
        source += f".map(lambda edges: edges + {again})"
    pattern = "a, b, w" if is_weighted else "a, b"
    if is_weighted and function.says(r"\((w|weight|cost),"):
        source += ".map(lambda edges: [(w, a, b) for a, b, w in edges])"
        pattern = "w, a, b"
    if edge.kind != "record":
        source += f".map(lambda edges: [{edge.kind}(edge) for edge in edges])"
    is_set = domain.shape.kind in ("set", "frozenset")
    domain.source = f"{source}.map({domain.shape.kind})" if is_set else f"inputs.shuffled({source})"
    links = f"w for {pattern} in sorted({name})[::-1]" if is_weighted else f"1 for a, b in {name}"
    domain.links = f"links = {{(a, b): {links}}}"  # of parallel edges, the lightest stays
    if not (graphs.is_directed or ("rising" in graphs.traits and function.says(_ONE_WAY))):
        domain.links += "\n    links |= {(b, a): w for (a, b), w in links.items()}"
    if not nodes:
        domain.nodes = f"{{end for edge in {name} for end in edge[:2]}}"
        return node, f"inputs.item_of(end for edge in {name} for end in edge[:2])"
    if count:
        fewest = max(graphs.fewest_nodes, count.numbers.low or 1)
        count.source = f"inputs.integers({fewest}, {graphs.most_nodes})"
    domain.nodes = f"range(1, {nodes} + 1)" if first else f"range({nodes})"
    return node, f"inputs.integers({first}, {nodes}{'' if first else ' - 1'})"


def _parents(function: Function, domain: Domain) -> tuple[Shape, str] | None:
    """A tree, as a list or a dict of each node's parent."""
    name, node = domain.name, domain.shape.item
    is_named = bool(re.fullmatch(r"parents?|par|boss(es)?|managers?", name))
    is_named = is_named or function.says(r"list of parents|parent (list|array)|is the parent of")
    if name == "children" and node.item.kind == "int":
        rows = "[[v for v, p in enumerate(ps) if p == u] for u in range(len(ps))]"
        domain.source = f"inputs.parent_lists(root_first=True).map(lambda ps: {rows})"
        return node.item, "0"
    if is_named and domain.shape.kind == "dict" and function.says(r"root.*\bnone\b"):
        node = domain.shape.parts[0]
        label = "chr(97 + {})" if node.kind == "str" else "{}"
        pairs = f"{label.format('v')}: None if p < 0 else {label.format('p')}"
        domain.source = (
            f"inputs.parent_lists().map(lambda ps: {{{pairs} for v, p in enumerate(ps)}})"
        )
        return node, f"inputs.item_of({name})"
    if not (is_named and node.kind == "int" and function.says("-1")):
        return None
    is_fixed = function.says(r"(node|vertex|root|entry) 0\b[^.]*root|root[^.]*\b0\b") or (
        f"{name}[0] ==" in function.text
    )
    is_ordered = function.says(
        r"comes? (after|before)|\] ?< ?\w|(smaller|lower) (num|ind)|(less|smaller) than \w\b"
    ) or (re.search(rf"assert .*{name}\[\w+\] < \w+ for|assert .*enumerate\({name}", function.text))
    option = "ordered=True" if is_ordered else "root_first=True" if is_fixed else ""
    domain.source = f"inputs.parent_lists({option})"
    return node, f"inputs.integers(0, len({name}) - 1)"


@dataclass
class _Graphs:
    """The kind of graph that a function takes."""

    function: Function
    traits: Traits

    def allows(self, words: str, code: str = "$^") -> bool:
        """The docstring names something without a "no", or the code takes care of it."""
        says = self.function.says
        if says(words):
            return not says(rf"\b(no|not|never|without|nor)\b[^.]*({words})|({words})[^.]*\bnot\b")
        return bool(re.search(code, self.function.text))

    @property
    def most_nodes(self) -> int:
        says = self.function.says
        is_search = says("(shortest|cheapest|fewest).*(path|route|distance|edges)|dijkstra")
        # Here a correct solution may try every order, or the input has a cell for each pair.
        if says(r"tour|salesman|hamilton|exactly once|spanning|\ball\b.*paths|matrix|colou?rs"):
            return _MOST_NODES
        return _SEARCHED_NODES if is_search or "large" in self.traits else _MOST_NODES

    @property
    def fewest_nodes(self) -> int:
        return 1 + self.function.says(r"(at least (two|2)|(two|2) or more) (vert|nodes|cities)")

    @property
    def first_node(self) -> int:
        return int(self.function.says(r"\b1 ?(to|\.\.\.?|through) ?n\b(?! ?- ?1)"))

    @property
    def is_directed(self) -> bool:
        says = self.function.says
        if "undirected" in self.traits or "rising" in self.traits:
            return False
        if says(_DIRECTED):
            return (
                not says(r"(is|a) strongly connected(?! comp)")
                or self.function.returns.kind == "bool"
            )
        symmetric = "undirected|component|bipartite|spanning|mst|kruskal|prim|colou?r|tree|bridge"
        return not says(f"{symmetric}|articulation|two.way|both (ways|directions)|symmetric")

    def code(self, size: str, node: Shape, is_weighted: bool) -> str:
        def graphs(*more: str) -> str:
            return f"inputs.graphs({', '.join([*options, *more])})"

        says, traits, options = self.function.says, self.traits, [size]
        if node.kind == "int":
            first = self.first_node
            options.append(f"nodes=range({'1, ' * first}{self.most_nodes + first})")
        is_question = self.function.returns.kind == "bool"
        options += ["directed=False"] * (not self.is_directed)
        may_be_apart = is_question or says(r"component|disconnected|not (be )?connected|forest")
        is_connected = says(r"\bconnected|spanning|\bmst\b|\btree\b") and not may_be_apart
        is_connected |= (
            says(r"(every|each|all) (\w+ ){1,2}(can be reached|(is|are) reachable)")
            and not is_question
        )
        options += ["connected=True"] * (is_connected or "connected" in traits)
        has_zero = re.search(_ZERO_WEIGHT, "\n".join(map(ast.unparse, self.function.preconditions)))
        low = 0 if (has_zero or says("non-? ?negative")) and not says("matrix") else 1
        ends = "0, 1" if "binary" in traits or says(r"\b0 or 1\b|\b0-1\b") else f"{low}, 9"
        weights = [f"weights=inputs.integers({ends})"] * is_weighted
        has_cycles = is_question or says(r"cycle|\bnone\b|raise|impossible")
        is_acyclic = (
            says(r"acyclic|\bdag\b|topolog|(?<!spanning )(?<!steiner )\btree\b") and not has_cycles
        )
        # "Return None if there is no cycle" is no promise.
        is_acyclic |= says(_NO_CYCLE) and not (
            is_question or says(rf"{ASKING}[^.]*(cycle|acyclic)")
        )
        is_acyclic |= says(r"\b(of|in|is|given) (an?|the) (\w+ )?(?<!spanning )tree\b") and not (
            is_question or says("cycle")
        )
        if "rising" in traits and (says(_DIRECTED) or says("acyclic|topolog")):
            return graphs(*weights)  # rising edges make no directed cycle
        if (is_acyclic and "cyclic" not in traits) or "acyclic" in traits:
            return graphs(*weights, "acyclic=True")
        is_loop_a_cycle = is_question and says(_DIRECTED) and says("cycle|acyclic")
        loops = ["loops=True"] * (self.allows(_LOOPS) or (is_loop_a_cycle and not says(_LOOPS)))
        if is_weighted and self.is_directed and says(r"(?<!non-)(?<!non)(?<!no )negative"):
            negative = "weights=inputs.integers(-5, 9)"  # with no cycle, there is no negative one
            detects = says(_FINDS_ONE)
            return f"({graphs(*weights)} | {graphs(negative, *['acyclic=True'] * (not detects))})"
        if says(r"cycl|topolog|tree|order|schedul|finish"):
            return f"({graphs(*weights, *loops)} | {graphs(*weights, 'acyclic=True')})"
        return graphs(*weights, *loops)
