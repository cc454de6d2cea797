"""What usual words say about an answer that is a number, a text or a list."""

from __future__ import annotations

from plygrade.staff.derive.fact import Fact


def subsequence(part: str, whole: str) -> str:
    return f"all(item in rest for rest in [iter({whole})] for item in {part})"


def _alternating(first: str, second: str) -> str:
    return f"all(a {second} b if i % 2 else a {first} b for i, (a, b) in enumerate(steps))"


_SUM = r"\bsum|add|total|\bpay|\bmakes?\b"
IN_ORDER, EACH_ONCE = "is in order", "has each item once"
COMES_FROM, PART_OF = "comes from {0}", "is a part of {0}"
_SIGNS = ("<", ">", "<=", ">=")
_AROUND = r"below|less|smaller|above|up to|pivot|partition"
_OPERATIONS = r"flips|swaps|reversals|moves|operations"
_IS_PRIME = "p > 1 and all(p % d for d in range(2, int(p**0.5) + 1))"
_SORTS = "reduce(lambda xs, step: {}, answer, list({{0}})) == sorted({{0}})"
_SWAPPED = "[xs[sum(step) - i] if i in step else x for i, x in enumerate(xs)]"

_APART = "all(a[1] {} b[0] for a, b in zip(sorted(chosen), sorted(chosen)[1:]))"
_PIECES = "[x for part in answer for x in part]"

SIZES = [  # these alone do not make a judge
    Fact(
        f"^(?!.*({_OPERATIONS}|at most))",
        "has the right length",
        *(f"len(answer) == {size}" for size in ("len(nodes)", "len({0})", "{0}", "2 ** {0}")),
        *(f"len(answer) == {size}" for size in ("len({0}) + 1", "{0} + {1}")),
    ),
    Fact(
        "pair|two|three|four", "has the right length", *(f"len(answer) == {n}" for n in (2, 3, 4))
    ),
    Fact(
        "",
        "has the right keys",
        *(f"answer.keys() == set({keys})" for keys in ("nodes", "{0}", "range({0})")),
    ),
    Fact("cycle", "is long enough", *(f"len(answer) >= {n}" for n in (4, 3, 2))),
    Fact(r"slice|\[\w+ ?: ?\w+|inclusive", "is a range", "0 <= answer[-2] <= answer[-1]"),
    Fact("", "is an index of {0}", "answer in range(len({0}))"),
    Fact("non-? ?empty", "is not empty", "len(chosen) > 0"),
    Fact(
        "ind(ex|ices)|position|non-? ?negative|column|cell|moves|from 0",
        "is not negative",
        "min(answer, default=0) >= 0",
        "all(min(each) >= 0 for each in answer)",
    ),
    Fact(
        "",
        EACH_ONCE,
        "sorted(answer) == sorted(nodes)",
        "sorted(answer) == sorted({0})",
        *(f"sorted(answer) == list(range({n}))" for n in ("{0}", "len({0})", "2 ** {0}")),
        *(f"sorted(answer) == list(range({n}, len(answer) + {n}))" for n in (0, 1)),
        "sorted(map(sorted, answer)) == sorted(map(sorted, {0}))",
    ),
    Fact(
        r"distinct|different|indices|positions|set|cycle|simple|once|clique|cover|no \w* ?repeat|"
        r"no character|without repeat|queen",
        "has no repeats",
        "len(set(answer)) == len(answer)",
        "len(set(answer[1:])) == len(answer) - 1",
    ),
]

FACTS = [
    Fact(
        "substring|window|contiguous|stretch|unbroken",
        PART_OF,
        "type({0}) is str and answer in {0}",
        "any({0}[i : i + len(answer)] == list(answer) for i in range(len({0}) + 1))",
    ),
    Fact("twice|repeat", "occurs twice", "not answer or {0}.find(answer) < {0}.rfind(answer)"),
    Fact(
        r"no \w* ?repeat|no character|without repeat|distinct",
        "has different items",
        "len(set(chosen)) == len(chosen)",
    ),
    Fact(
        "(?<!super)subsequence|delet|remov|original order",
        PART_OF,
        subsequence("answer", "{0}"),
    ),
    Fact("supersequence|subsequences|insert", "has {0} in it", subsequence("{0}", "answer")),
    Fact(
        "superstring|substrings", "has {0} in it", "{0} in answer", "all(x in answer for x in {0})"
    ),
    Fact(
        r"sub(set|list|collection|multiset)|some of|choose|chosen|select|pick|\bof the\b|"
        r"entries|\bfrom\b|as given|\bus(e|ed|ing)\b|\bones\b|\bcoins|dictionary|as many",
        COMES_FROM,
        "all(list(answer).count(x) <= list({0}).count(x) for x in answer)",
        "all(x in {0} for x in answer)",
        f"all({_PIECES}.count(x) <= {{0}}.count(x) for x in {_PIECES})",
    ),
    Fact(r"most (common|frequent|often)|\bword\b", "is one of {0}", "answer in list({0})"),
    Fact(
        "",
        "is made up of {0}",
        '"".join(chosen) == {0}',
        'answer.replace(" ", "") == {0}',
        *(f"sorted({_PIECES}) == sorted({x})" for x in ("{0}", "range(len({0}))", "nodes")),
    ),
    Fact(
        "align|gap",
        "has {0} with gaps",
        *(f'answer[{i}].replace("-", "") == {{0}}' for i in (0, 1)),
    ),
    Fact("not (among|in|one of)|missing|absent", "is not in {0}", "answer not in {0}"),
    Fact(
        "bits|binary|0s and 1s", "has only bits", 'type(answer) is str and not answer.strip("01")'
    ),
    Fact("in order|consecutive|contiguous", "keeps the order of {0}", f"{_PIECES} == list({{0}})"),
    Fact("at least one|non-?empty", "has no empty part", "all(len(part) > 0 for part in answer)"),
    Fact(
        "in a row|consecutive",
        "has no three equal items in a row",
        "not any(a == b == c for a, b, c in zip(answer, answer[1:], answer[2:]))",
    ),
    Fact(
        "pattern|increas|above",
        "goes up and down as {0} says",
        "[a < b for a, b in steps] == [sign in 'IU<+' for sign in {0}]",
    ),
    Fact(
        r"\blap\b|circular|\bring\b",
        "never runs short on the way round",
        *(
            f"all(sum((2 * {{0}})[answer:i]) >= {need} for i in range(answer + len({{0}}) + 1))"
            for need in ("sum((2 * {1})[answer:i])", "0")
        ),
    ),
    Fact("align|gap", "has rows of one length", "len(answer[0]) == len(answer[1])"),
    Fact(
        "balanced|well.formed|valid (paren|bracket)",
        "is balanced",
        'answer.count("(") == answer.count(")") and '
        'all(answer[:i].count("(") >= answer[:i].count(")") for i in range(len(answer)))',
    ),
    Fact(
        "prefix",
        "has no code that starts another",
        "not any(b.startswith(a) for codes in [sorted(answer.values())] "
        "for a, b in zip(codes, codes[1:]))",
        "sum(0.5**length for length in answer) <= 1",
    ),
    Fact("overlap|compatible|activit|one room", "has no overlap", *map(_APART.format, ("<", "<="))),
    Fact(
        "adjacent|next (door|to)|neighbo|consecutive",
        "has no two neighbours",
        "type(answer) is not str and not any(i + 1 in answer for i in answer)",
    ),
    Fact(
        "divi[ds]",
        "has items that divide one another",
        "all(a % b == 0 or b % a == 0 for a in chosen for b in chosen)",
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
    Fact(f"{_SUM}|perimeter|change", "adds up to {0}", "sum(chosen) == {0}"),
    Fact(f"{_SUM}|whole", "adds up to the length of {0}", "sum(answer) == len({0})"),
    Fact(r"\bzero|\b0\b", "adds up to 0", "sum(chosen) == 0"),
    Fact(
        "divisible|multiple of",
        "adds up to a multiple of {0}",
        *(f"sum(chosen) % {n} == 0" for n in ("{0}", "len({0})")),
    ),
    Fact(_SUM, "picks items of {0} that add up to {1}", "sum({0}[i] for i in answer) == {1}"),
    Fact(
        "right.(angled )?triangle|pythag",
        "is a right triangle",
        "sum(x * x for x in answer) == 2 * max(answer) ** 2",
    ),
    Fact(
        "capacity|at most|fit|limit|budget|exceed",
        "keeps within {1}",
        "sum({0}[i] for i in answer) <= {1}",
        "sum({0}[i][0] for i in answer) <= {1}",
        "sum({0}[i][1] for i in answer) <= {1}",
    ),
    Fact(
        "capacity|at most|fit|limit|budget|exceed",
        "keeps within {0}",
        *(f"sum({item} for x in answer) <= {{0}}" for item in ("x", "x[0]", "x[1]")),
        "all(sum(part) <= {0} for part in answer)",
    ),
    Fact(
        "equal|same (sum|total)",
        "splits {0} evenly",
        "sum(answer[0]) == sum(answer[1])",
        "2 * sum(answer) == sum({0})",
        "2 * sum({0}[i] for i in answer) == sum({0})",
    ),
    Fact("product|factor", "has the product {0}", "prod(chosen) == {0}"),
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
    Fact(
        "palindrom",
        "is a palindrome",
        "chosen == chosen[::-1]",
        "all(p == p[::-1] for p in answer)",
    ),
    Fact(
        r"(in|de)creasing|(a|de)scending|sort|(est|er)( \w+)? first|time order|order of",
        IN_ORDER,
        *(f"all(a {sign} b for a, b in steps)" for sign in _SIGNS),
        *(
            f"all({key.format('a')} {sign} {key.format('b')} for a, b in zip(chosen, chosen[1:]))"
            for key in ("{}", "{}[1]", "{}[0]", "{}[-1]", "len({})", "abs({})")
            for sign in _SIGNS
        ),
    ),
    Fact(
        "frequen|common",
        "is in order of frequency",
        *(
            f"all(answer.count(a) {sign} answer.count(b) for a, b in steps)"
            for sign in (">=", "<=")
        ),
    ),
    Fact(
        "together|group|frequen",
        "has equal items together",
        "sum(a != b for a, b in steps) < max(1, len(set(answer)))",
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
        "ladder|one letter",
        "changes one letter at a time",
        "all(sum(map(str.__ne__, a, b)) == 1 for a, b in steps)",
    ),
    Fact(
        "seam|sideways|diagonal", "moves by one at most", "all(abs(a - b) <= 1 for a, b in steps)"
    ),
    Fact(
        "queen",
        "has one queen on a diagonal",
        "all(abs(a - b) != i - j for i, a in enumerate(answer) for j, b in enumerate(answer[:i]))",
    ),
    Fact(
        r"\bheap",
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
]

GROUPS = [  # of an answer that rearranges an argument
    Fact(words, f"has the items {group}", f"all({test} for a, b in steps)")
    for words, group, test in (
        (_AROUND, "below {0} first", "a < {0} or b >= {0}"),
        (_AROUND, "above {0} last", "a <= {0} or b > {0}"),
        ("even|odd", "that are even first", "a % 2 <= b % 2"),
        ("even|odd", "that are odd first", "a % 2 >= b % 2"),
        ("negative", "below 0 first", "a < 0 or b >= 0"),
        ("zero", "that are 0 last", "a != 0 or b == 0"),
    )
]
