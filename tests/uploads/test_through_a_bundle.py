import io
import zipfile

from support import REFERENCE, scores, student_pytest, write

FULL = {"double": 30, "total": 30, "shout": 40}
ARITHMETIC, WORDS = REFERENCE["arithmetic.py"], REFERENCE["words.py"]


def saved_on_windows(text, encoding):
    return f"# Zoë’s work\n{text}".replace("\n", "\r\n").encode(encoding)


def test_a_zip_of_the_whole_starter_with_its_clutter(bundle, starter):
    write(starter, {"arithmetic (1).py": ARITHMETIC, "words.py": WORDS + "import plylab, random\n"})
    broken = ["plylab/__init__.py", "random.py", ".venv/lib/words.py", "__pycache__/words.pyc"]
    write(starter, dict.fromkeys(broken, "raise SystemExit"))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("__MACOSX/tiny/._words.py", b"\0\5\26\7")
        for path in starter.rglob("*"):
            archive.write(path, path.relative_to(starter.parent))
    results = bundle.grade({"Archive.zip": buffer.getvalue()})
    assert scores(results) == FULL
    assert "arithmetic (1).py as arithmetic.py" in results["output"]
    assert "random.py has the name of a library" in results["output"]


def test_other_names_encodings_and_helpers(bundle):
    files = {
        "hw/Arithmetic.py.txt": saved_on_windows(ARITHMETIC, "utf-16"),
        "hw/words-1.py": saved_on_windows("from mine.loud import shout\n", "utf-8-sig"),
        "hw/mine/loud.py": saved_on_windows(f"{WORDS}open('mark.txt').close()\n", "cp1252"),
        "hw/mark.txt": "!",
    }
    assert scores(bundle.grade(files)) == FULL


def test_an_error_keeps_its_line_number(bundle):
    words = saved_on_windows("def shout(text):\n    return 1 / 0\n", "utf-16")
    results = bundle.grade({**REFERENCE, "words.py": words})
    assert 'File "words.py", line 3' in results["tests"][-1]["output"]


def test_rivals_cost_only_their_own_file(bundle):
    files = {"arithmetic.py": ARITHMETIC, "a/words.py": WORDS, "b/words.py": WORDS + "x = 1\n"}
    results = bundle.grade(files)
    assert scores(results) == {**FULL, "shout": 0}
    assert "a/words.py and b/words.py" in results["tests"][-1]["output"]


def test_a_link_to_the_key_is_refused(bundle):
    bundle.submit(REFERENCE)
    (bundle.submission / "key.json").symlink_to(bundle.root / "source/suite/key.json")
    results = bundle.run()
    assert results["score"] == 0
    assert "leads outside" in results["tests"][0]["output"]


def test_an_upload_past_the_limits_is_refused(bundle):
    results = bundle.grade({**REFERENCE, "d/" * 20 + "deep.txt": ""})
    assert {test["extra_data"]["outcome"] for test in results["tests"]} == {"missing"}
    assert "nested too deeply" in results["tests"][0]["output"]


def test_a_students_own_folder_is_never_refused(starter, tmp_path):
    write(starter, {"arithmetic.py": saved_on_windows(ARITHMETIC, "utf-16"), "d/" * 20 + "x": ""})
    (starter / "words.py").unlink()
    (starter / "words.py").symlink_to(write(tmp_path, {"kept.py": WORDS}) / "kept.py")
    done = student_pytest(starter)
    assert done.returncode == 0, done.stdout
