"""The public tests, and the cases and generators that the hidden tests share."""
