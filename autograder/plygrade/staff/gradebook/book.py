"""From regrade folders to the rows of the gradebook."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.staff.gradebook.people import Person, join
from plygrade.staff.gradebook.totals import Policy
from plygrade.staff.regrade.enrolment import Enrolment
from plygrade.staff.regrade.finished import Finished, Result, read_finished, was_edited
from plygrade.staff.regrade.grades import EXCUSED, NO_SUBMISSION, UNMARKED
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.reading.roster import read_roster
from plygrade.staff.regrade.submissions import Student, letters, some
from plygrade.staff.regrade.writing.csv_text import Cell

_OURS = ("name", "sid", "email", "total", "notes")
_TO_CHECK = {
    "not graded": "These have work that is not graded, so they have no total",
    UNMARKED: "These have a manual question that is not marked, so their total is too low",
    "missing": "These have missing work",
}


@dataclass(frozen=True)
class Request:
    folders: Sequence[Path]
    weights: Sequence[tuple[str, float]] = ()
    drop_lowest: int = 0
    never_drop: Sequence[str] = ()
    excuse: Sequence[tuple[str, str]] = ()  # a student and an assignment
    missing: str = "zero"
    roster: Sequence[Path] = ()
    canvas_column: str = "Course total"


@dataclass(frozen=True)
class Line:
    student: Student
    total: Cell
    scores: list[Cell]
    notes: dict[str, list[str]]  # the assignments that are missing, excused, dropped and so on


class Gradebook:
    def __init__(self, request: Request) -> None:
        self.request, self.warnings = request, list[str]()
        self.assignments = self._read_folders()
        self.policy = self._policy()
        self.roster = read_roster(*request.roster)
        people, doubts = join({name: self._results(name) for name in self.assignments})
        if doubts:
            self.warnings.append(
                "These could be someone from another folder, but that is not sure, so they have "
                f"rows of their own. A --roster may settle it: {some(doubts, limit=100)}"
            )
        students = [person.student for person in people]
        self.enrolment = Enrolment(students, self.roster, request.canvas_column, self.policy.out_of)
        people += map(Person, self.enrolment.absent())
        self._excuse(people)
        people.sort(key=lambda each: (letters(each.student.name), each.student.key))
        self.lines = list(map(self._line, people))
        self.warnings = [*self._unfinished(), *self.warnings, *self.enrolment.warnings]

    def rows(self) -> Iterator[list[Cell]]:
        headings = [f"assignment_{name}" if name in _OURS else name for name in self.assignments]
        yield [*_OURS[:-1], *headings, _OURS[-1]]
        for line in self.lines:
            who = self.enrolment.fuller(line.student)
            notes = "; ".join(f"{kind}: {', '.join(of)}" for kind, of in line.notes.items() if of)
            yield [who.name, who.sid, who.email, line.total, *line.scores, notes]

    def _read_folders(self) -> dict[str, Finished]:
        """By the assignment's name, or by the folder's where two hold one assignment."""
        read = list(map(read_finished, self.request.folders))
        counts, assignments = Counter(each.name for each in read), {}
        for each in read:
            name = each.name if counts[each.name] == 1 else each.folder.resolve().name
            if name in assignments:
                raise CourseError(f"This is the second folder called {name}.", each.folder)
            assignments[name] = each
            if was_edited(each.folder):
                self.warnings.append(
                    f"Scores in {each.folder} were changed by hand. They are used here, but the "
                    "next regrade replaces them: use `regrade --adjustments`."
                )
        if twice := [name for name, count in counts.items() if count > 1]:
            self.warnings.append(f"These are in several folders, and each counts: {some(twice)}")
        return assignments

    def _named(self, text: str, option: str) -> str:
        """The assignment that `text` names, by its own name or by its folder."""
        for name, each in self.assignments.items():
            if text == name or (text not in self.assignments and _is_folder(text, each.folder)):
                return name
        advice = did_you_mean(text, self.assignments)
        raise CourseError(f"{option} names {text!r}, which is not among the folders. {advice}")

    def _policy(self) -> Policy:
        request = self.request
        points = {name: each.points for name, each in self.assignments.items()}
        weights = {self._named(name, "--weight"): weight for name, weight in request.weights}
        never_drop = {self._named(name, "--never-drop") for name in request.never_drop}
        if request.weights and not len(request.weights) == len(weights) == len(points):
            raise CourseError(f"Give exactly one --weight for each of: {', '.join(points)}.")
        if weights and not (any(weights.values()) and all(points.values())):
            raise CourseError("Weights need a sum above 0, and assignments that are worth points.")
        if request.drop_lowest > min(len(points) - 1, len(points) - len(never_drop)):
            raise CourseError(f"There are too few assignments to drop {request.drop_lowest}.")
        return Policy(points, weights, request.drop_lowest, never_drop)

    def _results(self, name: str) -> list[Result]:
        """With the ids that the roster adds."""
        each = self.assignments[name]
        students = [result.student for result in each.results]
        enrolment = Enrolment(students, self.roster, each.column, each.points)
        return [
            replace(result, student=enrolment.fuller(result.student)) for result in each.results
        ]

    def _excuse(self, people: list[Person]) -> None:
        for name, each in self.assignments.items():
            in_canvas = set().union(
                *map(self.roster.excused, self.roster.columns_called(each.column))
            )
            for person in people:
                entry = self.enrolment.entries.get(person.student, person.student)
                result = person.results.get(name)
                if entry in in_canvas or (result and EXCUSED in result.remarks):
                    person.excused.add(name)
        aliases = self.enrolment.aliases()
        directory = Directory(aliases)
        for who, assignment in self.request.excuse:
            found = {aliases[each] for each in directory.find(Student(who))}
            fits = [person for person in people if person.student in found]
            if len(fits) != 1:
                many = f"{len(fits)} students; give an email or a sid" if fits else "nobody"
                raise CourseError(f"--excuse names {who!r}, which fits {many}.")
            fits[0].excused.add(self._named(assignment, "--excuse"))

    def _line(self, person: Person) -> Line:
        notes: dict[str, list[str]] = {kind: [] for kind in (*_TO_CHECK, EXCUSED)}
        scores, cells = {}, list[Cell]()
        for name in self.assignments:
            result = person.results.get(name) or Result(person.student, None, (NO_SUBMISSION,))
            cells.append("EX" if name in person.excused else result.score)
            if name in person.excused:
                notes[EXCUSED].append(name)
            elif result.score is not None:
                scores[name] = result.score
                notes[UNMARKED] += [name] * (UNMARKED in result.remarks)
            else:
                notes["missing" if NO_SUBMISSION in result.remarks else "not graded"].append(name)
        total: Cell = "EX" if len(person.excused) == len(self.assignments) else None
        if scores and not notes["not graded"]:
            zeros = dict.fromkeys(notes["missing"] if self.request.missing == "zero" else (), 0.0)
            total, notes["dropped"] = self.policy.total({**zeros, **scores})
        return Line(person.student, total, cells, notes)

    def _unfinished(self) -> Iterable[str]:
        effect = "earns no points" if self.request.missing == "zero" else "does not count"
        for kind, text in _TO_CHECK.items():
            lines = [line for line in self.lines if line.notes[kind]]
            if who := [f"{line.student} ({', '.join(line.notes[kind])})" for line in lines]:
                yield f"{text}{f', which {effect}' * (kind == 'missing')}: {some(who)}"


def _is_folder(text: str, folder: Path) -> bool:
    return text == folder.resolve().name or Path(text).resolve() == folder.resolve()
