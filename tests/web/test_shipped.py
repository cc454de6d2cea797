"""Pyodide is a slower, 32-bit Python with another numpy. A reference must not notice."""

import pytest

from plygrade.reports.wording import points
from plygrade.staff.build import packing, publish, web
from plygrade.staff.course import Course
from plygrade.staff.course.files import under
from plygrade.staff.handout import render_handout
from plygrade.staff.kits import kit_for
from support import REPOSITORY
from workbench import student_at


@pytest.mark.slow
@pytest.mark.parametrize("name", Course(REPOSITORY).names())
def test_the_reference_earns_every_public_point_as_it_does_in_the_bundle(npm, name, tmp_path):
    source = Course(REPOSITORY).assignment(name)
    kit, handout = kit_for(source, mistakes=False), render_handout(source).encode()
    starter = packing.zipped(packing.starter(source, kit, handout))
    files = web.workbench(source, {"starter.zip": starter, "handout.html": handout})
    publish(under("web", files), tmp_path / name)
    public = [(each.points - each.hidden_points, each.extra_credit) for each in kit.settings.tested]
    required = sum(worth for worth, is_extra in public if not is_extra)
    with student_at(tmp_path / name / "web") as student:
        student.page.set_default_timeout(1_800_000)
        for file, text in source.reference().items():
            student.write(file, text)
        score = student.test()
        assert score == f"{points(sum(worth for worth, _ in public))} / {points(required)}", (
            student.reads()
        )
