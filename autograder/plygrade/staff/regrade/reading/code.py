"""A submission's code, as the grader saw it."""

from __future__ import annotations

import tempfile
from pathlib import Path

from plygrade.grading import Kit
from plygrade.grading.hosts import prepare_upload
from plygrade.staff.regrade.reading.store import Store
from plygrade.staff.regrade.running.parcel import Unreadable, pack
from plygrade.staff.regrade.submissions import Submission

_MOST_CHARACTERS = 200_000  # of one submission


def read_code(store: Store, kit: Kit, work: Path, submission: Submission) -> dict[str, str]:
    """The files that were graded and then their helpers, however they were uploaded."""
    wanted = kit.settings.files
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        upload, clean = Path(scratch, "upload"), Path(scratch, "clean")
        try:
            pack(store, submission.files).unpack(upload)
        except Unreadable:
            return {}
        clean.mkdir()
        prepare_upload(kit, upload, clean)
        code, room = {}, _MOST_CHARACTERS
        for path in sorted(clean.rglob("*.py"), key=lambda each: (each.name not in wanted, each)):
            if path.is_file() and room:
                text = path.read_text(encoding="utf-8", errors="replace")
                note = "\n[The rest is too long to show.]" if len(text) > room else ""
                code[path.relative_to(clean).as_posix()] = text[:room] + note
                room = max(0, room - len(text))
        return code
