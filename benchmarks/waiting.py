"""A student's `pytest` on a submission that is wrong in every question."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from plygrade.repair.version import differences, lines_of
from plygrade.staff.build import packing
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, encoded, write_files
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits import kit_for


def wrong_everywhere(source: Source) -> Files:
    """The reference, with the first wrong solution of each question that changes one place."""
    reference = source.reference()
    lines = {file: lines_of(text) for file, text in reference.items()}
    waiting = {each.id: each.file for each in source.settings.tested}
    for wrong in wrong_solutions(source):
        if file := waiting.get(wrong.question):
            [(start, end, new), *others] = differences(reference[file], wrong.files[file].decode())
            if start < end and not others:
                lines[file][start:end] = ["".join(new), *[""] * (end - start - 1)]
                del waiting[wrong.question]
    if waiting:
        raise ValueError(f"No wrong solution changes one place for {', '.join(waiting)}.")
    return encoded({file: "".join(each) for file, each in lines.items()})


def pytest_in(folder: Path, source: Source, listed: bool, searching: bool) -> Callable[[], str]:
    """Lay out a starter. Unless they are `listed`, its key knows none of the mistakes."""
    kit = kit_for(source, mistakes=listed)
    kit = replace(kit, settings=replace(kit.settings, suspect_lines=searching))
    starter = write_files(packing.starter(source, kit, b""), folder) / source.name
    write_files(wrong_everywhere(source), starter)
    plain = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}  # a student has no plugins
    command = [sys.executable, "-m", "pytest"]
    return lambda: (
        subprocess.run(command, cwd=starter, env=plain, capture_output=True, text=True).stdout
    )
