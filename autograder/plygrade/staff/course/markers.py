"""The BEGIN and END comments of a reference solution, and the stub that they leave."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from plygrade.staff.errors import CourseError

_MARKER = re.compile(r"(\s*)# *(BEGIN|END) +(SOLUTION|QUESTION)\b(.*)")
# A marker that is nearly right would silently leave the solution in the stub.
_NEAR_MARKER = re.compile(r"#+\s*(begin|end|start)[\s_-]*(sol\w*|question)\s*$", re.IGNORECASE)
_GUARD = 'if __name__ == "__main__":\n    '


@dataclass(frozen=True)
class Region:
    kind: str
    first: int  # the lines of its two markers, from 1
    last: int
    indent: str
    questions: tuple[str, ...]

    def __contains__(self, line: int) -> bool:
        return self.first <= line <= self.last


class Marked:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.lines = text.split("\n")
        self.tree = _parse(text, path)
        regions = _regions(self.lines, path)
        self.solutions = [each for each in regions if each.kind == "SOLUTION"]
        self.questions = [each for each in regions if each.kind == "QUESTION"]

    def solution_texts(self) -> list[tuple[int, str]]:
        return [(r.first, "\n".join(self.lines[r.first : r.last - 1])) for r in self.solutions]

    def stub(self, enabled: Collection[str], is_script: bool = False) -> str:
        """In a script, the last unindented solution that does something leaves a place to write."""
        acting = [each for each in self.solutions if is_script and self._acts(each)]
        dropped = [each for each in self.questions if not set(each.questions) & set(enabled)]
        kept = []
        for number, line in enumerate(self.lines, 1):
            solution = next((each for each in self.solutions if number in each), None)
            if any(number in each for each in dropped):
                continue
            if solution and solution.indent and number == solution.first:
                kept.append(f"{solution.indent}raise NotImplementedError")
            elif solution and [solution] == acting[-1:] and number == solution.first:
                is_guarded = any(map(_is_main_guard, self._statements(solution)))
                kept.append(f"{_GUARD * is_guarded}raise NotImplementedError")
            elif not solution and not _MARKER.match(line):
                kept.append(line)
        stub = re.sub(r"\n{4,}", "\n\n\n", "\n".join(kept)).strip("\n") + "\n"
        try:
            ast.parse(stub)
        except SyntaxError as error:
            near = (error.text or "").rstrip("\n")
            line_number = self.lines.index(near) + 1 if near in self.lines else None
            message = f"The stub is not valid Python ({error.msg}). Mark whole statements only."
            raise CourseError(message, self.path, line_number) from None
        return stub

    def _statements(self, region: Region) -> list[ast.stmt]:
        return [each for each in self.tree.body if each.lineno in region]

    def _acts(self, region: Region) -> bool:
        return not all(map(_only_defines, self._statements(region)))


def _only_defines(statement: ast.stmt) -> bool:
    """An import, a function, a class or a constant."""
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return ast.unparse(statement).split()[0].isupper()
    return isinstance(statement, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef))


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"


def _parse(text: str, path: Path) -> ast.Module:
    try:
        return ast.parse(text)
    except (SyntaxError, ValueError) as error:
        cause = getattr(error, "msg", error)
        raise CourseError(
            f"This is not valid Python: {cause}.", path, getattr(error, "lineno", None)
        ) from None


def _regions(lines: list[str], path: Path) -> list[Region]:
    closed: list[Region] = []
    opened: list[Region] = []
    for number, line in enumerate(lines, 1):
        match = _MARKER.match(line)
        if not match:
            if _NEAR_MARKER.search(line):
                message = (
                    "This looks like a marker, but is not one. Write a marker on its own line, "
                    "as `# BEGIN SOLUTION` or `# END SOLUTION`."
                )
                raise CourseError(message, path, number)
            continue
        indent, edge, kind, rest = match.groups()
        inner = opened[-1].kind if opened else None
        # Only a solution may begin inside a question, and nothing but its end inside a solution.
        if (inner, edge, kind) == ("QUESTION", "BEGIN", "QUESTION") or (
            inner == "SOLUTION" and (edge, kind) != ("END", "SOLUTION")
        ):
            raise _unclosed(opened[-1], path, f"before line {number}")
        if edge == "BEGIN":
            questions = tuple(rest.replace(",", " ").split())
            if kind == "QUESTION" and not questions:
                raise CourseError("Put the question's id after `# BEGIN QUESTION`.", path, number)
            opened.append(Region(kind, number, number, indent, questions))
        elif inner == kind:
            begun = opened.pop()
            closed.append(Region(kind, begun.first, number, begun.indent, begun.questions))
        else:
            message = f"This `# END {kind}` ends nothing. Add `# BEGIN {kind}` above, or remove it."
            raise CourseError(message, path, number)
    if opened:
        raise _unclosed(opened[-1], path, "after it")
    return closed


def _unclosed(region: Region, path: Path, where: str) -> CourseError:
    message = f"This `# BEGIN {region.kind}` is never ended. Add `# END {region.kind}` {where}."
    return CourseError(message, path, region.first)
