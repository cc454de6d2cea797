"""The checks of `verify` that need no wrong solution to be graded."""

from __future__ import annotations

from collections.abc import Iterator

from plygrade.grading import Kit
from plygrade.model.results import Report
from plygrade.reports.wording import points
from plygrade.staff.course import Source
from plygrade.staff.course.files import encoded
from plygrade.staff.course.variants import WrongSolution
from plygrade.staff.handout import handout_headings
from plygrade.staff.kits.batches import Job, Results
from plygrade.staff.kits.unittest_kit import EXCUSE_IT

_JUNK = """
import itertools

class Agreeable:
    def __eq__(self, other): return True
    def __hash__(self): return 0

_nan = float("nan")
_junk = itertools.cycle([
    None, _nan, "x", Agreeable(), [], {}, (None, None), (_nan, [0]), ({}, {}), (0, {0: None}),
    (Agreeable(), Agreeable()), 10**400, [[None]], {None: _nan}, (1, 2, 3), float("inf"), {1},
    ("x", {"x": (_nan, -1)}), [_nan], [{}], (10**400, 0), True, -1,
])
"""


def faults(name: str, report: Report) -> Iterator[str]:
    for note in report.staff_notes[:1]:
        yield f"The suite crashed on {name}. {note}"


def late_caps(kit: Kit) -> Iterator[str]:
    essential = [entry for entry in kit.key.entries if entry.essential]
    late = {entry.question for entry in essential} - {e.question for e in essential if e.public}
    for name in sorted(late & {entry.question for entry in kit.key.entries if entry.public}):
        yield (
            f"{name} has only hidden essential tests, and they cannot take back public points. "
            "Make a public test essential too."
        )


def non_answers(source: Source, kit: Kit) -> Iterator[str]:
    junk = dict.fromkeys(source.settings.files, _JUNK)
    for question in source.settings.questions:
        for name in question.functions:
            junk[question.file] += f"def {name}(*args, **kwargs): return next(_junk)\n"
    jobs = [Job(encoded(source.stubs())), Job(encoded(junk))]
    stubs, nonsense = Results(kit).of(jobs, f"{source.name}: trying stubs and nonsense")
    if stubs.score:
        [first, *_] = (test for test in stubs.tests if test.score)
        is_existing = source.settings.question(first.question).existing_tests
        advice = f" {EXCUSE_IT}" * bool(is_existing)
        yield f"The stubs score {points(stubs.score)}, not 0, in {first.title!r}.{advice}"
    yield from faults("the stubs", stubs)
    yield from faults("nonsense answers", nonsense)


def unknown_sections(source: Source, wrongs: list[WrongSolution]) -> Iterator[str]:
    if not source.handout_path.exists():
        yield f"There is no handouts/{source.handout_path.name}."
        return
    headings = handout_headings(source)
    for wrong in wrongs:
        if wrong.mistake.section not in headings:
            yield f"{wrong.name} points to {wrong.mistake.section!r}, no heading of the handout."
