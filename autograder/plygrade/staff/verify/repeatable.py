"""Checking that another Python process generates the same cases, as every grade needs it to."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from plygrade.grading import Kit
from plygrade.staff.course.files import write_files

# Each seed puts sets of text in another order. A small suite is quick enough to try several.
_MOST_SEEDS = 5
_CASES_TO_TRY = 1000


def unrepeatable_tests(kit: Kit) -> list[str]:
    write_files(kit.records(), kit.path)
    cases = sum(len(entry.answers) for entry in kit.key.entries)
    for seed in range(max(1, min(_MOST_SEEDS, _CASES_TO_TRY // max(1, cases)))):
        done = subprocess.run(
            [sys.executable, "-m", __name__, str(kit.path)],
            env={**os.environ, "PYTHONHASHSEED": str(seed + 1), "PYTHONUTF8": "1"},
            cwd=kit.path,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode:
            return [done.stderr.strip()]
    return []


if __name__ == "__main__":
    opened = Kit.open(Path(sys.argv[1]))
    try:
        for test in opened.key.entries:
            if test.cases_digest is not None:
                opened.cases(test)
    except RuntimeError as error:
        sys.exit(str(error))
