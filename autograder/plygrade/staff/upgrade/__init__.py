"""Bringing a course's shipped assignments up to this version, with the instructor's edits kept."""
