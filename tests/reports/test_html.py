from dataclasses import replace

import pytest

from browser import open_page
from plygrade.model.results import (
    Adjustment,
    Column,
    Feedback,
    Mistake,
    Report,
    Step,
    TestResult,
    Walkthrough,
)
from plygrade.reports.html import render
from plylab.drawing import draw_svg
from plylab.trees import Max, Min

SVG = draw_svg(Max(3, Min(2, Max(8, 9))))
STEPS = (
    Step("r", "visit", "At the root"),
    Step("r.0", "read", "Reads 3"),
    Step("r.1", "visit", "At MIN"),
    Step("r.1.0", "read", "Reads 2"),
    Step("r.1.1", "pruned", "Never looks here"),
)
FEEDBACK = Feedback(
    case="A small tree",
    reason="You gave 9; the value is 3.",
    drawing="MAX in text",
    details="The table:\n  a   1\n  bb  2",
    reproduce="print(search(tree))",
    printed="debugging",
    suspects=(Mistake("min-maximises", "What does MIN want?", "Minimax"),),
)
FAILED = TestResult("search", "1.1", "Trees", True, "visible", 4, 1.5, "wrong", 10, 7)
REPORT = Report(
    "games",
    "Games",
    (replace(FAILED, feedback=FEEDBACK),),
    titles={"search": "Search"},
    pending={"search": 6},
    staff_notes=("the hidden answer is 42",),
    walkthroughs={"search": (Walkthrough("A small tree", SVG, STEPS),) * 2},
)


def states(stepper):
    """Each node's state and, where it has one, its place in the order of visits."""
    return stepper.locator("[data-node]").evaluate_all(
        "all => all.map(g => g.dataset.state + (g.querySelector('.badge')?.textContent ?? ''))"
    )


def test_the_page_says_what_is_wrong_and_keeps_staff_notes_out():
    page = render(REPORT)
    for words in (
        "1.5 / 4",
        "6 more points are still to come",
        "Smallest failing case: A small tree",
        "<pre>MAX in text</pre>",
        "You gave 9; the value is 3.",
        "<pre>  a   1\n  bb  2</pre>",
        "What does MIN want? (Handout: &quot;Minimax&quot;.)",
        "<pre>print(search(tree))</pre>",
        "<pre>debugging</pre>",
        "7 of 10 cases passed",
    ):
        assert words in page
    assert "hidden answer" not in page


def test_a_picture_replaces_the_text_drawing():
    tests = (replace(FAILED, feedback=replace(FEEDBACK, svg=SVG)),)
    page = render(replace(REPORT, tests=tests, walkthroughs={}))
    assert SVG in page
    assert "MAX in text" not in page


def test_the_message_with_a_diagnosis_leads():
    vague = replace(FAILED, feedback=Feedback("First", "No idea."))
    page = render(replace(REPORT, tests=(vague, *REPORT.tests)))
    assert page.count("Smallest failing case") == 1
    assert "What does MIN want?" in page


def test_a_report_with_no_tests_still_shows_its_notes():
    assert "Note: Nothing was uploaded." in render(
        Report("a", "A", (), notes=("Nothing was uploaded.",))
    )


def test_stepping_by_buttons_keys_slider_and_list():
    with open_page(render(REPORT)) as page:
        stepper, other = page.locator(".stepper").all()
        now = stepper.get_by_role("status")
        assert now.inner_text() == "Your search took 5 steps."
        stepper.get_by_role("button", name="Next").click()
        page.keyboard.press("ArrowRight")
        assert now.inner_text() == "Step 2 of 5: Reads 3"
        assert states(stepper) == ["visit1", "read2", *["ahead"] * 5]
        assert stepper.locator("g.current").get_attribute("data-node") == "r.0"

        page.keyboard.press("End")
        page.keyboard.press("ArrowRight")
        assert states(stepper) == ["visit1", "read2", "visit3", "read4", *["pruned"] * 3]
        stepper.get_by_role("button", name="Back").click()
        assert states(stepper)[3:] == ["read4", *["ahead"] * 3]

        stepper.get_by_role("slider").fill("1")
        stepper.get_by_role("slider").press("ArrowRight")
        assert now.inner_text() == "Step 2 of 5: Reads 3"
        stepper.get_by_text("At MIN").click()
        assert now.inner_text() == "Step 3 of 5: At MIN"
        assert states(other) == ["start"] * 7
        stepper.get_by_role("button", name="First").click()
        assert states(stepper) == ["start"] * 7


def test_without_scripts_the_steps_are_a_list():
    with open_page(render(REPORT), java_script_enabled=False) as page:
        assert page.get_by_role("listitem").all_inner_texts() == [step.text for step in STEPS]
        assert page.get_by_role("button").count() == 0


def report_saying(text):
    feedback = Feedback(text, text, text, "", text, text, text, 0, (Mistake(*[text] * 3),), text)
    test = replace(FAILED, question=text, title=text, message=f"{text}!", printed=text)
    return Report(
        text,
        text,
        (replace(test, feedback=feedback),),
        titles={text: text},
        notes=(text,),
        adjustments=(Adjustment(-1, text),),
        leaderboard=(Column(text, 1),),
        walkthroughs={text: (Walkthrough(text, SVG, (Step(text, "visit", text),)),)},
    )


def test_a_students_text_stays_text():
    markup = "\"'></pre></title></script><script>alert(1)</script><img src=x onerror=alert(2)><!--"
    shapes = []
    for text in ("plain", markup + "\ud800\0\u202e" + "w" * 400):
        with open_page(render(report_saying(text)), viewport={"width": 380, "height": 600}) as page:
            page.get_by_role("button", name="Next").click()
            shapes.append(
                page.evaluate(
                    "[...document.querySelectorAll('*')].map(e => [e.tagName, e.attributes.length])"
                )
            )
            status = page.get_by_role("status").text_content()
            assert page.evaluate("document.documentElement.scrollWidth") == 380
    assert shapes[0] == shapes[1]
    assert markup + r"\ud800\x00\u202e" in status


def test_a_script_in_a_picture_does_not_run():
    svg = "<svg><script>document.title = 'ran'</script></svg>"
    report = replace(REPORT, tests=(replace(FAILED, feedback=replace(FEEDBACK, svg=svg)),))
    with pytest.raises(AssertionError, match="Content Security Policy"):  # noqa: SIM117
        with open_page(render(report)) as page:
            assert page.title() == "Games: your results"
