"""Putting a kit together in a folder."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from plygrade.grading import Kit, Options, signs
from plygrade.grading.key import Key, KnownMistake
from plygrade.model.results import Report
from plygrade.model.settings import Question
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, digest_of, encoded, under, write_files
from plygrade.staff.course.variants import WrongSolution
from plygrade.staff.kits import store
from plygrade.staff.kits.answers import make_key
from plygrade.staff.kits.batches import Job, Results
from plygrade.staff.kits.bytecode import reuse_bytecode
from plygrade.staff.kits.scope import staff_digest
from plygrade.staff.kits.unittest_kit import settled


def digest_for(source: Source, files: Files, wrongs: Iterable[WrongSolution]) -> str:
    inputs = {**files, **under("reference", encoded(source.reference()))}
    inputs["staff"] = staff_digest().encode()
    inputs["settings"] = json.dumps(source.settings.to_data()).encode()
    for wrong in wrongs:
        inputs[wrong.name] = f"{wrong.mistake!r} {digest_of(wrong.files)}".encode()
    return digest_of(inputs)


def lay_out(source: Source, files: Files, folder: Path, digest: str = "") -> Kit:
    """A kit whose key is still empty."""
    write_files(files, folder)
    package, settings, stubs = source.package(), source.settings, source.stubs()
    kit = Kit(folder.resolve(), digest, package, settings, stubs, Key(()), tuple(sorted(files)))
    reuse_bytecode(kit.library)
    kit.compile()
    return kit


def answered(source: Source, kit: Kit, questions: Collection[str] | None = None) -> Kit:
    kit = replace(kit, key=make_key(source, kit, questions))
    return replace(kit, settings=settled(kit))


def with_mistakes(kit: Kit, graded: Iterable[tuple[WrongSolution, Report]]) -> Kit:
    mistakes = []
    for wrong, report in graded:
        patterns = {test.number: " ".join(test.pattern) for test in report.tests}
        sign = _sign(wrong, kit.settings.question(wrong.question))
        prints = any(test.printed for test in report.tests)
        mistakes.append(KnownMistake(wrong.question, wrong.mistake, patterns, sign, prints))
    return replace(kit, key=replace(kit.key, mistakes=tuple(mistakes)))


def _sign(wrong: WrongSolution, question: Question) -> str:
    """Stored, because parsing every wrong solution would slow down a `verify` that runs none."""
    texts, functions = (wrong.unedited, wrong.files[question.file].decode()), question.functions
    key = store.key_of(staff_digest(), Path(signs.__file__).read_text("utf-8"), texts, functions)
    sign: str | None = store.load(key)
    if sign is None:
        store.save(key, sign := signs.sign(*texts, functions))
    return sign


def job_for(wrong: WrongSolution) -> Job:
    return Job(wrong.files, [wrong.question], Options(feedback=False))


def with_patterns(kit: Kit, wrongs: Sequence[WrongSolution]) -> Kit:
    """Run each wrong solution on its own question, and keep how it answers."""
    label = f"{kit.settings.name}: running the wrong solutions"
    reports = Results(kit).of([job_for(each) for each in wrongs], label) if wrongs else []
    return with_mistakes(kit, zip(wrongs, reports, strict=True))
