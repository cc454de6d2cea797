"""The students' front end: the pytest plugin that a starter loads."""
