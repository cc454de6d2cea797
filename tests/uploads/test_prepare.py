import io
import os
import random
import stat
import subprocess
import sys
import zipfile

import pytest

from plygrade.uploads import prepare

NAME = "game_search.py"
WORK = "def minimax():\n    return 1\n\ndef value():\n    return 2\n"
OTHER = WORK.replace("1", "3")
STUB = "def minimax():\n    raise NotImplementedError\n\ndef value():\n    pass\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, FIFOs or modes")


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def zip_link(name):
    info = zipfile.ZipInfo(name)
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


class Desk:
    """Hands files in, and shows the folder that came of them."""

    def __init__(self, root):
        self.upload, self.into = root / "upload", root / "into"
        self.upload.mkdir()
        self.into.mkdir()

    def put(self, files):
        for name, content in files.items():
            path = self.upload / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def hand_in(self, files=None, *, only="", local=False, wanted=None):
        self.put(files or {})
        upload = prepare(
            self.upload / only,
            self.into,
            wanted=wanted or {NAME: ["minimax", "value"]},
            stubs={NAME: STUB},
            provided={"plylab", "conftest.py", "given.py"},
            local=local,
        )
        self.notes, self.problems = " ".join(upload.notes), upload.problems
        return {
            path.relative_to(self.into).as_posix(): path.read_bytes().decode("latin-1")
            for path in self.into.rglob("*")
            if path.is_file()
        }


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture(params=["folder", "zip", "zip in a folder"])
def hand_in(request, desk):
    if request.param == "folder":
        return desk.hand_in
    only = "work.zip" if request.param == "zip" else ""
    return lambda files: desk.hand_in({"work.zip": zipped(files)}, only=only)


def test_a_clean_upload_needs_no_note(desk):
    assert desk.hand_in({NAME: WORK}) == {NAME: WORK}
    assert (desk.notes, desk.problems) == ("", {})


@pytest.mark.parametrize(
    "name",
    [
        "hw/src/game_search.py",
        "game_search (1).py",
        "game_search(2) (1).py",
        "game_search-1.py",
        "game_search 2.py",
        "game_search - Copy (2).py",
        "Copy of game_search.py",
        "Game_Search.PY",
        "game-search.py",
        "game_search.py.txt",
        "game_search.py.py",
        "game_search.py (1).txt",
        "game_search.txt",
        "game_search",
        "doejane_123_456_game_search.py",
        "homework3.py",
    ],
)
def test_a_file_is_found_under_another_name(desk, hand_in, name):
    assert hand_in({name: WORK})[NAME] == WORK
    assert f"{name} as {NAME}" in desk.notes


@pytest.mark.parametrize("content", [WORK.encode("utf-16"), zipped({NAME: WORK})])
def test_a_single_file_is_enough(desk, content):
    name = "download" if content.startswith(b"PK") else "answer.py"
    assert desk.hand_in({name: content}, only=name)[NAME] == WORK


def test_the_whole_starter_gives_only_the_students_own_files(desk, hand_in):
    own = {NAME: WORK, "util.py": "u", "lib/__init__.py": "", "lib/given.py": "g", "t.csv": "1\r\n"}
    clutter = ["plylab/game.py", "conftest.py", "given.py", ".git/HEAD", "env/pyvenv.cfg"]
    clutter += ["env/lib/game_search.py", "__pycache__/a.pyc", ".DS_Store", "game_search.py~"]
    files = {f"games/{name}": text for name, text in (own | dict.fromkeys(clutter, OTHER)).items()}
    assert hand_in(files | {"__MACOSX/games/._game_search.py": "\0"}) == own
    assert "conftest.py, given.py and plylab: grading uses the course's own" in desk.notes


@pytest.mark.parametrize(
    ("meant", "other", "other_text"),
    [
        (NAME, "game_search (1).py", OTHER),
        (NAME, f"drafts/{NAME}", OTHER),
        (f"final/{NAME}", f"old/{NAME}", OTHER),
        ("game_search (1).py", NAME, STUB),
        ("game_search (1).py", NAME, ""),
        (f"mine/{NAME}", NAME, STUB.replace("\n", " \r\n")),
        ("my_answers.py", NAME, STUB),
    ],
)
def test_the_one_plainly_meant_is_graded(desk, hand_in, meant, other, other_text):
    assert hand_in({other: other_text, meant: WORK})[NAME] == WORK
    assert other in desk.notes.partition("was graded, not")[2]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (f"a/{NAME}", f"b/c/{NAME}"),
        ("game_search (1).py", "game_search (2).py"),
        ("game_search (1).py", f"a/{NAME}"),
        ("mine.py", "ours.py"),
    ],
)
def test_two_rivals_are_both_named_and_neither_is_graded(desk, hand_in, first, second):
    files = hand_in({first: WORK, second: OTHER})
    assert NAME not in files
    assert first in desk.problems[NAME] and second in desk.problems[NAME]


def test_copies_that_differ_only_in_how_they_were_saved_are_no_rivals(hand_in):
    saved = WORK.replace("\n", "\r\n").encode("utf-16")
    assert hand_in({f"a/{NAME}": WORK, f"b/{NAME}": saved})[NAME] == WORK


def test_no_break_spaces_are_mended_in_code_and_kept_in_text(desk):
    pasted = 'def value():  # it\'s_ok\n____return_\'\\\'_\', """_\n"_"""_\n'
    meant = 'def value():  # it\'s_ok\n    return \'\\\'_\', """_\n"_""" \n'
    desk.hand_in({NAME: pasted.replace("_", "\xa0")})
    assert (desk.into / NAME).read_text("utf-8") == meant.replace("_", "\xa0")
    assert "no-break spaces" in desk.notes


def test_one_missing_file_leaves_the_other(desk):
    files = desk.hand_in({NAME: WORK}, wanted={NAME: ["value"], "more.py": ["value"]})
    assert files == {NAME: WORK}
    assert desk.problems == {"more.py": f"more.py is missing from your upload. It holds {NAME}."}


def test_a_helper_that_shares_one_name_is_not_taken_for_the_file(desk):
    desk.hand_in({"util.py": "def value(): pass"})
    assert "is missing" in desk.problems[NAME]


def test_helpers_get_their_names_back(desk, hand_in):
    files = {"a-1.py": "x", "b.py": "x", "b (1).py": "y", "c-1.py": "x", "c-2.py": "y"}
    assert hand_in({NAME: WORK, **files}) == {NAME: WORK, "a.py": "x", "b.py": "x"}
    assert "c-2.py differ" in desk.notes


def test_a_package_cannot_take_the_wanted_modules_place(hand_in):
    assert hand_in({NAME: WORK, "game_search/__init__.py": ""}) == {NAME: WORK}


def test_a_file_named_like_a_library_gets_a_note(desk):
    desk.hand_in({NAME: WORK, "random.py": "", "numpy/__init__.py": ""})
    assert "`import random`" in desk.notes and "`import numpy`" in desk.notes


def test_windows_paths_and_clashing_names_in_a_zip(desk):
    files = {"/": "", f".\\hw\\{NAME}": WORK, "hw/a": "1", "hw/a/b": "2", "hw/" + "n" * 300: "3"}
    assert desk.hand_in({"w.zip": zipped(files)}) == {NAME: WORK, "a": "1"}
    assert desk.notes.count("could not be saved") == 2


def encrypted():
    data = bytearray(zipped({NAME: WORK}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def nested(levels):
    return zipped({"inner.zip": nested(levels - 1)} if levels > 1 else {NAME: WORK})


def lying_about_its_size():
    data = bytearray(zipped({NAME: "#" * 1_000_000}))
    start = data.index(b"PK\x01\x02") + 24
    data[start : start + 4] = (10).to_bytes(4, "little")
    return bytes(data)


def long_index():
    return zipped({f".git/{number}{'x' * 60_000}": "" for number in range(170)})


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("w.zip", lambda: zipped({NAME: WORK, "../x.py": ""}), "../x.py leads outside"),
        ("w.zip", lambda: zipped({NAME: WORK, "a\\..\\..\\x": ""}), "leads outside"),
        ("w.zip", lambda: zipped({NAME: WORK, "/x.py": ""}), "/x.py leads outside"),
        ("w.zip", lambda: zipped({NAME: WORK, "C:\\x.py": ""}), "leads outside"),
        ("w.zip", lambda: zipped({zip_link(NAME): "../x"}), "link that leads outside"),
        ("w.zip", lambda: zipped({NAME: WORK, "big": bytes(50_000_001)}), "50 MB"),
        ("w.zip", lambda: zipped({str(n): "" for n in range(2001)}), "2,000 files"),
        ("w.zip", lambda: zipped({"d/" * 16 + NAME: WORK}), "16 levels"),
        ("w.zip", lambda: nested(4), "3 levels of zips"),
        ("w.zip", long_index, "too many files"),
        ("w.zip", encrypted, "password"),
        ("w.zip", lying_about_its_size, "damaged"),
        ("w.zip", lambda: zipped({NAME: WORK})[:-30], "damaged"),
        ("w.zip", lambda: zipped({NAME: WORK}, zipfile.ZIP_BZIP2), "deflate"),
        ("d/" * 16 + NAME, lambda: WORK, "16 levels"),
        ("game_search.ipynb", lambda: "{}", "game_search.ipynb, line 1"),
        ("work.tar.gz", lambda: "x", "Only zip archives"),
        (NAME, lambda: '{\n "cells": []}', "a notebook"),
        (NAME, lambda: "{\\rtf1 def}", "rich-text"),
        (NAME, lambda: b"\x7fELF\0\0\0\0\1", "binary data"),
        (NAME, lambda: "#" * 5_000_001, "5 MB"),
    ],
)
def test_what_cannot_be_graded_names_the_cause(desk, name, make, cause):
    assert desk.hand_in({name: make()}) == {}
    assert cause in desk.problems[NAME]


def test_zips_inside_zips_are_opened(desk):
    assert desk.hand_in({"w.zip": nested(3)}) == {NAME: WORK}


def test_a_bad_zip_beside_the_work_costs_nothing(desk):
    assert desk.hand_in({NAME: WORK, "old.zip": "junk"}) == {NAME: WORK}
    assert "old.zip was refused" in desk.notes


def test_a_damaged_zip_never_raises_and_never_gives_other_code(tmp_path):
    rng, whole = random.Random(1), zipped({f"hw/{NAME}": WORK, "hw/util.py": "u = 1"})
    for trial in range(200):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        (tmp_path / str(trial)).mkdir()
        desk = Desk(tmp_path / str(trial))
        files = desk.hand_in({"w.zip": bytes(data)})
        assert files.get(NAME) == (None if desk.problems else WORK)


def test_clutter_in_a_zip_counts_against_no_limit(desk):
    clutter = {f"venv/lib/{number}.py": "" for number in range(2100)}
    clutter |= {"venv/pyvenv.cfg": "", zip_link("venv/bin/python"): "/usr/bin/python3"}
    assert desk.hand_in({"w.zip": zipped({NAME: WORK, **clutter})}) == {NAME: WORK}


def test_a_link_inside_a_zip_is_followed(desk):
    files = {zip_link(NAME): "src/code.txt", "src/code.txt": WORK}
    assert desk.hand_in({"w.zip": zipped(files)})[NAME] == WORK


@posix
@pytest.mark.parametrize("local", [False, True])
def test_a_link_that_leads_outside_is_followed_only_in_a_working_folder(desk, tmp_path, local):
    (tmp_path / "elsewhere.py").write_text(WORK)
    (desk.upload / NAME).symlink_to(tmp_path / "elsewhere.py")
    assert desk.hand_in(local=local) == ({NAME: WORK} if local else {})
    assert local or "link that leads outside" in desk.problems[NAME]


@posix
def test_harmless_links_and_a_fifo_cost_nothing(desk, tmp_path):
    desk.put({NAME: WORK, ".venv/pyvenv.cfg": ""})
    links = {".venv/python": tmp_path, "again": ".", "loop": "loop", "gone": "nothing"}
    for name, target in links.items():
        (desk.upload / name).symlink_to(target)
    os.mkfifo(desk.upload / "pipe.py")
    assert desk.hand_in() == {NAME: WORK}


@posix
@pytest.mark.parametrize(
    ("only", "cause"), [("", "not an ordinary file"), (NAME, "not a file"), ("x", "does not exist")]
)
def test_a_fifo_is_never_opened(desk, only, cause):
    os.mkfifo(desk.upload / NAME)
    assert desk.hand_in(only=only) == {}
    assert cause in desk.problems[NAME]


@posix
def test_another_user_can_read_the_folder_whatever_the_umask(desk):
    previous = os.umask(0o077)
    try:
        desk.hand_in({NAME: WORK, "lib/a.py": ""})
    finally:
        os.umask(previous)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in desk.into.rglob("*")}
    assert modes == {NAME: 0o644, "lib": 0o755, "a.py": 0o644}


@pytest.mark.parametrize("local", [False, True])
def test_size_is_refused_except_in_a_working_folder(desk, local):
    with (desk.upload / "a_film.mp4").open("wb") as film:
        film.truncate(60_000_000)
    own = {NAME: WORK, "lib/a.py": ""}
    assert desk.hand_in(own | {"d/" * 20 + "x": ""}, local=local) == (own if local else {})
    assert local or "a_film.mp4 takes it past the limit" in desk.problems[NAME]


def test_a_working_folder_grades_the_file_that_python_would_import(desk):
    assert desk.hand_in({NAME: STUB, "game_search (1).py": WORK}, local=True) == {NAME: STUB}
    assert "not game_search (1).py" in desk.notes


def test_control_characters_in_a_name_are_spelled_out(desk):
    desk.hand_in({"w.zip": zipped({"\x1b[2J\n.md": ""})})
    assert "\\x1b[2J\\n.md" in desk.problems[NAME]


def test_zipfile_is_imported_only_for_a_zip():
    script = "import sys; sys.modules['zipfile'] = None; import plygrade.uploads"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
