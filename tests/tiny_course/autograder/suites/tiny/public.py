from plygrade.suite import Call, test


@test("double", "Small numbers")
def small_numbers(rng):
    yield Call("double", 3, expect=6)
    yield from (Call("double", n) for n in (1, 2, -4))


@test("total", "Short lists")
def short_lists(rng):
    yield Call("total", [1, 2], expect=6)
    yield from (Call("total", list(range(n))) for n in (0, 3, 4))


@test("shout", "Words")
def words(rng):
    yield Call("shout", "hi", expect="HI!")
    yield Call("shout", "two words")
