"""From a kit and a submission to a report."""

from plygrade.grading.grader import Grader, grade
from plygrade.grading.kit import Kit
from plygrade.grading.question_run import Options

__all__ = ["Grader", "Kit", "Options", "grade"]
