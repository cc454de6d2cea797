"""The first files of a course or an assignment. Nothing here ever overwrites a file."""

from plygrade.staff.scaffold.assignment import add_assignment
from plygrade.staff.scaffold.course import copy_course

__all__ = ["add_assignment", "copy_course"]
