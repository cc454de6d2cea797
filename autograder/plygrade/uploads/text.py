"""Text as editors really save it."""

from __future__ import annotations

import codecs
import re

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Python's rule: a comment on line 1, or on line 2 if line 1 holds no code.
_DECLARATION = re.compile(
    r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)", re.ASCII
)
# Each string may end early, so that an unclosed one is not searched again from every quote.
_TEXT_OR_ODD_SPACE = re.compile(
    r"""#[^\n]*|('{3}|"{3}|'|")(?:\\.|(?!\1).)*(?:\1|\Z)|(?P<space>\xa0)""", re.DOTALL
)
_MAX_MENDED = 500_000  # characters; the search takes memory in proportion
_ASCII_SAMPLE = "# a+b \\n \\u0041 ~{\n"


def decode_text(data: bytes) -> str:
    """`data` as text with LF line ends and no byte-order mark. It never raises."""
    return _tidy(data, encoding_of(data))


def decode_source(data: bytes) -> str:
    """Python source that means the same, line for line, once it is saved as UTF-8."""
    text = _tidy(data, source_encoding_of(data))
    # Some DOS-era and cloud editors pad a file's end, and Python refuses the padding.
    return _DECLARATION.sub(r"\1utf-8", text.rstrip("\0\x1a"))


def with_plain_spaces(source: str) -> str:
    """Code pasted from a page has no-break spaces, which Python takes only in text."""
    if "\xa0" not in source or len(source) > _MAX_MENDED:
        return source
    return _TEXT_OR_ODD_SPACE.sub(lambda match: " " if match["space"] else match[0], source)


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte of mostly ASCII text.
    even, odd = data[:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 4 + even.count(0):
        return "utf-16-le"
    if even.count(0) > len(even) / 4 + odd.count(0):
        return "utf-16-be"
    return "utf-8" if _decodes(data, "utf-8") else "cp1252"


def source_encoding_of(data: bytes) -> str:
    """The declared encoding, unless the bytes show that the file was since saved in another."""
    detected = encoding_of(data)
    if detected not in ("utf-8", "cp1252") or data.startswith(codecs.BOM_UTF8):
        return detected
    declaration = _DECLARATION.match(_tidy(data[:2000], "latin-1"))
    if declaration and _extends_ascii(declaration[2]) and _decodes(data, declaration[2]):
        return codecs.lookup(declaration[2]).name
    return detected


def _extends_ascii(encoding: str) -> bool:
    sample = _ASCII_SAMPLE.encode("ascii")
    return _decodes(sample, encoding) and sample.decode(encoding) == _ASCII_SAMPLE


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except (ValueError, LookupError):
        return False
    return True


def _tidy(data: bytes, encoding: str) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        text = data.decode(encoding)
    except ValueError:
        text = data.decode(encoding, "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
