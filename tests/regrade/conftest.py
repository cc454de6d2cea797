import csv
import json
import shutil

import pytest

from support import REFERENCE, edit, run_cli, tiny_course, write

SQUARES = REFERENCE["arithmetic.py"].replace("2 * number", "number * number")
TRIPLES = REFERENCE["arithmetic.py"].replace("2 * number", "3 * number")
IN_TIME, LATE = "2025-03-01 20:00:00.123456000 Z", "2025-03-03 01:00:00.000000000 Z"

# A student can make this suite raise, as a faulty suite would, or end the grader's process.
FRAGILE = """
class Fragile(Call):
    def judge(self, got, expected):
        import os, pathlib
        if isinstance(got, str) and got.startswith("/"):
            with open(got, "a") as log:
                log.write("x")
            if pathlib.Path(got + ".broken").exists():
                raise RuntimeError("a bug in the suite")
            if pathlib.Path(got + ".deadly").exists():
                pathlib.Path(got + ".deadly").unlink()
                os._exit(9)
            return super().judge(expected, expected)
        return super().judge(got, expected)


@test("double", "Small numbers")"""


class Desk:
    """A TA's folder, with an export and the tiny course, which has a late rule here."""

    def __init__(self, course, folder):
        self.course, self.folder = course, folder
        self.export, self.out = folder / "export", folder / "out"

    def hand_in(self, number, files, *people, at=IN_TIME, score=100):
        """`files` replace the reference's; a person is (name, sid, email)."""
        write(self.export / f"submission_{number}", {**REFERENCE, **files})
        lines = [f"submission_{number}:", "  :submitters:"]
        for name, sid, email in people or [(f"Student {number}", "", f"s{number}@example.edu")]:
            lines += [f"  - :name: {json.dumps(name)}", f"    :sid: {sid}", f"    :email: {email}"]
        lines += [f"  :created_at: {at}", f"  :score: {score}", "  :results:", "    tests:"]
        for question, points in {"double": 30, "total": 30, "shout": score - 60}.items():
            lines.append(f"    - {{score: {points}, tags: [{question}]}}")
        with (self.export / "submission_metadata.yml").open("a", encoding="utf-8") as metadata:
            metadata.write("\n".join(lines) + "\n")

    def arguments(self, *options):
        given = ["regrade", "tiny", self.export, "--out", self.out, "--course", self.course]
        return [str(each) for each in (*given, *options)]

    def regrade(self, *options, exit_code=0):
        result = run_cli(*self.arguments(*options))
        assert result.exit_code == exit_code, result.output
        return result.output

    def table(self, name="grades.csv"):
        with (self.out / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    def scores(self):
        return {row["name"]: row["score"] for row in self.table()}

    def records(self):
        """When each was written."""
        return {path.name: path.stat().st_mtime_ns for path in self.out.glob("records/*")}


@pytest.fixture(scope="session")
def regrade_course(tmp_path_factory, private_cache):
    root = tiny_course(tmp_path_factory.mktemp("course"))
    suite = root / "autograder/suites/tiny"
    edit(suite / "assignment.yaml", "questions:", "rules: {late: {percent: 10}}\nquestions:")
    edit(suite / "public.py", '@test("double", "Small numbers")', FRAGILE)
    edit(suite / "public.py", 'Call("shout", "two words")', 'Fragile("shout", "two words")')
    return root


@pytest.fixture
def desk(regrade_course, tmp_path):
    return Desk(regrade_course, tmp_path)


@pytest.fixture(scope="session")
def first_run(regrade_course, tmp_path_factory):
    desk = Desk(regrade_course, tmp_path_factory.mktemp("class"))
    desk.hand_in(1, {}, ("Zoë Núñez", "00417", "zoe@example.edu"), at=LATE, score=90)
    group = [("Ana One", "002", "ana@example.edu"), ("Bo Two", "003", "bo@example.edu")]
    desk.hand_in(2, {"arithmetic.py": SQUARES}, *group, at=LATE)
    quiet = "def shout(text):\n    return text.upper()\n"
    desk.hand_in(3, {"words.py": quiet}, ("=1+1 <img src=x>", "", "cy@example.edu"))
    desk.hand_in(4, {"arithmetic.py": TRIPLES}, ("Di Four", "005", "di@example.edu"))
    thrice = TRIPLES.replace("3 * number", "number + number + number")
    desk.hand_in(5, {"arithmetic.py": thrice}, ("Ed Five", "006", "ed@example.edu"))
    crash = "raise ValueError('<script>alert(1)</script>')"
    desk.hand_in(6, {"arithmetic.py": crash}, ("Fay Six", "007", "fay@example.edu"))
    desk.hand_in(7, {}, ("Gus Seven", "008", "gus@example.edu"))
    desk.output = desk.regrade("--jobs", 2)
    return desk


@pytest.fixture
def graded(first_run, desk):
    """A copy of a finished regrade."""
    shutil.copytree(first_run.folder, desk.folder, dirs_exist_ok=True)
    return desk
