"""Tell which kind of download a zip or folder is, and read it."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading import canvas, gradescope
from plygrade.staff.regrade.reading.roster import Roster
from plygrade.staff.regrade.reading.store import Store, by_first_part, loose_files, only_files
from plygrade.staff.regrade.submissions import Batch, Student, Submission, some
from plygrade.uploads.names import is_zip

_KINDS = "a Gradescope export, a Canvas download, or a folder with a folder or a zip a student"


def read_batch(store: Store, wanted: Collection[str], roster: Roster | None = None) -> Batch:
    """`wanted` are the names of the files that a student hands in."""
    wanted = {*wanted, *(f"{name.removesuffix('.py')}.ipynb" for name in wanted)}
    roster = roster or Roster()
    names = {name: name for name in store.names() if not name.startswith(".")}
    while inner := _unwrapped(names, wanted):
        names = inner
    if gradescope.METADATA in names:
        batch = gradescope.read_export(store, names)
    elif canvas.is_download(names):
        batch = canvas.read_download(names, {each.canvas_id for each in roster.rows})
    elif any(name in names for name in wanted):
        raise CourseError(
            f"This looks like one submission, which `plygrade grade` takes. Give {_KINDS}.",
            store.path,
        )
    else:
        batch = _read_folders(names)
    if not batch.submissions:
        raise CourseError(f"There are no submissions here. Give {_KINDS}.", store.path)
    return replace(batch, submissions=list(map(roster.with_members, batch.submissions)))


def _unwrapped(names: dict[str, str], wanted: Collection[str]) -> dict[str, str] | None:
    """What is inside the only folder, if that holds a class and not one student's work."""
    folders = by_first_part(names)
    if len(folders) != 1 or gradescope.METADATA in names or canvas.is_download(names):
        return None
    [inner] = folders.values()
    if any(map(is_zip, loose_files(names))):
        return None
    if gradescope.METADATA in inner or canvas.is_download(inner):
        return inner
    if any(name.endswith((".py", ".ipynb")) for name in loose_files(inner)):
        return None
    zips = sum(map(is_zip, loose_files(inner)))
    with_work = sum(_has_work(files, wanted) for files in by_first_part(inner).values())
    return inner if zips + with_work > 1 or _unwrapped(inner, wanted) else None


def _has_work(files: dict[str, str], wanted: Collection[str]) -> bool:
    return any(is_zip(name) or name.rpartition("/")[2] in wanted for name in files)


def _read_folders(names: dict[str, str]) -> Batch:
    folders, loose = by_first_part(names), loose_files(names)
    submissions = [
        Submission(name, (Student(name),), only_files(files))
        for name, files in sorted(folders.items())
    ]
    submissions += [
        Submission(name, (Student(name[:-4]),), {name: names[name]})
        for name in loose
        if is_zip(name)
    ]
    warnings = []
    if strays := [name for name in loose if not is_zip(name)]:
        warnings.append(f"These are neither a folder nor a zip, and were left out: {some(strays)}")
    if twice := [name[:-4] for name in loose if is_zip(name) and name[:-4] in folders]:
        warnings.append(f"These are here as a folder and as a zip, so have two rows: {some(twice)}")
    if folders and all(re.fullmatch(r"submission_\d+", name) for name in folders):
        warnings.append(f"Without Gradescope's {gradescope.METADATA}, no student can be named.")
    return Batch("class folder", submissions, warnings)
