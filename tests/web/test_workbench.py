"""One student's afternoon, in real Chromium. It is one test, because Python is slow to start."""

import io
import zipfile

from support import Bundle
from workbench import SOLUTIONS, public_score, student_at

SEARCH, STACK = SOLUTIONS["game_search.py"], SOLUTIONS["containers.py"]
PUSH = "self.items.append(item)"
LOOP = STACK.replace(PUSH, f"while item < 0: pass\n        {PUSH}")


def test_from_a_wrong_answer_to_the_same_score_in_the_bundle(built, tmp_path):
    holds_only_the_starter(built)
    with student_at(built / "web", viewport={"width": 960, "height": 600}) as student:
        sees_a_picture_and_a_hint(student)
        student.write("game_search.py", SEARCH)
        plays_against_their_search(student)

        student.write("containers.py", LOOP)
        student.write("price.py", SOLUTIONS["price.py"])
        score = student.test()
        assert "In stack.push(-1):\nYour code ran out of time." in student.reads()
        assert "while item < 0: pass" in student.reads()
        in_the_zip = student.download("All files as one zip")

        # The work is safe even if Python does not start again.
        student.page.context.route("**/*.wasm", lambda route: route.abort())
        student.page.reload()
        student.page.get_by_text("Python could not start.").wait_for()
        assert student.download("containers.py").decode() == LOOP
    results = Bundle(built / "autograder.zip", tmp_path).grade({"bench.zip": in_the_zip})
    assert public_score(results) == score == "37.6 / 40"


def holds_only_the_starter(built):
    [app] = (built / "web").glob("app-*")
    assert (app / "starter.zip").read_bytes() == (built / "starter.zip").read_bytes()
    names = zipfile.ZipFile(io.BytesIO((app / "front-end.zip").read_bytes())).namelist()
    assert names and all(name.startswith("plygrade/web/") for name in names)
    for path in (built / "web/index.html", *app.iterdir()):
        for secret in (b"a-seed-for-the-workbench", b"a hidden item", PUSH.encode()):
            assert secret not in path.read_bytes(), path


def sees_a_picture_and_a_hint(student):
    student.write("game_search.py", SEARCH.replace("else min", "else max"))
    student.page.keyboard.press("ControlOrMeta+Enter")
    assert student.score() == "7.2 / 40"
    assert student.report.locator("#minimax > .picture svg").is_visible()
    assert "What does MIN want?" in student.reads()
    stepper = student.report.locator(".stepper").first
    stepper.get_by_role("button", name="Next").click()
    assert stepper.locator(".now").inner_text().startswith("Step 1 of")

    student.editor("game_search.py").press("Escape")
    student.page.keyboard.press("Tab")
    assert student.page.evaluate("document.activeElement.id") == "new-file"

    student.report.get_by_role("button", name="Run these lines in Try it").click()
    student.wait()
    assert student.page.inner_text("#output").startswith("Decision(value=")


def plays_against_their_search(student):
    student.view("Play")
    student.wait()
    student.page.select_option("#game", "halving")
    student.press("halve")
    student.page.get_by_text("Your search played").wait_for()
    assert student.page.inner_text("#board") in ("9", "5")
