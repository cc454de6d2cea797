"""Proving a suite fair to correct solutions and strong against wrong ones."""

from plygrade.staff.verify.proof import Proof, prove

__all__ = ["Proof", "prove"]
