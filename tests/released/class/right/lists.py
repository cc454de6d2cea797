def mean(numbers):
    """The average of a list that is not empty."""
    # BEGIN SOLUTION
    return sum(numbers) / len(numbers)
    # END SOLUTION


def peak(numbers):
    """The index of a largest number."""
    # BEGIN SOLUTION
    return numbers.index(max(numbers))
    # END SOLUTION


def ends(numbers):
    """The first and the last number."""
    # BEGIN SOLUTION
    return numbers[0], numbers[-1]
    # END SOLUTION


def find(read, length, target):
    """The index of `target` in a sorted list, whose items `read(index)` gives."""
    # BEGIN SOLUTION
    low, high = 0, length - 1
    while low < high:
        middle = (low + high) // 2
        if read(middle) < target:
            low = middle + 1
        else:
            high = middle
    return low
    # END SOLUTION


def centred(numbers):
    """Each number minus the mean."""
    # BEGIN SOLUTION
    return [number - mean(numbers) for number in numbers]
    # END SOLUTION


# BEGIN QUESTION median
def median(numbers):
    """The middle number."""
    # BEGIN SOLUTION
    return sorted(numbers)[len(numbers) // 2]
    # END SOLUTION


# END QUESTION
