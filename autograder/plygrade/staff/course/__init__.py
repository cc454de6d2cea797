"""Reading a course: its folders, its YAML, its marked solutions and its named mistakes."""

from plygrade.staff.course.finding import Course, carried_root, find_course
from plygrade.staff.course.source import Source

__all__ = ["Course", "Source", "carried_root", "find_course"]
