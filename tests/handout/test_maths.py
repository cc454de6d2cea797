from xml.etree import ElementTree

import pytest

from plygrade.staff.handout.errors import HandoutError
from plygrade.staff.handout.maths import mathml


def parsed(latex, display=True):
    return ElementTree.fromstring(mathml(latex, display))


def text_of(element):
    return "".join(element.itertext())


def test_aligned_becomes_rows_and_columns():
    table = parsed(r"\begin{aligned} a &= b \\ &= c \end{aligned}").find(".//{*}mtable")
    assert [[text_of(cell) for cell in row] for row in table] == [["a", "=b"], ["", "=c"]]


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\text{<b>&} < 3", "<b>&<3"),
        (r"\text{a\_b\%}", "a_b%"),
        (r"90\%", "90%"),
        (r"\arg\max_a Q", "arg\u2009maxaQ"),
        (r"\{1{,}000\}", "{1,000}"),
    ],
)
def test_what_is_shown(latex, shown):
    assert text_of(parsed(latex)) == shown


def test_limits_go_under_a_sum_only_on_display():
    assert parsed(r"\sum_i x").find(".//{*}munder") is not None
    assert parsed(r"\sum_i x", display=False).find(".//{*}munder") is None


def test_a_function_name_is_spaced_from_its_argument():
    assert parsed(r"\ln N").find(".//{*}mo").get("rspace") == "0.167em"
    assert parsed(r"\ln(N)").find(".//{*}mo").get("rspace") == "0"


def test_a_minus_after_an_operator_is_a_sign():
    minuses = [each for each in parsed("(a) - b = -2").iter() if each.text == "−"]
    assert [each.get("form") for each in minuses] == [None, "prefix"]


def test_infinity_is_an_operand_so_that_its_minus_is_a_sign():
    assert [each.tag for each in parsed(r"-\infty")[0]][1].endswith("mi")


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (r"\frak x \summ", "is unknown"),
        (r"\text{\alpha}", "inside \\text"),
        (r"\frac{1}", "lacks an argument"),
        ("x^", "missing argument"),
        (r"\left( x", "\\right"),
        ("{x", "braces"),
        ("}x{", "braces"),
        ("5% of x", "percent"),
        ("a & b", "aligned"),
        (r"a \\ b", "aligned"),
        (r"\begin{gather} a \end{gather}", "no environment 'gather'"),
    ],
)
def test_bad_maths_is_refused(latex, words):
    with pytest.raises(HandoutError) as caught:
        mathml(latex, True)
    assert words in str(caught.value)
