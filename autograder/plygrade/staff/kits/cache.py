"""Kits are kept between commands, as working out a key takes seconds."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from plygrade.grading import Kit
from plygrade.grading.trials import NOT_RUN
from plygrade.model.results import Report
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, digest_of, write_files
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits import assembly, contents, store
from plygrade.staff.kits.batches import Results

_RECORDS = ("suite/assignment.json", "suite/key.json")
_CHECKSUM = "checksum"  # of the records


def kit_for(source: Source, *, mistakes: bool = True) -> Kit:
    """Without `mistakes` it gives the same scores, and no hints: see `grade_lazily`."""
    files, wrongs = contents.for_staff(source), wrong_solutions(source) if mistakes else []
    digest = assembly.digest_for(source, files, wrongs)
    cache = store.cache_folder()
    home = cache / f"{source.name}-{digest[:24]}"
    if kit := _open_if_whole(home, files):
        return kit
    store.prune()
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=cache))
    try:
        kit = assembly.answered(source, assembly.lay_out(source, files, draft, digest))
        records = assembly.with_patterns(kit, wrongs).records()
        write_files({**records, _CHECKSUM: digest_of(records).encode()}, draft)
        if other := _open_if_whole(home, files):  # another process has made it meanwhile
            return other
        shutil.rmtree(home, ignore_errors=True)
        with suppress(OSError):
            draft.rename(home)
        return Kit.open(home)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _open_if_whole(home: Path, files: Files) -> Kit | None:
    """A lost or changed file would fail correct submissions, so every byte is compared."""
    with suppress(OSError):
        records = {name: (home / name).read_bytes() for name in _RECORDS}
        expected = {**files, _CHECKSUM: digest_of(records).encode()}
        if all((home / name).read_bytes() == data for name, data in expected.items()):
            os.utime(home)
            return Kit.open(home)
    return None


def grade_lazily(source: Source, kit: Kit, grade: Callable[[Kit], Report]) -> Report:
    """Run the wrong solutions of a question only if the submission needs a hint on it."""
    wrongs, results = wrong_solutions(source), Results(kit)
    stored = [results.if_stored(assembly.job_for(each)) for each in wrongs]
    waiting = {each.question for each, found in zip(wrongs, stored, strict=True) if not found}
    ready = [(w, r) for w, r in zip(wrongs, stored, strict=True) if r and w.question not in waiting]
    report = grade(assembly.with_mistakes(kit, ready))
    failed = {test.question for test in report.tests if test.outcome not in ("passed", *NOT_RUN)}
    if failed & waiting:
        return grade(assembly.with_patterns(kit, [w for w in wrongs if w.question in failed]))
    return report
