"""Preconditions that no `assert` states. Each is Python, so that an example can refute it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from plygrade.staff.derive.domain import Domain, Domains
from plygrade.staff.derive.function import Function, conjuncts
from plygrade.staff.derive.outline import split_body
from plygrade.staff.derive.promises import ASKING, promised
from plygrade.staff.derive.strings import alphabet
from plygrade.staff.derive.usage import counts_with, drops_a_sign, is_plain_arithmetic, is_sought

_POSITIVE = r"coins?|denominations|weights?|wts?|sizes|lengths|dims|dimensions|durations|candidates"
_NOT_NEGATIVE = (
    r"prices?|heights?|costs?|counts?|amounts?|ages?|houses|money|profits?|scores?|grades|jumps|"
    r"radius|width|length|distance|speed|mass|rate|years|hours|principal|income|stones|piles"
)
_LISTS = r"(list|array|sequence|input|integer|number|int|value|item)s?"
_PLACES = r"i|j|lo|hi|left|right|start|end|index|position"
_NUMERAL = r"numeral|number|integer|\bsum\b|product"
_GIVEN_IN_ORDER = r"\bgiven [\w ]{,24} in (ascending|increasing|non-?decreasing|sorted) order"
_DISTINCT = "inputs.lists(inputs.integers(-12, 12), 1, 8, unique=True)"
_FORMS = {
    r"rotated.*(sorted|ascending|increasing)|(sorted|ascending|increasing).*rotated": (
        f"{_DISTINCT}.map(lambda xs: sorted(xs, key=lambda x: (x < xs[0], x)))"
    ),
    r"missing.*\b0 ?(to|\.\.\.?|,) ?n\b|\b0 ?(to|\.\.\.?|,) ?n\b.*missing": (
        f"{_DISTINCT}.map(lambda xs: [sorted(xs).index(x) for x in xs[1:]])"
    ),
    r"twice.*(except|once)|once.*twice": (
        f"inputs.shuffled({_DISTINCT}.map(lambda xs: xs + xs[1:]))"
    ),
    r"\bn ?\+ ?1\b.*\b1 ?(to|and|\.\.\.?) ?n\b.*(repeat|duplicate|twice|more than once)": (
        f"inputs.shuffled({_DISTINCT}"
        ".map(lambda xs: [sorted(xs).index(x) + 1 for x in xs + xs[:1]]))"
    ),
    r"majority|more than (half|n ?/ ?2)": (
        "inputs.shuffled(inputs.lists(inputs.integers(-3, 3), 1, 5)"
        ".map(lambda xs: xs[1:] + xs[:1] * len(xs)))"
    ),
}


def stated(function: Function, domains: Domains) -> Iterator[str]:
    """From the docstring, the names and the way in which the code uses a number."""
    yield from guards(function)
    yield from promised(function, domains)
    for domain in domains.values():
        if domain.shape.has_length:
            yield from _of_collection(function, domain, domains)
    for domain in domains.values():
        if domain.shape.has("int", "float") and not domain.source:
            yield from _of_numbers(function, domain, domains)
    yield from _between_parameters(function, domains)


def recognise_form(function: Function, domains: Domains) -> None:
    """A list of a well-known form, which no simple condition describes."""
    lists = [d for d in domains.values() if d.shape.kind == "list" and d.shape.item.kind == "int"]
    lists = [each for each in lists if not each.source]
    may_lack_it = function.returns.kind in ("bool", "union") or function.says(
        r"\bnone\b|\braises?\b|-1 if (there|no)"
    )
    for words, source in _FORMS.items():
        is_promised = not may_lack_it or "rotated" in words
        if len(lists) == 1 and function.says(words) and is_promised:
            lists[0].source = source


def guards(function: Function) -> Iterator[str]:
    """The opposite of each `if ...: raise` at the start of the function."""
    opposite = {ast.Lt: ast.GtE, ast.LtE: ast.Gt, ast.Gt: ast.LtE, ast.GtE: ast.Lt}
    opposite |= {ast.NotEq: ast.Eq, ast.Eq: ast.NotEq, ast.NotIn: ast.In}
    for statement in split_body(function.node)[1]:
        if not (isinstance(statement, ast.If) and isinstance(statement.body[-1], ast.Raise)):
            break
        test = statement.test
        is_either = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or)
        for part in test.values if is_either and isinstance(test, ast.BoolOp) else [test]:
            match part:
                case ast.UnaryOp(ast.Not(), operand):
                    yield from map(ast.unparse, conjuncts(operand))
                case ast.Compare(left, [op], right) if type(op) in opposite:
                    yield ast.unparse(ast.Compare(left, [opposite[type(op)]()], right))
                case _:
                    yield f"not ({ast.unparse(part)})"


def _says_of(function: Function, domain: Domain, domains: Domains, adjective: str) -> bool:
    """Whether the docstring says so of the parameter, and not of the answer."""
    name, kinds = domain.name, r"|\w*string|text|word" * (domain.shape.kind == "str")
    is_only = sum(d.shape.kind == domain.shape.kind for d in domains.values()) == 1
    noun = (
        f"({name}|{_LISTS}{kinds})"
        if domain.shape.has_length or is_only
        else f"({name}|ints|integers|numbers)"
    )
    patterns = [
        rf"\b(in|of|from|for|given|two|both|takes?|merges?|search(es)?|on|to)\s(an? |the |two )?"
        rf"(already.)?(\w+,? )?(?<!non-)({adjective}),? (\w+ ){{0,2}}{noun}\b",
        rf"\b({name}|{_LISTS}|both|they|each|all|which{'|it' * domain.shape.has_length})( and \w+)?"
        rf" (is|are|must be|be|holds?|contains?)( an?| all| already| only| assumed to be)*"
        rf"( list of)? ({adjective})",
        rf"\b{name}\b ?(\(.*?\))?[:,] (an? |the )?(\w+ ){{0,2}}({adjective})",
    ]
    for sentence in re.split(r"[.;] ", function.prose):
        statement = re.split(f"(?i){ASKING}|\\b(result|output|answer)\\b", sentence)[0]
        asks = re.match(rf"(?i)(.*){ASKING}(.*)", sentence)
        if any(re.search(pattern, statement, re.I) for pattern in patterns):
            return True
        if asks and re.search(patterns[0], asks[3], re.I):
            return True
    return False


def _of_collection(function: Function, domain: Domain, domains: Domains) -> Iterator[str]:
    name = domain.name
    if _says_of(function, domain, domains, r"non-? ?empty|not empty|never empty"):
        yield f"len({name}) >= 1"
    is_numeral = domain.shape.kind == "str" and alphabet(function, domain).isdigit()
    noun = r"(\w+ )?(string|word|text)" if domain.shape.kind == "str" else "(list|array)"
    is_defined = function.says(rf"\b(is|are|be) (an? )?non-? ?empty {noun}")
    if is_defined or (
        is_numeral and function.says(_NUMERAL) and not function.says(r"(?<!-)\bempty")
    ):
        yield f"len({name}) >= 1"
    if is_numeral and function.says(_NUMERAL) and function.says(r"(no|without) leading"):
        yield f'{name} == "0" or not {name}.startswith("0")'
    if (
        domain.shape.item.kind == "str"
        and function.says("grid|maze|map")
        and function.says("start")
    ):
        marks = (each for each in function.constants(str) if each in ("S", "E", "G", "T"))
        yield from (f'"".join({name}).count("{each}") == 1' for each in marks)
    if domain.shape.kind != "list" or domain.source:
        return
    if domain.shape.item.kind == "list":
        yield from () if domain.is_grid else _like_the_examples(function, name)
        return
    is_search = function.says(r"binary.?search|bisect|(lower|upper).bound") or re.fullmatch(
        r"_?merge(_sorted\w*|_two\w*|_lists)?", function.name
    )
    in_order = (
        r"sorted(?! order| copy| version)|(ascending|non-?decreasing)(?! order)|"
        r"in (ascending|increasing|non-?decreasing) order|already in order"
    )
    is_sort = re.search(r"sort(?!ed)|is_sorted", function.name) or re.search(
        rf"sorted\({name}\)|\b{name}\.sort\(",
        "".join(map(ast.unparse, split_body(function.node)[1])),
    )
    is_said = (
        is_search or function.says(_GIVEN_IN_ORDER) or _says_of(function, domain, domains, in_order)
    )
    if "sorted" in name or (is_said and not is_sort and not function.says("rotated")):
        yield f"{name} == sorted({name})"
    is_counted = function.says(
        r"(number of|count|how many|its|the) (\w+ ){0,2}(distinct|unique|different)"
    )
    is_said = _says_of(function, domain, domains, "distinct|unique|different") and not is_counted
    is_open = function.says("subsets|power.?set|permutations|combinations") and not function.says(
        "duplicat|repeat|distinct|unique|equal"
    )
    if not domain.shape.item.has_length and (
        is_said or is_open or (name in ("coins", "denominations") and not function.says("once"))
    ):
        yield f"len(set({name})) == len({name})"


def _like_the_examples(function: Function, name: str) -> Iterator[str]:
    """If the rows of every example are equally long, they may have to be."""
    rows = [row for each in function.example_values(name) for row in each or ()]
    if len(rows) > 1 and not function.says(r"any length|different length|ragged|jagged|lists\b"):
        widths = {len(row) for row in rows}
        is_fixed = len(widths) == 1 and function.says("pair|two|three|triple")
        yield f"all(len(row) == {min(widths) if is_fixed else f'len({name}[0])'} for row in {name})"


def _of_numbers(function: Function, domain: Domain, domains: Domains) -> Iterator[str]:
    if domain.numbers.lows or domain.allowed or domain.item_of:
        return
    name, shape = domain.name, domain.shape
    if shape.is_number:
        at_least = f"{name} {{}}"
    elif shape.item.is_number:
        at_least = f"all(item {{}} for item in {name})"
    elif shape.item.parts and all(part.is_number for part in shape.item.parts):
        at_least = f"all(item {{}} for row in {name} for item in row)"
    else:
        return
    is_counted = function.says(r"(number of|count|how many|sum of( the)?|all( the)?) positive")
    if _says_of(function, domain, domains, "non-? ?negative|natural|not negative|whole"):
        yield at_least.format(">= 0")
    elif (_says_of(function, domain, domains, "positive") and not is_counted) or (
        re.fullmatch(_POSITIVE, name) and shape.item.kind == "int"
    ):
        yield at_least.format("> 0")
        if not domain.numbers.lows:  # an example has a 0
            yield at_least.format(">= 0")
    elif function.says(r"(?<!non-)(?<!non)(?<!non )(?<!not )negative|\bsign\b|any integer"):
        return
    elif (
        (shape.item.item.is_number and function.says("cost|cheap|price|distance|height"))
        or re.fullmatch(_NOT_NEGATIVE, name)
        or (name == "values" and "weights" in domains)
    ):
        yield at_least.format(">= 0")
    elif shape.kind == "int" and not _may_be_negative(function, domain, domains):
        if name in ("base", "radix") and not function.says("exponent|power"):
            yield f"2 <= {name} <= 10"
        yield f"{name} >= 0"
    elif shape.item.kind == "float" and re.fullmatch(r"prob\w*|chances", name):
        yield f"all(0 <= item <= 1 for item in {name})"
    elif shape.kind == "float" and re.fullmatch(r"p|prob\w*|fraction|alpha", name):
        yield f"0 <= {name} <= 1"


def _may_be_negative(function: Function, domain: Domain, domains: Domains) -> bool:
    if sought := is_sought(function, domain, domains):
        return sought.numbers.low is None or sought.numbers.low < 0
    code = function.text
    is_handled = re.search(rf"\babs\({domain.name}\)|\b{domain.name} (<|>=) 0\b(?!:\s+raise)", code)
    is_base = re.fullmatch("base|x|a", domain.name) and function.says(r"exponent|power|\*\*")
    is_number = not any(each.shape.has_length for each in domains.values())
    # An author who limits one number, and not the other, allows the other to be anything.
    is_free = is_number and any(each.is_asserted for each in domains.values())
    is_free = is_free and not counts_with(function, domain.name) and not _is_run_down(domain, code)
    is_free = is_free or (
        drops_a_sign(function, domains) and not counts_with(function, domain.name)
    )
    return bool(is_handled or is_base or is_free or (is_number and is_plain_arithmetic(function)))


def _is_run_down(domain: Domain, code: str) -> bool:
    """Whether a loop or a recursion goes on until the number is 0."""
    return bool(re.search(rf"\b(while|if) (not )?{domain.name}(:| and| or| [<>=!]=? \w)", code))


def _between_parameters(function: Function, domains: Domains) -> Iterator[str]:
    numbers = [name for name, each in domains.items() if each.shape.is_number]
    sized = [name for name, each in domains.items() if each.shape.has_length and not each.source]
    for low, high in (("lo", "hi"), ("low", "high"), ("lower", "upper"), ("minimum", "maximum")):
        if low in numbers and high in numbers and not domains[high].is_asserted:
            yield f"{low} <= {high}"
    grids = [name for name in sized if domains[name].shape.item.kind in ("list", "str")]
    for name in numbers if grids else ():
        if re.fullmatch(r"(s|start_)?(r|row)", name):
            yield f"0 <= {name} < len({grids[0]})"
        elif re.fullmatch(r"(s|start_)?(c|col|column)", name):
            yield f"0 <= {name} < len({grids[0]}[0])"
    if sized and function.says(r"valid (ind|position)"):
        places = [name for name in numbers if re.fullmatch(_PLACES, name)]
        yield from (f"0 <= {name} < len({sized[0]})" for name in places)
        yield from [" <= ".join(places)] * (len(places) == 2 and not function.says("swap"))
    for name in numbers:
        is_rank = function.says(rf"\b{name}-?th\b") and not function.says(r"\b0\b|zero")
        if domains[name].is_asserted:
            continue
        if is_rank and sized:
            yield f"1 <= {name} <= len({sized[0]})"
        elif is_rank and not _has_a_case_for_zero(function, name):
            yield f"{name} >= 1"
    is_paired = function.says(r"(same|equal).length") and function.returns.kind != "bool"
    is_zipped = (
        function.uses("zip") and not function.uses("len") and not function.says("short|long")
    )
    if len(sized) == 2 and (is_paired or is_zipped or {*sized} == {"weights", "values"}):
        may_differ = function.says(r"prefix|different length|\bif\b.*length")
        yield from [] if may_differ else [f"len({sized[1]}) == len({sized[0]})"]


def _has_a_case_for_zero(function: Function, name: str) -> bool:
    code = function.text
    return bool(re.search(rf"\b{name} (< 2|<= 1|== 0)|range\({name}\)", code))
