from plygrade.suite import Call, Program, Steps, test


@test("stack", "More pushes")
def more_pushes(rng):
    yield Steps(Call("Stack"), Call("push", "a hidden item"), Call("pop"))


@test("price", "Another fruit")
def other_fruit(rng):
    yield Program("price.py", stdin="plum\n")
