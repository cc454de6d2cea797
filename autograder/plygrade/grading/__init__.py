"""From a kit and a submission to a report."""

from plygrade.grading.grader import grade
from plygrade.grading.kit import Kit

__all__ = ["Kit", "grade"]
