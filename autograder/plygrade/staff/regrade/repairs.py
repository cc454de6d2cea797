"""`regrade --repair`: a repair for each submission that fails, and what they have in common."""

from __future__ import annotations

import json
import re
import traceback
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from plygrade.grading import Grader, Kit, Options
from plygrade.model.results import Report
from plygrade.reports.wording import leading_feedback
from plygrade.staff.course.files import encoded, write_files
from plygrade.staff.kits.parallel import in_parallel
from plygrade.staff.regrade.grades import Grade
from plygrade.staff.regrade.out_folder import REPAIRS
from plygrade.staff.regrade.reading.store import Store
from plygrade.staff.regrade.running.parcel import pack
from plygrade.staff.regrade.writing.results import Results
from plygrade.staff.repair import repair
from plygrade.staff.repair.borrowing import Donor
from plygrade.staff.repair.entries import entry_for, label_of
from plygrade.staff.repair.patching import unified
from plygrade.staff.repair.question import SMALL
from plygrade.staff.repair.repairing import lines_between

LARGE = 2  # students, in a group that is offered as an entry for wrong/

_MOST_GROUPS = 20  # of each kind
_MOST_CLASSMATES, _NEAREST = 200, 10  # for one question: those kept, and those tried
_NOT_BEGUN = ("not_implemented", "missing")


@dataclass(frozen=True)
class Record:
    """What is kept of one submission's repair."""

    diff: str = ""  # empty unless every question that was begun passes with it
    small: dict[str, tuple[str, str]] = field(default_factory=dict)  # label and diff, by question
    fault: str = ""


@dataclass
class RepairGroup:
    question: str
    diff: str  # of its first member
    members: dict[str, int] = field(default_factory=dict)  # students, by submission id

    @property
    def students(self) -> int:
        return sum(self.members.values())

    @property
    def submission(self) -> str:
        return next(iter(self.members))

    @property
    def lines(self) -> Iterator[str]:
        """The diff, with each place given in words."""
        file = ""
        for line in self.diff.splitlines():
            if line.startswith("+++ b/"):
                file = line.removeprefix("+++ b/")
            elif place := re.match(r"@@ -(\d+)", line):
                yield f"{file}, from line {place[1]}:"
            elif not line.startswith("--- a/"):
                yield line


class ClassRepairs:
    def __init__(
        self, kit: Kit, donors: Sequence[Donor], results: Results, conceal: Sequence[Path]
    ) -> None:
        self.kit, self.donors, self.results, self.conceal = kit, donors, results, conceal
        self.out, self.keys = results.out, results.ledger.keys
        self.failing: dict[str, Grade] = {}  # by submission id
        self.repaired = 0
        self.groups: list[RepairGroup] = []
        self.entries: dict[tuple[str, str], str] = {}  # by submission and question
        self._classmates: defaultdict[str, list[Donor]] = defaultdict(list)

    def run(self, store: Store, jobs: int | None, again: Sequence[str]) -> None:
        self._sort_the_class()
        waiting = {self.keys[n]: n for n in self.failing if n in again or not self._load(n)}
        for key, name in waiting.items():
            pack(store, self.failing[name].submission.files).unpack(self.out.work / key)
        names = list(waiting.values())
        for name, record in zip(
            names, in_parallel(self._repair, names, "Repairing", jobs), strict=True
        ):
            if record.fault:
                self.results.faults.setdefault(record.fault, []).append(name)
            else:
                self.out.write(f"records/{self.keys[name]}.repair", json.dumps(asdict(record)))
        self._gather()
        examples = list(dict.fromkeys(self._examples()))
        code = {name: self.results.code(self.failing[name].submission) for name, _ in examples}
        work = [(name, question, code[name]) for name, question in examples]
        found = in_parallel(self._entry, work, "Writing entries for wrong/", jobs)
        self.entries = dict(zip(examples, found, strict=True))

    def _sort_the_class(self) -> None:
        scored = (each for each in self.results.grades if each.scores and each.submission.id)
        for name, grade in {each.submission.id: each for each in scored}.items():
            questions = self.results.load(name).questions()
            outcomes = {id: {test.outcome for test in tests} for id, tests in questions.items()}
            if any(each - {"passed", *_NOT_BEGUN} for each in outcomes.values()):
                self.failing[name] = grade
            passed = [id for id, each in outcomes.items() if each == {"passed"}]
            if wanted := [id for id in passed if len(self._classmates[id]) < _MOST_CLASSMATES]:
                code = self.results.code(grade.submission)
                for question in wanted:
                    self._classmates[question].append(code)

    def _load(self, name: str) -> Record | None:
        with suppress(OSError, ValueError, TypeError):
            path = self.out.path / f"records/{self.keys[name]}.repair"
            return Record(**json.loads(path.read_bytes()))
        return None

    def _repair(self, name: str) -> Record:
        questions = self.results.load(name).questions()
        begun = [
            id for id, tests in questions.items() if any(t.outcome not in _NOT_BEGUN for t in tests)
        ]
        try:
            folder = self.out.work / self.keys[name]
            found = repair(self.kit, folder, self.donors, self.conceal, begun, self._nearest)
        except Exception:  # grades must be written all the same
            return Record(fault=f"The search for a repair failed:\n{traceback.format_exc()}")
        small = {
            question: (label_of(*step), unified(*step))
            for question, step in found.steps.items()
            if lines_between(*step) <= SMALL
        }
        return Record(found.diff if found.files else "", small)

    def _nearest(self, question: str, code: Donor) -> list[Donor]:
        file = self.kit.settings.question(question).file
        own = set(code.get(file, "").split())
        by_likeness = sorted(
            self._classmates[question], key=lambda each: len(own ^ set(each.get(file, "").split()))
        )
        return by_likeness[:_NEAREST]

    def _gather(self) -> None:
        groups: dict[tuple[str, str], RepairGroup] = {}
        for name, grade in self.failing.items():
            record, questions = self._load(name) or Record(), self.results.load(name).questions()
            if record.diff:
                self.repaired += 1
                self.out.write(f"{REPAIRS}/{Path(grade.page).stem}.diff", record.diff)
            for question, (label, diff) in record.small.items():
                feedback = leading_feedback(questions[question])
                members = self.results.seating.members[name]
                if members and not (feedback and feedback.mistakes):
                    group = groups.setdefault((question, label), RepairGroup(question, diff))
                    group.members[name] = len(members)
        shared = (each for each in groups.values() if each.students >= LARGE)
        self.groups = sorted(shared, key=lambda each: -each.students)[:_MOST_GROUPS]

    def _examples(self) -> Iterator[tuple[str, str]]:
        yield from ((group.submission, group.question) for group in self.groups)
        clusters = (each for each in self.results.tally.clusters() if each.answered)
        for cluster in [each for each in clusters if not each.knock_on][:_MOST_GROUPS]:
            if cluster.students >= LARGE and cluster.example.submission in self.failing:
                yield cluster.example.submission, cluster.question

    def _entry(self, example: tuple[str, str, Donor]) -> str:
        name, question, code = example
        wanted = _answers(self.results.load(name), question)
        folder = self.out.work / f"entry-{self.keys[name]}-{question}"

        def answers_alike(texts: Donor) -> bool:
            grader = Grader(self.kit, Options(feedback=False))
            report = grader.run(
                write_files(encoded(texts), folder), self.conceal, questions=[question]
            )
            return _answers(report, question) == wanted

        asked = self.kit.settings.question(question)
        label = f"{question}_{self.keys[name][:6]}"
        return entry_for(label, asked, self.donors[0], code, answers_alike)


def _answers(report: Report, question: str) -> list[tuple[str, ...]]:
    return [test.pattern for test in report.questions()[question]]
