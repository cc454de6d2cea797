"""The hidden tests."""
