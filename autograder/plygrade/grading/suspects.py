"""The fifth stage: the lines at which a small edit makes the visible cases pass.

Only the lines leave this module. The edits do not, and none of them draws on the reference.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from plygrade.grading.kit import Kit
from plygrade.grading.trials import NOT_RUN, TestRun
from plygrade.model.cases import Case
from plygrade.model.code import Code, Failure
from plygrade.model.results import SuspectLine
from plygrade.model.settings import Question
from plygrade.repair.evidence import Evidence
from plygrade.repair.search import Node, Search
from plygrade.repair.tester import Check, OutOfWork, Tester
from plygrade.repair.version import Version, lines_of, parsed, read_code
from plygrade.sandbox.runner import Runner
from plygrade.worker import cells
from plygrade.worker.errors import FORBIDDEN

WORK = 3_000_000  # steps, for a whole submission

_WORK_IF_NAMED = 270_000  # in its place, for a question whose cause is known
_SHARE = 0.9  # of what is left, for one question
_LEAST_WORK = 60_000
_AFTER_A_FIX = 0.25  # of a question's work, for finding further lines
_RESERVE = 0.12  # of a question's work, for judging edits that nearly fix it
_BUILT_ON = 4.5  # a second edit is tried only after one that costs less
_TRIES_AT_A_LINE = 4
_MOST_LINES, _MOST_UNCONFIRMED = 3, 2
_ENOUGH = 3  # cases, to name a line without a whole fix
_CLOSE = 3.0  # a fix that costs this much more than the first is still worth naming
# A fix counts if it costs less than this, and this much more for each case that it passes.
_BELIEVED, _FOR_A_CASE = 6.0, 1.5


def find(
    kit: Kit, question: Question, seen: Sequence[TestRun], code: Runner, so_far: int, is_named: bool
) -> tuple[tuple[SuspectLine, ...], int]:
    """The lines, the likeliest first, and the work that was spent.

    `seen` has the visible tests of this question and of earlier ones, which have spent `so_far`.
    If it `is_named`, a known mistake explains every failure.
    """
    runs = [run for run in seen if run.test.question == question.id]
    failure = next(run.tally.failure for run in runs if run.tally.failure)
    if failure.outcome in NOT_RUN:
        return (), 0
    files = read_code(code.files, [question.file])
    places: list[tuple[str, int]] = []
    spent, budget = 0, int(_SHARE * ((_WORK_IF_NAMED if is_named else WORK) - so_far))
    is_valid = bool(files) and all(map(parsed, files.values()))
    # pytest takes too long to start again for each edit.
    is_quick = question.framework != "pytest"
    if is_valid and is_quick and failure.exception != FORBIDDEN and budget >= _LEAST_WORK:
        start = Version.of(files, question.file if question.is_program else "")
        with code.for_edits() as worker, suppress(OutOfWork):
            if worker:
                tester = Tester(worker, question.limits.cpu_seconds, start, budget)
                try:
                    evidence = Evidence(tester, start, list(checks_of(kit, question, runs)))
                    trusted = _trusted(kit, seen, start)
                    places = _places(evidence, kit, trusted) if evidence.results else []
                finally:
                    spent = tester.spent
    is_certain = failure.exception in ("NameError", FORBIDDEN) or not is_valid
    places = places or list(failure.lines[:1] if is_certain else ())
    return tuple(_quoted(places, files)), spent


def _trusted(kit: Kit, seen: Sequence[TestRun], start: Version) -> set[int]:
    """The parts that define a function or class whose tests have all passed."""
    passed: set[tuple[str, str]] = set()
    failed: set[tuple[str, str]] = set()
    questions = {each.id: each for each in kit.settings.questions}
    for run in seen:
        question = questions[run.test.question]
        names = passed if run.outcome == "passed" else failed
        names.update((question.file, name) for name in question.functions)
    passed -= failed
    return {number for number, part in enumerate(start.parts) if (part.file, part.name) in passed}


def _places(evidence: Evidence, kit: Kit, trusted: set[int]) -> list[tuple[str, int]]:
    search = Search(evidence, kit.stubs, most_edits=2)
    search.built_on, search.trusted = _BUILT_ON, trusted
    places: list[tuple[str, int]] = []
    tester = evidence.tester
    budget = tester.budget
    tester.budget -= int(_RESERVE * budget)

    def is_new(node: Node) -> bool:
        return node.depth == 1 and node.steps()[0].place not in places

    for node in search.fixes():
        if node.cost > _BELIEVED + _FOR_A_CASE * evidence.confirmed:
            break
        places[:] = dict.fromkeys([*places, *(step.place for step in node.steps())])
        search.ceiling = min(search.ceiling, node.cost + _CLOSE)
        search.wanted, search.most_edits = is_new, 1
        tester.budget = min(tester.budget, tester.spent + int(_AFTER_A_FIX * budget))
        if len(places) >= _MOST_LINES:
            break
    tester.budget = budget
    return places[:_MOST_LINES] or _nearly_fixed(search) or _singled_out(search)


def _nearly_fixed(search: Search) -> list[tuple[str, int]]:
    """Where one edit makes most of the failing cases pass, and makes no other case fail."""
    before = search.evidence.results
    failed = {check for check, result in before.items() if result.loss}
    tried: Counter[tuple[str, int]] = Counter()
    left: dict[tuple[str, int], int] = {}  # the fewest cases that still fail
    with suppress(OutOfWork):
        for node in search.near_misses:
            place = node.steps()[0].place
            tried[place] += 1
            if tried[place] <= _TRIES_AT_A_LINE:
                after = search.evidence.profile(node.version)
                still = {check for check in before if after[check].loss}
                if still <= failed and len(failed - still) >= max(_ENOUGH, len(still) + 1):
                    left[place] = min(len(still), left.get(place, len(still)))
    return sorted(left, key=left.__getitem__)[:_MOST_LINES]


def _singled_out(search: Search) -> list[tuple[str, int]]:
    """The only lines that tell failing cases from passing ones, or that a failing case runs."""
    results = search.evidence.results.values()
    failed = [search.own_lines(each.covered) for each in results if each.loss]
    passed = [search.own_lines(each.covered) for each in results if not each.loss]
    if min(len(failed), len(passed)) < _ENOUGH:
        return []
    lines = set.intersection(*failed).difference(*passed) or min(failed, key=len)
    return sorted(lines, reverse=True) if len(lines) <= _MOST_UNCONFIRMED else []


def _quoted(places: list[tuple[str, int]], files: dict[str, str]) -> Iterator[SuspectLine]:
    for file, line in places:
        for text in lines_of(files.get(file, ""))[line - 1 : line]:
            source = files[file]
            cell = cells.place(file, source, line) if cells.locate(source, line) else ""
            yield SuspectLine(file, line, text.strip()[:200], cell)


def checks_of(kit: Kit, question: Question, runs: Sequence[TestRun]) -> Iterator[Check]:
    """The cases of these tests, with how each of them went."""
    for run in runs:
        if question.existing_tests:
            # An author who hides a test's errors wants nothing said about it.
            if not (run.hides_prints or run.test.is_excused):
                yield Check(
                    partial(_run_method, kit, question, run), run.test.number, 0, run.outcome
                )
            continue
        outcomes = {each.place: each.failure.outcome for each in run.tally.failed}
        for place, (case, expected) in enumerate(kit.cases(run.test)):
            outcome = outcomes.get(place, "passed" if place < len(run.tally.tokens) else "")
            check = partial(_run_case, case, expected)
            yield Check(check, run.test.number, case.size, outcome)


def _run_case(case: Case, expected: Any, code: Code) -> None:
    case.check(code, expected)


def _run_method(kit: Kit, question: Question, run: TestRun, code: Code) -> None:
    from plygrade.grading.unittests import Method, release_of, run_method

    failure: Failure | None = run_method(
        kit, question, Method.of(run.test), code, release_of(kit, run.test)
    ).failure
    if failure:
        raise failure
