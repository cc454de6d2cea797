import unittest

from counting import dozens
from gradescope_utils.autograder_utils.decorators import (
    number,
    partial_credit,
    tags,
    visibility,
    weight,
)


class Dozens(unittest.TestCase):
    @weight(1)
    @number("5.1")
    @tags("exact")
    def test_exact(self):
        """Whole dozens"""
        self.assertEqual(dozens(24), 2)

    @partial_credit(2)
    def test_several(self, set_score=None):
        """Several counts"""
        set_score((dozens(12) == 1) + (dozens(11) == 0))

    @weight(3)
    @visibility("after_published")
    def test_left_over(self):
        """Some are left over"""
        self.assertEqual(dozens(35), 2)
