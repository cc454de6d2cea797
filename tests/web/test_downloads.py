"""What the build says when it cannot get a part of the workbench. No registry is asked."""

import sys
import zipfile

import pytest

from plygrade.staff.build.web import downloads, runtime
from plygrade.staff.course import Course
from plygrade.staff.errors import CourseError
from support import edit, tiny_course

WANTED = {"editor@1.0.0": downloads.integrity(b"the editor")}


@pytest.fixture(autouse=True)
def empty_machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PLYGRADE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))


def npm_that_gives(content, folder):
    script = f"open(sys.argv[-2] + '/editor.tgz', 'w').write({content!r})"
    (folder / "npm").write_text(f"#!{sys.executable}\nimport sys\n{script}\n")
    (folder / "npm").chmod(0o755)


def test_without_npm_it_says_what_to_install():
    with pytest.raises(CourseError, match=r"no npm on the PATH\. Install Node\.js"):
        downloads.from_npm(WANTED)


def test_a_download_with_another_hash_is_refused_and_not_kept(tmp_path):
    npm_that_gives("something else", tmp_path)
    with pytest.raises(CourseError, match=r"editor@1\.0\.0 does not have the hash"):
        downloads.from_npm(WANTED)
    assert list((tmp_path / "cache/web").iterdir()) == []


def test_the_cache_needs_no_npm_unless_it_is_damaged(tmp_path):
    npm_that_gives("the editor", tmp_path)
    assert downloads.from_npm(WANTED) == {"editor@1.0.0": b"the editor"}
    [cached] = (tmp_path / "cache/web").iterdir()
    cached.write_bytes(b"the edi")
    assert downloads.from_npm(WANTED) == {"editor@1.0.0": b"the editor"}
    (tmp_path / "npm").unlink()
    assert downloads.from_npm(WANTED) == {"editor@1.0.0": b"the editor"}


def test_a_package_with_no_wheel_for_the_browser_is_named(tmp_path, monkeypatch):
    course = tiny_course(tmp_path / "course")
    settings = course / "autograder/suites/tiny/assignment.yaml"
    edit(settings, "limits:", "packages: [mdurl, psutil]\nlimits:")
    version = runtime.installed(["mdurl"])["mdurl"].version
    with zipfile.ZipFile(tmp_path / f"mdurl-{version}-py3-none-any.whl", "w") as wheel:
        about = f"mdurl-{version}.dist-info"
        wheel.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: mdurl\nVersion: {version}"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setattr(runtime, "_PINS", {**runtime._PINS, "wheels": {}, "linux_wheels": {}})
    with pytest.raises(CourseError, match=r"yaml:\d: The workbench needs psutil==.* without --web"):
        runtime.wheels(Course(course).assignment("tiny"))
