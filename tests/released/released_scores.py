"""Run by the released engine: `python released_scores.py COURSE NAME FOLDER`.

Writes the reference, the stubs and each wrong solution into a folder of their own, and what they
score into FOLDER/scores.json. The imports are those of the release, not of today.
"""

import json
import sys
from pathlib import Path

import plygrade
from plygrade.staff.course import find_course
from plygrade.staff.course.files import encoded, write_files
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits import kit_for
from plygrade.staff.kits.batches import Job, grade_jobs


def main(course, name, folder):
    assert Path(plygrade.__file__).resolve().is_relative_to(Path.cwd()), "this is today's engine"
    source = find_course(Path(course)).assignment(name)
    jobs = {"reference": Job(encoded(source.reference())), "stubs": Job(encoded(source.stubs()))}
    for wrong in wrong_solutions(source):
        jobs[f"{wrong.question}.{wrong.mistake.id}"] = Job(wrong.files, [wrong.question])
    scores = {}
    for label, report in zip(jobs, grade_jobs(kit_for(source), [*jobs.values()]), strict=True):
        write_files(jobs[label].files, Path(folder, label))
        scores[label] = {
            question: [test.score for test in tests]
            for question, tests in report.questions().items()
        }
    Path(folder, "scores.json").write_text(json.dumps(scores))


if __name__ == "__main__":
    main(*sys.argv[1:])
