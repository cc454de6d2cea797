import base64
import re
import sys

import pytest

from browser import open_page
from plygrade.staff.course import find_course
from plygrade.staff.errors import CourseError
from plygrade.staff.handout import handout_headings, render_handout
from support import run_cli, write

SETTINGS = """\
format: 1
title: Shapes & sizes
seed: 5d41402abc4b2a76b9719d911017c592
questions:
  area: {title: "A* and *B* <areas>", file: shapes.py, functions: [area], points: 100}
  cube:
    title: Cubes
    file: shapes.py
    functions: [cube]
    points: 5
    extra_credit: true
    limits: {cpu_seconds: 12}
  ball: {title: Balls, file: shapes.py, functions: [ball], points: 9, enabled: false}
"""
SOLUTION = '''\
def area(
    width: float, sizes: dict[str, int] = {"a:": 1}
) -> float:  # a comment: not shown
    """The square's area.

    More words.
    """
    # BEGIN SOLUTION
    return width * width
    # END SOLUTION


def cube(width):
    # BEGIN SOLUTION
    """Secret recipe."""
    return width * area(width)
    # END SOLUTION


# BEGIN QUESTION ball
def ball(width):
    # BEGIN SOLUTION
    return cube(width) / 2
    # END SOLUTION
# END QUESTION
'''
FIGURES = '''\
def box(colour):
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 9" width="900">

    <defs><rect id="box" width="90" height="9" fill="{colour}"/></defs>

    <use href="#box"/></svg>"""
'''
SECTIONS = '\n\n{{ heading("area") }}\n\n{{ heading("cube") }}\n'


@pytest.fixture
def handout(tmp_path):
    """Makes the Source of an assignment whose handout is the given text."""

    def make(text, ending=SECTIONS, settings="", encoding="utf-8"):
        files = {
            "autograder/suites/shapes/assignment.yaml": SETTINGS + settings,
            "autograder/suites/shapes/figures.py": FIGURES,
            "solutions/shapes/shapes.py": SOLUTION,
            "handouts/shapes.md": (text + ending).encode(encoding),
        }
        write(tmp_path, files)
        return find_course(tmp_path).assignment("shapes")

    return make


def words(page):
    return " ".join(re.sub(r"<[^>]*>", "", page.split("<body>")[1]).split())


def test_headings_are_plain_text_without_points(handout):
    found = handout_headings(handout("## Don't `guess`\n\n### A *small* point"))
    assert found == {
        "Shapes & sizes",
        "Don't guess",
        "A small point",
        "A* and *B* <areas>",
        "Cubes",
    }


def test_a_question_keeps_its_anchor_from_a_heading_of_the_same_name(handout):
    page = render_handout(handout("## Area\n\n## Area"))
    assert re.findall(r'<h2 id="(.*?)"', page) == ["area-2", "area-3", "area", "cube"]


def test_signatures_show_headers_and_no_solution(handout):
    shown = words(render_handout(handout('{{ signatures("area") }}\n{{ signatures("cube") }}')))
    assert "def area( width: float, sizes: dict[str, int] = {" in shown
    assert "s area." in shown
    assert "def cube(width): ..." in shown
    assert not re.search(r"width \*|Secret|More words|not shown", shown)


def test_numbers_come_from_the_reference_which_is_then_forgotten(handout):
    text = "{{ reference.cube(0.5) | number(2) }} {{ (0.1 * 3) | number }} {{ -0.001 | number(1) }}"
    source = handout(text)
    assert "0.12 0.3 0.0" in words(render_handout(source))
    assert "shapes" not in sys.modules
    assert not (source.solution_dir / "__pycache__").exists()


def test_the_points_follow_the_assignment(handout):
    shown = words(
        render_handout(handout('{{ points_table() }}{% if has("ball") %}Balls{% endif %}'))
    )
    assert "Total 40 60 100 Cubes pytest -k cube 2 3 5 Extra credit, on top 2 3 5" in shown
    assert "Balls" not in shown


def test_a_unittest_suites_hidden_points_come_from_its_decorators(tmp_path):
    suite = """\
import unittest
from gradescope_utils.autograder_utils.decorators import visibility, weight

class Areas(unittest.TestCase):
    @weight(9)
    def test_shown(self): pass

    @weight(1)
    @visibility("after_due_date")
    def test_hidden(self): pass
"""
    question = "  area: {file: shapes.py, unittest: test_areas.py, points: 100}"
    files = {
        "autograder/suites/shapes/assignment.yaml": SETTINGS.split("  area")[0] + question,
        "autograder/suites/shapes/test_areas.py": suite,
        "solutions/shapes/shapes.py": SOLUTION,
        "handouts/shapes.md": '{{ points_table() }}{{ getting_started() }}\n{{ heading("area") }}',
    }
    shown = words(render_handout(find_course(write(tmp_path, files)).assignment("shapes")))
    assert "Total 90 10 100" in shown
    assert "after the due date" in shown
    assert "72%" not in shown


def test_punctuation_stays_with_its_maths(handout):
    page = render_handout(handout("$a$ and $b$."))
    [together] = re.findall('<span class="together">(.*?)</span>', page)
    assert re.sub("<.*?>", "", together) == "b."


def test_getting_started_states_this_assignments_facts(handout):
    shown = words(render_handout(handout("{{ getting_started() }}")))
    assert "pytest -k area" in shown
    assert "5 seconds of CPU time (12 in cube) and 450 MB of memory." in shown
    assert "You see their results when grades are published." in shown
    assert "Upload shapes.py to Gradescope" in shown


def test_getting_started_gives_the_rules_only_if_there_are_any(handout):
    rules = "rules: {late: {percent: 15, per: day}}"
    assert "15%" in words(render_handout(handout("{{ getting_started() }}", settings=rules)))
    assert " late" not in words(render_handout(handout("{{ getting_started() }}")))


def test_the_command_writes_the_page_but_never_over_its_source(handout, tmp_path):
    source = handout("Words")
    arguments = ("handout", "shapes", "--course", tmp_path, "--out")
    assert run_cli(*arguments, source.handout_path).exit_code == 2
    assert run_cli(*arguments, tmp_path / "new/page.html").exit_code == 0
    assert (tmp_path / "new/page.html").read_text(encoding="utf-8") == render_handout(source)


def test_a_loop_writes_table_rows_and_an_inline_tag_keeps_its_line_end(handout):
    text = "n | m\n-|-\n{% for n in [1, 2] %}\n{{ n }} | x{% if n %}y{% endif %}\n{% endfor %}\n"
    page = render_handout(handout(text))
    assert re.findall("<td>(.*?)</td>", page) == ["1", "xy", "2", "xy"]


def test_money_is_not_maths_and_comments_are_not_shipped(handout):
    page = render_handout(handout("Pay $2 to win $10. <!-- the answer is 4 -->"))
    assert "Pay $2 to win $10." in page
    assert "the answer is 4" not in page


def test_an_image_is_inlined(handout):
    source = handout("![A dot](my%20dot.png)")
    (source.handout_path.parent / "my dot.png").write_bytes(b"\x89PNG")
    encoded = base64.b64encode(b"\x89PNG").decode()
    assert f'<img src="data:image/png;base64,{encoded}" alt="A dot"' in render_handout(source)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_gives_the_same_page(handout, encoding):
    text = "# Café\n\n{% if true %}\n$$\nx^2\n$$\n{% endif %}" + SECTIONS
    expected = render_handout(handout(text, ending=""))
    saved = handout(text.replace("\n", "\r\n"), ending="", encoding=encoding)
    assert render_handout(saved) == expected


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ("$x^{{2}}y{{$", "put a space after the first brace"),
        ("{{ pointz_table() }}", "points_table"),
        ("{{ points_table }}", "Call it"),
        ('{{ has("aera") }}', "Use one of: area, cube, ball"),
        ('{{ heading("ball") }}', 'has("ball")'),
        ("{{ reference.aera(1) }}", "defines no 'aera'"),
        ("{{ reference.area(None) }}", "TypeError at"),
        ("{{ figures.circle() }}", "defines no 'circle'"),
        ('{{ figure(figures.box("red")) }}', "alt text"),
        ('{{ figure("<svg>&</svg>", "alt") }}', "not well-formed"),
        (r'{{ figure(figures.box("red"), "alt", "$\\oops$") }}', r"\oops is unknown"),
        (r"and so $\oops = {{ 1 + 1 }}$", r"\oops is unknown"),
        ("$$ x", "no partner"),
        ("![](dot.png)", "alt text"),
        ("![A dot](dot.png)", "Cannot read the image"),
        ("![A dot](https://example.invalid/dot.png)", "offline"),
        ("run pytest -k <id>", "backticks"),
        ("see [balls](#ball)", "leads nowhere"),
    ],
)
def test_a_mistake_gets_its_file_line_and_advice(handout, mistake, advice):
    before = '{% if has("area") %}\n{{ getting_started() }}\n{% endif %}\n\nSome words\n'
    source = handout(before + mistake)
    with pytest.raises(CourseError) as caught:
        render_handout(source)
    assert (caught.value.path, caught.value.line) == (source.handout_path, 6)
    assert advice in str(caught.value)


def test_every_question_has_exactly_one_section(handout):
    with pytest.raises(CourseError, match=r"'cube' has no section.*heading"):
        render_handout(handout('{{ heading("area") }}', ending=""))
    with pytest.raises(CourseError, match="two headings"):
        render_handout(handout('{{ heading("area") }}'))


def test_the_page_in_a_phone_sized_browser(handout):
    text = (
        "{{ getting_started() }}\n{{ points_table() }}\n$$\\frac{a}{b}$$\n\n"
        '{{ figure(figures.box("red"), "Red", "Side $x$") }}\n'
        '{{ figure(figures.box("blue"), "Blue") }}'
    )
    with open_page(render_handout(handout(text)), viewport={"width": 380, "height": 600}) as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 380
        above, below = (each.bounding_box() for each in page.locator("mfrac mi").all())
        assert above["y"] + above["height"] <= below["y"]
        used = page.get_by_role("img", name="Blue").locator("use").get_attribute("href")
        assert page.locator(used).get_attribute("fill") == "blue"
        page.get_by_role("navigation").get_by_text("Cubes").click()
        assert page.locator(":target").text_content() == "Cubes 5 points, extra credit"
