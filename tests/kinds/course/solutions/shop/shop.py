"""The parts of a small shop."""


class Orders:
    """Orders that wait. The most urgent leaves first, and of equal ones the oldest."""

    def __init__(self):
        # BEGIN SOLUTION
        self._waiting = []
        # END SOLUTION

    def add(self, name, urgency):
        # BEGIN SOLUTION
        place = sum(other >= urgency for other, _ in self._waiting)
        self._waiting.insert(place, (urgency, name))
        # END SOLUTION

    def take(self):
        """Remove the next order, and return its name. Raise IndexError if there is none."""
        # BEGIN SOLUTION
        return self._waiting.pop(0)[1]
        # END SOLUTION

    def __len__(self):
        # BEGIN SOLUTION
        return len(self._waiting)
        # END SOLUTION

    def __iter__(self):
        """The names, in the order in which they will leave."""
        # BEGIN SOLUTION
        return (name for _, name in self._waiting)
        # END SOLUTION


def cheapest(prices, count):
    """Yield the `count` lowest prices in order. Raise ValueError if `count` is negative."""
    # BEGIN SOLUTION
    if count < 0:
        raise ValueError("count is negative")
    yield from sorted(prices)[:count]
    # END SOLUTION
