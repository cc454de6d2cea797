"""python -m benchmarks.from_file [NAME...]: how well `plygrade new --from` tests algorithms."""

from __future__ import annotations

import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import click

from plygrade.grading import Kit, Options
from plygrade.staff.course import Source
from plygrade.staff.derive.assignment import add_from_file
from plygrade.staff.errors import CourseError
from plygrade.staff.kits.batches import Job, grade_job
from plygrade.staff.verify.verification import scratch_kit

_ALGORITHMS = Path(__file__).with_name("from_file_algorithms.txt")
_FILE = "answers.py"


@dataclass(frozen=True)
class Algorithm:
    name: str
    reference: str
    rewrites: list[str]
    bugs: dict[str, str]  # the buggy file, by the change that makes it


def algorithms(file: Path) -> Iterator[Algorithm]:
    for section in re.split(r"(?m)^=== ", file.read_text("utf-8"))[1:]:
        name, _, rest = section.partition("\n")
        solutions, _, changes = rest.partition("--- bugs\n")
        reference, *rewrites = solutions.split("--- rewrite\n")
        bugs = {}
        for change in changes.strip().split("\n"):
            old, new = change.split("  =>  ")
            if reference.count(old) != 1:
                raise ValueError(f"In {name}, {old!r} must occur once.")
            bugs[change] = reference.replace(old, new)
        yield Algorithm(name, reference, rewrites, bugs)


def _passes(kit: Kit, text: str) -> bool:
    options = Options(feedback=False, fail_fast=True)
    report = grade_job(kit, Job({_FILE: text.encode()}, None, options))
    return all(test.outcome == "passed" for test in report.tests)


def _measure(algorithm: Algorithm, folder: Path) -> Counter[str]:
    counts = Counter(algorithms=1, rewrites=len(algorithm.rewrites), bugs=len(algorithm.bugs))
    (folder / _FILE).write_text(algorithm.reference, "utf-8")
    try:
        add_from_file(folder, "trial", folder / _FILE)  # this verifies it too
    except CourseError as error:
        click.echo(f"{algorithm.name}: no assignment. {error.message}")
        return counts
    with scratch_kit(Source(folder, "trial")) as kit:
        refused = [n for n, text in enumerate(algorithm.rewrites, 1) if not _passes(kit, text)]
        missed = [change for change, text in algorithm.bugs.items() if _passes(kit, text)]
    faults = [f"fails rewrite {n}" for n in refused] + [f"misses {each}" for each in missed]
    click.echo(f"{algorithm.name}: {'; '.join(faults) or 'ok'}")
    passed, caught = len(algorithm.rewrites) - len(refused), len(algorithm.bugs) - len(missed)
    return counts + Counter(verified=1, passed=passed, caught=caught)


@click.command()
@click.argument("names", nargs=-1)
@click.option(
    "--file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=_ALGORITHMS,
    help="Other algorithms, in the form of from_file_algorithms.txt.",
)
def main(names: tuple[str, ...], file: Path) -> None:
    """Make each assignment, and grade its correct rewrites and its bugs."""
    total: Counter[str] = Counter()
    for algorithm in [each for each in algorithms(file) if not names or each.name in names]:
        with tempfile.TemporaryDirectory() as folder:
            total += _measure(algorithm, Path(folder))
    click.echo(
        f"\n{total['verified']} of {total['algorithms']} assignments verify; "
        f"{total['passed']} of {total['rewrites']} rewrites pass; "
        f"{total['caught']} of {total['bugs']} bugs are caught."
    )


if __name__ == "__main__":
    main()
