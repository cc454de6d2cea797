"""Making a kit from a course: the library, the answer key and the mistakes' patterns."""

from plygrade.staff.kits.cache import grade_lazily, kit_for

__all__ = ["grade_lazily", "kit_for"]
