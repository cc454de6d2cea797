from plygrade.staff.kits.unittest_source import without

SOURCE = """\
import unittest
shared = "é"; SECRET_TABLE = {1: 2}

def SECRET_model(n):
    return SECRET_model(n - 1) if n else SECRET_TABLE[1]

class Fake:
    def actions(self): return []

class Base(unittest.TestCase):
    def setUp(self): self.fake = Fake()
    def SECRET_check(self): return SECRET_model(3)
    def test_open(self): return shared  # SECRET remark

    @visibility(
        "hidden"
    )
    def test_closed(self):
        self.setUp(), self.SECRET_check(), self.fake.actions(), shared

    @visibility("hidden")
    def off_test_old(self): return "SECRET"

class Later(Base):
    SECRET = 1
"""


def test_what_only_later_tests_use_goes_and_the_rest_stays_on_its_line():
    opened, closed = [("t.py", 13)], [("t.py", 15)]
    later = [("Base", closed), ("Later", opened), ("Later", closed)]
    cut = without({"t.py": SOURCE}, later, [("Base", opened)])["t.py"]
    assert "SECRET" not in cut and "Later" not in cut
    compile(cut, "suite", "exec")
    lines, original = cut.split("\n"), SOURCE.split("\n")
    assert lines[1] == 'shared = "é"; pass'
    assert lines[6:11] == original[6:11]
    assert lines[12] == "    def test_open(self): return shared"
