"""Answers from pandas, scipy and large numpy arrays."""

import pytest

from plygrade.suite import Call, judges, source_of, with_imports
from plygrade.worker import plain

pd = pytest.importorskip("pandas")

START = "import numpy as np, pandas as pd\ndef f(): return "
FRAME = START + "pd.DataFrame({'a': [1, 2, None], 'b': ['x', 'y', 'z']})"
LARGE = START + "np.arange(640_000.0).reshape(800, 800)"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (".convert_dtypes()", "passed"),
        (".replace(2, 5)", "row 1 (index 1), column 'a', you have 5, and it should be 2"),
        (".fillna(0)", "you have 0, and it should be a missing value"),
        ("[['b', 'a']]", "Its columns are ['b', 'a']"),
        ("[::-1]", "from row 0 on they are in another order"),
        ("[:2]", "It has 2 rows, and it should have 3"),
        (".set_axis([4, 5, 6])", "The values are right, but the index is [4, 5, 6]"),
        ("['a']", "It should be a DataFrame"),
        (".to_numpy()", "It should be a DataFrame"),
    ],
)
def test_frames(verdict, change, said):
    assert said in verdict(Call("f"), FRAME, FRAME + change)


def test_a_series(verdict):
    series = START + "pd.Series([0.1 + 0.2, 1], pd.to_datetime(['2026-01-01', '2026-01-02']))"
    assert verdict(Call("f"), series, series + ".round(3).rename('other')") == "passed"
    assert "row 0 (index '2026-01-01 00:00:00')" in verdict(Call("f"), series, series + " * 2")


def test_a_judge_frees_the_layout(verdict):
    case = Call("f", judge=judges.table(index=False, row_order=False, column_order=False))
    shuffled = FRAME + "[::-1][['b', 'a']].reset_index(drop=True)"
    assert verdict(case, FRAME, shuffled) == "passed"
    assert "you have 'w'" in verdict(case, FRAME, shuffled + ".replace('y', 'w')")
    assert verdict(Call("f", judge=judges.table(row_order=False)), FRAME, shuffled) != "passed"


def test_a_frame_as_an_argument(verdict):
    frame = pd.DataFrame({"a": [1.5, None]}, index=[3, 4])
    adds = "def f(frame): frame['b'] = 1"
    assert "changed its" in verdict(Call("f", frame, mutates=False), "def f(frame): pass", adds)
    pasted = {}
    exec(with_imports(f"copy = {source_of(frame)}", frame), pasted)
    assert pasted["copy"].equals(frame)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (".astype(int)", "passed"),
        (" / 3 * 3", "passed"),
        (".T", "between [0, 0] and [0, 639]"),
        ("[1:]", "Its shape is (799, 800), and it should be (800, 800)"),
        (" + (np.arange(640_000) == 400_100).reshape(800, 800)", "between [500, 0] and [500, 639]"),
        (" + 1", "At [0, 0] you have 1, and it should be 0"),
    ],
)
def test_an_array_too_large_to_send(verdict, change, said):
    assert said in verdict(Call("f"), LARGE, LARGE + change)


def test_complex_numbers(verdict):
    spectrum = START + "np.fft.fft([1, 2, 3])"
    assert verdict(Call("f"), spectrum, spectrum + " * 3 / 3") == "passed"
    assert verdict(Call("f"), spectrum, spectrum + ".conj()") != "passed"


@pytest.mark.parametrize(
    "forged", [b'{"T":[["a"],[0],[[1,2]]]}', b'{"T":[1]}', b'{"L":[[0],[]]}', b'{"L":[[9],[3]]}']
)
def test_a_malformed_table_is_refused(forged):
    with pytest.raises(plain.NotPlain):
        plain.loads(forged)
