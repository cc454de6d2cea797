"""The tests, with the examples and the one judge that they need."""
