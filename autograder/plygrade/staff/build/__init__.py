"""The three files of an assignment, checked before any is written."""

from __future__ import annotations

from pathlib import Path

from plygrade.staff.build import leaks, packing, rehearsal
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files
from plygrade.staff.handout import render_handout
from plygrade.staff.kits import kit_for


def build(source: Source) -> Files:
    handout = render_handout(source).encode()
    kit = kit_for(source)
    starter = packing.starter(source, kit, handout)
    leaks.check(source, starter)
    files = {
        "autograder.zip": packing.zipped(packing.bundle(source, kit)),
        "starter.zip": packing.zipped(starter),
        "handout.html": handout,
    }
    rehearsal.check_bundle(source, files["autograder.zip"])
    rehearsal.check_starter(source, files["starter.zip"])
    return files


def publish(files: Files, folder: Path) -> None:
    """Write all before replacing any, so that a full disk leaves the earlier build whole."""
    folder.mkdir(parents=True, exist_ok=True)
    drafts = {name: folder / f".{name}.new" for name in files}
    try:
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        for name, draft in drafts.items():
            draft.replace(folder / name)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
