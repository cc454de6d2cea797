"""A synthetic class, as a Gradescope export. Every name, submission and earlier score is made up.

    python benchmarks/make_class.py games 300 export.zip [--seed N] [--course DIR]

The export's scores are those of a lenient autograder that passes any code that runs. The
same students are in every export, in other groups, and a few of them hand in nothing.
"""

from __future__ import annotations

import argparse
import base64
import io
import itertools
import random
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta, timezone
from pathlib import Path

from plygrade.staff.course import Source, find_course
from plygrade.staff.course.files import Files, encoded, write_files
from plygrade.staff.course.variants import styles, wrong_solutions
from plygrade.staff.verify.mutants import mutants

DUE = datetime(2025, 3, 1, 23, 59, tzinfo=timezone.utc)
KINDS = {
    "correct": 38,
    "odd upload": 12,
    "wrong": 28,
    "unlisted bug": 10,
    "unfinished": 4,
    "crash": 8,
}

_ABSENT = 0.02
_ROOT = "assignment_1_export"
_FIRST = ("Ana", "Björn", "Chloé", "Dev", "Émile", "Fatima", "Hana", "Iñigo", "Kofi", "Łucja", "明")
_LAST = ("Example", "Muster", "Ejemplo", "Øvelse", "O'Sample", "Örnek", "Przykład", "Ví Dụ", "Test")
_CRASHES = {
    "syntax error": b"\ndef unfinished(:\n",
    "missing package": b"\nimport a_package_that_is_not_there\n",
    "exit": b"\nimport sys\nsys.exit(1)\n",
    "hard exit": b"\nimport os\nos._exit(3)\n",
    "input": b"\ninput('Press enter')\n",
}


def make_class(source: Source, size: int, path: Path, seed: int = 0) -> dict[str, str]:
    """Write `size` distinct submissions to a zip, or to a folder if `path` is not named .zip.

    Gives what each one is, by id: a key of KINDS, a colon, and which. An unlisted bug is an
    automatic mutant, so now and then it is harmless.
    """
    if path.exists():
        raise FileExistsError(f"{path} is already there")
    rng = random.Random(seed)
    author, files, kinds, metadata = _Author(source, rng), {}, {}, ["---\n"]
    people = (number for number in itertools.count() if rng.random() > _ABSENT)
    for index in range(size):
        name = f"submission_{1001 + index}"
        kinds[name], work = author.write(name)
        files.update({f"{_ROOT}/{name}/{file}": data for file, data in work.items()})
        metadata += _entry(name, index, people, source, kinds[name], rng)
    files[f"{_ROOT}/submission_metadata.yml"] = "".join(metadata).encode()
    if path.suffix == ".zip":
        path.write_bytes(_zipped(files))
    else:
        write_files(files, path)
    return kinds


class _Author:
    def __init__(self, source: Source, rng: random.Random) -> None:
        self.rng, self.source = rng, source
        self.reference = encoded(source.reference())
        self.correct = {"reference": self.reference, **styles(source)}
        wrong = [(each.name, each.files) for each in wrong_solutions(source)]
        self.wrong = rng.sample(wrong, len(wrong))
        # A dropped statement often leaves an endless loop, which would only measure the limit.
        bugs = [
            (each.id, {**self.reference, each.file: each.text.encode()})
            for marked in source.marked.values()
            for each in mutants(marked)
            if "pass" not in each.diff and "while" not in each.diff
        ]
        self.bugs = rng.sample(bugs, min(4, len(bugs)))

    def write(self, name: str) -> tuple[str, Files]:
        [kind] = self.rng.choices(list(KINDS), list(KINDS.values()))
        if (kind == "wrong" and not self.wrong) or (kind == "unlisted bug" and not self.bugs):
            kind = "correct"
        which, files = self._work(kind)
        # Identical submissions would be graded only once.
        files = {file: data + f"\n# {name}\n".encode() for file, data in files.items()}
        if kind == "odd upload":
            which = self.rng.choice(list(_UPLOADS))
            files = _UPLOADS[which](files)
        return f"{kind}: {which}", files

    def _work(self, kind: str) -> tuple[str, Files]:
        file = self.rng.choice(list(self.reference))
        if kind == "correct":
            return self.rng.choice(list(self.correct.items()))
        if kind in ("wrong", "unlisted bug"):
            choices = self.wrong if kind == "wrong" else self.bugs
            # A few mistakes are common and most are rare.
            return self.rng.choices(
                choices, [1 / rank**1.3 for rank in range(1, len(choices) + 1)]
            )[0]
        if kind == "unfinished":
            return file, {**self.reference, file: self.source.stubs()[file].encode()}
        if kind == "crash":
            which, ending = self.rng.choice(list(_CRASHES.items()))
            return which, {**self.reference, file: self.reference[file] + ending}
        return "", self.reference


def _zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _renamed(files: Files, pattern: str) -> Files:
    return {pattern.format(name.removesuffix(".py")): data for name, data in files.items()}


_UPLOADS: dict[str, Callable[[Files], Files]] = {
    "sub-folder": lambda files: _renamed(files, "my work/{}.py"),
    "copy": lambda files: _renamed(files, "{} (1).py"),
    "txt": lambda files: _renamed(files, "{}.py.txt"),
    "zip": lambda files: {"work.zip": _zipped({**files, "__MACOSX/._work": b"\0"})},
    "utf-16": lambda files: {name: data.decode().encode("utf-16") for name, data in files.items()},
    "crlf": lambda files: {name: data.replace(b"\n", b"\r\n") for name, data in files.items()},
}


def _entry(
    name: str, index: int, people: Iterator[int], source: Source, kind: str, rng: random.Random
) -> Iterator[str]:
    """In the YAML that Ruby writes: symbols, anchors and !binary."""
    yield f"{name}:\n  :submitters:\n"
    for _ in range(rng.choices((1, 2, 3), (88, 10, 2))[0]):
        yield from _person(next(people))
    submitted = DUE + timedelta(minutes=rng.randint(-7000, 700))
    ran = not kind.startswith(("crash", "unfinished"))
    scores = {each.id: float(each.points * ran) for each in source.settings.questions}
    yield f"  :created_at: &{index + 1} {submitted:%Y-%m-%d %H:%M:%S}.000000000 Z\n"
    yield f"  :score: {sum(scores.values())}\n  :status: processed\n"
    yield from _results(scores, "  ")
    yield f"  :history:\n  - :created_at: *{index + 1}\n    :status: processed\n"
    yield from _results(scores, "    ")


def _person(number: int) -> Iterator[str]:
    rng = random.Random(number)
    name = f"{rng.choice(_FIRST)} {rng.choice(_LAST)}"
    if not name.isascii() and rng.random() < 0.3:
        name = f"!binary |-\n      {base64.b64encode(name.encode()).decode()}"
    sid = f" '{417 + number:07}'" if rng.random() < 0.95 else ""
    yield f"  - :name: {name}\n    :sid:{sid}\n    :email: student{number}@example.edu\n"


def _results(scores: dict[str, float], indent: str) -> Iterator[str]:
    lines = [":results:", f"  score: {sum(scores.values())}", "  tests:"]
    for question, score in scores.items():
        for part in range(1, 5):
            lines += [f"  - name: {question} {part}", f"    score: {score / 4}", "    tags:"]
            lines += [f"    - {question}", f"    output: {'Some output of a test. ' * 10}"]
    return (f"{indent}{line.rstrip()}\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write a synthetic class as a Gradescope export.")
    parser.add_argument("assignment")
    parser.add_argument("size", type=int, help="how many submissions")
    parser.add_argument("path", type=Path, help="a new .zip, or a new folder")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--course", type=Path)
    args = parser.parse_args()
    if args.path.exists():
        parser.error(f"{args.path} is already there")
    source = find_course(args.course).assignment(args.assignment)
    for name, kind in make_class(source, args.size, args.path, args.seed).items():
        print(f"{name}\t{kind}")


if __name__ == "__main__":
    main()
