"""The front end for PrairieLearn's external grader."""
