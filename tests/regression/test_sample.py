"""A quick part of test_verify.py. Each question gets the reference, a style and a mistake."""

import pytest

from plygrade.staff.course import find_course
from plygrade.staff.course.files import encoded
from plygrade.staff.course.variants import styles, wrong_solutions
from plygrade.staff.kits.batches import Job, Results
from plygrade.staff.verify import checks
from plygrade.staff.verify.verification import check_solutions, scratch_kit
from regression.pasting import useless_lines
from support import REPOSITORY, run_cli

COURSE = find_course(REPOSITORY)


def styles_in_turn(source):
    """Each question gets one of the styles that have their own version of its file."""
    reference, known = encoded(source.reference()), styles(source).values()
    for number, question in enumerate(source.settings.tested):
        if own := [files for files in known if files[question.file] != reference[question.file]]:
            yield Job(own[number % len(own)], [question.id], is_correct=True)


@pytest.mark.parametrize("name", COURSE.names())
def test_a_sample_of_the_solutions_is_graded_rightly(name, tmp_path):
    source = COURSE.assignment(name)
    wrongs = wrong_solutions(source)
    one_each = list({each.question: each for each in wrongs}.values())  # the last one
    with scratch_kit(source) as kit:
        found = check_solutions(kit, {"reference": encoded(source.reference())}, one_each, "")
        stubs, *styled = Results(kit).of([Job(encoded(source.stubs())), *styles_in_turn(source)])
    assert [*found.problems, *checks.unknown_sections(source, wrongs)] == []
    assert found.correct["reference"].score == source.settings.points + source.settings.extra_points
    assert (stubs.score, stubs.staff_notes) == (0, ())
    assert {(t.outcome, t.message) for report in styled for t in report.tests} == {("passed", "")}
    assert useless_lines(source, found.catches, tmp_path) == {}


@pytest.mark.parametrize("name", COURSE.names())
def test_the_committed_stubs_are_fresh(name):
    result = run_cli("stubs", name, "--check", "--course", REPOSITORY)
    assert result.exit_code == 0, result.output
