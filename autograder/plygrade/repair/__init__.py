"""Searching for a small edit that makes a submission pass its cases."""
