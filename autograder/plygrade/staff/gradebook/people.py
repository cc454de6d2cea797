"""Find the same student in several regrades."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from plygrade.staff.regrade.finished import Result
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.submissions import Student


@dataclass(eq=False)
class Person:
    student: Student
    results: dict[str, Result] = field(default_factory=dict)  # by assignment
    excused: set[str] = field(default_factory=set)

    def add(self, assignment: str, result: Result) -> None:
        old, new = self.student, result.student
        ids = (old.sid or new.sid, old.email or new.email, old.canvas_id or new.canvas_id)
        self.student = Student(old.name or new.name, *ids)
        self.results[assignment] = result


def join(results: Mapping[str, Sequence[Result]]) -> tuple[list[Person], list[str]]:
    """Everyone, and the doubtful matches, which stay on rows of their own."""
    people: list[Person] = []
    doubts: list[str] = []
    # The folder that says the most about its students goes first, to link what the others say.
    for assignment in sorted(results, key=lambda name: -_ids_per_student(results[name])):
        candidates = _candidates(people, results[assignment])
        claims: defaultdict[Person, list[Student]] = defaultdict(list)
        for result, fits in candidates:
            for person in fits:
                claims[person].append(result.student)
        for result, fits in candidates:
            sure = [each for each in fits if _is_sure(result.student, each.student, claims[each])]
            if len(fits) == len(sure) == 1:
                person = sure[0]
            else:
                people.append(person := Person(result.student))
                doubts += [f"{result.student} in {assignment}"] * bool(fits)
            person.add(assignment, result)
    return people, doubts


def _candidates(
    people: list[Person], results: Sequence[Result]
) -> list[tuple[Result, list[Person]]]:
    by_student: defaultdict[Student, list[Person]] = defaultdict(list)
    for person in people:
        by_student[person.student].append(person)
    directory = Directory(by_student)
    return [
        (result, [person for each in directory.find(result.student) for person in by_student[each]])
        for result in results
    ]


def _is_sure(new: Student, known: Student, claims: list[Student]) -> bool:
    """An id settles it. A name does only if nobody else has it and no email contradicts it."""
    if _ids(new) & _ids(known):
        return sum(bool(_ids(each) & _ids(known)) for each in claims) == 1
    return len(claims) == 1 and not (new.email and known.email)


def _ids(student: Student) -> set[tuple[str, str]]:
    ids = {"sid": student.sid.lstrip("0"), "email": student.email, "canvas": student.canvas_id}
    return {(kind, value.casefold()) for kind, value in ids.items() if value}


def _ids_per_student(results: Sequence[Result]) -> float:
    return sum(len(_ids(each.student)) for each in results) / max(1, len(results))
