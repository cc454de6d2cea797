"""What can go wrong at the workbench. Each test starts Python in Chromium, so they are slow."""

import shutil

import pytest

from support import Bundle, edit, run_cli
from workbench import COURSE, SOLUTIONS, public_score, student_at

pytestmark = pytest.mark.slow

PUSH = "self.items.append(item)"
SWALLOWS = """while item < 0:
            try:
                while True:
                    try: sorted(n for n in range(10**5))
                    except BaseException: pass
            except BaseException: pass"""
ACCIDENTS = {
    "timed out": SWALLOWS,
    "In stack.push(-1):\nYour code ran out of time.": "if item < 0: sum(range(10**15))",
    "out of memory": "if item < 0: too_much = [0] * 10**8 + [0] * 10**8",
    "RecursionError": "if item < 0: sorted([item], key=self.push)",
    "made it exit": "if item < 0: __import__('os')._exit(1)",
    "[more was printed]": "print('x' * 5000)",
    "forbidden": "self.items.sort()",
}


def test_an_accident_costs_what_it_costs_in_the_bundle(built, tmp_path):
    bundle = Bundle(built / "autograder.zip", tmp_path)
    stacks = {
        said: SOLUTIONS["containers.py"].replace(PUSH, f"{lines}\n        {PUSH}")
        for said, lines in ACCIDENTS.items()
    }
    stacks["could not be imported"] = SOLUTIONS["containers.py"] + "while True: pass\n"
    with student_at(built / "web") as student:
        for file, text in SOLUTIONS.items():
            student.write(file, text)
        for said, stack in stacks.items():
            student.write("containers.py", stack)
            expected = public_score(bundle.grade({**SOLUTIONS, "containers.py": stack}))
            assert student.test() == expected, said
            assert said in student.report.locator("main").text_content()


def test_the_faulty_line_is_found_and_the_search_leaves_no_trace(built):
    with student_at(built / "web") as student:
        student.write("game_search.py", SOLUTIONS["game_search.py"].replace("else min", "else max"))
        student.write("price.py", SOLUTIONS["price.py"].replace("[input()]", "[input()] + '0'"))
        student.test()
        assert "Look again at line 12 of game_search.py" in student.reads()
        student.report.get_by_role("button", name="Go to line 12").first.click()
        assert "else max" in student.page.inner_text("#editor .cm-focused .cm-activeLine")
        for file, text in SOLUTIONS.items():
            student.write(file, text)
        assert student.test() == "40 / 40"


def test_files_are_opened_as_the_bundle_reads_them_and_stop_ends_a_loop(built):
    def pick(name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        student.page.set_input_files("#picker", file)

    with student_at(built / "web") as student:
        student.write("containers.py", "# my earlier work")
        pick("containers (1).py", ("# é\r\n" + SOLUTIONS["containers.py"]).encode("utf-16"))
        student.editor("containers.py").get_by_text("# é").wait_for()
        student.press("Undo")
        assert student.editor("containers.py").inner_text() == "# my earlier work"
        pick("photo.png", b"\x89PNG")
        student.page.get_by_text("Nothing was opened.").wait_for()
        pick("helper.py", b"import time\ntime.sleep(1000)")
        student.editor("helper.py").wait_for()

        student.view("Try it")
        student.press("Run helper.py")
        student.press("Stop")
        student.wait()
        student.write("price.py", SOLUTIONS["price.py"])
        student.page.fill("#input", "pear")
        student.press("Run price.py")
        student.wait()
        assert student.page.inner_text("#output").strip() == "4"


def test_work_outlives_a_new_version_and_a_full_storage_is_announced(built, tmp_path):
    site = shutil.copytree(built, tmp_path / "site/bench")
    course = shutil.copytree(COURSE, tmp_path / "course")
    edit(course / "solutions/bench/containers.py", "A class.", "A better class.")
    edit(course / "solutions/bench/game_search.py", "A search.", "A better search.")
    with student_at(site / "web") as student:
        student.write("containers.py", "# my work")
        assert run_cli("build", "--course", course, "--web", "--out", site.parent).exit_code == 0
        student.page.reload()
        assert student.editor("containers.py").inner_text() == "# my work"
        assert "A better search." in student.editor("game_search.py").inner_text()
        student.press("Show the new version")
        assert "A better class." in student.editor("new containers.py (read only)").inner_text()

        student.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error() } }")
        student.write("containers.py", "# more work")
        assert "not saving your work" in student.page.inner_text("#notices")
        assert student.download("containers.py") == b"# more work"


def test_two_tabs_keep_each_others_work(built):
    with student_at(built / "web") as student:
        second = student.another_tab()
        student.write("containers.py", "# from the first tab")
        second.write("price.py", "# from the second tab")
        student.editor("price.py").get_by_text("# from the second tab").wait_for()
        second.editor("containers.py").get_by_text("# from the first tab").wait_for()


def test_a_page_that_is_opened_as_a_file_says_what_to_do(built):
    with student_at(built / "web") as student, student.page.context.browser.new_page() as page:
        page.goto((built / "web/index.html").as_uri())
        assert "This page was opened as a file" in page.inner_text("body")
