"""Renderers of a `Report`. They ship to students, so they use the standard library only."""
