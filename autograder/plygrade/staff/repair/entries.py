"""From a student's bug to an entry for `wrong/`, and a label that equal repairs share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher

import yaml

from plygrade.model.settings import Question
from plygrade.repair.version import Version, differences, lines_of, parsed
from plygrade.staff.repair.borrowing import Transplant, applied
from plygrade.staff.repair.outline import outline, variables
from plygrade.staff.repair.question import fewest

Texts = Mapping[str, str]

_MOST_GRADES = 25
_TO_WRITE = "  # say in one sentence what the student has misunderstood"


def label_of(before: Texts, after: Texts) -> str:
    """The words that a repair changes, whatever the student has called the variables."""
    changes = []
    for file, text in after.items():
        own = {*variables(before[file]), *variables(text)}
        old, new = _words(before[file]), _words(text)
        for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
            if kind != "equal":
                sides = (old[start:end], new[first:last])
                changes.append([["_" if word in own else word for word in x] for x in sides])
    return repr(changes)


def _words(text: str) -> list[str]:
    return [word for line in outline(text) for word in (f"\n{line.depth}", *line.words)]


def entry_for(
    name: str,
    question: Question,
    reference: Texts,
    student: Texts,
    answers_alike: Callable[[Texts], bool],
) -> str:
    """YAML that edits the reference until it answers as the student's code does, or ""."""
    file, grades = question.file, 0
    start = Version.of({file: reference[file]}, file if question.is_program else "")

    def has_the_bug(version: Version) -> bool:
        nonlocal grades
        if not parsed(text := version.files()[file]):
            return False
        grades += 1
        return grades <= _MOST_GRADES and answers_alike({**reference, file: text})

    changes = Transplant(start, student, question).changes
    if not (changes and has_the_bug(applied(start, changes))):
        return ""
    wrong = applied(start, fewest(start, changes, has_the_bug)).files()[file]
    edits = list(_edits(reference[file], wrong))
    entry = {"id": name, "question": question.id, "hint": "", "edits": edits}
    text = yaml.dump([entry], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)
    return text.replace("  hint: ''", f'  hint: ""{_TO_WRITE}', 1)


def _edits(text: str, wrong: str) -> Iterator[dict[str, str]]:
    """From the last to the first. Each `find` grows until it matches only once."""
    for start, end, new in reversed(differences(text, wrong)):
        lines, more = lines_of(text), 0
        text = "".join([*lines[:start], *new, *lines[end:]])
        while True:
            above, below = (
                lines[max(0, start - (more + 1) // 2) : start],
                lines[end : end + more // 2],
            )
            find, replace = "".join(above + lines[start:end] + below), "".join(above + new + below)
            if find and "".join(lines).count(find) == 1:
                break
            more += 1
        if find.count("\n") == replace.count("\n") == 1 and _indent(find) == _indent(replace):
            is_enough = "".join(lines).count(find.strip()) == 1
            find, replace = (find.strip(), replace.strip()) if is_enough else (find, replace)
        yield {"find": find, "replace": replace}


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as a block."""


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)
