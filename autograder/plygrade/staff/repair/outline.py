"""Code as logical lines, which compare equal whatever their spacing and comments."""

from __future__ import annotations

import ast
import re
import tokenize
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from plygrade.repair.version import Version, lines_of, parsed
from plygrade.repair.vocabulary import FUNCTIONS, bound_in

_NAME = re.compile(r"""("[^"\n]*"|'[^'\n]*'|#.*)|(?<![\w.])([^\W\d]\w*)""")
_SKIPPED = (tokenize.COMMENT, tokenize.NL, tokenize.ENDMARKER)


@dataclass(frozen=True)
class Line:
    start: int  # it is `lines[start:end]`
    end: int
    depth: int
    indent: str
    text: str  # without its indentation, or a comment at its end
    words: tuple[str, ...]

    def shape(self, variables: Collection[str]) -> tuple[str, ...]:
        return tuple("_" if word in variables else word for word in self.words)


@lru_cache(maxsize=2000)
def outline(text: str) -> tuple[Line, ...]:
    """Docstrings are left out."""
    lines, found, depth = lines_of(text), [], 0
    tokens: list[tokenize.TokenInfo] = []
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(iter([*lines, ""]).__next__):
            if token.type in (tokenize.INDENT, tokenize.DEDENT):
                depth += 1 if token.type == tokenize.INDENT else -1
            elif token.type == tokenize.NEWLINE:
                if any(each.type != tokenize.STRING for each in tokens):
                    found.append(_line(lines, tokens, depth))
                tokens = []
            elif token.type not in _SKIPPED:
                tokens.append(token)
    return tuple(found)


def _line(lines: list[str], tokens: list[tokenize.TokenInfo], depth: int) -> Line:
    (first, column), (last, end) = tokens[0].start, tokens[-1].end
    text = "".join([*lines[first - 1 : last - 1], lines[last - 1][:end]])[column:]
    words = tuple(each.string for each in tokens)
    return Line(first - 1, last, depth, lines[first - 1][:column], text, words)


def renamed(text: str, names: Mapping[str, str]) -> str:
    return _NAME.sub(lambda found: found[1] or names.get(found[2], found[2]), text)


@lru_cache(maxsize=2000)
def variables(text: str) -> tuple[str, ...]:
    """Those of its functions, or of a script."""
    tree = parsed(text) or ast.Module([], [])
    functions = [each for each in ast.walk(tree) if isinstance(each, FUNCTIONS)]
    found = (each for each in ast.walk(tree) if isinstance(each, ast.Name))
    stored = [each.id for each in found if isinstance(each.ctx, ast.Store)]
    return tuple(dict.fromkeys([*(n for each in functions for n in bound_in(each)), *stored]))


@lru_cache(maxsize=2000)
def defined(text: str) -> tuple[str, ...]:
    """The top-level names that it gives a value."""
    return tuple(bound_in(parsed(text) or ast.Module([], [])))


def reached(version: Version, names: Iterable[str]) -> list[int]:
    """The parts that define these names, and those that they mention in turn."""
    wanted, found = set(names), set[int]()
    while new := {n for n, text in enumerate(version.texts) if wanted & {*defined(text)}} - found:
        found |= new
        wanted |= {w for n in new for line in outline(version.texts[n]) for w in line.words}
    return sorted(found)


def in_their_words(donor: str, student: str) -> str:
    """The donor's code, with the student's names for the variables that play the same part."""
    ours, theirs = variables(donor), variables(student)
    votes: Counter[tuple[str, str]] = Counter({(name, name): 2 for name in ours if name in theirs})
    for one in outline(donor):
        for other in outline(student):
            for pair, weight in _agreement(one, other, ours, theirs):
                votes[pair] += weight
    names: dict[str, str] = {}
    for (old, new), _ in votes.most_common():
        if old not in names and new not in names.values():
            names[old] = new
    for name in ours:
        if name not in names and name in names.values():
            names[name] = f"other_{name}"
    return renamed(donor, names)


def _agreement(
    one: Line, other: Line, ours: Collection[str], theirs: Collection[str]
) -> Iterator[tuple[tuple[str, str], int]]:
    """The variables of two lines, side by side for as long as the lines look alike."""
    is_same = one.shape(ours) == other.shape(theirs)
    weight = 8 if is_same else 1
    pairs = zip(one.words, other.words, strict=False)
    if one.words[0] == "def" and one.words[:2] == other.words[:2]:
        mine, yours = [w for w in one.words if w in ours], [w for w in other.words if w in theirs]
        pairs, weight = zip(mine, yours, strict=False), 100
    for old, new in pairs:
        if old in ours and new in theirs:
            yield (old, new), weight + (one.depth == other.depth)
        elif old != new:
            return
