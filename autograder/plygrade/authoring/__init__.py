"""The library that suites are written with. Students get all of it, so it holds no solver."""
