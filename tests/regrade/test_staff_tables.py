"""The times, extensions and rosters that staff supply, and the CSV that they get back."""

import csv
import io
import zoneinfo
from datetime import timezone

import pytest

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.deadlines import read_deadlines
from plygrade.staff.regrade.reading.roster import read_roster
from plygrade.staff.regrade.reading.times import parse_time
from plygrade.staff.regrade.submissions import Student
from plygrade.staff.regrade.writing.csv_text import csv_text
from support import REPOSITORY, write

DUE = parse_time("2025-03-01 23:59 America/New_York")
ZOE = Student("Zoë Núñez", "00417", "zoe@example.edu")
CLASS = [ZOE, Student("Jo Doe", "1", "jo@example.edu"), Student("Jo Doe", "2", "jo2@example.edu")]


def in_utc(moment):
    return f"{moment.astimezone(timezone.utc):%m-%d %H:%M}"


def extensions(folder, content):
    path = write(folder, {"e.csv": content}) / "e.csv"
    return read_deadlines(DUE, path, {each: each for each in CLASS})


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("2025-03-01T23:59:00.000000-08:00", "03-02 07:59"),
        ("2025-03-01 23:59:00 -0830", "03-02 08:29"),
        ("2025/3/1 11:59 pm UTC", "03-01 23:59"),
        ("2025-03-01 12:05 AM Z", "03-01 00:05"),
        ("2025-03-10 23:59", "03-11 03:59"),  # the clocks have changed since the due date
        ("3/14/2026 23:59", "03-15 03:59"),
        ("14/3/26 11:59:00\u202fPM", "03-15 03:59"),
        ("3/3/2026 23:59", "03-04 04:59"),
        ("4.3.2026 23:59", "03-05 04:59"),
        ("4 Mar 2026 23:59", "03-05 04:59"),
        ("04-Mar-26 23:59", "03-05 04:59"),
        ("March 4 2026 23:59", "03-05 04:59"),
        ("Wednesday, March 4, 2026 at 11:59 p.m. UTC", "03-04 23:59"),
        ("46085.99931", "03-05 04:59"),
        ("46085,9993055556", "03-05 04:59"),
    ],
)
def test_times(text, utc):
    assert in_utc(parse_time(text, DUE.tzinfo)) == utc


@pytest.mark.parametrize(
    "text",
    [
        *("3/4/2025 23:59 Z", "2025-03-04", "2025-03-04 23:59", "2025-03-04 23:59 CST", "46085"),
        *("23:59 Z", "4 March 23:59 Z", "3/14 23:59 Z", "March 2026 23:59 Z", "2026-02-30 1:00 Z"),
    ],
)
def test_no_time_is_guessed(text):
    with pytest.raises(ValueError, match=r"year-month-day|zone"):
        parse_time(text)


@pytest.mark.parametrize(
    "content",
    [
        "sid,due\n00417,2025-03-04 23:59\n",
        "sid,due\n417,2025-03-04 23:59\n",
        'sid,due\n"=""00417""",2025-03-04 23:59\n',
        "\ufeffE-mail , Due Date\r\n\r\n ZOE@example.edu , 2025-03-04 23:59\r\n,\r\n",
        "Extensions\nname;due;why\nZoë Núñez;2025-03-04 23:59;flu, twice\n".encode("cp1252"),
        "name\tdue\nNunez, Zoe\t2025-03-05 04:59 UTC\n".encode("utf-16"),
        "#,sid,due\n#4711,417,2025-03-04 23:59\n",
        "# sid and due\n#sid,due\n417,2025-03-04 23:59\n",
        "email,sid,due\n#N/A,417,2025-03-04 23:59\n",
        "Email,Due date,New due date\nzoe@example.edu,2025-03-01 23:59,2025-03-04 23:59\n",
        "sid,due\n417,45720.99931\n",
    ],
)
def test_an_extension_however_it_is_saved(tmp_path, content):
    deadlines = extensions(tmp_path, content)
    assert {who: in_utc(due) for who, due in deadlines.extensions.items()} == {ZOE: "03-05 04:59"}
    assert deadlines.warnings == []


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("who,when\n", "It needs `due`"),
        ("sid,due\n1,3/4/2025 23:59\n", r"e.csv:2: .*day and month .* 4 March or 3 April"),
        ("sid,due\n1,\n", "has no date"),
        ("name,due\nJo Doe,2025-03-04 23:59\n", "fits 2 students"),
        ("sid,due\n1,2025-03-04 23:59\n1,2025-03-05 23:59\n", r"e.csv:3: .*different date"),
        ("sid,due\n1,2024-03-04 23:59\n", "before the class's due date"),
        ("name,due\nDoe, Jo,2025-03-04 23:59\n", "more cells"),
        ("sid,due,due\n", "two columns"),
        ("sid,Due date,Due Date\n", "two columns"),
        ("sid,due\n1,3/14/2025 9:00\n2,14/3/2025 9:00\n417,3/4/2025 9:00\n", "day and month"),
    ],
)
def test_a_doubtful_extension_is_refused(tmp_path, content, said):
    with pytest.raises(CourseError, match=said):
        extensions(tmp_path, content)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("email,due\nzoey@example.edu,2025-03-04 23:59\n", "zoey@example.edu (line 2)"),
        ("email,due\n#N/A,2025-03-04 23:59\n", "#N/A (line 2)"),
        ("name,due\n# Zoë Núñez,2025-03-04 23:59\n", "as comments: # Zoë Núñez (line 2)"),
        ("sid,due,Moved to\n417,2025-03-01 23:59,2025-03-04 23:59\n", "`new due`: Moved to"),
        ("sid,due,due date\n417,2025-03-01 23:59,2025-03-04 23:59\n", "`new due`: due date"),
    ],
)
def test_an_extension_that_is_left_out_is_pointed_out(tmp_path, content, said):
    deadlines = extensions(tmp_path, content)
    assert deadlines.extensions.get(ZOE, DUE) == DUE
    assert said in deadlines.warnings[0]


@pytest.mark.parametrize(("other", "utc"), [("3/14", "03-05 04:59"), ("14/3", "04-04 03:59")])
def test_one_date_in_a_file_shows_how_to_read_the_others(tmp_path, other, utc):
    deadlines = extensions(tmp_path, f"sid,due\n417,3/4/2025 23:59\n1,{other}/2025 23:59\n")
    assert in_utc(deadlines.extensions[ZOE]) == utc


def test_time_zones_are_known_on_a_system_that_has_none():
    assert '"tzdata"' in (REPOSITORY / "pyproject.toml").read_text().partition("[project.opt")[0]
    zoneinfo.reset_tzpath([])
    try:
        assert in_utc(parse_time("2026-03-01 23:59 America/Regina")) == "03-02 05:59"
    finally:
        zoneinfo.reset_tzpath()


def test_a_roster_matches_only_where_it_is_sure(tmp_path):
    text = """Student,ID,SIS User ID,SIS Login ID,Section,Tiny (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,100.00,(read only)
"Núñez, Zoë",11,417,zn,A,,
"Doe, Jo",12,1,jd,A,,
"Doe, Jo",13,2,jd2,B,,
"Lee, Kim",14,3,kl,B,,
"Poe, Al",15,4,ap,B,,
"Ray, Sam",16,5,sr,B,,
"Student, Test",99,,abc,A,,
"""
    roster = read_roster(write(tmp_path, {"r.csv": text}) / "r.csv")
    sure = {ZOE: "11", Student("doejo", canvas_id="13"): "13", Student("sr"): "16"}
    unsure = [Student("Jo Doe"), Student("Kim Lee", "77"), Student("ap"), Student("Al Poe")]
    assert {k: v.canvas_id for k, v in roster.match([*sure, *unsure]).items()} == sure
    assert len(roster.rows) == 6
    assert roster.columns == {"Tiny (77)": "100.00"}


def test_no_cell_is_a_formula_and_numbers_stay_numbers():
    cells = ["=1+1", "+1", "-1", "@x", " =1", "\t=1", "\r=1", "a;=1", "Anne-Marie", "007"]
    [row] = csv.reader(io.StringIO(csv_text([[*cells, -2.5, 100.0, -0.0, None]])))
    assert row[:8] == ["'=1+1", "'+1", "'-1", "'@x", "' =1", "'\t'=1", "' =1", "a;'=1"]
    assert row[8:] == ["Anne-Marie", "007", "-2.5", "100", "0", ""]


def test_no_cell_holds_a_control_character():
    assert csv_text([["a\x9b2J", "\u202eb", "c\x1b\nd"]]) == "a\\x9b2J,\\u202eb,c\\x1b d\r\n"
