"""How often known mistakes are named when a submission has two of them, and how often falsely."""

from __future__ import annotations

import ast
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from zlib import crc32

from benchmarks.measuring import Row
from plygrade.grading import Kit, Options
from plygrade.grading.key import KnownMistake
from plygrade.grading.patterns import UNKNOWN
from plygrade.grading.recognition import Patterns, recognise
from plygrade.staff.course import Course, Source
from plygrade.staff.course.files import Files, encoded
from plygrade.staff.course.variants import WrongSolution, edited, wrong_solutions
from plygrade.staff.errors import CourseError
from plygrade.staff.kits import kit_for
from plygrade.staff.kits.batches import Job, grade_jobs

_PAIRS = 40  # for each assignment

Pair = tuple[WrongSolution, WrongSolution]


def rows(course: Course, scratch: Path, rounds: int) -> Iterator[Row]:
    counts: Counter[str] = Counter()
    for source in course.assignments(()):
        kit = kit_for(source)
        counts.update(_two_bugs(source, kit))
        counts.update(_unlisted(kit))

    def row(work: str, part: str, whole: str, **target: float) -> Row:
        figures = f"{counts[part]} of {counts[whole]}"
        share = 100 * counts[part] / counts[whole]
        return Row(work, figures, share, target.get("at_least"), target.get("at_most"), "%")

    yield row("two listed bugs: both named", "both", "pairs", at_least=70)
    yield row("the same, where neither hides the other", "both shown", "shown", at_least=70)
    yield row("two listed bugs: at least one named", "one", "pairs")
    yield row("two listed bugs: a false name", "false", "pairs", at_most=2)
    yield row("a bug taken off the list: named as another", "taken for another", "unlisted")


def _two_bugs(source: Source, kit: Kit) -> Iterator[str]:
    pairs = [(pair, files) for pair in _held_out(source) if (files := _merged(source, pair))]
    chosen = random.Random(0).sample(pairs, min(_PAIRS, len(pairs)))
    jobs = [Job(files, [pair[0].question], Options(feedback=False)) for pair, files in chosen]
    for (pair, _), report in zip(chosen, grade_jobs(kit, jobs), strict=True):
        patterns = {test.number: test.pattern for test in report.tests}
        known = [each for each in kit.key.mistakes if each.question == pair[0].question]
        bugs, named = {each.mistake.id for each in pair}, _named(patterns, known)
        shown = all(_differs(patterns, each) for each in known if each.mistake.id in bugs)
        facts = {"pairs": True, "shown": shown, "both": bugs <= named, "one": bugs & named}
        facts |= {"both shown": shown and bugs <= named, "false": named - bugs}
        yield from (name for name, holds in facts.items() if holds)


def _unlisted(kit: Kit) -> Iterator[str]:
    for bug in kit.key.mistakes:
        rest = [m for m in kit.key.mistakes if m.question == bug.question and m is not bug]
        yield "unlisted"
        if _named({number: each.split() for number, each in bug.patterns.items()}, rest):
            yield "taken for another"


def _held_out(source: Source) -> Iterator[Pair]:
    """The thresholds were chosen on pairs with an even checksum."""
    for one, other in combinations(wrong_solutions(source), 2):
        name = " ".join([one.question, *sorted([one.mistake.id, other.mistake.id])])
        if one.question == other.question and crc32(name.encode()) % 2:
            yield one, other


def _merged(source: Source, pair: Pair) -> Files | None:
    """None if one bug's edits remove the text that the other's need."""
    texts = source.reference()
    try:
        for file, edit in (*pair[0].edits, *pair[1].edits):
            texts[file] = edited(texts[file], edit)
        for text in texts.values():
            ast.parse(text)
    except (CourseError, SyntaxError):
        return None
    return encoded(texts)


def _named(patterns: Patterns, known: Iterable[KnownMistake]) -> set[str]:
    found = recognise(patterns, known)
    sure = found.together or len(found.mistakes) == 1
    return {each.mistake.id for each in found.mistakes} if sure else set()


def _differs(patterns: Patterns, alone: KnownMistake) -> bool:
    return any(
        theirs != its and UNKNOWN not in (theirs, its)
        for number, tokens in patterns.items()
        for theirs, its in zip(tokens, alone.patterns[number].split(), strict=True)
    )
