"""`make released`: the course that `init` copied at the release, under today's engine."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from plygrade.staff.course import find_course
from plygrade.staff.course.files import encoded
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits import kit_for
from plygrade.staff.kits.batches import Job, Results
from released.pinned import HERE
from support import REPOSITORY

RELEASE = "6e8bf8f"
UNSEEDED = {"value/sampled-outcome"}  # it draws from `random`, so its score differs in every run


def check_out(folder):
    command = ["git", "-C", REPOSITORY, "archive", "--format=zip", RELEASE]
    archive = subprocess.run(command, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"This needs commit {RELEASE}. In a shallow clone, run `git fetch --unshallow`.")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)


def run_released(work, *args):
    path = os.pathsep.join(str(work / "release" / part) for part in ("autograder", "starter"))
    environment = {**os.environ, "PYTHONPATH": path, "PLYGRADE_CACHE": str(work / "old-cache")}
    subprocess.run([sys.executable, *args], cwd=work, env=environment, check=True)


def scores_today(course, name):
    """`verify` has just graded these, so they come from the cache."""
    source = find_course(course).assignment(name)
    jobs = {"reference": Job(encoded(source.reference())), "stubs": Job(encoded(source.stubs()))}
    jobs |= {wrong.name: Job(wrong.files, [wrong.question]) for wrong in wrong_solutions(source)}
    reports = Results(kit_for(source)).of([*jobs.values()])
    return {
        label: {
            question: [t.score for t in tests] for question, tests in report.questions().items()
        }
        for label, report in zip(jobs, reports, strict=True)
    }


def problems(work, name):
    course, file = work / "course", work / f"{name}.json"
    for command in (["verify"], ["build", "--out", work / "bundles"]):
        today = [sys.executable, "-m", "plygrade", *command, name, "--course", course]
        if subprocess.run(today).returncode:
            yield f"{name}: `plygrade {command[0]}` fails."
    run_released(work, HERE / "released_scores.py", course, name, file)
    before, after = json.loads(file.read_bytes()), scores_today(course, name)
    for label, old in before.items():
        if after[label] != old and label not in UNSEEDED:
            yield f"{name}: {label} scored {old}, and now {after[label]}."
    print(f"{name}: compared each test's score for {len(before)} solutions.", flush=True)


def main(names):
    work = Path(tempfile.mkdtemp(prefix="plygrade-released-"))
    os.environ["PLYGRADE_CACHE"] = str(work / "cache")
    check_out(work / "release")
    run_released(work, "-m", "plygrade", "init", "course")
    known = sorted(path.name for path in (work / "course/solutions").iterdir())
    if unknown := set(names) - set(known):
        shutil.rmtree(work)
        sys.exit(f"The release has no {', '.join(unknown)}. It has {', '.join(known)}.")
    found = [problem for name in names or known for problem in problems(work, name)]
    if found:
        sys.exit("\n".join([*found, f"The course, with its hidden seeds, is kept in {work}."]))
    shutil.rmtree(work)
    print("The released course verifies and builds, with the same scores.")


if __name__ == "__main__":
    main(sys.argv[1:])
