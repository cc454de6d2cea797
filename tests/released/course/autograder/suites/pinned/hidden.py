from plygrade.suite import Call, test

from .public import Centred, Find, Peak


def lists(rng):
    return [[rng.randint(-5, 9) for _ in range(length)] for length in range(1, 13)]


@test("mean", "Generated lists")
def means(rng):
    for numbers in lists(rng):
        yield Call("mean", numbers)


@test("peak", "Generated lists")
def peaks(rng):
    yield from map(Peak, lists(rng))


@test("find", "Longer lists")
def finds(rng):
    for length in range(10, 20):
        yield Find(length, rng.randrange(length))


@test("centred", "Generated lists")
def centres(rng):
    yield Centred(lists(rng))
