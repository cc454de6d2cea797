"""Proving a suite fair to correct solutions and strong against wrong ones."""

from plygrade.staff.verify.verification import Verification, verify

__all__ = ["Verification", "verify"]
