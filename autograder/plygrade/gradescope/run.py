"""What run_autograder runs."""

from __future__ import annotations

import os
import signal
import sys
import time
from pathlib import Path

from plygrade.gradescope.policy import SubmissionPolicy
from plygrade.gradescope.results import write_results
from plygrade.grading import Grader, Kit, Options
from plygrade.reports.text import staff_log
from plygrade.sandbox.access import close_off
from plygrade.sandbox.box import Sandbox

_SAVE_EVERY = 1.0  # seconds


def _close_off(root: Path, kit: Kit) -> list[Path]:
    private = [root / "submission", root / "submission_metadata.json", *root.glob("*.zip")]
    return close_off(root, kit.library, private)


def run(root: Path) -> None:
    target = root / "results" / "results.json"
    kit = Kit.open(root / "source")
    policy = SubmissionPolicy(kit, root / "submission_metadata.json")
    if refused := policy.refusal():
        write_results(refused, target)
        return
    grader = Grader(kit, Options(suspect_lines=True))
    # With rules, the first save replaces a placeholder that knows nothing of earlier attempts.
    saved = 0.0 if policy.rules else time.monotonic()

    def save() -> None:
        write_results(policy.results(grader.report()), target)

    def save_now_and_then() -> None:
        nonlocal saved
        if time.monotonic() - saved > _SAVE_EVERY:
            save()
            saved = time.monotonic()

    try:
        save_now_and_then()
        report = grader.run(root / "submission", _close_off(root, kit), save_now_and_then)
    finally:
        save()
    print(staff_log(report))


def prepare(root: Path) -> None:
    """For setup.sh: compile once, and fail the image's build now rather than a student later."""
    kit = Kit.open(root / "source")
    kit.compile()
    kit.generate_all()
    with Sandbox(kit.library, kit.settings, _close_off(root, kit)) as box:
        box.finish(box.start(kit.settings.limits))
        print(f"{kit.settings.title} is ready.", *box.guards_off, sep="\nProtection off: ")


def main() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
    root = Path(os.environ.get("AUTOGRADER_ROOT") or "/autograder").resolve()
    (prepare if sys.argv[1:] == ["--prepare"] else run)(root)
