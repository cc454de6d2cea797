import runpy

import pytest

from plygrade.staff.course import find_course
from support import REPOSITORY

make_class = runpy.run_path(str(REPOSITORY / "benchmarks/make_class.py"))["make_class"]


def test_a_seed_gives_one_class_with_every_kind(desk):
    source = find_course(desk.course).assignment("tiny")
    paths = [desk.folder / name for name in ("a.zip", "b.zip")]
    kinds, _ = (make_class(source, 60, path, seed=1) for path in paths)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert len({kind.partition(":")[0] for kind in kinds.values()}) == 6


@pytest.mark.slow
def test_a_generated_class_scores_as_it_was_made(desk):
    desk.export = desk.folder / "export.zip"
    kinds = make_class(find_course(desk.course).assignment("tiny"), 60, desk.export, seed=1)
    desk.regrade()
    assert {row["submission"] for row in desk.table()} == set(kinds)
    for row in desk.table():
        kind = kinds[row["submission"]]
        if not kind.startswith("unlisted"):
            assert (row["score"] == "100") == kind.startswith(("correct", "odd")), kind
