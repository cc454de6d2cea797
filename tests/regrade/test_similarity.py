from dataclasses import replace
from functools import partial

from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from plygrade.staff.regrade.reading.code import read_code
from plygrade.staff.regrade.reading.layout import read_batch
from plygrade.staff.regrade.reading.store import open_store
from plygrade.staff.regrade.writing.similarity import leads, similarity_rows
from support import write

STARTER = """
def table(rows):
    widths = [max(len(str(row[i])) for row in rows) for i in range(len(rows[0]))]
    for row in rows:
        print(" | ".join(str(cell).ljust(width) for cell, width in zip(row, widths)))
    print("-" * (sum(widths) + 3 * len(widths)), sorted(set(widths), reverse=True))
"""
OWN = """
def shout(text):
    letters = []
    for index in range(len(text)):
        if 97 <= ord(text[index]) <= 122:
            letters.append(chr(ord(text[index]) - 32))
        else:
            letters.append(text[index])
    return "".join(letters) + "!"
"""


def test_a_renamed_copy_is_a_lead_and_the_starter_is_not(desk):
    disguised = OWN.replace("letters", "out").replace("index", "i").replace(":\n", ":  # mine\n")
    files = {
        "ana/words.py": STARTER + OWN,
        "bo/work/words (1).py": (STARTER + disguised).encode("utf-16"),
        "cy/words.py": STARTER + "def shout(text):\n    return text.upper() + '!'\n",
        "di/words.py": STARTER,
        "ed/words.py": "x",
    }
    kit = replace(kit_for(find_course(desk.course).assignment("tiny")), stubs={"words.py": STARTER})
    with open_store(write(desk.export, files)) as store:
        submissions = read_batch(store, ["words.py"]).submissions
        _, *rows = similarity_rows(submissions, partial(read_code, store, kit, desk.folder), kit)
    assert [row[:6] for row in rows] == [["ana", "ana", "bo", "bo", 100, 100]]


def test_what_much_of_the_class_wrote_is_no_lead():
    textbook, shared = set(range(1000)), set(range(1000, 1100))
    prints = [textbook] * 8 + [textbook | shared] * 2
    assert [lead.pair for lead in leads(prints)] == [(8, 9)]
