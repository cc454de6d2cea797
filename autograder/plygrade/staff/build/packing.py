"""What goes into the two zips."""

from __future__ import annotations

import io
import zipfile
from dataclasses import replace
from pathlib import Path

from plygrade.grading import Kit
from plygrade.model.settings import Question
from plygrade.staff.build.notebooks import notebooks
from plygrade.staff.build.pins import pinned
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, encoded, under
from plygrade.staff.kits import contents
from plygrade.staff.kits.unittest_kit import readable_copies
from plygrade.uploads.text import decode_text

GRADESCOPE_SCRIPTS = ("setup.sh", "run_autograder")


def templates(kind: str) -> Files:
    paths = sorted((Path(__file__).parent / "templates" / kind).glob("*.in"))
    return {path.stem: decode_text(path.read_bytes()).encode() for path in paths}


def bundle(source: Source, kit: Kit) -> Files:
    records = replace(kit, digest="").records()  # the digest depends on what else is installed
    files = {**templates("bundle"), **contents.for_staff(source), **records}
    pins = pinned(files["requirements.txt"].decode(), kit.settings.packages)
    return {**files, "requirements.txt": pins.encode()}


def starter(source: Source, kit: Kit, handout: bytes) -> Files:
    settings = replace(
        kit.settings, seed="", questions=tuple(map(_for_students, kit.settings.questions))
    )
    checks = contents.for_students(source)
    public = replace(
        kit, digest="", settings=settings, key=kit.key.public(), files=tuple(sorted(checks))
    )
    files = {
        **templates("starter"),
        **(_as_notebooks(source) if settings.notebook else encoded(source.stubs())),
        **source.given_files(),
        **contents.lab(),  # to read and play with; the tests have a copy that edits do not reach
        **under("checks", {**checks, **public.records()}),
        **under("checks", readable_copies(kit)),
        "handout.html": handout,
    }
    if any(question.existing_tests for question in settings.questions):
        files["requirements.txt"] += b"gradescope-utils>=0.5,<0.6\n"
    files["requirements.txt"] += "".join(f"{each}\n" for each in settings.packages).encode()
    files["requirements.txt"] += b"jupyterlab>=4\n" * settings.notebook
    names = " and ".join(map(settings.in_starter, settings.files))
    for name, text in (("title", settings.title), ("files", names)):
        files["README.md"] = files["README.md"].replace(f"${name}".encode(), text.encode())
    return under(source.name, files)


def _for_students(question: Question) -> Question:
    """Without the names of hidden tests and of their files."""
    return replace(question, excuse=(), existing_tests=("tests",) * bool(question.existing_tests))


def _as_notebooks(source: Source) -> Files:
    files = templates("notebook")
    return {"checks/check.py": files.pop("check.py"), **files, **notebooks(source)}


def zipped(files: Files) -> bytes:
    """The same bytes for the same files: no clock, owner or umask goes in."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            member.create_system = 3  # Unix, for the modes
            member.external_attr = (0o100755 if name in GRADESCOPE_SCRIPTS else 0o100644) << 16
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
