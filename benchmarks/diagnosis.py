"""How often known mistakes are named when a submission has two of them, and how often falsely."""

from __future__ import annotations

import ast
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from zlib import crc32

from benchmarks.measuring import Row
from plygrade.grading import Kit, Options, signs
from plygrade.grading.key import KnownMistake
from plygrade.grading.patterns import UNKNOWN
from plygrade.grading.recognition import Patterns, recognise
from plygrade.model.settings import Question
from plygrade.staff.course import Course, Source
from plygrade.staff.course.files import Files, encoded
from plygrade.staff.course.variants import WrongSolution, edited, styles, wrong_solutions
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
        counts.update(_unlisted(source, kit))
        counts.update(_in_styles(source, kit))

    def row(work: str, part: str, whole: str, **target: float) -> Row:
        figures = f"{counts[part]} of {counts[whole]}"
        share = 100 * counts[part] / counts[whole]
        return Row(work, figures, share, target.get("at_least"), target.get("at_most"), "%")

    yield row("two listed bugs: both named", "both", "pairs", at_least=70)
    yield row("the same, where neither hides the other", "both shown", "shown", at_least=70)
    yield row("the same, with every variable renamed", "both renamed", "pairs")
    yield row("the same, from the answers alone", "both by answers", "pairs")
    yield row("two listed bugs: at least one named", "one", "pairs")
    yield row("two listed bugs: a false name", "false", "pairs", at_most=2)
    yield row("the same, from the answers alone", "false by answers", "pairs", at_most=2)
    yield row("a bug taken off the list: named as another", "taken for another", "unlisted")
    yield row("a correct style's question: a sign is found", "false sign", "correct", at_most=0)
    yield row("a listed edit made in a style: its sign is found", "true sign", "restyled")


def _two_bugs(source: Source, kit: Kit) -> Iterator[str]:
    reference = source.reference()
    pairs = [(pair, files) for pair in _held_out(source) if (files := _with(pair, reference))]
    chosen = random.Random(0).sample(pairs, min(_PAIRS, len(pairs)))
    jobs = [Job(files, [pair[0].question], Options(feedback=False)) for pair, files in chosen]
    for (pair, files), report in zip(chosen, grade_jobs(kit, jobs), strict=True):
        patterns = {test.number: test.pattern for test in report.tests}
        question, known = _question(kit, pair[0].question)
        bugs = {each.mistake.id for each in pair}
        named, renamed, by_answers = (
            _named(patterns, known, _signs(code, question, known))
            for code in (files, _renamed(files), {question.file: b""})
        )
        shown = all(_differs(patterns, each) for each in known if each.mistake.id in bugs)
        facts = {"pairs": True, "shown": shown, "both": bugs <= named, "one": bugs & named}
        facts |= {"both shown": shown and bugs <= named, "both renamed": bugs <= renamed}
        facts |= {"both by answers": bugs <= by_answers, "false by answers": by_answers - bugs}
        facts |= {"false": named - bugs}
        yield from (name for name, holds in facts.items() if holds)


def _unlisted(source: Source, kit: Kit) -> Iterator[str]:
    for wrong, bug in zip(wrong_solutions(source), kit.key.mistakes, strict=True):
        question, known = _question(kit, bug.question)
        rest = [each for each in known if each is not bug]
        patterns = {number: each.split() for number, each in bug.patterns.items()}
        yield "unlisted"
        if _named(patterns, rest, _signs(wrong.files, question, rest)):
            yield "taken for another"


def _in_styles(source: Source, kit: Kit) -> Iterator[str]:
    reference, wrongs = encoded(source.reference()), wrong_solutions(source)
    for files in styles(source).values():
        texts = {name: data.decode() for name, data in files.items()}
        for question in (q for q in kit.settings.questions if files[q.file] != reference[q.file]):
            _, known = _question(kit, question.id)
            yield "correct"
            if _signs(files, question, known):
                yield "false sign"
            for wrong in (each for each in wrongs if each.question == question.id):
                if restyled := _with([wrong], texts):
                    yield "restyled"
                    if wrong.mistake in (m.mistake for m in _signs(restyled, question, known)):
                        yield "true sign"


def _question(kit: Kit, name: str) -> tuple[Question, list[KnownMistake]]:
    return kit.settings.question(name), [m for m in kit.key.mistakes if m.question == name]


def _held_out(source: Source) -> Iterator[Pair]:
    """The weights and thresholds were chosen on pairs with an even checksum."""
    for one, other in combinations(wrong_solutions(source), 2):
        name = " ".join([one.question, *sorted([one.mistake.id, other.mistake.id])])
        if one.question == other.question and crc32(name.encode()) % 2:
            yield one, other


def _with(bugs: Sequence[WrongSolution], solution: dict[str, str]) -> Files | None:
    """None if an edit does not find its text, for instance because the other bug removed it."""
    texts = dict(solution)
    try:
        for file, edit in (each for bug in bugs for each in bug.edits):
            texts[file] = edited(texts[file], edit)
        for text in texts.values():
            ast.parse(text)
    except (CourseError, SyntaxError):
        return None
    return encoded(texts)


def _renamed(files: Files) -> Files:
    """With a new name for every variable and parameter of a function. It is read, never run."""
    trees = {name: ast.parse(data) for name, data in files.items()}
    for definition in (each for tree in trees.values() for each in tree.body):
        if isinstance(definition, (ast.FunctionDef, ast.ClassDef)):
            names = [node for node in ast.walk(definition) if isinstance(node, ast.Name)]
            parameters = [node for node in ast.walk(definition) if isinstance(node, ast.arg)]
            local = {each.id for each in names if isinstance(each.ctx, ast.Store)}
            local |= {each.arg for each in parameters}
            for name in (each for each in names if each.id in local):
                name.id = f"my_{name.id}"
            for parameter in parameters:
                parameter.arg = f"my_{parameter.arg}"
    return encoded({name: ast.unparse(tree) for name, tree in trees.items()})


def _signs(files: Files, question: Question, known: list[KnownMistake]) -> list[KnownMistake]:
    return signs.found_in(signs.outline(files[question.file].decode(), question.functions), known)


def _named(patterns: Patterns, known: list[KnownMistake], in_code: list[KnownMistake]) -> set[str]:
    found = recognise(patterns, known, in_code=in_code)
    sure = found.together or len(found.mistakes) == 1
    return {each.mistake.id for each in found.mistakes} if sure else set()


def _differs(patterns: Patterns, alone: KnownMistake) -> bool:
    return any(
        theirs != its and UNKNOWN not in (theirs, its)
        for number, tokens in patterns.items()
        for theirs, its in zip(tokens, alone.patterns[number].split(), strict=True)
    )
