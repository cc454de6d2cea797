"""Making a kit from a course: the library, the answer key and the mistakes' patterns."""

from plygrade.staff.kits.cache import kit_for

__all__ = ["kit_for"]
