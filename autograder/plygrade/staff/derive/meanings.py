"""What the usual words for a precondition mean in Python.

X and Y are parameters, and each {} is what a group of the pattern matched. Most words count only
where they describe the parameter. Those after EXAMPLE count anywhere, if the examples agree.
"""

_BOUND = r"(-?\d+\b|len\(set\(\w+\)\)|len\(\w+\)(?: - 1)?|\b[a-z_]\w*\b(?: ?- ?1)?)"
OF_A_NUMBER = {
    r"non-? ?negative|not negative|never negative|natural": "X >= 0",
    r"(?<!non-)(?<!or )positive(?! or| and neg|, (zero|neg))": "X > 0",
    r"non-?zero|(?:not|never) 0\b": "X != 0",
    rf"(?:at least|no (?:less|smaller) than) {_BOUND}": "X >= {}",
    r"(\d+) or (?:more|greater|larger|above)": "X >= {}",
    rf"(?<!no )(?:(?:greater|more|larger) than|above) {_BOUND}(?<!\bor)": "X > {}",
    rf"(?:at most|no (?:more|greater|larger) than) {_BOUND}": "X <= {}",
    rf"(?<!no )(?:(?:less|smaller) than|below) {_BOUND}(?<!\bor)": "X < {}",
    rf"(?:(?:between|from|in|range) ){_BOUND} ?(?:and|to|\.\.\.?) ?{_BOUND}": (
        "X >= {} and X <= {}"
    ),
    r"(?:^|\()(\d+) to (\d+)": "X >= {} and X <= {}",
    rf"in range\({_BOUND}\)": "0 <= X < {}",
    r"\b0s? (?:and|or) 1s?\b(?! and| or)": "0 <= X <= 1",
    r"\b0s?, 1s?,? (?:and|or) 2s?\b": "0 <= X <= 2",
}
OF_A_WHOLE_NUMBER = {
    r"\bodd\b": "X % 2 == 1",
    r"\beven\b(?! if| when| though)": "X % 2 == 0",
    r"(?<!relatively )\bprimes?\b(?! factor| divisor| power| to)": (
        "X >= 2 and all(X % d for d in range(2, X))"
    ),
    r"composite": "X >= 4 and not all(X % d for d in range(2, X))",
    r"power of 2": "X >= 1 and X & (X - 1) == 0",
}
OF_A_COLLECTION = {
    r"non-? ?empty|(?:not|never) empty": "len(X) >= 1",
    r"at least (\w+) (?!of|apart|and|or)[a-z]": "len(X) >= {}",
    r"([1-9]) or more": "len(X) >= {}",
    r"\bat most (\d+) [a-z]": "len(X) <= {}",
    r"even (?:length|number of)": "len(X) % 2 == 0",
    r"odd (?:length|number of)": "len(X) % 2 == 1",
    r"length (?:is )?a power of 2": "len(X) >= 1 and len(X) & (len(X) - 1) == 0",
    r"no (?:repeat|duplicate)|without (?:repeat|duplicate)|distinct|strictly increasing": (
        "len(set(X)) == len(X)"
    ),
    r"permutation of (?:the \w+ )?(?:from )?(?:0|range)": "sorted(X) == list(range(len(X)))",
    r"permutation of (?:the \w+ )?(?:from )?1": "sorted(X) == list(range(1, len(X) + 1))",
    r"(?:^\W*(?:an? |both |already |each |in |non-?empty,? |strictly )*|EXAMPLE.*)"
    r"(?:sorted|ascending|increasing|non-?decreasing)(?!.*(rotat| by | then ))": "X == sorted(X)",
    r"(?:^\W*(?:an? |in |sorted |strictly )*|EXAMPLE.*)(?:descending|(?<![-n])decreasing)": (
        "X == sorted(X, reverse=True)"
    ),
    r"disjoint|non-?overlapping|(?:not|never) overlap": (
        "all(a[1] < b[0] for a, b in zip(X, X[1:]))"
    ),
    r"\b(?:min.?heap|a heap)": "all(X[i // 2] <= item for i, item in enumerate(X[1:]))",
    r"\bmax.?heap": "all(X[i // 2] >= item for i, item in enumerate(X[1:]))",
    r"mountain|(?:rises|increas\w+),? (?:\w+ ){0,4}then": (
        "0 < X.index(max(X)) < len(X) - 1 and all((a < b if i < X.index(max(X)) else a > b) "
        "for i, (a, b) in enumerate(zip(X, X[1:])))"
    ),
    r"(?:at most|more than|within) (\w+) (?:places|positions)": (
        "all(abs(i - j) <= {} for i, j in enumerate(sorted(range(len(X)), key=X.__getitem__)))"
    ),
}
# The next four count anywhere in the docstring.
OF_TEXT = {
    r"^(?!.*(?:longest|sub|make|so that|remov|add|insert)).*\b(?:an?|is) (?:non-empty )?balanced": (
        "X.count('(') == X.count(')') and "
        "all(X[:i].count('(') >= X[:i].count(')') for i in range(len(X)))"
    ),
    r"(?:starts|begins) with (?:an? )?('.')": "X.startswith({})",
    r"ends (?:with|in) (?:an? |a single )?('.')": "X.count({0}) == 1 and X.endswith({0})",
    r"(?:not contain|contains no|has no|never contains) ('.')": "{} not in X",
    r"(?:[Ee]very|[Ee]ach) ('.') (?:\w+ )?(?:follows|is preceded|comes after)": (
        "not X.startswith({0}) and 2 * {0} not in X"
    ),
}
OF_NUMBERS = {
    r"\b0s?, 1s?,? (?:and|or) 2s?\b": "all(0 <= item <= 2 for item in X)",
    r"(?:of|only) 0s and 1s|list of bits": "all(0 <= item <= 1 for item in X)",
    r"list of (?:decimal )?digits": "all(0 <= item <= 9 for item in X)",
    r"digits.*(?:no|without) leading": "X == [0] or X[:1] != [0]",
    r"[Nn]o 2 (?:neighbo|adjac|consec).* equal|(?:[Nn]eighbo|[Aa]djac).* (?:differ|never equal)": (
        "all(a != b for a, b in zip(X, X[1:]))"
    ),
}
OF_ROWS = {
    r"\b0s?, 1s?,? (?:and|or) 2s?\b": "all(0 <= item <= 2 for row in X for item in row)",
    r"(?:sorted|ascending|non-?decreasing) (?:lists|arrays)|[Ee]ach[^,]* (?:sorted|ascending)": (
        "all(row == sorted(row) for row in X)"
    ),
    r"triangle\b|pyramid": "all(len(row) == i + 1 for i, row in enumerate(X))",
}
OF_A_LONE_NUMBER = {
    r"from 1\b(?! to)|1-(?:based|indexed)|\b[a-z]+ 1 is|the first (?:\w+ )?is": "X >= 1",
    r"not a (?:perfect )?square": "X >= 2 and round(X**0.5) ** 2 != X",
}
USUAL_RANGES = {"month": (1, 12), "day": (1, 28), "hour": (0, 23), "minute": (0, 59)}
OF_TWO = {
    r"co-?prime|relatively prime|no common factor": "gcd(X, Y) == 1",
    r"not both 0": "X != 0 or Y != 0",
    r"\b(different|distinct)\b": "X != Y",
}
