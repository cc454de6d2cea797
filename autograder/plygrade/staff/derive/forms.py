"""Inputs of a special form, such as dates or expressions, which only the examples show."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from plygrade.model.call import Call
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.layout import literal
from plygrade.staff.derive.running import Solution
from plygrade.staff.derive.space import Space

_SPECIAL_FORM = (
    r"decod|decompress|\bpars|well.formed|\bexpr|operators|\bformat\b|\bexpand|\bundo\b|followed by"
    r"|\bquote[sd]\b"
)
_ANY_TEXT = r"(anything|everything) else|any other|\bstray\b|malformed"
_SIGNS = r"-+*/^&|%"
_MOST_FORMS = 10


def has_special_form(function: Function) -> bool:
    """Unless the docstring also says what becomes of other text."""
    return function.says(_SPECIAL_FORM) and not function.says(_ANY_TEXT)


def keep_form(space: Space, solution: Solution) -> bool:
    """Limits the only parameter to the forms of its examples. Returns whether it did."""
    if len(space.domains) != 1:
        return False
    function, [domain] = space.function, space.domains.values()
    examples = function.example_values(domain.name)
    if domain.source or function.returns.kind == "bool" or domain.shape.kind not in ("str", "list"):
        return False
    fields = _quoted_fields(function) if domain.shape.kind == "str" else ""
    if known := fields or _expressions(function, examples):
        domain.source = known
        return True
    if domain.allowed and not re.search(r"[][()]", "".join(map(str, domain.allowed))):
        return False
    if not re.search("[2-9]", literal(examples)):
        return False
    calls = (Call(function.name, new) for each in examples for new in _variants(function, each))
    valid = filter(space.accepts, calls)
    forms = [*examples, *(call.args[0] for call in valid if not solution.run(call).error)]
    listed = list(dict.fromkeys(map(literal, forms)))[: len(examples) + _MOST_FORMS]
    domain.source = f"inputs.same_form({', '.join(listed)})"
    return True


def _quoted_fields(function: Function) -> str:
    """The input, if the code splits a line at a separator that quotes can protect."""
    sought = function.constants(str)
    quote = next((each for each in "\"'" if each in sought), "")
    separator = next((each for each in ",;\t| " if each in sought), "")
    if not (quote and separator and function.says("quot")):
        return ""
    inside = ["a", "b", separator, *[2 * quote] * (2 * quote in sought)]
    parts = f"inputs.lists(inputs.choices(*{literal(inside)}), 0, 3)"
    enclosed = f'{parts}.map(lambda parts: {literal(quote)} + "".join(parts) + {literal(quote)})'
    plain = f'inputs.text("ab", {int(separator == " ")}, 3)'
    return f"inputs.lists({plain} | {enclosed}, 1, 4).map({literal(separator)}.join)"


def _expressions(function: Function, examples: list[Any]) -> str:
    """The input, if the examples are operands with operators between them or after them."""
    if not examples or not all(isinstance(part, str) for each in examples for part in each):
        return ""
    texts = [each if isinstance(each, str) else " ".join(each) for each in examples]
    shapes = [re.sub(f"[{_SIGNS}]", "o", re.sub(r"\w+", "x", each)) for each in texts]
    shapes = [re.sub("[ ()]", "", each) for each in shapes]
    is_infix = all(re.fullmatch("x(ox)*", each) for each in shapes)
    is_postfix = all(re.fullmatch("x(x[xo]*o)?", each) for each in shapes)
    if (
        not (is_infix or is_postfix)
        or "o" not in "".join(shapes)
        or not function.says("operat|expr")
    ):
        return ""
    seen, words = " ".join(texts), re.findall(r"\w+", " ".join(texts))
    named = re.findall(rf"(?<![^ ,'\"(])[{_SIGNS}](?![^ ,.'\")])", function.prose)
    known = [each for each in function.constants(str) if set(each) <= set("+-*/^&|%()")]
    operators = "".join(dict.fromkeys(re.findall(f"[{_SIGNS}]", "".join([seen, *named, *known]))))
    if all(map(str.isdigit, words)):
        words = ["1", "2", "3", "7", *["12"] * (not function.says("(single|one).digit"))]
        words += ["-4"] * (is_postfix and function.says("(may|can) be negative"))
    parts = [literal(list(dict.fromkeys(words))), literal(operators)]
    is_nested = "(" in seen or (
        function.says("parenthes") and not function.says(r"\b(no|without) \w* ?parenth")
    )
    parts += ["postfix=True"] if not is_infix else ["parentheses=True"] * is_nested
    joined = f'.map("{" " * (" " in "".join(texts))}".join)' * isinstance(examples[0], str)
    return f"inputs.expressions({', '.join(parts)}){joined}"


def _variants(function: Function, text: Any) -> Iterator[str]:
    """Changes that keep to any usual grammar: a longer number, and a group within a group."""
    if not isinstance(text, str):
        return
    is_fixed = function.says(r"(single|one).digit|\b(date|time)\b|\d digits|yyyy|hh|address")
    if function.uses("isdigit", "isdecimal", "re", "int") and not is_fixed:
        yield re.sub(r"(?<!\d)[1-9](?!\d)", r"1\g<0>", text, count=1)
    if function.says("nest") and re.search(r"\d[\[(]", text):  # as in 2[ab]
        for found in re.finditer(r"[a-z]+", text):
            yield text[: found.end()] + text + text[found.end() :]
