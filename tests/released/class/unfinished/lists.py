def mean(numbers):
    """The average of a list that is not empty."""
    raise NotImplementedError


def peak(numbers):
    """The index of a largest number."""
    raise NotImplementedError


def ends(numbers):
    """The first and the last number."""
    raise NotImplementedError


def find(read, length, target):
    """The index of `target` in a sorted list, whose items `read(index)` gives."""
    raise NotImplementedError


def centred(numbers):
    """Each number minus the mean."""
    raise NotImplementedError
