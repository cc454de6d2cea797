"""Run by the released engine: `python released_scores.py COURSE NAME FILE`.

Writes what the reference, the stubs and each wrong solution score. The imports are those of the
release, not of today.
"""

import json
import sys
from pathlib import Path

import plygrade
from plygrade.grading.sitting import Options
from plygrade.staff.course import find_course
from plygrade.staff.course.files import encoded
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits.batches import Job, grade_jobs
from plygrade.staff.verify.proof import scratch_kit


def main(course, name, file):
    assert Path(plygrade.__file__).resolve().is_relative_to(Path.cwd()), "this is today's engine"
    source = find_course(Path(course)).assignment(name)
    jobs = {"reference": Job(encoded(source.reference())), "stubs": Job(encoded(source.stubs()))}
    for wrong in wrong_solutions(source):
        jobs[wrong.name] = Job(wrong.files, [wrong.question], Options(feedback=False))
    with scratch_kit(source) as kit:
        reports = list(grade_jobs(kit, [*jobs.values()]))
    scores = {}
    for label, report in zip(jobs, reports, strict=True):
        scores[label] = {
            question: [test.score for test in tests]
            for question, tests in report.questions().items()
        }
    Path(file).write_text(json.dumps(scores))


if __name__ == "__main__":
    main(*sys.argv[1:])
