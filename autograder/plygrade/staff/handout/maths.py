"""LaTeX to MathML. latex2mathml passes most mistakes on in silence, so both ends are checked."""

from __future__ import annotations

import html
import re
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

from plygrade.staff.handout.errors import HandoutError

_ENVIRONMENTS = {"align*", "array", "bmatrix", "cases", "matrix", "pmatrix", "vmatrix"}
_REWRITES = {
    r"\\(begin|end)\{(?:aligned|align|split)\}": r"\\\1{align*}",
    r"\\arg\s*(?:\\[,!]\s*)?\\(max|min)(?![a-zA-Z])": "\\\\operatorname{arg\u2009\\1}",
    r"\\operatorname\*": r"\\operatorname",
    r"\^(?:\*|\{\*\})": r"^{\\ast}",
    r"(?<=\d)\{,\}(?=\d)": r"\\text{,}",
}
_ARITY = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}
_TAKES_LIMITS = {"∑", "∏", "⋃", "⋂", "max", "min", "lim", "arg\u2009max", "arg\u2009min"}
_TAKES_LIMITS |= {"argmax", "argmin"}
_WITH_LIMITS = {"msub": "munder", "msubsup": "munderover"}
_OPENING, _CLOSING = set("([{⌈⌊⟨"), set(")]}⌉⌋⟩")
_THIN = "0.167em"


def mathml(latex: str, display: bool) -> str:
    try:
        root = _convert(latex, display)
    except HandoutError as error:
        brief = " ".join(latex.split())
        raise HandoutError(f"In the maths ${brief[:70]}$: {error}") from None
    return tostring(root, encoding="unicode", short_empty_elements=False)


def _convert(latex: str, display: bool) -> Element:
    for pattern, replacement in _REWRITES.items():
        latex = re.sub(pattern, replacement, latex)
    _check_source(latex)
    try:
        root = convert_to_element(latex.strip(), display="block" if display else "inline")
    except Exception as error:  # Its errors share no base class, and have names but no text.
        words = re.sub(r"(?<=.)([A-Z])", r" \1", type(error).__name__).lower()
        raise HandoutError(
            f"it cannot be read ({words}). Look for a missing argument, \\right or \\end."
        ) from None
    for element in root.iter():
        _decode(element)
        _check(element)
    for element in root.iter():
        _typeset(element, display)
    return root


def _check_source(latex: str) -> None:
    bare = re.sub(r"\\.", "", latex)
    if "%" in bare:
        raise HandoutError("% would hide the rest of the line. Write \\% for a percent sign.")
    depth = 0
    for character in bare:
        depth += {"{": 1, "}": -1}.get(character, 0)
        if depth < 0:
            break
    if depth:
        raise HandoutError("its braces do not pair up. Write \\{ and \\} for visible ones.")
    for name in re.findall(r"\\begin\s*\{(.*?)\}", latex):
        if name not in _ENVIRONMENTS:
            known = ", ".join(sorted({"aligned", *_ENVIRONMENTS}))
            raise HandoutError(f"there is no environment {name!r}. Use one of {known}.")


def _decode(element: Element) -> None:
    """The converter leaves character references, and the escapes of \\text, in its text."""
    if element.text:
        element.text = re.sub(r"&#x\w+;", lambda found: html.unescape(found[0]), element.text)
    if element.text and element.tag == "mtext":
        element.text = re.sub(r"\\([_%&#${}\xa0])", r"\1", element.text)


def _check(element: Element) -> None:
    text = element.text or ""
    if macro := re.search(r"\\[a-zA-Z]+", text):
        if element.tag == "mtext":
            raise HandoutError(f"{macro[0]} does not work inside \\text. Move it outside.")
        raise HandoutError(f"{macro[0]} is unknown. Check its spelling, or use \\operatorname.")
    if element.get("linebreak") or (element.tag == "mi" and text == "&"):
        raise HandoutError("& and \\\\ work only between \\begin{aligned} and \\end{aligned}.")
    if len(element) != _ARITY.get(element.tag, len(element)):
        raise HandoutError("a fraction, root, _ or ^ lacks an argument. Put each in braces.")


def _typeset(element: Element, display: bool) -> None:
    """Add what browsers need to space and place things as TeX would."""
    text = element.text or ""
    if element.tag in ("mi", "mo") and text in _OPENING | _CLOSING:
        element.tag = "mo"
        element.attrib.setdefault("stretchy", "true" if element.get("fence") else "false")
    if text in ("…", "⋯", "∞", "∅"):  # operands, which the converter takes for operators
        element.tag = "mi"
    if element.tag == "mo" and text in ("|", "/"):
        element.attrib.update(lspace="0", rspace="0")
    if display and element.tag in _WITH_LIMITS and element[0].text in _TAKES_LIMITS:
        element.tag = _WITH_LIMITS[element.tag]
    if element.tag in ("mrow", "mtd", "msqrt", "mstyle"):
        _space_row(list(element))


def _space_row(row: list[Element]) -> None:
    for before, item, after in zip([None, *row], row, [*row[1:], None], strict=False):
        base = item[0] if item.tag in (*_WITH_LIMITS, "msup") and len(item) else item
        text = base.text or ""
        if base.tag in ("mi", "mo") and len(text) > 1 and text[0].isalpha():  # ln, max
            base.tag = "mo"
            base.set("lspace", _THIN if _ends_operand(before) else "0")
            base.set("rspace", "0" if after is None or after.text in _OPENING else _THIN)
        elif text in ("−", "+", "±") and before is not None and not _ends_operand(before):
            base.set("form", "prefix")


def _ends_operand(item: Element | None) -> bool:
    return item is not None and (item.tag != "mo" or item.text in (*_CLOSING, "|", "!"))
