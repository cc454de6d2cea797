"""Repairing a submission for the staff. Here the search may borrow from correct solutions."""

from plygrade.staff.repair.borrowing import donors_of
from plygrade.staff.repair.repairing import Repair, repair

__all__ = ["Repair", "donors_of", "repair"]
