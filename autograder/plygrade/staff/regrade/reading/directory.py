"""Find a person from another list among those we know. A doubtful match is no match."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from plygrade.staff.regrade.submissions import Student, letters


class Directory:
    def __init__(self, students: Iterable[Student]) -> None:
        self._known: dict[tuple[str, str], set[Student]] = {}
        for student in students:
            for label in _labels(student):
                self._known.setdefault(label, set()).add(student)

    def find(self, wanted: Student) -> set[Student]:
        """Everyone whom the surest of `wanted`'s labels fits: one person, if all is well."""
        for kind, value in _labels(wanted):
            found = self._known.get((kind, value), set())
            if kind == "name":
                found = {each for each in found if not _differ(wanted, each)}
            if found:
                return found
        return set()

    def one(self, wanted: Student, meaning: Mapping[Student, Student]) -> Student | None:
        """The person whom a row of a staff file means. A ValueError says why that is unclear.

        `meaning` maps each entry here to its person, who may have several.
        """
        if not str(wanted):
            raise ValueError("no student is named")
        found = {meaning[each] for each in self.find(wanted)}
        if len(found) > 1:
            raise ValueError(f"{wanted} fits {len(found)} students; give an email or a sid")
        return next(iter(found), None)

    def match(self, students: Iterable[Student]) -> dict[Student, Student]:
        """Each student's entry here. One that two students claim goes to neither."""
        fits = {student: self.find(student) for student in students}
        found = {student: next(iter(each)) for student, each in fits.items() if len(each) == 1}
        claims = Counter(found.values())
        return {student: entry for student, entry in found.items() if claims[entry] == 1}


def _labels(student: Student) -> Iterator[tuple[str, str]]:
    """The surest first. A folder may be named after an id or a login as well as a person."""
    folder = "" if student.key else student.name
    sid, email = (student.sid or folder).casefold(), (student.email or folder).casefold()
    last, comma, first = student.name.partition(",")
    labels = [
        ("canvas", student.canvas_id),
        ("email", email),
        ("sid", sid),
        ("number", sid.lstrip("0")),  # spreadsheets drop leading zeros
        ("name", letters(student.name)),
        ("name", letters(first + last) if comma else ""),
    ]
    return (label for label in labels if label[1])


def _differ(one: Student, other: Student) -> bool:
    """Whether their ids show two people of one name to be namesakes."""
    sids = [each.sid.lstrip("0").casefold() for each in (one, other)]
    pairs = [sids, [one.canvas_id, other.canvas_id]]
    return any(a and b and a != b for a, b in pairs)
