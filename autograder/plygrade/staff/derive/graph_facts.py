"""What usual words say about a path, a colouring or another part of a graph or a grid."""

from __future__ import annotations

from plygrade.staff.derive.fact import Fact

_WALK = r"path|route|cycle|tour|trail|circuit|walk"
COLOURS = "{{answer[node] for node in nodes}}"
_MOVE = "all((c - a, d - b) in [{}] for (a, b), (c, d) in steps)"
_SHARING = (
    "all(answer[i] != answer[j] for i, a in enumerate({{0}}) "
    "for j, b in enumerate({{0}}[:i]) if {})"
)
PARTS = """part = {node: node for node in nodes}
    for a, b, *_ in answer:
        part = {node: part[a] if old == part[b] else old for node, old in part.items()}"""


def _all_pairs(test: str) -> str:
    return f"all((a, b) {test} links for a in answer for b in answer if a != b)"


GRAPH_FACTS = [
    Fact(
        r"^(?!.*\b(up|four)\b).*(right.*down|down.*right)",
        "moves right or down",
        _MOVE.format("(0, 1), (1, 0)"),
    ),
    Fact(
        f"{_WALK}|moves",
        "moves from cell to cell",
        *(
            f"all((a - c) ** 2 + (b - d) ** 2 in {squares} for (a, b), (c, d) in steps)"
            for squares in ("[1]", "[1, 2]", "[5]")
        ),
    ),
    Fact("top.left", "starts at the top left", "tuple(answer[0]) == (0, 0)"),
    Fact(
        "bottom.right",
        "ends at the bottom right",
        "tuple(answer[-1]) == (len({0}) - 1, len({0}[0]) - 1)",
    ),
    Fact(
        "wall|blocked|obstacle",
        "avoids the walls",
        '{{*chosen}} <= {{*".SEGT "}}',
        "not any(chosen)",
        "all(chosen)",
    ),
    Fact(
        f"{_WALK}|visit|the next",
        "follows the edges",
        "all(step in links for step in steps)",
        "all({0}[a][b] is True for a, b in steps) and len({0}) == len(answer)",
    ),
    Fact(f"{_WALK}|ladder|start|begin", "starts at {0}", "answer[0] == {0}"),
    Fact(rf"{_WALK}|ladder|\bend", "ends at {0}", "answer[-1] == {0}"),
    Fact(r"(start|begin|from)\w*( \w+){0,4} 0\b(?! ?(to|\.\.))", "starts at 0", "answer[0] == 0"),
    Fact(
        "cycle|tour|circuit",
        "is closed",
        "answer[0] == answer[-1]",
        "len(answer) < 2 or (answer[-1], answer[0]) in links",
    ),
    Fact(
        "(every|each|all)( the)? (node|vert|cit)|tour",
        "has every node",
        "{{*answer}} == {{*nodes}}",
    ),
    Fact(
        "(every|each|all)( the)? edge|euler",
        "uses every edge once",
        "sorted(steps) == sorted(map(tuple, {0}))",
        "sorted(map(sorted, steps)) == sorted(map(sorted, {0}))",
        "sorted(steps) == sorted(links)",
        "sorted(steps + [(b, a) for a, b in steps]) == sorted(links)",
    ),
    Fact(
        "order|before",
        "respects each edge",
        *(f"all(answer.index(a) {sign} answer.index(b) for a, b in links)" for sign in "<>"),
    ),
    Fact(
        "colou?r|side|bipartit|two (sets|groups)",
        "keeps neighbours apart",
        "all(answer[a] != answer[b] for a, b in links)",
        "all(any(a in one and b in two for one, two in (answer, answer[::-1])) for a, b in links)",
    ),
    Fact(
        "colou?r|side",
        "uses only the allowed colours",
        *(f"{COLOURS} <= set(range({ends}))" for ends in ("2", "1, 3", "3")),
        f"len({COLOURS}) <= {{0}}",
    ),
    Fact(
        "shar|overlap|clash|conflict",
        "keeps those that clash apart",
        *map(_SHARING.format, ("{{*a}} & {{*b}}", "a[0] < b[1] and b[0] < a[1]")),
    ),
    Fact(
        "satisf|clause",
        "satisfies every clause",
        *(
            f"all(any(answer[abs(x){less}] == (x > 0) for x in clause) for clause in {{0}})"
            for less in (" - 1", "")
        ),
    ),
    Fact("cover", "covers every edge", "all(a in answer or b in answer for a, b in links)"),
    Fact("independent", "has no two neighbours", _all_pairs("not in")),
    Fact("clique", "has only neighbours", _all_pairs("in")),
    Fact(
        "maximal|dominat",
        "leaves no node without a neighbour in it",
        "all(a in answer or any((a, b) in links for b in answer) for a in nodes)",
    ),
    Fact(
        "edge|pair|match",
        "has only edges",
        "all(b in {0}[a] for a, b in answer.items())",
        "all(tuple(e[:2]) in links for e in answer)",
    ),
    Fact(
        "match",
        "uses no node twice",
        "len({{*answer.values()}}) == len(answer)",
        "len({{x for e in answer for x in e}}) == 2 * len(answer)",
        "len({{a for a, _ in answer}}) == len({{b for _, b in answer}}) == len(answer)",
    ),
    Fact(
        "spanning",
        "joins the nodes without a cycle",
        "all(part[a] == part[b] for a, b in links) and "
        "len(answer) == len(part) - len({{*part.values()}})",
    ),
]
