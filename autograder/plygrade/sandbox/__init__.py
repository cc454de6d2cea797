"""The grader's side of the process boundary: starting, watching and ending workers."""
