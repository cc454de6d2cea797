"""The input for a string: its alphabet, or the form that it must have."""

from __future__ import annotations

import ast
import json
import re
import string
from collections.abc import Iterator
from typing import Any

from plygrade.staff.derive.domain import Domain
from plygrade.staff.derive.function import Function

_ALPHABETS = {
    r"binary (string|num|digit|represent)|bit.?string": "01",
    r"0s and 1s|string of (0|bits)|from binary|binary to": "01",
    r"hexadecimal|\bhex\b": "019abf",
    r"\bdna\b|nucleotide": "ACGT",
    r"(of|only) (decimal )?digits|(digit|decimal) (string|numeral)|luhn|card number": "0123456789",
}
_ROMAN_PARTS = (
    ",M,MM,MMM",
    ",C,CC,CCC,CD,D,DC,DCC,DCCC,CM",
    ",X,XX,XXX,XL,L,LX,LXX,LXXX,XC",
    ",I,II,III,IV,V,VI,VII,VIII,IX",
)
_MOST_CONSTANTS = 12
_CLASSES = {  # what in the code shows that such characters are expected
    "ABZ": ("lower", "upper", "casefold", "swapcase", "isupper", "islower", "isalpha", "isalnum"),
    " ": ("re", "split", "strip", "isspace", "isalpha", "isalnum", "title"),
    "019": ("re", "isdigit", "isalnum", "isnumeric", "isdecimal", "isalpha"),
    ",!": ("re", "isalpha", "isalnum", "punctuation"),
}


_CLASS_WORDS = {
    "ABZ": r"(ignor|keep|preserv|regardless of|either)\w* (\w+ )?case|"
    r"case.(in)?sensitive|case (matters|counts)",
    " ": r"ignor[^.]*spaces|spaces[^.]*(ignored|kept)",
    "019": r"letters (and|or) digits",
    ",!": r"punctuation",
}
_OTHERS = r"other characters?|non-?.?(letter|alpha)|(anything|everything) else|not (a )?letters?"
_ONLY_LETTERS = (
    r"\b(only( of)?|consists? of|made of|string of) ((lower|upper).?case |small |english )*letters"
    r"( a.{1,4}z)?( only)?( ?[.;:)]|$)"
)
_ONE_SPACE = r"single spaces?|separated by (a |one )?spaces?|space.separated"
_MORE_SPACES = r"or more|extra|multiple|several|leading|either end|runs? of|any (number|amount)"
_WRITTEN = {
    "YYYY-MM-DD": ([(1896, 2104), (1, 12), (1, 28)], "{}-{:02}-{:02}"),
    "HH:MM:SS": ([(0, 23), (0, 59), (0, 59)], "{:02}:{:02}:{:02}"),
    "HH:MM": ([(0, 23), (0, 59)], "{:02}:{:02}"),
}
_MOST_LETTERS = 12


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, (list, tuple, set, frozenset, dict)):
        items = sorted(value, key=repr) if isinstance(value, (set, frozenset)) else value
        for item in items:
            yield from strings_in(item)


def alphabet(function: Function, domain: Domain) -> str:
    """The characters that the code or the examples show to be expected."""
    if domain.allowed:
        return _some_of("".join(map(str, domain.allowed)), function)
    seen = "".join(strings_in(function.example_values(domain.name)))
    for pattern, letters in _ALPHABETS.items():
        is_written = function.says(rf"\b(to|into|returns?) an? (\w+ ){{0,2}}({pattern})")
        if (
            function.says(pattern)
            and not (is_written and function.returns.kind == "dict")
            and set(seen) <= set(letters + string.hexdigits * ("f" in letters))
        ):
            return letters
    given = [list(function.arguments(call).values()) for call in function.examples]
    seen = "".join(strings_in(given))
    constants = "".join(_sought_characters(function))
    if only := _only_characters(
        function, "".join(strings_in(function.example_values(domain.name)))
    ):
        return only
    letters = "abcz" if function.uses("ord") else "abc"
    is_lower = function.says("lower.?case") and not function.uses("lower", "casefold", "upper")
    # Where the docstring does not say whether "A" is a letter, solutions may rightly differ.
    is_loose = not (function.says(r"\ba ?(to|-|\.\.) ?z\b") or is_lower)
    for sample, clues in _CLASSES.items():
        is_seen = any(_same_class(sample[0], each) for each in seen + constants)
        is_said = function.says(_CLASS_WORDS[sample]) or function.says(_OTHERS)
        if is_said and not (
            sample == "ABZ" and not function.says(_CLASS_WORDS[sample]) and is_loose
        ):
            letters += sample
        elif is_seen or (function.uses(*clues) and not (is_lower and sample == "ABZ")):
            letters += sample if sample != ",!" or function.uses(*clues) else ""
    if function.says("separated by") and " " in letters and not function.says("letter|lower.?case"):
        letters += "1,"  # a word is whatever stands between the spaces
    letters += "".join(sorted({each for each in seen if not each.isalnum()}))
    if function.uses("ord") and not letters.isalnum() and not is_lower:
        letters += "[`"  # between "Z" and "a", where a wrong range of letters shows
    letters += constants + constants.upper() * function.uses("lower", "casefold")
    if function.says(_ONLY_LETTERS) and not function.says(_OTHERS):
        letters = "".join(each for each in letters if each.isalpha() or each in seen)
    is_searched = domain.name != "pattern" and "pattern" in function.signature.parameters
    if is_searched and all(
        map(str.isalnum, "".join(strings_in(function.example_values(domain.name))))
    ):
        letters = "".join(filter(str.isalnum, letters))  # the other characters are the pattern's
    return "".join(dict.fromkeys(letters))


def _only_characters(function: Function, seen: str) -> str:
    """Where the text is not made of small letters: a route of L and R, or a name in capitals."""
    named = "".join(re.findall(r"""(?<!\w)['"](\S)['"]""", function.prose))
    is_listed = function.says(r"""(only|consists? of|made of|string of)( \w+){0,2} ['"]\S['"]""")
    is_shown = len(seen) > 1 and not any(each.islower() for each in seen)
    is_capital = function.says("(upper.?case|capital) (letters|word|string)") and not function.says(
        "lower"
    )
    if function.says(f"{_OTHERS}|ignor|any char|{_CLASS_WORDS['ABZ']}") or (
        function.returns.kind == "bool" and not is_listed
    ):
        return ""
    sought = "".join(c for c in _sought_characters(function) if not c.islower() or c in named)
    if is_listed or (is_shown and set(seen) <= set(sought + named) and not seen.isdigit()):
        return "".join(dict.fromkeys(seen + named * is_listed + sought))
    if (is_capital and not any(map(str.islower, seen))) or (is_shown and seen.isalpha()):
        return "".join(dict.fromkeys("ABCZ" + "".join(filter(str.isupper, sought))))
    return (
        "0129" + "".join(filter(str.isdigit, sought)) + "56" if is_shown and seen.isdigit() else ""
    )


def _some_of(allowed: str, function: Function) -> str:
    """With many different characters, a text would seldom repeat one."""
    if len(allowed) <= _MOST_LETTERS:
        return allowed
    known = "abcz019ABZ ,!" + "".join(_sought_characters(function))
    some = [c for c in known if c in allowed] + [c for c in allowed if not c.isalnum()][:8]
    return "".join(dict.fromkeys(some + [allowed[0], allowed[-1]] * (len(some) < 2)))


def _same_class(one: str, other: str) -> bool:
    return any(test(one) and test(other) for test in (str.isupper, str.isdigit, str.isspace))


def _sought_characters(function: Function) -> list[str]:
    """Those of the code's strings, except what it only writes."""
    written: set[int] = set()
    for node in function.nodes:
        match node:
            case ast.Return(ast.Constant() as part) | ast.Attribute(part, "join"):
                written.add(id(part))
            case ast.BinOp(left, ast.Add(), right):  # such as a mark for the end of the text
                written.update((id(left), id(right)))
            case ast.JoinedStr(parts):
                written.update(map(id, parts))
    texts = (
        n.value for n in function.nodes if isinstance(n, ast.Constant) and id(n) not in written
    )
    found = "".join(each for each in texts if isinstance(each, str) and "\\" not in each)
    found = re.sub(r"[][()+*?^$|{}-]", "", found) if function.uses("re") else found
    characters = list(dict.fromkeys(found))
    return characters if len(characters) <= _MOST_CONSTANTS else characters[:6] + characters[-6:]


def named_values(function: Function, name: str) -> list[str]:
    """The words that the code compares the parameter with, as in `mode == "fast"`."""
    found: list[str] = []
    for node in function.nodes:
        match node:
            case ast.Compare(
                ast.Name(used), [ast.Eq() | ast.In() | ast.NotIn() | ast.NotEq()], [other]
            ) if used == name:
                found += _words(other, function)
            case ast.Subscript(ast.Name() as table, ast.Name(used)) if used == name:
                found += _words(table, function)
            case ast.Match(ast.Name(used), cases) if used == name:
                patterns = (each for case in cases for each in ast.walk(case.pattern))
                found += [each.value for each in patterns if isinstance(each, ast.Constant)]  # type: ignore[misc]
    return [each for each in dict.fromkeys(found) if isinstance(each, str) and each]


def _words(node: ast.expr, function: Function) -> list[str]:
    try:
        return list(strings_in(eval(ast.unparse(node), dict(function.names))))[:30]
    except Exception:
        return []


def _knows_letters(function: Function) -> bool:
    """Whether the code treats some letters differently from others."""
    return function.uses("ord") or any(c.isalpha() for c in _sought_characters(function))


def written_input(function: Function, examples: list[Any]) -> str:
    """For a date or a time that is promised to be valid."""
    for letters, (ranges, form) in _WRITTEN.items():
        shape = re.sub(r"\w", r"\\d", letters)
        is_shown = examples and all(re.fullmatch(shape, each) for each in strings_in(examples))
        if (is_shown or function.says(letters)) and function.returns.kind != "bool":
            parts = ", ".join(f"inputs.integers{each}" for each in ranges)
            return f'inputs.tuples({parts}).map(lambda parts: "{form}".format(*parts))'
    return ""


def text_input(function: Function, domain: Domain, sizes: str, longest: int) -> str:
    """For a parameter that is itself a string. `sizes` are the arguments that limit its length."""
    examples = list(dict.fromkeys(function.example_values(domain.name)))
    if function.says(r"\broman\b") and function.returns.kind != "bool":
        parts = (f"inputs.choices(*{quoted(each)}.split(','))" for each in _ROMAN_PARTS)
        return f'inputs.tuples({", ".join(parts)}).map("".join).filter(len)'
    if written := written_input(function, examples):
        return written
    is_alphabet = domain.name in ("key", "alphabet", "order")
    if is_alphabet and function.says(r"(permutation|rearrangement|each|all) (of )?the 26"):
        return f'inputs.shuffles({quoted(string.ascii_lowercase)}).map("".join)'
    letters = alphabet(function, domain)
    if function.says(_ONE_SPACE) and not function.says(_MORE_SPACES):
        word = f"inputs.text({quoted(letters.replace(' ', ''))}, 1, 4)"
        return f'inputs.lists({word}, 1, 5).map(" ".join)'
    options = [f"inputs.text({quoted(letters)}, {sizes})"]
    if domain.length.highs:
        return options[0]
    pairs = "".join(pair for pair in ("()", "[]", "{}", "<>") if set(pair) <= set(letters))
    if pairs and function.says("bracket|parenthes|balanced"):
        has_others = function.says("other|ignor") or set("".join(examples)) - set(pairs)
        options = [f"inputs.brackets({quoted(pairs)})"]
        options += [f"inputs.text({quoted(pairs + 'a')}, {sizes})"] * bool(has_others)
    elif len(letters) > 2 and letters.startswith("ab"):
        few = "aAb" if "A" in letters else "ab"
        options.insert(0, f"inputs.text({quoted(few + ' ' * (' ' in letters))}, {sizes})")
    if not (domain.allowed or pairs) and letters.startswith("ab") and _knows_letters(function):
        every = string.ascii_lowercase + "AZ09 +/>?~" * function.says("ascii")
        options.append(f"inputs.text({quoted(every)}, {sizes})")
    if function.says("run.length|compress"):
        options.append(f"inputs.text({quoted(letters[0])}, 9, 12)")  # a count with two digits
    if function.says("palindrom"):
        options.append(f"inputs.palindromes(inputs.text({quoted(letters)}, 1, {longest // 2}))")
    if varied := [
        each for each in examples if 1 < len(each) <= 4 * longest * (longest > 7) + longest
    ]:
        least = f", min_size={domain.length.low}" if domain.length.low else ""
        options.append(f"inputs.like({', '.join(map(quoted, varied[:3]))}{least})")
    return " | ".join(options) if len(options) < 3 else f"inputs.one_of({', '.join(options)})"
