import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plygrade.uploads.text import decode_source, decode_text

TEXT = "# Zoë’s answer\nname = 'café'\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("latin-1", "latin-1", "café"),
        ("koi8-r", "koi8-r", "игра"),
        ("shift_jis", "shift_jis", "ゲーム"),
        ("utf-8", "cp1252", "café"),
        ("cp1252", "utf-16", "café"),
        ("cp1252", "utf-8-sig", "café"),
        ("utf-16", "utf-8", "café"),
        ("ascii", "utf-8", "café"),
        ("no-such-codec", "utf-8", "café"),
        ("rot13", "utf-8", "café"),
    ],
)
@pytest.mark.parametrize("first_line", ["", "#!/usr/bin/env python\r\n"])
def test_a_coding_declaration_is_honoured_only_while_it_is_true(declared, saved, word, first_line):
    text = f"{first_line}# -*- coding: {declared} -*-\r\nword = '{word}'\r\n"
    source = decode_source(text.encode(saved))
    names = {}
    exec(source.encode("utf-8"), names)
    assert names["word"] == word
    assert source.count("\n") == text.count("\n")


def test_a_comment_below_code_is_no_declaration():
    assert decode_source(b"x = 1\n# coding: latin-1\n") == "x = 1\n# coding: latin-1\n"


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16, b"# coding: idna\n"]), st.binary())
def test_any_bytes_decode(start, data):
    assert "\r" not in decode_text(start + data) + decode_source(start + data)
