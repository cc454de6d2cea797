import unicodedata

import pytest

from plylab.trees import Chance, Leaf, Max, Min, TreeError, TreeGame, Turn

TEXT = """\
# two gambles
max:
  café:
    estimate: 4.5
    chance:
      - [1/3, 3]
      - [2/3, {min: [1e-3, -2]}]
  no: 010
"""
TREE = Max({"café": Chance((1 / 3, 3), (2 / 3, Min(0.001, -2)), estimate=4.5), "no": 10})


@pytest.mark.parametrize(
    "content",
    [
        *[TEXT.encode(e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")],
        TEXT.encode("utf-16-le"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\t\r").encode(),
        TEXT.replace(" ", "\xa0").replace("-2", "\u22122").encode(),
        TEXT.replace("max", "MAX").replace("1/3", "1 / 3").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        f"```yaml\n{TEXT}```\n".encode(),
    ],
    ids=range(12),
)
def test_yaml_as_people_save_it(tmp_path, content):
    (tmp_path / "tree.yaml").write_bytes(content)
    assert TreeGame.load(tmp_path / "tree.yaml").root == TREE


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("\ufeff7", Leaf(7)),
        (
            "chance:\n- 40%: 3\n- 0.6: {leaf: 7, name: x}",
            Chance((0.4, 3), (0.6, Leaf(7, name="x"))),
        ),
        ("chance: {h: [.5, 1], t: [.5, -.inf]}", Chance(h=(0.5, 1), t=(0.5, -float("inf")))),
        ("player 2: [{leaf: [1, 2, 3]}]", Turn(2, (1, 2, 3))),
        ("min: {0: 1, '0': 2, '': 3}", Min({0: 1, "0": 2, "": 3})),
        ("max: [&x {min: [1], name: s}, *x]", Max(Min(1, name="s"), Min(1, name="s"))),
    ],
)
def test_other_forms(text, tree):
    assert TreeGame.from_yaml(text).root == tree


def test_plain_data():
    data = {"max": {"a": {"chance": [(0.4, 3), ["3/5", Min(7)]]}, "b": {"min": [2, 6], "name": 0}}}
    assert TreeGame(data).root == Max(a=Chance((0.4, 3), (0.6, Min(7))), b=Min(2, 6, name=0))
    with pytest.raises(TreeError, match=r"^at root > 1: .* not True"):
        TreeGame({"max": [1, True]})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("2/3", "1/3"), r"line 3, at root > 'caf\\xe9': .* sum to 0.6666"),
        (TEXT.replace("[1e-3, -2]", "[]"), "line 7, .* > 1: this node has no children"),
        (TEXT.replace("no:", "café:"), "line 8: .* appears twice, first on line 3"),
        (TEXT.replace("no:", "null:"), "line 2, at root: an action cannot be None"),
        (TEXT.replace("010", "1,5"), "line 8, at root > 'no': .* not '1,5'"),
        (TEXT.replace("010", ""), "line 8, at root > 'no': nothing is here"),
        (TEXT.replace("1/3", "1/0"), "line 6, .* the probability must be a number"),
        (TEXT.replace("1/3", "0,5"), r"line 6, .* an outcome is \[probability, child\]"),
        (TEXT.replace("4.5", "high"), "line 4, .* the estimate must be a number"),
        (TEXT.replace("estimate", "estimat"), "line 3, .* this one has .*'estimat'"),
        (TEXT.replace("min", "mni"), "line 7, .* 'mni' is no kind of node"),
        (TEXT.replace("  no", "\tno"), "line 8: .* use spaces, not tabs"),
        ("max:\n- {leaf: 1, name: x}\n- {leaf: 2, name: x}", "line 3, at root > 1: the name 'x'"),
        ("max: [[1, 2]]", "a list must come under max, min"),
        ("max: 3", "children come as a list or a mapping"),
        ("max: [1]\nMax: [2]", "a key appears twice"),
        ("max: [1]\n---\nmax: [2]", "line 2: .* single document"),
        ("max: {[1]: 2}", "a key must be a word"),
        ("&loop {max: [*loop]}", "contains itself"),
        ("[" * 700, "nested too deeply"),
        ("# nothing", "there is no tree here"),
        ("max: \x01", "not YAML text"),
    ],
    ids=range(22),
)
def test_errors_name_the_line_and_the_node(text, message):
    with pytest.raises(TreeError, match=message):
        TreeGame.from_yaml(text)


def test_errors_name_the_file(tmp_path):
    (tmp_path / "tree.yaml").write_text("max:\n  a:\n    min:\n")
    with pytest.raises(TreeError, match=r"tree\.yaml, line 2, at root > 'a'") as caught:
        TreeGame.load(tmp_path / "tree.yaml")
    assert (caught.value.path, caught.value.line) == (("a",), 2)


def test_aliases_cannot_multiply_without_end(monkeypatch):
    monkeypatch.setattr("plylab.trees.data.MAX_NODES", 1000)
    levels = [f"- &n{i + 1} {{max: [*n{i}, *n{i}]}}" for i in range(40)]
    with pytest.raises(TreeError, match="over 1,000 nodes"):
        TreeGame.from_yaml("\n".join(["max:", "- &n0 1", *levels]))
