"""A static web host on loopback, and a student at the workbench."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import open_site

COURSE = Path(__file__).parent / "web/course"
SOLUTIONS = {path.name: path.read_text() for path in (COURSE / "solutions/bench").glob("*.py")}


class PlainHost(SimpleHTTPRequestHandler):
    """Like the least helpful of hosts, it knows only the oldest types of file."""

    def guess_type(self, path):
        types = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
        return types.get(str(path).rpartition(".")[2], "application/octet-stream")

    def log_message(self, *args):
        pass


@contextmanager
def student_at(folder, **options):
    """`folder` is served as a sub-folder of the site."""
    root = folder.parent.parent
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/{folder.relative_to(root).as_posix()}/"
        try:
            with open_site(address, **options) as context:
                yield Student(context, address)
        finally:
            server.shutdown()


class Student:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.goto(address)
        self.report = self.page.frame_locator("#results iframe")

    def another_tab(self):
        return Student(self.page.context, self.page.url)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def view(self, name):
        self.page.get_by_role("tab", name=name, exact=True).click()

    def editor(self, file):
        self.view(file)
        return self.page.get_by_role("textbox", name=file, exact=True)

    def write(self, file, text):
        self.editor(file).press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def wait(self):
        self.page.wait_for_selector("#stop", state="hidden")

    def test(self, question="All questions"):
        """The score as it is shown, such as "12 / 40"."""
        self.page.select_option("#which", label=question)
        self.press("Run tests")
        return self.score()

    def score(self):
        self.wait()
        assert self.page.locator("#notice-python, #notice-fault").all_inner_texts() == []
        self.page.wait_for_selector("#results iframe")
        return self.report.locator(".total").inner_text()

    def reads(self):
        return self.report.locator("main").inner_text()

    def download(self, button):
        self.press("Download")
        with self.page.expect_download() as download:
            self.press(button)
        self.page.keyboard.press("Escape")
        return download.value.path().read_bytes()


def public_score(results):
    """Of a bundle's results.json, as the workbench would show it."""
    tests = [test for test in results["tests"] if "public" in test["tags"]]
    score, most = (round(sum(test[key] for test in tests), 2) for key in ("score", "max_score"))
    return f"{score:g} / {most:g}"
