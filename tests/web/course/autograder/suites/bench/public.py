from plygrade.suite import Call, Program, Steps, family, inputs, judges, test

trees = inputs.game_trees(heights=(0, 2))
any_tree = family("minimax", "Any tree", trees, judge=judges.value_and_move(), public=8, hidden=8)


@test("stack", "An empty stack")
def empty(rng):
    yield Steps(Call("Stack"), Call("pop", raises=IndexError))


@test("stack", "Pushes and pops")
def pushes(rng):
    for item in (1, 2, 3, 4, 5, -1):
        yield Steps(Call("Stack"), Call("push", 0), Call("push", item), Call("pop"))


@test("price", "Each fruit")
def fruit(rng):
    yield from (Program("price.py", stdin=f"{name}\n") for name in ("apple", "pear"))
