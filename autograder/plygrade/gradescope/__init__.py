"""What runs on Gradescope, and the files that it reads and writes."""
