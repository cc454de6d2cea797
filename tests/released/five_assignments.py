"""`make released`: the course that `init` copied at the release, under today's engine."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from released.pinned import HERE
from support import REPOSITORY, run_cli

RELEASE = "6e8bf8f"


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


def scores_today(course, name, submission, questions):
    results = submission.with_name(f"{submission.name}.json")
    options = [f"--question={question}" for question in questions]
    graded = run_cli("grade", name, submission, "--course", course, "--json", results, *options)
    if graded.exit_code:
        return graded.output
    scores = {}
    for test in json.loads(results.read_bytes())["tests"]:
        scores.setdefault(test["tags"][0], []).append(test["score"])
    return scores


def problems(work, name):
    course, submissions = work / "course", work / "submissions" / name
    for command in (["verify"], ["build", "--out", work / "bundles"]):
        today = [sys.executable, "-m", "plygrade", *command, name, "--course", course]
        if subprocess.run(today).returncode:
            yield f"{name}: `plygrade {command[0]}` fails."
    run_released(work, HERE / "released_scores.py", course, name, submissions)
    before = json.loads((submissions / "scores.json").read_bytes())
    folders = [submissions / label for label in before]
    with ProcessPoolExecutor() as pool:
        after = pool.map(partial(scores_today, course, name), folders, before.values())
        for (label, old), new in zip(before.items(), after, strict=True):
            if new != old:
                yield f"{name}: {label} scored {old}, and now {new}."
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
