"""A package of the student's own."""
