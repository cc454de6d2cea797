"""The five NUS tasks as a course, and their programs, split into two halves.

Yang Hu, Umair Z. Ahmed, Sergey Mechtaev, Ben Leong and Abhik Roychoudhury published the programs
with "Re-factoring based Program Repair applied to Programming Assignments" (ASE 2019). They are not
in this project. docs/hints.md describes the file that holds them.
"""

from __future__ import annotations

import ast
import gzip
import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

import yaml

from plygrade.staff.course import Source, find_course
from plygrade.staff.course.files import encoded, write_files

FILE = "answer.py"

# Further inputs, which no search sees. Each draws the arguments of one function.
_GENERATED = """
def birthdays(rng):
    every = [(month, day) for month in ("May", "June", "July") for day in "12345"]
    return tuple(rng.sample(every, rng.randint(1, 6)))

def numbers(rng):
    return [rng.randint(-3, 9) for _ in range(rng.randint(0, 7))]

DRAW = {
    "search": lambda r: (r.randint(-5, 11), r.choice((list, tuple))(sorted(numbers(r)))),
    "unique_day": lambda r: (r.choice("12345"), birthdays(r)),
    "unique_month": lambda r: (r.choice(("May", "June", "July")), birthdays(r)),
    "contains_unique_day": lambda r: (r.choice(("May", "June", "July")), birthdays(r)),
    "remove_extras": lambda r: (numbers(r),),
    "sort_age": lambda r: ([(r.choice("MF"), n) for n in r.sample(range(60), r.randint(0, 7))],),
    "top_k": lambda r: (items := numbers(r), r.randint(0, len(items))),
}
"""


@dataclass(frozen=True)
class Program:
    task: str
    name: str
    text: str  # after the lines that the course ran with it


class Tasks:
    def __init__(self, path: Path, folder: Path) -> None:
        self.data: dict[str, Any] = json.loads(gzip.decompress(path.read_bytes()))
        self.folder = folder

    def programs(self, label: str, held_out: bool | None = None) -> list[Program]:
        """In a random order. Programs that differ only in blank space are in the same half."""
        found = [
            Program(task, name, _after(about["prelude"], text))
            for task, about in self.data.items()
            for name, text in about[label].items()
            if held_out in (None, bool(crc32("".join(text.split()).encode()) % 2))
        ]
        return random.Random(0).sample(found, len(found))

    def assignment(self, task: str, generated: bool = False) -> Source:
        """With the course's own tests, or with 100 generated cases for each function."""
        about, name = self.data[task], f"{task}_generated" if generated else task
        functions = [each.name for each in _functions(about["reference"])]
        questions = {each: {"file": FILE, "points": 10} for each in functions}
        settings = {"format": 1, "title": name, "seed": "nus", "hidden_share": 0}
        settings |= {"limits": {"cpu_seconds": 1}, "questions": questions}
        suite = ["from plygrade.suite import Call, test", about["prelude"], _GENERATED]
        for each in functions:
            calls = [call for call, _ in about["tests"] if call.startswith(f"{each}(")]
            cases = ", ".join(call.replace(f"{each}(", f"Call({each!r}, ", 1) for call in calls)
            drawn = f"Call({each!r}, *DRAW[{each!r}](rng)) for _ in range(100)"
            header = f"@test({each!r}, 'Cases')\ndef cases_of_{each}(rng):"
            suite.append(f"{header}\n    return [{drawn if generated else cases}]")
        files = {
            f"autograder/suites/{name}/assignment.yaml": yaml.safe_dump(settings, sort_keys=False),
            f"autograder/suites/{name}/public.py": "\n".join(suite),
            f"solutions/{name}/{FILE}": _marked(about["reference"]),
        }
        return find_course(write_files(encoded(files), self.folder)).assignment(name)


def _after(prelude: str, text: str) -> str:
    return f"{prelude.strip()}\n{text}" if prelude.strip() else text


def _functions(text: str) -> list[ast.FunctionDef]:
    return [each for each in ast.parse(text).body if isinstance(each, ast.FunctionDef)]


def _marked(reference: str) -> str:
    lines = reference.split("\n")
    for each in reversed(_functions(reference)):
        lines.insert(each.end_lineno or 0, "    # END SOLUTION")
        lines.insert(each.lineno, "    # BEGIN SOLUTION")
    return "\n".join(lines)
