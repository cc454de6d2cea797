"""Words."""


# BEGIN QUESTION shout
def shout(text):
    """The text in capitals, with an exclamation mark."""
    # BEGIN SOLUTION
    return text.upper() + "!"
    # END SOLUTION


# END QUESTION
