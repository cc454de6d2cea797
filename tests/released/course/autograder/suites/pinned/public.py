from plygrade.suite import (
    PASS,
    Call,
    Callback,
    Case,
    Explanation,
    Failure,
    Pass,
    Step,
    Submitted,
    Walkthrough,
    Wrong,
    as_number,
    as_sequence,
    close,
    frozen,
    is_number,
    same,
    show,
    test,
    wrong_shape,
)

from .fixtures import each

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g data-node="list"/></svg>'


class Peak(Call):
    """The index of any largest number is right."""

    def __init__(self, numbers):
        super().__init__("peak", numbers, title="A peak")

    def answer(self, reference):
        numbers = self.args[0]
        best = numbers[super().answer(reference)]
        return [index for index, number in enumerate(numbers) if number == best]

    def judge(self, got, expected):
        if not is_number(got):
            raise wrong_shape(got, "peak's answer", "an index")
        if frozen(got) in expected:
            return PASS
        raise Wrong(f"{self.source()} gave {show(got)}; the peaks are {show(expected)}.", [got])


class Find(Case):
    """A binary search for `target` in 0, 1, ..., whose reads the grader counts."""

    def __init__(self, length, target):
        self.size, self.target = length, target
        self.title = f"Find {target} among {length}"

    def answer(self, reference):
        return self.search(reference)[0]

    def search(self, code):
        reads = []

        def read(index):
            reads.append(range(self.size)[index])
            return reads[-1]

        return code.call("find", Callback(read), self.size, target=self.target), reads

    def check(self, code, expected):
        got, reads = self.search(code)
        if not close(as_number(got, "find's answer"), expected, 1):
            raise Wrong(f"find gave {show(got)}, not {expected}.", got)
        columns = {"reads": len(reads)}
        if len(reads) > self.size.bit_length():
            raise Wrong(f"find read {len(reads)} items.", "slow", credit=0.75, columns=columns)
        return Pass(columns=columns)

    def smaller(self, expected):
        for length in range(1, self.size):
            yield Find(length, length - 1), length - 1

    def explain(self, code, expected):
        return Explanation(
            drawing="[" + "#" * self.size + "]",
            details=f"The list has length {self.size}.",
            reproduce=f"print(find(lambda index: index, {self.size}, {self.target}))",
            svg=PICTURE,
        )

    def walkthrough(self, code, expected):
        try:
            reads = self.search(code)[1]
        except Failure:
            return None
        steps = tuple(Step("list", "read", f"Read item {index}.") for index in reads)
        return Walkthrough(self.title, PICTURE, steps)


class Centred(Case):
    def __init__(self, inputs):
        self.inputs = inputs

    def answer(self, reference):
        return reference.run(each, Submitted("centred"), self.inputs)

    def check(self, code, expected):
        before = code.cpu_seconds()
        answers = code.run(each, Submitted("centred"), self.inputs)
        assert code.cpu_seconds() >= before
        for got, right in zip(answers, expected, strict=True):
            as_sequence(got, "centred's answer", "a list of numbers", len(right))
            if not same(got, right, 10):
                raise Wrong(f"centred gave {show(got)}, not {show(right)}.", [got])
        return PASS


@test("mean", "Examples", weight=3)
def means(rng):
    yield Call("mean", [1, 2, 6], expect=3)
    yield Call("mean", [2, 4], details="Two numbers.")
    yield Call("mean", [8], title="One number")
    yield Call("mean", [1, 2])
    yield Call("mean", kwargs={"numbers": [-3, 3]})


@test("mean", "Tiny numbers")
def tiny_means(rng):
    yield Call("mean", [1e-12, 2e-12], scale=1e-12, tolerance=1e-6)


@test("peak", "Examples")
def peaks(rng):
    yield Peak([1, 5, 5, 2])
    yield Peak([-4, -1, -9])
    yield Call("ends", [1, 2, 3])


@test("find", "Short lists")
def finds(rng):
    yield Find(9, 8)
    yield Find(12, 0)


@test("centred", "Examples")
def centres(rng):
    yield Centred([[1, 2], [3, 4, 9]])
