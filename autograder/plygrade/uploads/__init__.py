"""Turns whatever a student handed in into one clean folder of UTF-8 source."""

from plygrade.uploads.folder import Upload, prepare

__all__ = ["Upload", "prepare"]
