def each(function, inputs):
    """A driver: many calls in one round trip."""
    return [function(numbers) for numbers in inputs]
