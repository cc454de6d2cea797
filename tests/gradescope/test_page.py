"""Gradescope's HTML output, as a browser shows it."""

import base64
import re
from dataclasses import replace

import pytest

from browser import open_page
from plygrade.gradescope.results import results_for
from plygrade.model.results import Feedback, Mistake, Report, TestResult
from plygrade.reports.png import image_of
from plylab.drawing import draw_svg, draw_text
from plylab.trees import Chance, Max
from support import REFERENCE, edited_bundle, of_question

TREE = Max(Chance((0.9, 0), (0.1, 10)), 3)
EVIL = "<script>alert(1)</script><img src=x onerror=alert(2)>\x1b&amp;"
FEEDBACK = Feedback(
    case="a tree of 5 nodes",
    reason="value gave 5; the right value is 3.",
    drawing=draw_text(TREE),
    svg=draw_svg(TREE, {(0,): "worth 1"}, [(0,)]),
    reproduce="print(1 < 2)",
    suspects=(Mistake("mean", "You take the plain mean.", "Chance"),),
    answers=("5", "3"),
)


def entry(feedback):
    test = TestResult("q", "1", "t", True, "visible", 1, 0, "wrong", 2, 1, feedback=feedback)
    return results_for(Report("a", "A", (test,)))["tests"][0]


def test_the_picture_is_a_png_that_looks_like_the_svg():
    output = entry(FEEDBACK)["output"]
    svg = base64.b64encode(FEEDBACK.svg.encode()).decode()
    differing = """async source => {
        const ours = document.querySelector("img"), theirs = new Image();
        theirs.src = source;
        await Promise.all([ours.decode(), theirs.decode()]);
        const [a, b] = [ours, theirs].map(image => {
            const canvas = new OffscreenCanvas(ours.naturalWidth, ours.naturalHeight);
            const pen = canvas.getContext("2d");
            pen.drawImage(image, 0, 0, canvas.width, canvas.height);
            return pen.getImageData(0, 0, canvas.width, canvas.height).data;
        });
        const inked = b.filter(value => value < 250).length;
        return a.filter((value, at) => Math.abs(value - b[at]) > 24).length / inked;
    }"""
    with open_page(output) as page:
        assert page.evaluate(differing, f"data:image/svg+xml;base64,{svg}") < 0.5
        assert page.locator("td").all_inner_texts() == ["Your answer: 5", "Right answer: 3"]
        assert "You take the plain mean." in page.inner_text("blockquote")


def test_the_words_stand_alone_without_any_tag():
    words = re.sub("<[^>]*>", "", entry(FEEDBACK)["output"])
    for part in (FEEDBACK.drawing, FEEDBACK.reason, "Your answer: 5 Right answer: 3", "Likely"):
        assert part in words


def test_a_students_text_stays_text():
    names = ("case", "reason", "drawing", "details", "reproduce", "printed", "observation")
    output = entry(replace(FEEDBACK, **dict.fromkeys(names, EVIL), answers=(EVIL, "3")))["output"]
    with open_page(output) as page:
        assert page.locator("script").count() == 0
        assert page.locator("img").count() == 1
        assert page.text_content("body").count(EVIL.replace("\x1b", "\\x1b")) == len(names) + 1


@pytest.mark.parametrize("name", ["reason", "printed", "reproduce"])
def test_the_output_is_capped_and_never_cut_inside_a_tag(name):
    test = entry(replace(FEEDBACK, **{name: "<" * 200_000}))
    assert len(test["output"]) <= 90_000
    assert test["output_format"] == "text" or test["output"].endswith("</p>")


@pytest.mark.parametrize(
    "inside",
    ['<rect transform="rotate(9)"/>', "<image/>", "<text>木</text>", '<path d="A1 1"/>', "<"],
)
def test_a_picture_that_cannot_be_drawn_is_left_out(inside):
    assert image_of(f'<svg viewBox="0 0 9 9">{inside}</svg>') is None


def test_a_setting_gives_plain_text(bundle, tmp_path_factory):
    files = {**REFERENCE, "words.py": "def shout(text):\n    return text\n"}
    assert of_question(bundle.grade(files), "shout")[0]["output_format"] == "html"
    plain = edited_bundle(tmp_path_factory, "limits:", "output_format: text\nlimits:")
    assert {test["output_format"] for test in plain.grade(files)["tests"]} == {"text"}
