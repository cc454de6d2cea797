"""What usual words say about an answer. A judge is put together from those that apply.

In each piece of Python, {0} and {1} stand for parameters. `steps` are the answer's neighbouring
items, `nodes` are a graph's nodes, and `links` gives the weight of each (from, to) in the graph.
Of an answer such as (cost, path), `answer` is the path and `number` is the cost.
"""

from __future__ import annotations


class Fact:
    """The docstring must have `words`. Of the `tests`, the first that always holds is used."""

    def __init__(self, words: str, what: str, *tests: str) -> None:
        self.words, self.what, self.tests = words, what, tests


def subsequence(part: str, whole: str) -> str:
    return f"all(item in rest for rest in [iter({whole})] for item in {part})"


def _all_pairs(test: str) -> str:
    return f"all((a, b) {test} links for a in answer for b in answer if a != b)"


def _alternating(first: str, second: str) -> str:
    return f"all(a {second} b if i % 2 else a {first} b for i, (a, b) in enumerate(steps))"


_SUM = r"\bsum|add|total|\bpay|\bmakes?\b"
_WALK = r"path|route|cycle|tour|trail|circuit|walk"
_OPERATIONS = r"flips|swaps|reversals|moves|operations"
_COLOURS = "{{answer[node] for node in nodes}}"
_IS_PRIME = "p > 1 and all(p % d for d in range(2, int(p**0.5) + 1))"
_SORTS = "reduce(lambda xs, step: {}, answer, list({{0}})) == sorted({{0}})"
_SWAPPED = "[xs[sum(step) - i] if i in step else x for i, x in enumerate(xs)]"

SIZES = [  # these alone do not make a judge
    Fact(
        f"^(?!.*({_OPERATIONS}|at most))",
        "has the right length",
        *(f"len(answer) == {size}" for size in ("len(nodes)", "len({0})", "{0}", "2 ** {0}")),
    ),
    Fact(
        "pair|two|three|four", "has the right length", *(f"len(answer) == {n}" for n in (2, 3, 4))
    ),
    Fact("spanning", "has the right length", "len(answer) == len(nodes) - 1"),
    Fact("cycle", "is long enough", *(f"len(answer) >= {n}" for n in (4, 3, 2))),
    Fact(r"slice|\[\w+ ?: ?\w+|inclusive", "is a range", "0 <= answer[-2] <= answer[-1]"),
    Fact("non-? ?empty", "is not empty", "len(answer) > 0"),
    Fact("ind(ex|ices)|position|non-? ?negative", "is not negative", "min(answer, default=0) >= 0"),
    Fact(
        "",
        "has each item once",
        "sorted(answer) == sorted(nodes)",
        "sorted(answer) == sorted({0})",
        *(f"sorted(answer) == list(range({n}))" for n in ("{0}", "len({0})", "2 ** {0}")),
    ),
    Fact(
        "distinct|different|indices|positions|set|cycle|simple|once|clique|cover",
        "has no repeats",
        "len(set(answer)) == len(answer)",
        "len(set(answer[1:])) == len(answer) - 1",
    ),
]

FACTS = [
    Fact("substring|window|contiguous", "is a part of {0}", "type({0}) is str and answer in {0}"),
    Fact("(?<!super)subsequence|delet|remov", "is a part of {0}", subsequence("answer", "{0}")),
    Fact("supersequence|subsequences|insert", "has {0} in it", subsequence("{0}", "answer")),
    Fact(
        "superstring|substrings", "has {0} in it", "{0} in answer", "all(x in answer for x in {0})"
    ),
    Fact(
        r"sub(set|list|collection|multiset)|some of|choose|chosen|select|pick|\bof the\b",
        "comes from {0}",
        "all(list(answer).count(x) <= list({0}).count(x) for x in answer)",
        "all(x in {0} for x in answer)",
    ),
    Fact(
        r"\b(has|contains?|with) (all|every)",
        "has all of {0}",
        "all(answer.count(x) >= {0}.count(x) for x in {0})",
    ),
    Fact(
        f"square.*({_SUM})|({_SUM}).*square",
        "has squares that add up to {0}",
        "sum(x * x for x in answer) == {0}",
    ),
    Fact("squares", "has only squares", "all(round(x**0.5) ** 2 == x for x in answer)"),
    Fact(_SUM, "adds up to {0}", "sum(answer) == {0}"),
    Fact(_SUM, "picks items of {0} that add up to {1}", "sum({0}[i] for i in answer) == {1}"),
    Fact(
        "capacity|at most|fit|limit|budget|exceed",
        "keeps within {1}",
        "sum({0}[i] for i in answer) <= {1}",
        "sum({0}[i][0] for i in answer) <= {1}",
        "sum({0}[i][1] for i in answer) <= {1}",
    ),
    Fact(
        "equal sum|same sum",
        "splits {0} evenly",
        "sum(answer[0]) == sum(answer[1]) and sorted([*answer[0], *answer[1]]) == sorted({0})",
        "2 * sum(answer) == sum({0})",
        "2 * sum({0}[i] for i in answer) == sum({0})",
    ),
    Fact("product|factor", "has the product {0}", "prod(answer) == {0}"),
    Fact("prime", "is prime", *(f"all({_IS_PRIME} for p in {x})" for x in ("answer", "[answer]"))),
    Fact(
        "factor|divisor|divides",
        "divides {0}",
        *(f"{ends} and {{0}} % answer == 0" for ends in ("1 < answer < {0}", "1 < answer")),
    ),
    Fact(
        "square root",
        "is a square root of {0} modulo {1}",
        "0 <= answer < {1} and (answer * answer - {0}) % {1} == 0",
    ),
    Fact(
        "primitive root|generator",
        "generates the numbers modulo {0}",
        "len({{pow(answer, k, {0}) for k in range({0})}} - {{0}}) == {0} - 1",
    ),
    Fact("palindrom", "is a palindrome", "answer == answer[::-1]"),
    Fact(
        "increasing|ascending|decreasing|descending|sorted",
        "is in order",
        *(f"all(a {sign} b for a, b in steps)" for sign in ("<", ">", "<=", ">=")),
    ),
    Fact(
        r"alternat|zig.?zag|wiggle|wave|<=? ?\S+ ?>|>=? ?\S+ ?<",
        "goes up and down in turn",
        *(_alternating(*pair.split()) for pair in ("< >", "> <", "<= >=", ">= <=")),
    ),
    Fact(
        "adjacent|neighbou?r|next to|in a row|consecutive|side by side",
        "has the right neighbours",
        "all(bin(a ^ b).count('1') == 1 for a, b in steps)",
        "all(a != b for a, b in steps)",
    ),
    Fact(
        "heap",
        "is a heap",
        *(
            f"all(answer[i // 2] {sign} x for i, x in enumerate(answer[1:]))"
            for sign in ("<=", ">=")
        ),
    ),
    Fact(
        "partition|pivot",
        "is split at the index",
        "max(answer[: number + 1]) <= answer[number] <= min(answer[number:])",
        "all(a <= b for a in answer[: number + 1] for b in answer[number + 1 :])",
        "all((x < {0}) == (i < number) for i, x in enumerate(answer))",
        "all((x <= {0}) == (i < number) for i, x in enumerate(answer))",
    ),
    Fact(
        "pivot|around", "has the pivot there", *(f"answer[number] == {{0}}[{i}]" for i in (0, -1))
    ),
    Fact(
        r"(?<!no )(?<!not )\b(smaller|less|larger|greater|bigger)\b(?! (than )?or)|below|above",
        "has equal items on one side",
        "answer[number] not in answer[:number]",
        "answer[number] not in answer[number + 1 :]",
    ),
    Fact(
        "sort",
        "sorts {0}",
        "[{0}[i] for i in answer] == sorted({0})",
        _SORTS.format(_SWAPPED),
        *(_SORTS.format(f"xs[:{k}][::-1] + xs[{k}:]") for k in ("step", "step + 1")),
    ),
    Fact(_WALK, "follows the edges", "all(step in links for step in steps)"),
    Fact(_WALK, "starts at {0}", "answer[0] == {0}"),
    Fact(_WALK, "ends at {0}", "answer[-1] == {0}"),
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
        *(f"{_COLOURS} <= set(range({ends}))" for ends in ("2", "1, 3", "3")),
        f"len({_COLOURS}) <= {{0}}",
    ),
    Fact("cover", "covers every edge", "all(a in answer or b in answer for a, b in links)"),
    Fact("independent", "has no two neighbours", _all_pairs("not in")),
    Fact("clique", "has only neighbours", _all_pairs("in")),
    Fact(
        "maximal|dominat",
        "leaves no node without a neighbour in it",
        "all(a in answer or any((a, b) in links for b in answer) for a in nodes)",
    ),
    Fact("edge|pair|match", "has only edges", "all(tuple(e[:2]) in links for e in answer)"),
    Fact(
        "matching", "uses no node twice", "len({{x for e in answer for x in e}}) == 2 * len(answer)"
    ),
    Fact(
        "spanning",
        "joins all the nodes",
        "len(reduce(lambda seen, _: seen.union(*(e[:2] for e in answer if seen & {{*e[:2]}})), "
        "nodes, {{min(nodes)}})) == len(nodes)",
    ),
]

# What the best answers have in common. The first that no known tie contradicts is used.
MEASURES = [
    Fact(
        "weigh|cost|cheap|distance|length|short|minim|long",
        "total weight",
        "links[answer[-1], answer[0]] + sum(links[step] for step in steps)",
        "sum(links[step] for step in steps)",
        "sum(links[tuple(edge[:2])] for edge in answer)",
    ),
    Fact("colou?rs", "number of colours", f"len({_COLOURS})"),
    Fact(
        "sum|total|valu|profit|worth|weight|cost",
        "total",
        "sum({0}[answer[-2] : answer[-1] + 1])",
        "sum({0}[answer[-2] : answer[-1]])",
        "{0}[answer[1]] - {0}[answer[0]]",
        "sum({0}[i] for i in answer)",
        *(f"sum({{0}}[i][{place}] for i in answer)" for place in (-1, 0)),
        "sum(answer)",
    ),
    Fact("closest|difference|nearest", "difference", "abs(answer[0] - answer[1])"),
    Fact(
        r"longest|shortest|fewest|as (few|many|long|short)|size|number of|"
        r"(largest|smallest|m(in|ax)imum)[- ](?!(possible )?(total|sum|valu|weight|cost|product))",
        "length",
        "len(answer)",
        "answer[1] - answer[0]",
    ),
]
