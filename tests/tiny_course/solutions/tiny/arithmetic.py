"""Arithmetic."""


# BEGIN QUESTION double
def double(number):
    """Twice the number."""
    # BEGIN SOLUTION
    return 2 * number
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION total
def total(numbers):
    """The sum of the numbers' doubles."""
    # BEGIN SOLUTION
    return sum(double(number) for number in numbers)
    # END SOLUTION


# END QUESTION
