"""The regression check of one assignment."""

from __future__ import annotations

import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from plygrade.grading import Kit, diagnosis
from plygrade.model.results import Report
from plygrade.reports.wording import points
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, encoded
from plygrade.staff.course.variants import WrongSolution, styles, wrong_solutions
from plygrade.staff.kits import assembly, contents, store
from plygrade.staff.kits.batches import Job, Results
from plygrade.staff.verify import checks
from plygrade.staff.verify.repeatable import unrepeatable_tests

_ROOM = 10  # how many times the reference's CPU time a limit should be


@dataclass(frozen=True)
class Catch:
    """What became of one wrong solution."""

    wrong: WrongSolution
    report: Report
    suspects: tuple[str, ...]  # what it is taken for, on all cases
    public_suspects: tuple[str, ...]


@dataclass
class Verification:
    kit: Kit
    correct: dict[str, Report] = field(default_factory=dict)
    catches: list[Catch] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@contextmanager
def scratch_kit(source: Source, questions: Collection[str] | None = None) -> Iterator[Kit]:
    """A kit with the answers to `questions`, and no mistakes yet."""
    store.prune()
    with tempfile.TemporaryDirectory(prefix="plygrade-") as folder:
        kit = assembly.lay_out(source, contents.for_staff(source), Path(folder))
        yield assembly.answered(source, kit, questions)


def verify(source: Source, kit: Kit | None = None, seeds: int = 1) -> Verification:
    """Check the questions in `kit`'s key, with the course's hidden seed and `seeds - 1` others."""
    if kit is None:
        with scratch_kit(source) as whole:
            return verify(source, whole, seeds)
    questions = {entry.question for entry in kit.key.entries}
    correct = {"reference": encoded(source.reference())}
    correct.update({f"style {name}": files for name, files in styles(source).items()})
    wrongs = [each for each in wrong_solutions(source) if each.question in questions]
    verification = check_solutions(kit, correct, wrongs, f"{source.name}: checking the solutions")
    verification.problems += [
        *checks.non_answers(source, kit),
        *checks.unknown_sections(source, wrongs),
    ]
    verification.problems += unrepeatable_tests(kit)
    verification.warnings += [
        *_idle_tests(verification),
        *_tight_limits(verification),
        *checks.late_caps(kit),
    ]
    for number in range(2, seeds + 1):
        seed = f"{kit.settings.seed}-{number}"
        other = assembly.answered(
            source, replace(kit, settings=replace(kit.settings, seed=seed)), questions
        )
        label = f"{source.name}: seed {number} of {seeds}"
        again = check_solutions(other, correct, wrongs, label, first=verification)
        verification.problems += [f"With `seed: {seed}`: {problem}" for problem in again.problems]
    return verification


def check_solutions(
    kit: Kit,
    correct: dict[str, Files],
    wrongs: list[WrongSolution],
    label: str,
    first: Verification | None = None,
) -> Verification:
    """After the `first` round only hidden tests are run, as the public ones have no seed."""
    jobs = [Job(files, is_correct=True) for files in correct.values()]
    jobs += [Job(wrong.files, [wrong.question]) for wrong in wrongs]
    entries = tuple(entry for entry in kit.key.entries if not (first and entry.public))
    reports = Results(replace(kit, key=replace(kit.key, entries=entries))).of(jobs, label)
    verification = Verification(kit, dict(zip(correct, reports, strict=False)))
    caught = reports[len(correct) :]
    if first:
        public = [tuple(t for t in each.report.tests if t.public) for each in first.catches]
        caught = [replace(r, tests=seen + r.tests) for seen, r in zip(public, caught, strict=True)]
    verification.kit = assembly.with_mistakes(kit, zip(wrongs, caught, strict=True))
    verification.catches = [
        _catch(verification.kit, *pair) for pair in zip(wrongs, caught, strict=True)
    ]
    for name, report in verification.correct.items():
        verification.problems += [*checks.faults(name, report), *_unfair(name, report)]
    for catch in verification.catches:
        verification.problems += [*checks.faults(catch.wrong.name, catch.report), *_uncaught(catch)]
        if not first:  # later rounds do not run the public tests, which set the cap
            verification.problems += _overpaid(catch)
    return verification


def _catch(kit: Kit, wrong: WrongSolution, report: Report) -> Catch:
    known = [each for each in kit.key.mistakes if each.question == wrong.question]

    def taken_for(public_only: bool) -> tuple[str, ...]:
        patterns = {t.number: t.pattern for t in report.tests if t.public or not public_only}
        return tuple(each.id for each in diagnosis.suspects(patterns, known))

    return Catch(wrong, report, taken_for(False), taken_for(True))


def _unfair(name: str, report: Report) -> Iterator[str]:
    for test in report.tests:
        if test.outcome != "passed":
            yield f"The {name} fails {test.question}, {test.title!r}: {test.message}"


def _uncaught(catch: Catch) -> Iterator[str]:
    name, tests = catch.wrong.name, catch.report.tests
    if all(test.score >= test.points for test in tests):
        yield f"{name} loses no points. Add a case that shows it."
    elif not catch.suspects:
        yield f"{name} is caught but not recognised. Give its failures a signature of their own."
    elif catch.suspects != (catch.wrong.mistake.id,):
        others = ", ".join(each for each in catch.suspects if each != catch.wrong.mistake.id)
        advice = "Add a case that tells them apart, or merge them."
        yield f"{name} answers just as {others} does. {advice}"


def _overpaid(catch: Catch) -> Iterator[str]:
    limit, worth = catch.wrong.at_most, sum(test.points for test in catch.report.tests)
    if limit is not None and catch.report.earned > limit * worth + 1e-6:
        yield (
            f"{catch.wrong.name} earns {points(catch.report.earned)} of {points(worth)}, which is "
            f"more than its `at_most: {limit:g}`. Give the question a public test with "
            "`essential=True`, of which it fails at least half of the cases."
        )


def _idle_tests(verification: Verification) -> Iterator[str]:
    tests = (test for catch in verification.catches for test in catch.report.tests)
    useful = {test.number for test in tests if test.outcome != "passed"}
    tried = {catch.wrong.question for catch in verification.catches}
    for entry in verification.kit.key.entries:
        if entry.number not in useful and entry.question in tried and not entry.is_excused:
            kind = "public" if entry.public else "hidden"
            yield f"{entry.question}'s {kind} test {entry.title!r} catches no wrong solution."


def _tight_limits(verification: Verification) -> Iterator[str]:
    for test in verification.correct["reference"].tests:
        limit = verification.kit.settings.question(test.question).limits.cpu_seconds
        if test.cpu_seconds * _ROOM > limit:
            yield (
                f"The reference takes {test.cpu_seconds:.2f} s on {test.question}, {test.title!r}: "
                f"over a tenth of its {limit:g} s. Raise `cpu_seconds`."
            )
