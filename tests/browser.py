"""Real Chromium for tests of HTML pages, started once a session: `with open_page(html) as page`."""

import asyncio
import atexit
import functools
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def open_page(html, **options):
    """A playwright page that shows `html` from a file; `options` go to `new_context`.

    The test fails if the page logs an error, opens a dialog or asks for anything but itself.
    """
    browser, loop = _start()
    with _running(loop), tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.html")
        path.write_text(html, encoding="utf-8")
        with browser.new_context(offline=True, **options) as context:
            page = context.new_page()
            problems = _watch(page, path.as_uri())
            page.goto(path.as_uri())
            yield page
            assert problems == [], problems


@contextmanager
def open_site(address, **options):
    """A playwright context, whose pages must not throw or ask for anything outside `address`."""
    browser, loop = _start()
    with _running(loop), browser.new_context(**options) as context:
        problems, own = [], (address, "blob:", "data:")
        context.set_default_timeout(300_000)  # Python starts slowly on a busy machine
        context.on("weberror", lambda thrown: problems.append(str(thrown.error)))
        context.on("request", lambda sent: sent.url.startswith(own) or problems.append(sent.url))
        yield context
        assert problems == [], problems


def _watch(page, address):
    problems = []
    page.set_default_timeout(30_000)
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda entry: entry.type == "error" and problems.append(entry.text))
    page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda sent: sent.url.startswith(address) or problems.append(sent.url))
    return problems


@functools.cache
def _start():
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None:
        if os.environ.get("CI"):
            pytest.fail("CI must run the browser tests: put chromium on PATH.")
        pytest.skip("no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with _running(None):
        playwright = sync_playwright().start()
        loop = asyncio.get_running_loop()
        atexit.register(_running(loop)(playwright.stop))
        return playwright.chromium.launch(executable_path=executable, args=QUIET), loop


@contextmanager
def _running(loop):
    """Playwright leaves its loop marked as running, which would break asyncio in later tests."""
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        asyncio._set_running_loop(None)
