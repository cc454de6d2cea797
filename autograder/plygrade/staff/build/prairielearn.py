"""A question's folder for PrairieLearn's external grader, from the same kit as the bundle."""

from __future__ import annotations

import html
import json
import math
import tempfile
import uuid
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from plygrade.grading import Kit
from plygrade.staff.build import packing, rehearsal
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, encoded, under, write_files
from plygrade.staff.errors import CourseError
from plygrade.staff.kits import contents

IMAGE = "prairielearn/grader-python"
_MAX_SECONDS = 600  # PrairieLearn's limit on a grading job
_SPARE_SECONDS = 45  # to start, and to write the results

_PAGE = """\
<pl-question-panel>
  <p>{title}. Read the handout, write your answers in the starter, and upload them here.</p>
  <p>
    <pl-file-download file-name="handout.html"></pl-file-download>
    <pl-file-download file-name="starter.zip"></pl-file-download>
  </p>
</pl-question-panel>

<pl-file-upload file-names="{files}"></pl-file-upload>

<pl-submission-panel>
  <pl-external-grader-results></pl-external-grader-results>
  <pl-file-preview></pl-file-preview>
</pl-submission-panel>
"""


def question(source: Source, kit: Kit, built: Files) -> Files:
    """`built` has the starter and the handout."""
    settings = kit.settings
    if not any(each.points for each in settings.tested):
        message = (
            "No question with tests is worth any points, and PrairieLearn's score is the share of "
            "those points that is earned. Give points to one of them."
        )
        raise source.yaml.error(["questions"], message)
    seconds = min(settings.limits.total_seconds, _MAX_SECONDS - _SPARE_SECONDS)
    kit = replace(
        kit, settings=replace(settings, limits=replace(settings.limits, total_seconds=seconds))
    )
    # The same in every build, and another in every course, as PrairieLearn requires.
    identity = sha256(f"prairielearn/{settings.name}/{settings.seed}".encode()).digest()
    info = {
        "uuid": str(uuid.UUID(bytes=identity[:16], version=4)),
        "type": "v3",
        "title": settings.title,
        "topic": "Programming",
        "singleVariant": True,
        "gradingMethod": "External",
        "externalGradingOptions": {
            "enabled": True,
            "image": IMAGE,
            "entrypoint": "/grade/tests/run.sh",
            "timeout": math.ceil(seconds) + _SPARE_SECONDS,
        },
    }
    title = html.escape(settings.title).replace("{", "&#123;")  # the page is a Mustache template
    page = _PAGE.format(title=title, files=", ".join(map(settings.in_starter, settings.files)))
    tests = {
        **packing.bundle(source, kit),
        **under("library", contents.engine("prairielearn")),
        **packing.templates("prairielearn"),
    }
    files = {
        **encoded({"info.json": json.dumps(info, indent=2) + "\n", "question.html": page}),
        **under("clientFilesQuestion", {n: built[n] for n in ("starter.zip", "handout.html")}),
        **under("tests", {k: v for k, v in tests.items() if k not in packing.GRADESCOPE_SCRIPTS}),
    }
    _rehearse(source, files)
    return files


def _rehearse(source: Source, files: Files) -> None:
    with tempfile.TemporaryDirectory(prefix="plygrade-") as folder:
        root = write_files({k: v for k, v in files.items() if k.startswith("tests/")}, Path(folder))
        rehearsal.drop_excused(root / "tests")
        for answers, score in ((source.reference(), 1), (source.stubs(), 0)):
            write_files(encoded(answers), root / "student")
            results = rehearsal.run_grader(root, "tests/run.sh")
            if not math.isclose(results.get("score", -1), score):
                whose = "reference" if score else "stubs"
                message = f"On PrairieLearn, the {whose} would get this result:\n{results}"
                raise CourseError(message[:3000], source.solution_dir)
