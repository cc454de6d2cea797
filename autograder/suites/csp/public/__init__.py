"""The tests. Each family declares a public test and a hidden one."""
