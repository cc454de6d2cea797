"""`plygrade upgrade`, from one version of the tiny course to a rewritten one."""

import random
import shutil
import subprocess
from dataclasses import replace

import pytest

from plygrade.staff.commands import init, upgrade
from plygrade.staff.course import Course, carried_root, find_course
from plygrade.staff.course.origin import Origin, authored_files, line_fingerprints
from plygrade.staff.upgrade import merging, writing
from plygrade.staff.upgrade.lines import conflict_line, merge_lines
from plygrade.staff.upgrade.proposal import Proposal
from plygrade.staff.upgrade.settings import merge_settings
from support import REPOSITORY, TINY, edit, run_cli, tiny_course, write

SUITE = "autograder/suites/tiny"
SETTINGS = f"{SUITE}/assignment.yaml"


def tree(folder):
    """Without the backups, which every attempt adds to."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files if "backups" not in path.parts}


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The new version: a test file is renamed, and a title, a docstring and a handout change."""
    root = tiny_course(tmp_path / "package")
    (root / SUITE / "hidden").mkdir()
    (root / SUITE / "hidden.py").rename(root / SUITE / "hidden/all.py")
    edit(root / SETTINGS, "title: Doubling", "title: Twice")
    edit(root / "solutions/tiny/words.py", "in capitals", "in capital letters")
    edit(root / "handouts/tiny.md", "{{ points", "Welcome.\n\n{{ points")
    monkeypatch.setattr(upgrade, "carried_root", lambda: root)
    return root


@pytest.fixture
def course(tmp_path, monkeypatch, package):
    monkeypatch.setattr(init, "carried_root", lambda: TINY)
    run_cli("init", tmp_path / "course")
    monkeypatch.chdir(tmp_path / "course")
    return tmp_path / "course"


@pytest.fixture
def unverified(monkeypatch):
    monkeypatch.setattr(Proposal, "failure", lambda self: "")


def test_an_unedited_course_becomes_the_new_version_with_its_own_seed(course, package):
    seed, before = find_course().assignment("tiny").settings.seed, tree(course)
    plan = run_cli("upgrade", "--dry-run")
    assert (plan.exit_code, tree(course)) == (0, before)
    assert f"remove    {SUITE}/hidden.py" in plan.output

    assert run_cli("upgrade").exit_code == 0
    assert run_cli("stubs", "--check").exit_code == 0
    edit(package / SETTINGS, "5f0c1e9a7b3d4c26", f'"{seed}"')
    assert authored_files(course, "tiny") == authored_files(package, "tiny")


def test_a_second_run_changes_nothing(course):
    run_cli("upgrade")
    before = tree(course)
    assert "tiny: up to date" in run_cli("upgrade").output
    assert tree(course) == before


def test_edits_are_merged_and_the_old_files_are_kept(course):
    edit(course / SETTINGS, "points: 30", "points: 25  # less this year")
    edit(course / "solutions/tiny/words.py", "def shout(text)", "def shout(text: str)")
    handout = course / "handouts/tiny.md"
    on_windows = (handout.read_text() + "\nDue on Friday.\n").replace("\n", "\r\n").encode()
    handout.write_bytes(on_windows)
    result = run_cli("upgrade")
    assert result.exit_code == 0, result.output
    double = find_course().assignment("tiny").settings.question("double")
    assert (double.title, double.points) == ("Twice", 25)
    assert "# less this year" in (course / SETTINGS).read_text()
    assert all(text in handout.read_text() for text in ("Welcome", "Friday"))
    stub = (course / "starter/tiny/words.py").read_text()
    assert all(text in stub for text in ("text: str", "capital letters"))
    [copy] = course.glob(".plygrade/backups/*/handouts/tiny.md")
    assert copy.read_bytes() == on_windows


def test_a_conflict_leaves_the_assignment_whole_until_its_draft_is_fixed(course, unverified):
    edit(course / SUITE / "hidden.py", "range(10)", "range(11)")
    before = authored_files(course, "tiny")
    assert run_cli("upgrade", "--dry-run").exit_code == 1
    assert not (course / "upgrade-drafts").exists()
    draft = course / "upgrade-drafts/tiny" / SUITE
    assert f"upgrade-drafts/tiny/{SUITE}/hidden.py:1" in run_cli("upgrade").output
    edit(draft / "hidden/all.py", "range(10)", "range(11)")
    assert run_cli("upgrade").exit_code == 1
    assert authored_files(course, "tiny") == before

    (draft / "hidden.py").unlink()
    assert run_cli("upgrade").exit_code == 0
    assert "range(11)" in (course / SUITE / "hidden/all.py").read_text()
    assert not (course / SUITE / "hidden.py").exists()
    assert not (course / "upgrade-drafts").exists()


def test_a_draft_does_not_overwrite_a_later_edit_to_the_course(course):
    edit(course / SUITE / "hidden.py", "range(10)", "range(11)")
    run_cli("upgrade")
    (course / "upgrade-drafts/tiny" / SUITE / "hidden.py").write_text("# my work\n")
    edit(course / SETTINGS, "points: 40", "points: 45")
    assert "out of date" in run_cli("upgrade").output
    assert "points: 45" in (course / "upgrade-drafts/tiny" / SETTINGS).read_text()
    [kept] = course.glob(f".plygrade/backups/*/draft-of-tiny/{SUITE}/hidden.py")
    assert kept.read_text() == "# my work\n"


def test_a_clean_merge_that_does_not_verify_is_left_for_a_person(course):
    mistake = "- {id: mine, question: shout, hint: No., edits: [{find: in capitals, replace: x}]}"
    write(course, {"solutions/tiny/wrong/mine.yaml": mistake})
    before = authored_files(course, "tiny")
    result = run_cli("upgrade")
    assert result.exit_code == 1
    assert "mine.yaml:1" in result.output
    assert authored_files(course, "tiny") == before


def test_what_was_deleted_stays_deleted_until_it_is_asked_for(course, package, unverified):
    edit(package / "solutions/tiny/styles/loops/arithmetic.py", "number + number", "number * 2")
    shutil.rmtree(course / "solutions/tiny/styles")
    assert run_cli("upgrade").exit_code == 0
    assert not (course / "solutions/tiny/styles").exists()

    for folder in (SUITE, "solutions", "handouts", "starter"):
        shutil.rmtree(course / folder)
    assert "Not in this course: tiny" in run_cli("upgrade").output
    assert find_course().names() == []
    assert run_cli("upgrade", "--add", "tiny").exit_code == 0
    assert find_course().assignment("tiny").settings.seed != "5f0c1e9a7b3d4c26"


@pytest.mark.parametrize("name", ["mine", "tiny"])
def test_the_instructors_own_assignment_is_left_alone(tmp_path, package, name):
    run_cli("init", tmp_path / "own", "--only", "none")
    run_cli("new", name, "--course", tmp_path / "own")
    before = tree(tmp_path / "own")
    assert f"{name}: your own" in run_cli("upgrade", "--course", tmp_path / "own").output
    assert tree(tmp_path / "own") == before


def test_shared_code_changes_only_with_the_assignments_that_import_it(course, package, unverified):
    write(package, {"autograder/suites/shared/sizes.py": "MANY = 10\n"})
    edit(package / SUITE / "public.py", "\n", "\nfrom ..shared import sizes\n")
    write(course, {"autograder/suites/shared/mine.py": "X = 1\n"})
    edit(course / SUITE / "hidden.py", "range(10)", "range(11)")
    assert run_cli("upgrade").exit_code == 1
    assert len(authored_files(course, "shared")) == 1
    (course / "upgrade-drafts/shared" / SUITE / "hidden.py").unlink()
    assert run_cli("upgrade").exit_code == 0
    assert len(authored_files(course, "shared")) == 2


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("step", range(7))
def test_an_interruption_at_any_file_is_undone(course, monkeypatch, step, killed):
    before, put, steps = tree(course), writing._put, iter(range(99))

    def interrupted(root, name, data):
        if (root / ".plygrade/unfinished-upgrade.json").exists() and next(steps) == step:
            raise KeyboardInterrupt
        put(root, name, data)

    with monkeypatch.context() as patch:
        patch.setattr(writing, "_put", interrupted)
        if killed:
            patch.setattr(writing, "undo_unfinished", lambda root: None)
        assert run_cli("upgrade").exit_code == 1
    if killed:
        assert "interrupted" in run_cli("build").output
    else:
        assert tree(course) == before
    assert "Upgraded tiny" in run_cli("upgrade").output
    assert run_cli("stubs", "--check").exit_code == 0
    assert not (course / SUITE / "hidden.py").exists()


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (SETTINGS, "questions: ["),
        (SETTINGS, "just words"),
        (".plygrade/origin/tiny.json", "[]"),
        (".plygrade/origin/tiny.json", '{"format": 2}'),
        (".plygrade/unfinished-upgrade.json", "{"),
    ],
)
def test_a_broken_file_is_named_and_nothing_changes(course, path, text):
    before = tree(write(course, {path: text}))
    result = run_cli("upgrade")
    assert (result.exit_code, tree(course)) == (2, before)
    assert path in result.output


def test_settings_keep_the_seed_the_points_and_every_edit():
    old = "seed: 1\nlimits: {a: 1, b: 1}\nquestions:\n  p: {points: 1}\n  q: {points: 1}\n"
    yours = "seed: 010\nlimits: {a: 2, b: 1}\nquestions:\n  q: {points: 1}\n"
    new = "seed: 3\nlimits: {a: 3, b: 3}\nquestions:\n  p: {points: 3}\n  n: {points: 3}\n"
    assert merge_settings(old, yours, new + "  q: {points: 3}\n") == (
        "seed: 010\nlimits: {a: 2, b: 3}\nquestions:\n  n: {points: 3}\n  q: {points: 1}\n"
    )


def test_a_merge_never_drops_a_line_that_either_side_wrote():
    rng, clean = random.Random(0), 0
    old = [f"old {number}\n".encode() for number in range(12)]

    def edited(side):
        lines = list(old)
        for number in range(rng.randint(0, 3)):
            at = rng.randint(0, len(lines))
            lines[at : at + rng.randint(0, 2)] = [f"{side}{number}\n".encode()][: rng.randint(0, 1)]
        return lines

    for _ in range(500):
        yours, new = edited("yours"), edited("new")
        merged = merge_lines(line_fingerprints(old), b"".join(yours), b"".join(new))
        lines = merged.splitlines(keepends=True)
        wanted = {*yours} & {*new} | ({*yours, *new} - {*old})
        assert wanted <= {*lines}
        if not conflict_line(merged):
            clean += 1
            assert sorted(lines) == sorted(wanted)
            assert [line for line in lines if line in yours] == [x for x in yours if x in wanted]
    assert 250 < clean < 500


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    """Version 0.1.0's assignments, which its `init` copied with no record of their origin."""
    archive = ["git", "archive", "6e8bf8f", "autograder/suites", "solutions", "handouts"]
    root = tmp_path_factory.mktemp("first_release")
    if not shutil.which("git") or subprocess.call([*archive, "-o", root / "a.zip"], cwd=REPOSITORY):
        pytest.skip("needs the repository's history")
    shutil.unpack_archive(root / "a.zip", root / "course")
    return root / "course"


def test_the_records_of_the_first_release_are_right(first_release):
    for name in Course(first_release).names():
        whole = Origin.of(name, authored_files(first_release, name))
        carried = Origin.read(merging.FIRST_RELEASE / f"{name}.json")
        assert carried == replace(whole, lines={path: whole.lines[path] for path in carried.lines})


def test_a_course_of_the_first_release_becomes_this_version(first_release, tmp_path):
    course = shutil.copytree(first_release, tmp_path / "course")
    assert run_cli("upgrade", "--course", course).exit_code == 0
    for name in Course(course).names():
        assert authored_files(course, name) == authored_files(carried_root(), name)
