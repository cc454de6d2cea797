"""What the best answers have in common. The first that no known tie contradicts is used."""

from __future__ import annotations

from plygrade.staff.derive.fact import Fact
from plygrade.staff.derive.graph_facts import COLOURS

MEASURES = [
    Fact(
        "weigh|cost|cheap|distance|length|short|minim|long|toll",
        "total weight",
        "links[answer[-1], answer[0]] + sum(links[step] for step in steps)",
        "sum(links[step] for step in steps)",
        "sum(edge[2] for edge in answer if tuple(edge[:2]) in links)",
        "sum(links[tuple(edge[:2])] for edge in answer)",
    ),
    Fact(
        "huffman|encod",
        "length of the encoded text",
        "sum(n * len(answer[x]) for x, n in {0}.items())",
        "sum(len(answer[x]) for x in {0})",
        "sum(n * length for n, length in zip({0}, answer, strict=True))",
    ),
    Fact("align", "number of differences", "sum(a != b for a, b in zip(*answer, strict=True))"),
    Fact(
        r"(fewest|few|number of) (colou?rs|rooms)",
        "number of labels",
        f"len({COLOURS})",
        "len(set(answer))",
    ),
    Fact(r"\brod|piece", "total", "sum({0}[length - 1] for length in answer)"),
    Fact(r"profit|trade|\bbuy", "gain", "{0}[answer[1]] - {0}[answer[0]]"),
    Fact("product", "product", "prod(chosen)"),
    Fact(r"\bwins?\b", "number of wins", "sum(a > b for a, b in zip(answer, {0}, strict=True))"),
    Fact(
        r"\bsum\b|total|valuable|\bvalue\b|profit|worth|weight|cost|cheap",
        "total",
        "sum({0}[i] for i in answer)",
        *(f"sum(item[{place}] for item in chosen)" for place in (-1, 0, 1)),
        "sum(chosen)",
    ),
    Fact(
        "close|difference|near",
        "difference",
        "abs(chosen[0] - chosen[1])",
        "sum((a - b) ** 2 for a, b in zip(*chosen, strict=True))",
        "abs(sum(answer[0]) - sum(answer[1]))",
    ),
    Fact("(of|with) equal", "total of a part", "sum(answer[0])"),
    Fact(
        r"longest|shortest|fewest|as (few|many|long|short|large|small)|size|number of|"
        r"(largest|smallest|m(in|ax)imum)[- ](?!(possible )?(total|sum|valu|weight|cost|product))",
        "length",
        "len(chosen)",
    ),
]
