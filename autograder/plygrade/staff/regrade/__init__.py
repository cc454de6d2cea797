"""Regrade a class: read what was handed in, grade what is not yet graded, write the results."""
