"""python -m benchmarks.hints PART: how often a bug gets its line, or its repair. Linux only."""

from __future__ import annotations

import random
import resource
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch
from zlib import crc32

import click
import psutil

from benchmarks.beginners.bugs import BUGS
from benchmarks.beginners.verdicts import as_in_the_starter, verdict_on
from benchmarks.measuring import medians
from benchmarks.nus import FILE, Tasks
from benchmarks.waiting import pytest_in
from plygrade.grading import Grader, Kit, Options, suspects
from plygrade.model.results import Report
from plygrade.repair import tester
from plygrade.repair.evidence import Evidence
from plygrade.repair.version import differences
from plygrade.staff.course import Course, find_course
from plygrade.staff.course.files import Files, encoded, write_files
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits import kit_for
from plygrade.staff.repair import donors_of, repair
from plygrade.staff.repair.outline import outline

_NUS = click.argument("nus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
_COUNT = click.option("--count", default=150, show_default=True, help="The size of the sample.")
_HALF = click.option("--held-out/--development", default=True, help="Which half to draw from.")


@dataclass(frozen=True)
class Bug:
    name: str
    kit: Kit
    files: Files
    file: str
    lines: set[int]  # any of them counts as the faulty one
    questions: Sequence[str] | None = None


def cpu_seconds() -> float:
    """Of this process and its workers, which a launcher starts and waits for."""
    own = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    others = (sum(each.cpu_times()[:4]) for each in psutil.Process().children(recursive=True))
    return sum(each.ru_utime + each.ru_stime for each in own) + float(sum(others))


def _grade(kit: Kit, files: Files, options: Options, questions: Sequence[str] | None) -> Report:
    with tempfile.TemporaryDirectory() as folder:
        return Grader(kit, options).run(write_files(files, Path(folder)), questions=questions)


def _passes(kit: Kit, files: Files) -> bool:
    report = _grade(kit, files, Options(feedback=False, fail_fast=True), None)
    return all(test.outcome == "passed" for test in report.tests)


def _course() -> Course:
    return find_course(Path(__file__).parents[1])


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(1, whole):.0%})"


@click.group()
def main() -> None:
    """Each part prints a line for every program, and then its figures."""
    tester.WALL_FACTOR = 1000  # a busy machine must not end a search


@main.command()
@_NUS
@_COUNT
@_HALF
def repairs(nus: Path, count: int, held_out: bool) -> None:
    """Repairs of wrong NUS programs, borrowing only from the reference."""
    counts: Counter[str] = Counter()
    seconds = []
    with tempfile.TemporaryDirectory() as scratch:
        tasks = Tasks(nus, Path(scratch, "course"))
        assignment = cache(tasks.assignment)
        kit = cache(lambda task, generated: kit_for(assignment(task, generated)))
        for program in tasks.programs("wrong", held_out):
            files = encoded({FILE: program.text})
            if _passes(kit(program.task, False), files):  # it broke a rule, such as "no sort"
                counts["pass"] += 1
                continue
            began, folder = cpu_seconds(), write_files(files, Path(scratch, "submission"))
            found = repair(kit(program.task, False), folder, donors_of(assignment(program.task)))
            seconds.append(cpu_seconds() - began)
            small = bool(found.files) and found.size <= 3
            holds = small and _passes(kit(program.task, True), found.files)
            counts.update(any=bool(found.files), small=small, holds=holds)
            click.echo(f"{program.name}: {found.size} lines, {seconds[-1]:.1f} s, holds: {holds}")
            if len(seconds) == count:
                break
        correct = tasks.programs("correct", held_out)[:count]
        sound = sum(_passes(kit(each.task, True), encoded({FILE: each.text})) for each in correct)
    click.echo(f"left out, as they pass the tests: {counts['pass']}")
    click.echo(f"repaired: {_share(counts['any'], len(seconds))}")
    click.echo(f"in at most three lines: {_share(counts['small'], len(seconds))}")
    click.echo(f"of those, right on generated inputs: {_share(counts['holds'], counts['small'])}")
    click.echo(f"programs labelled correct that are: {_share(sound, len(correct))}")
    click.echo(f"CPU seconds: median {median(seconds):.1f}, most {max(seconds):.1f}")


@main.command()
def beginners() -> None:
    """Common bugs of beginners, with the course's list of mistakes."""
    counts: Counter[str] = Counter()
    for bug in BUGS:
        verdict = verdict_on(bug)
        counts.update(helps=verdict.helps, cause=verdict.cause, line=verdict.line)
        counts.update(misleading=verdict.misleading)
        click.echo(f"{bug.name}: {'helped' if verdict.helps else 'NOT HELPED'}, {verdict.told}")
    click.echo(f"its cause or its line, and nothing false: {_share(counts['helps'], len(BUGS))}")
    click.echo(f"its cause: {counts['cause']}; its line: {counts['line']}")
    click.echo(f"a false cause or a wrong pointer: {counts['misleading']}")


@main.command()
def waiting() -> None:
    """What the search adds to `pytest`, when every question is wrong."""
    for source, listed in product(_course().assignments(("games", "search")), (True, False)):
        with tempfile.TemporaryDirectory() as folder:
            runs = {n: pytest_in(Path(folder, n), source, listed, n == "on") for n in ("off", "on")}
            took = medians(runs, 2)
        click.echo(
            f"{source.name}, {'listed' if listed else 'unlisted'}: "
            f"{took['off']:.1f} s without it, {took['on']:.1f} s with it"
        )


@main.command("nus-lines")
@_NUS
@_COUNT
@_HALF
def nus_lines(nus: Path, count: int, held_out: bool) -> None:
    """Wrong NUS programs that differ from a correct one in a single line."""
    with tempfile.TemporaryDirectory() as scratch:
        _point(_one_line_away(Tasks(nus, Path(scratch)), held_out), count)


@main.command("course-lines")
@click.option("--count", type=int, help="The size of the sample. The default is the whole half.")
@_HALF
def course_lines(count: int | None, held_out: bool) -> None:
    """The course's wrong solutions that change one line, with no list to recognise them by."""
    bugs = []
    for source in _course().assignments(()):
        for wrong in wrong_solutions(source):
            changes = [
                (file, start, end, new)
                for file, text in source.reference().items()
                for start, end, new in differences(text, wrong.files[file].decode())
            ]
            if len(changes) == 1 and bool(crc32(wrong.name.encode()) % 2) == held_out:
                file, start, end, new = changes[0]
                if end - start == len(new) == 1:
                    bugs.append((source, wrong, file, end))
    kit = cache(lambda source: as_in_the_starter(kit_for(source, mistakes=False)))
    _point(
        (
            Bug(wrong.name, kit(source), wrong.files, file, {line}, [wrong.question])
            for source, wrong, file, line in random.Random(0).sample(bugs, len(bugs))
        ),
        count,
    )


def _one_line_away(tasks: Tasks, held_out: bool) -> Iterator[Bug]:
    def keys(text: str) -> Iterator[tuple[int, object]]:
        """The program with each line in turn left out."""
        lines = outline(text)
        code = [(line.depth, line.words) for line in lines]
        for place, line in enumerate(lines):
            yield line.start + 1, (tuple(code[:place]), tuple(code[place + 1 :]))

    near = {(p.task, key) for p in tasks.programs("correct") for _, key in keys(p.text)}
    kit = cache(lambda task: kit_for(tasks.assignment(task)))
    seen = set()
    for program in tasks.programs("wrong", held_out):
        lines = {line for line, key in keys(program.text) if (program.task, key) in near}
        if lines and (code := tuple(key for _, key in keys(program.text))) not in seen:
            seen.add(code)
            yield Bug(program.name, kit(program.task), encoded({FILE: program.text}), FILE, lines)


def _timed(seconds: list[float], action: Callable[..., Any], *args: Any) -> Any:
    began = cpu_seconds()
    result = action(*args)
    seconds.append(cpu_seconds() - began)
    return result


def _point(bugs: Iterator[Bug], count: int | None) -> None:
    counts: Counter[str] = Counter()
    seconds = []
    for bug in bugs:
        searches: list[float] = []
        with (
            patch.object(suspects, "find", partial(_timed, searches, suspects.find)),
            patch.object(suspects, "Evidence", wraps=Evidence) as made,
        ):
            report = _grade(bug.kit, bug.files, Options(suspect_lines=True), bug.questions)
        told = [test.feedback for test in report.tests if test.feedback and test.public]
        if not told:
            continue
        seconds.append(sum(searches))
        places = [(each.file, each.line) for feedback in told for each in feedback.suspect_lines]
        hits = [file == bug.file and line in bug.lines for file, line in places]
        verdict = "right" if any(hits) else "wrong" if hits else "silent"
        counts.update({each for call in made.call_args_list for each in call.args[0].clock_stops})
        counts.update([verdict, *["first"] * any(hits[:1])], lines=len(places))
        lines = [line for _, line in places]
        click.echo(f"{bug.name}: {verdict}, {lines} for {bug.lines}, {seconds[-1]:.1f} s")
        if len(seconds) == count:
            break
    click.echo(f"the faulty line is among the suspects: {_share(counts['right'], len(seconds))}")
    click.echo(f"it is the first: {_share(counts['first'], len(seconds))}")
    click.echo(f"a wrong pointer: {_share(counts['wrong'], len(seconds))}")
    click.echo(f"lines in a pointer: {counts['lines'] / (counts['right'] + counts['wrong']):.1f}")
    click.echo(f"CPU seconds of the search: median {median(seconds):.1f}, most {max(seconds):.1f}")
    click.echo(f"a clock ended the search: {counts['search']}; some edit's case: {counts['case']}")


if __name__ == "__main__":
    main()
