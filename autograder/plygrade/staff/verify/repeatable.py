"""Checking that another Python process generates the same cases, as every grade needs it to."""

from __future__ import annotations

import os
import subprocess
import sys
from dataclasses import replace

from plygrade.grading import Kit
from plygrade.grading.key import Key
from plygrade.staff.course.files import write_files
from plygrade.staff.kits import store
from plygrade.staff.kits.parallel import in_parallel
from plygrade.staff.kits.scope import scope_digest

# Each seed puts sets of text in another order. A small suite is quick enough to try several.
_MOST_SEEDS = 4
_CASES_TO_TRY = 1000
_CHECK = """
import pathlib, sys
from plygrade.grading import Kit
try:
    Kit.open(pathlib.Path(sys.argv[1])).generate_all()
except RuntimeError as error:
    sys.exit(str(error))
"""


def unrepeatable_tests(kit: Kit) -> list[str]:
    keys = {
        entry.number: store.key_of(scope_digest(kit, entry.question), entry.cases_digest)
        for entry in kit.key.entries
    }
    entries = tuple(entry for entry in kit.key.entries if not store.load(keys[entry.number]))
    problems = _generate_elsewhere(replace(kit, key=Key(entries))) if entries else []
    for entry in () if problems else entries:
        store.save(keys[entry.number], "repeatable")
    return problems


def _generate_elsewhere(kit: Kit) -> list[str]:
    write_files(kit.records(), kit.path)
    cases = sum(len(entry.answers) for entry in kit.key.entries)
    seeds = range(1, 1 + max(1, min(_MOST_SEEDS, _CASES_TO_TRY // max(1, cases))))

    def complaint(seed: int) -> str:
        done = subprocess.run(
            [sys.executable, "-c", _CHECK, str(kit.path)],
            env={**os.environ, "PYTHONHASHSEED": str(seed), "PYTHONUTF8": "1"},
            cwd=kit.path,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        return done.stderr.strip() if done.returncode else ""

    label = f"{kit.settings.name}: generating the cases again"
    return [each for each in in_parallel(complaint, seeds, label) if each][:1]
