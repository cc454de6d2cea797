from plygrade.suite import Call, test


@test("double", "Large numbers")
def large_numbers(rng):
    yield from (Call("double", rng.randint(770_000, 779_999)) for _ in range(10))


@test("double", "Fractions")
def fractions(rng):
    yield from (Call("double", rng.uniform(10, 20)) for _ in range(10))


@test("total", "Long lists")
def long_lists(rng):
    yield from (Call("total", rng.sample(range(100), 6)) for _ in range(10))


@test("shout", "Secret words")
def secret_words(rng):
    yield from (Call("shout", f"xyzzy{rng.randrange(1000)}") for _ in range(10))
