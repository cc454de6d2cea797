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
    r"binary (string|number|digit|represent)|bit.?string": "01",
    r"string of (0|bits)|from binary|binary to": "01",
    r"hexadecimal|\bhex\b": "019abf",
    r"\bdna\b|nucleotide": "ACGT",
    r"string of (decimal )?digits|digit string|luhn|card number|only digits": "0123456789",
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
        return "".join(map(str, domain.allowed))
    seen = "".join(strings_in(function.example_values(domain.name)))
    for pattern, letters in _ALPHABETS.items():
        if function.says(pattern) and set(seen) <= set(
            letters + string.hexdigits * ("f" in letters)
        ):
            return letters
    given = [list(function.arguments(call).values()) for call in function.examples]
    seen = "".join(strings_in(given))
    constants = "".join(_sought_characters(function))
    letters = "abcz" if function.uses("ord") else "abc"
    is_lower = function.says("lower.?case") and not function.uses("lower", "casefold", "upper")
    for sample, clues in _CLASSES.items():
        is_seen = any(_same_class(sample[0], each) for each in seen + constants)
        if is_seen or (function.uses(*clues) and not (is_lower and sample == "ABZ")):
            letters += sample if sample != ",!" or function.uses(*clues) else ""
    letters += "".join(sorted({each for each in seen if not each.isalnum()}))
    if function.uses("ord") and not letters.isalnum() and not is_lower:
        letters += "[`"  # between "Z" and "a", where a wrong range of letters shows
    letters += constants + constants.upper() * function.uses("lower", "casefold")
    return "".join(dict.fromkeys(letters))


def _same_class(one: str, other: str) -> bool:
    return any(test(one) and test(other) for test in (str.isupper, str.isdigit, str.isspace))


def _sought_characters(function: Function) -> list[str]:
    """Those of the code's strings, except what it only writes."""
    written: set[int] = set()
    for node in function.nodes:
        match node:
            case ast.Return(ast.Constant() as part) | ast.Attribute(part, "join"):
                written.add(id(part))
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


def text_input(function: Function, domain: Domain, sizes: str, longest: int) -> str:
    """For a parameter that is itself a string. `sizes` are the arguments that limit its length."""
    examples = list(dict.fromkeys(function.example_values(domain.name)))
    if function.says(r"\broman\b") and function.returns.kind != "bool":
        parts = (f"inputs.choices(*{quoted(each)}.split(','))" for each in _ROMAN_PARTS)
        return f'inputs.tuples({", ".join(parts)}).map("".join).filter(len)'
    letters = alphabet(function, domain)
    if function.says(r"single spaces?|separated by (a |one )?spaces?|space.separated"):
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
    elif len(letters) > 2 and not domain.allowed and letters.startswith("ab"):
        few = "aAb" if "A" in letters else "ab"
        options.insert(0, f"inputs.text({quoted(few + ' ' * (' ' in letters))}, {sizes})")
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
