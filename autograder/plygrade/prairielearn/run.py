"""What the question's entrypoint runs."""

from __future__ import annotations

import json
import os
from pathlib import Path

from plygrade.grading import Kit, grade
from plygrade.prairielearn.results import results_for
from plygrade.reports.text import staff_log
from plygrade.sandbox.access import close_off


def main() -> None:
    root = Path(os.environ.get("AUTOGRADER_ROOT") or "/grade").resolve()
    kit = Kit.open(root / "tests")
    private = [root / name for name in ("student", "data", "serverFilesCourse")]
    secrets = close_off(root, kit.library, private)
    report = grade(kit, root / "student", conceal=secrets, suspect_lines=True)
    draft = root / "results" / "draft.json"
    draft.write_text(json.dumps(results_for(report), allow_nan=False), encoding="ascii")
    draft.replace(root / "results" / "results.json")
    print(staff_log(report))
