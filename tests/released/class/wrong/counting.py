from units import DOZEN


def dozens(count):
    """How many whole dozens `count` holds."""
    # BEGIN SOLUTION
    return -(-count // DOZEN)
    # END SOLUTION
