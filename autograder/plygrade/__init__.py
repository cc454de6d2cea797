"""Autograded assignments. Suites import from `plygrade.suite`."""

__version__ = "0.1.0"
