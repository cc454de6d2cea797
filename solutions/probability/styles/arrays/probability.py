"""numpy throughout: its scalars as answers, and Fourier transforms for the dice."""

import numpy as np


def chances(distribution):
    return np.array(list(distribution.values()))


def dense(distribution):
    return [distribution.get(x, 0) for x in range(min(distribution), max(distribution) + 1)]


def event_probability(event, distribution):
    return chances(distribution)[np.array([event(x) for x in distribution])].sum()


def mean(distribution):
    return np.average(list(distribution), weights=chances(distribution))


def median(distribution):
    values, weights = np.array(sorted(distribution.items())).T
    return values[np.searchsorted(weights.cumsum(), 0.5)]


def mode(distribution):
    return list(distribution)[chances(distribution).argmax()]


def add_independent(first, second):
    return dict(enumerate(np.convolve(dense(first), dense(second)), min(first) + min(second)))


def dice_sum(die, count):
    totals = np.arange(count * min(die), count * max(die) + 1)
    spectrum = np.fft.fft(dense(die), len(totals)) ** count
    return dict(zip(totals, np.fft.ifft(spectrum).real, strict=True))


def linear_mean(terms, constant):
    return np.dot([a for a, _ in terms], [mean(each) for _, each in terms]) + constant


def best_choice(options, utility):
    worths = np.array([chances(each) @ [utility(x) for x in each] for each in options.values()])
    return list(options)[worths.argmax()], worths.max()
