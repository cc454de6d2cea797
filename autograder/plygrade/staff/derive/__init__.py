"""An assignment from a plain solution file.

`reading` and `marking` prepare the file without running it. `study` then runs it in a process of
its own and gives a `Plan` for each question, which `writing` turns into the assignment's files.
"""
