"""The Python that declares a parameter's input."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

from plygrade.staff.derive import strings
from plygrade.staff.derive.domain import Domain, Domains
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.grids import grid_input
from plygrade.staff.derive.layout import choices_of, literal
from plygrade.staff.derive.numbers import number_input, range_ends
from plygrade.staff.derive.shapes import COLLECTIONS, Shape
from plygrade.staff.derive.usage import counts_with, is_sought, works_on_digits

_CONVERTERS = {"iterator": "inputs.Stream", "deque": "deque", "tuple": "tuple"}
_FORMULAS = {  # by the number of parameters, and the kinds of the first and of the result
    (1, "int", "bool"): ("x > 0", "x % 2 == 0", "x != 1", "True", "False"),
    (1, "float", "bool"): ("x > 0", "x < 2.5", "True", "False"),
    (1, "str", "bool"): ("len(x) > 1", "'a' in x", "True", "False"),
    (1, "int", "int"): ("x + 1", "-x", "2 * x", "x % 3", "abs(x)"),
    (1, "int", "float"): ("x / 2", "-x", "abs(x)"),
    (1, "float", "float"): ("x + 1", "2 * x - 3", "x * x - 2", "1 - x"),
    (1, "str", "str"): ("x.upper()", "x[::-1]", "x[:1]"),
    (1, "str", "int"): ("len(x)", "x.count('a')"),
    (1, "int", "str"): ("str(x)", "str(x % 2)"),
    (2, "int", "int"): ("x + y", "x - y", "2 * x + y", "max(x, y)"),
    (2, "float", "float"): ("x + y", "x - y", "max(x, y)"),
    (2, "int", "bool"): ("x < y", "x > y"),
    (2, "str", "str"): ("x + y", "y + x"),
}


_CELLS = "lambda m: [[{} for j in range(len(m))] for i in range(len(m))]"
REPAIRS = {  # by name: the kind of the list's items, and what is done to the list
    "ranks": ("int", "lambda xs: sorted(range(len(xs)), key=xs.__getitem__)"),
    "rising pairs": ("record", "lambda pairs: [(*sorted(p[:2]), *p[2:]) for p in pairs]"),
    "falling": ("int", "lambda xs: sorted(xs, reverse=True)"),
    "peak": ("int", "lambda xs: sorted({*xs})[::2] + sorted({*xs})[1::2][::-1]"),
    "apart": ("record", "lambda ps: list(zip(*[iter(sorted({x for p in ps for x in p}))] * 2))"),
    "sorted rows": ("list", "lambda rows: [sorted(row) for row in rows]"),
    "square ranks": ("list", "lambda m: [sorted(range(len(m)), key=r.__getitem__) for r in m]"),
    "square triangle": ("list", "lambda m: [row[: i + 1] for i, row in enumerate(m)]"),
    "square symmetric": ("list", _CELLS.format("m[min(i, j)][max(i, j)]")),
    "square distances": ("list", _CELLS.format("abs(m[i][j]) * (i != j)")),
    "square both ways": ("list", _CELLS.format("abs(m[min(i, j)][max(i, j)]) * (i != j)")),
}


def prepare_repair(domain: Domain, traits: tuple[str, ...]) -> None:
    for name in (each for each in traits if each in REPAIRS and domain.shape.kind == "list"):
        kind, code = REPAIRS[name]
        leaves = domain.shape.item.parts[:2] or [domain.shape.item]
        if domain.shape.item.kind == kind and all(each.is_number for each in leaves):
            domain.repair = code
            domain.is_square = domain.is_grid = domain.is_square or "square" in name


class CannotGenerate(Exception):
    pass


@dataclass(frozen=True)
class Sizes:
    number: int  # the largest whole number that is a parameter
    length: int
    item: int = 12  # the largest number in a collection
    is_wide: bool = False  # for rare cases, and not for those that the suite generates


@dataclass
class InputCode:
    function: Function
    domain: Domain
    domains: Domains
    sizes: Sizes

    def parameter(self) -> str:
        domain = self.domain
        if domain.source:
            return domain.source
        if domain.item_of:
            return f"inputs.item_of({domain.item_of})"
        if domain.repair:
            return f"{_grouped(self._whole())}.map({domain.repair})"
        options = [self._related(self._whole())]
        options += [self.part(each) for each in domain.others if each.kind != "None"]
        code = " | ".join(options)
        has_none = any(each.kind == "None" for each in domain.others)
        return f"{_grouped(code)}.including(None)" if has_none else code

    def of_method(self) -> str:
        """Short words, so that a later call often names what an earlier one stored."""
        is_word = self.domain.shape.kind == "str" and not self.domain.is_choice
        if is_word and len(strings.named_values(self.function, self.domain.name)) < 2:
            return 'inputs.text("ab", 1, 3)'
        return self.parameter()

    def _whole(self) -> str:
        function, domain, shape = self.function, self.domain, self.domain.shape
        if domain.is_choice:
            return choices_of(domain.allowed)
        if shape.is_number:
            is_count = counts_with(function, domain.name) or shape.kind == "int"
            return number_input(
                self.function, self.domain.numbers, shape, self.sizes.number if is_count else 100
            )
        if shape.kind == "str":
            return self._text()
        if shape.kind not in (*COLLECTIONS, "dict"):
            return self.part(shape)
        if (grid := grid_input(function, domain, self.sizes.length, self.part)) is not None:
            return grid
        # With many coins, every amount is easy.
        has_total = any(counts_with(function, name) for name in self.domains if name != domain.name)
        longest = min(self.sizes.length, 4) if has_total and domain.is_unique else self.sizes.length
        code = self._collection(shape, self._lengths(longest), domain.is_unique)
        is_free = not (domain.is_unique or domain.length.highs or domain.numbers.highs)
        examples = [e for e in function.example_values(domain.name) if type(e) is list]
        examples = [each for each in examples if 3 < len(each) <= self.sizes.length]
        if is_free and shape.kind == "list" and examples and not shape.item.has("list", "object"):
            least = f", min_size={domain.length.low}" if domain.length.low else ""
            is_dependent = any(isinstance(each, str) for each in domain.length.lows)
            code += f" | inputs.like({', '.join(map(literal, examples[:2]))}{least})" * (
                not is_dependent
            )
        if is_free and shape.kind == "list" and function.says("palindrom|symmetric"):
            code += f" | inputs.palindromes({self._collection(shape, '1, 4')})"
        if (
            is_free
            and shape.kind == "list"
            and shape.item.kind == "str"
            and function.says("prefix|anagram")
        ):
            code += ' | inputs.lists(inputs.text("ab", 2, 4).map(lambda end: "a" + end), 1, 4)'
        if domain.is_sorted:
            code = f"{_grouped(code)}.map(sorted)" + ".map(tuple)" * (shape.kind == "tuple")
        return code

    def _text(self) -> str:
        function, name = self.function, self.domain.name
        if len(words := strings.named_values(function, name)) > 1:
            return choices_of([*words, *function.example_values(name)])
        if re.fullmatch(r"c|ch|char|character|letter|sep|separator|delimiter", name) and (
            not re.search(rf"len\({name}\)|\b{name}\[| in {name}\b", function.text)
        ):
            letters = strings.alphabet(function, self.domain)
            return f"inputs.text({literal(letters)}, 1, 1)"
        sizes = self._lengths(self.sizes.length)
        code = strings.text_input(function, self.domain, sizes, self.sizes.length)
        return code.replace('text("abc",', 'text("abcde",') if self.sizes.is_wide else code

    def _related(self, code: str) -> str:
        """A target that is in the list, a pattern that is in the text, a word like another."""
        domain, shape = self.domain, self.domain.shape
        is_bound = domain.length.highs or domain.numbers.highs or domain.allowed
        if sought := not is_bound and is_sought(self.function, domain, self.domains):
            items = sought.name
            if sought.shape.kind != "dict" and sought.shape.item != shape:
                items = f"[item for row in {items} for item in row]"
            inner = InputCode(self.function, sought, self.domains, self.sizes)
            other = (
                number_input(self.function, self.domain.numbers, shape, 20)
                if shape.kind == "int"
                else inner.part(shape)
            )
            return f"inputs.item_of({items}, {other})"
        names = list(self.domains)
        pattern = r"pat\w*|needle|sub\w*|prefix|suffix|query|word|old|p"
        twins = [d for d in self.domains.values() if d.shape == shape and d is not domain]
        twins = [d for d in twins if not (d.others or d.source or d.is_choice or d.length.highs)]
        if (
            is_bound
            or len(twins) != 1
            or shape.kind not in ("str", "list")
            or shape.item.has("list")
        ):
            return code
        twin, is_part = twins[0], re.fullmatch(pattern, domain.name)
        is_second = names.index(twin.name) < names.index(domain.name)
        is_special = domain.is_unique or domain.is_sorted or domain.numbers != twin.numbers
        if is_special or re.fullmatch(pattern, twin.name) or not (is_part or is_second):
            return code
        if (
            not code.startswith(("inputs.text", "inputs.lists", "inputs.one_of"))
            or ", 1, 1)" in code
        ):
            return code
        least = f", min_size={domain.length.low}" if domain.length.low else ""
        kinds = ["like"] * (not is_part)
        kinds += ["part_of"] * bool(is_part or self.function.says("sub|contain|occur"))
        return f"{_grouped(code)} | {' | '.join(f'inputs.{k}({twin.name}{least})' for k in kinds)}"

    def _lengths(self, longest: int) -> str:
        limits = self.domain.length
        longest = max(longest, (limits.low or 0) + 2)
        low, high = range_ends(limits, 0, longest, is_whole=True)
        return f"max_size={high}" if low == "0" else f"{low}, {high}"

    def part(self, shape: Shape) -> str:
        """For a value inside a parameter, or of a kind that needs nothing special."""
        function, domain = self.function, self.domain
        if domain.allowed and shape.kind in ("int", "float", "str"):
            return choices_of(domain.allowed)
        match shape.kind:
            case "int" | "float":
                reach = self.sizes.item * 3 // 4 if domain.numbers.lows else self.sizes.item
                reach = 999 if works_on_digits(function) else reach
                return number_input(function, domain.numbers, shape, reach, is_item=True)
            case "bool":
                return "inputs.booleans()"
            case "None" | "literal":
                return choices_of(shape.values or [None])
            case "str":
                seen = list(strings.strings_in(function.example_values(domain.name)))
                if written := strings.written_input(function, seen):
                    return written
                letters = strings.alphabet(function, domain).replace(" ", "")
                is_word = bool(seen) or len(self.domains) > 1
                code = f"inputs.text({literal(letters)}, {int(is_word and all(seen))}, 4)"
                words = [each for each in function.constants(str) if each and " " not in each]
                known = [*dict.fromkeys(seen)][:8] + (words[:8] if set(words) & set(seen) else [])
                return f"{code} | {choices_of(known)}" if known else code
            case "union":
                return " | ".join(map(self.part, shape.parts))
            case "record":
                return self._record(shape)
            case "callable":
                return self._formulas(shape)
            case kind if kind in (*COLLECTIONS, "dict"):
                if kind == "list" and shape.item.kind == "int" and function.says(r"\bintervals?\b"):
                    return self._record(shape)
                width = f"{domain.width}, {domain.width}"
                return self._collection(shape, width if domain.width else "max_size=4")
        raise CannotGenerate(shape.label or shape.kind)

    def _record(self, shape: Shape) -> str:
        are_numbers = len(shape.parts) < 3 and all(part.kind == "int" for part in shape.parts)
        if are_numbers and self.function.says(r"interval|meeting|activit|\(start, (end|finish)\)"):
            pairs = "inputs.lists(inputs.integers(0, 15), 2, 2, unique=True).map(sorted)"
            return pairs + ".map(tuple)" * (shape.kind == "record")
        grids = (d.name for d in self.domains.values() if d.shape.item.kind in ("list", "str"))
        if are_numbers and shape == self.domain.shape and (grid := next(grids, "")):
            ends = (f"inputs.integers(0, len({each}) - 1)" for each in (grid, f"{grid}[0]"))
            return f"inputs.tuples({', '.join(ends)})"
        sides = [d.name for d in self.domains.values() if d.shape.kind == "int"]
        if (
            are_numbers
            and shape == self.domain.shape
            and sides
            and self.function.says("board|grid")
        ):
            first = int(self.function.says(r"from 1\b|\b1 to"))
            ends = (
                f"inputs.integers({first}, {n}{'' if first else ' - 1'})" for n in (sides * 2)[:2]
            )
            return f"inputs.tuples({', '.join(ends)})"
        fields = (self._field(place, part) for place, part in enumerate(shape.parts))
        return f"inputs.tuples({', '.join(fields)})"

    def _field(self, place: int, shape: Shape) -> str:
        limits = self.domain.fields.get(place)
        if not (limits and shape.is_number and (limits.lows or limits.highs)):
            return self.part(shape)
        return number_input(self.function, limits, shape, self.sizes.item * 3 // 4, is_item=True)

    def _collection(self, shape: Shape, sizes: str, is_unique: bool = False) -> str:
        parts = ", ".join(map(self.part, shape.parts))
        if shape == self.domain.shape:
            parts += "".join(f".filter({each})" for each in self.domain.item_tests)
        if shape.kind in ("dict", "set", "frozenset"):
            code = f"inputs.{'dicts' if shape.kind == 'dict' else 'sets'}({parts}, {sizes})"
            return code + ".map(frozenset)" * (shape.kind == "frozenset")
        if shape.kind == "array" and not shape.item.has_length:
            return f"inputs.lists({parts}, {sizes}).map(array)"
        code = f"inputs.lists({parts}, {sizes}{', unique=True' * is_unique})"
        return f"{code}.map({_CONVERTERS[shape.kind]})" if shape.kind in _CONVERTERS else code

    def _formulas(self, shape: Shape) -> str:
        *parameters, result = shape.parts
        key = (len(parameters), parameters[0].kind if parameters else "", result.kind)
        if key not in _FORMULAS:
            raise CannotGenerate("such a function")
        names = ', "x, y"' * (len(parameters) == 2)
        formulas = (f"Formula({literal(body)}{names})" for body in _FORMULAS[key])
        return f"inputs.choices({', '.join(formulas)})"


def _grouped(code: str) -> str:
    return f"({code})" if isinstance(ast.parse(code, mode="eval").body, ast.BinOp) else code
