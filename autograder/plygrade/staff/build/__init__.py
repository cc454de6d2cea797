"""The files of an assignment, checked before any is written."""

from __future__ import annotations

import tempfile
from collections.abc import Collection
from functools import partial
from pathlib import Path

from plygrade.staff.build import leaks, packing, prairielearn, rehearsal, web
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, under, write_files
from plygrade.staff.handout import render_handout
from plygrade.staff.kits import kit_for
from plygrade.staff.kits.parallel import in_parallel
from plygrade.staff.progress import progress


def build(source: Source, platforms: Collection[str] = ()) -> Files:
    """Each of `platforms` adds a folder of its own name."""
    with progress(f"{source.name}: writing the handout"):
        handout = render_handout(source).encode()
    kit = kit_for(source)
    starter = packing.starter(source, kit, handout)
    leaks.check(source, starter)
    files = {
        "autograder.zip": packing.zipped(packing.bundle(source, kit)),
        "starter.zip": packing.zipped(starter),
        "handout.html": handout,
    }
    if "web" in platforms:
        with progress(f"{source.name}: making the workbench"):
            files |= under("web", web.workbench(source, files))
    checks = (
        partial(rehearsal.check_reference, source, files["autograder.zip"]),
        partial(rehearsal.check_stubs, source, files["autograder.zip"]),
        partial(rehearsal.check_starter, source, files["starter.zip"]),
    )
    list(in_parallel(lambda check: check(), checks, f"{source.name}: trying the zips"))
    if "prairielearn" in platforms:
        files |= under("prairielearn", prairielearn.question(source, kit, files))
    return files


def publish(files: Files, folder: Path) -> None:
    """Write all before replacing any, so that a full disk leaves the earlier build whole."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".new-", dir=folder) as scratch:
        draft = write_files(files, Path(scratch, "new"))
        for path in sorted(draft.glob("**/*.sh")):
            path.chmod(0o755)
        for path in list(draft.iterdir()):
            if (folder / path.name).is_dir() and path.is_dir():
                (folder / path.name).rename(Path(scratch, f"old-{path.name}"))
            path.replace(folder / path.name)
