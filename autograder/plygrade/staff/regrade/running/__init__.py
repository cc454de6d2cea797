"""Grading many submissions, here or on a cluster, so that no finished work is lost."""
