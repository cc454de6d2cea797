import io
import zipfile
from datetime import datetime, timezone

import pytest
import yaml

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.layout import read_batch
from plygrade.staff.regrade.reading.store import open_store
from plygrade.staff.regrade.running import parcel
from plygrade.staff.regrade.submissions import Scores, Student
from support import write

METADATA = """---
submission_101:
  :history:
  - :created_at: 2025-03-09 00:00:00.000000000 Z
    :submitters:
    - &7
      :name: !binary |-
        Wm/DqyBOw7rDsWV6
      :sid: 00417
      :email: zoe@example.edu
    :score: 3.0
  :submitters:
  - *7
  - :name: No
    :sid:
    :email: no@example.edu
  :created_at: &1 2025-03-02 02:52:07.938335000 Z
  :score: 88.0
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    tests:
    - {score: 20.5, tags: [double], output: x}
    - {score: 9.5, tags: [double, other]}
    - {name: no score, tags: [total]}
submission_102:
  :submitters:
  - :name: 'null'
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: *1
  :score: !ruby/object:BigDecimal 18:0.75e2
  :results:
submission_103:
  :submitters: []
  :created_at: some time
"""
EXPORT = {
    "assignment_9_export/submission_metadata.yml": METADATA,
    "assignment_9_export/submission_101/a.py": "one",
    "assignment_9_export/submission_101/.venv/lib/x.py": "clutter",
    "assignment_9_export/submission_102/sub/é.py": "two",
    "assignment_9_export/submission_104/a.py": "unlisted",
    "__MACOSX/assignment_9_export/._submission_metadata.yml": "debris",
}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


@pytest.fixture(params=["folder", "zip"])
def download(request, tmp_path):
    def make(files):
        if request.param == "folder":
            return write(tmp_path / "class", files)
        return write(tmp_path, {"class.zip": zipped(files)}) / "class.zip"

    return make


def read(path):
    """The batch, and each submission's files or the reason for their absence."""
    with open_store(path) as store:
        batch, contents = read_batch(store, ["a.py"]), {}
        for each in batch.submissions:
            try:
                contents[each.id] = parcel.pack(store, each.files).files
            except parcel.Unreadable as problem:
                contents[each.id] = str(problem)
        return batch, contents


@pytest.mark.parametrize("libyaml", [True, False])
def test_a_gradescope_export(download, libyaml, monkeypatch):
    if not libyaml:
        monkeypatch.delattr(yaml, "CSafeLoader", raising=False)
    batch, contents = read(download(EXPORT))
    first, second, third, fourth = batch.submissions
    assert first.students == (
        Student("Zoë Núñez", "00417", "zoe@example.edu"),
        Student("No", "", "no@example.edu"),
    )
    assert (
        first.submitted == second.submitted == datetime(2025, 3, 2, 2, 52, 7, tzinfo=timezone.utc)
    )
    assert (first.earlier, second.earlier) == (Scores(88, {"double": 30}), Scores(75))
    assert second.students == (Student("null"),)
    assert (third.submitted, third.problem) == (None, "the export has no folder for it")
    assert fourth.students == (Student("submission_104"),)
    assert "submission_103; submission_104" in batch.warnings[0]
    assert contents["submission_101"] == {"a.py": b"one"}
    assert contents["submission_102"] == {"sub/é.py": b"two"}


@pytest.mark.parametrize(
    ("metadata", "said"),
    [
        ("submission_1:\n  :score: [1\n", r"metadata.yml:3: This is not valid YAML"),
        ("submission_1: *4\n", r"metadata.yml:1: .*\*4 refers to nothing"),
        ("- submission_1\n", "expected `submission_<id>:` entries"),
        ("submission_1:\nsubmission_1:\n", "listed twice"),
        (b"submission_1: caf\xe9 x\n", "not UTF-8"),
    ],
)
def test_broken_metadata_is_refused(download, metadata, said):
    with pytest.raises(CourseError, match=said):
        read(download({"submission_metadata.yml": metadata, "submission_1/a.py": ""}))


def test_a_canvas_download(download):
    names = [
        "núñezzoë_LATE_123_9001_a-1.py",
        "núñezzoë_LATE_123_9002_part_2_3_b.py",
        "doejane_45_9003_a.py",
        "doejane_46_9004_a.py",
        "van_dyke_47_text.html",
        "LATE_anon_x7Yz2_9005_a.py",
        "notes.txt",
    ]
    batch, contents = read(download({f"submissions/{name}": "" for name in names}))
    found = {s.students[0]: (s.marked_late, sorted(contents[s.id])) for s in batch.submissions}
    assert found == {
        Student("núñezzoë", canvas_id="123"): (True, ["a-1.py", "part_2_3_b.py"]),
        Student("doejane", canvas_id="45"): (False, ["a.py"]),
        Student("doejane", canvas_id="46"): (False, ["a.py"]),
        Student("van_dyke", canvas_id="47"): (False, ["text.html"]),
        Student("anon_x7Yz2"): (True, ["a.py"]),
    }
    assert batch.warnings[0].endswith("notes.txt")


def test_numbers_in_a_canvas_name_are_not_taken_for_ids(download):
    names = {
        "lab_1_101_5001_a.py": ("lab_1", "101", "a.py"),
        "project_1_102_5002_a.py": ("project_1", "102", "a.py"),
        "team_2_LATE_103_5003_a.py": ("team_2", "103", "a.py"),
        "class_2026_340934_208490284_a.py": ("class_2026", "340934", "a.py"),
        "doe_340935_208490285_20231234_a.py": ("doe", "340935", "20231234_a.py"),
        "poe_45_9003_2048_game.py": ("poe", "45", "2048_game.py"),
    }
    batch, contents = read(download(dict.fromkeys([*names, "poe_45_9004_a.py"], "")))
    found = {
        (s.students[0].name, s.students[0].canvas_id, min(contents[s.id]))
        for s in batch.submissions
    }
    assert found == set(names.values())
    assert "lab_1_101_5001_a.py (read as user 101)" in batch.warnings[0]


@pytest.mark.parametrize("libyaml", [True, False])
def test_a_document_end_within_the_metadata_ends_nothing(download, libyaml, monkeypatch):
    if not libyaml:
        monkeypatch.delattr(yaml, "CSafeLoader", raising=False)
    entry = "submission_{}:\n  :output: |+\n    ...\n\n...\n  :score: 7\n...\r\n"
    metadata = "---\n" + "".join(map(entry.format, range(500)))
    batch, _ = read(download({"submission_metadata.yml": metadata}))
    assert [each.earlier for each in batch.submissions] == [Scores(7)] * 500


@pytest.mark.parametrize("wrapper", ["", "class/", "term/class/"])
def test_a_folder_of_folders_and_zips(download, wrapper):
    files = {"ana/a.py": "1", "bo/src/a.py": "2", "cy.zip": b"PK", "list.txt": "", ".DS_Store": ""}
    batch, contents = read(download({wrapper + name: text for name, text in files.items()}))
    assert [each.students[0].name for each in batch.submissions] == ["ana", "bo", "cy"]
    assert list(contents.values()) == [{"a.py": b"1"}, {"src/a.py": b"2"}, {"cy.zip": b"PK"}]
    assert batch.warnings == ["These are neither a folder nor a zip, and were left out: list.txt"]


def test_a_wrapped_class_of_notebooks(download):
    _, contents = read(download({"class/ana/a.ipynb": "", "class/bo/a.ipynb": ""}))
    assert [name.rpartition("/")[2] for name in contents] == ["ana", "bo"]


def test_a_class_of_one_is_not_taken_for_a_wrapper(download):
    _, contents = read(download({"ana/src/a.py": "", "ana/tests/test_a.py": ""}))
    assert list(contents) == ["ana"]


@pytest.mark.parametrize(
    ("files", "said"),
    [({"a.py": "", "data/x": ""}, "one submission"), ({"x": ""}, "no submissions")],
)
def test_what_is_not_a_class_is_refused(download, files, said):
    with pytest.raises(CourseError, match=said):
        read(download(files))


def test_a_cut_download_is_refused(tmp_path):
    with pytest.raises(CourseError, match="download it again"):
        read(write(tmp_path, {"x.zip": zipped(EXPORT)[:300]}) / "x.zip")


def test_damage_costs_only_its_own_submission(tmp_path, monkeypatch):
    monkeypatch.setattr(parcel, "MAX_BYTES", 1000)
    files = {"ana/a.py": "fine", "bo/a.py": "spoilt", "cy/../x": "", "di/big": "0" * 1001}
    data = zipped({**files, "ed/" + "x/" * 1500 + "a.py": ""}).replace(b"spoilt", b"SPOILT")
    _, contents = read(write(tmp_path, {"x.zip": data}) / "x.zip")
    assert contents["ana"] == {"a.py": b"fine"}
    assert "cannot be read" in contents["bo"]
    assert "leads outside" in contents["cy"]
    assert "larger than" in contents["di"]
    assert "nested" in contents["ed"]


def test_a_link_to_a_classmate_is_not_followed(tmp_path):
    write(tmp_path, {"ana/a.py": "hers", "bo/notes": ""})
    (tmp_path / "bo/a.py").symlink_to("../ana/a.py")
    (tmp_path / "bo/all").symlink_to("../ana")
    assert read(tmp_path)[1]["bo"] == {"notes": b""}


def test_unpacking_leaves_out_impossible_names_and_writes_through_no_link(tmp_path):
    (tmp_path / "outside").mkdir()
    files = {"a.py": b"1", "a.py/b": b"", "x" * 300: b""}
    links = {"out": str(tmp_path / "outside"), "out/planted": "x"}
    refused = parcel.Parcel(files, links).unpack(tmp_path / "into")
    assert refused == ["a.py/b", "x" * 300, "out/planted"]
    assert (tmp_path / "into/a.py").read_bytes() == b"1"
    assert list((tmp_path / "outside").iterdir()) == []
