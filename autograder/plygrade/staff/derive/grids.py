"""The input for a matrix, a board or a maze."""

from __future__ import annotations

import re
from collections.abc import Callable

from plygrade.staff.derive.domain import Domain
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.layout import choices_of
from plygrade.staff.derive.shapes import Shape


def grid_input(
    function: Function, domain: Domain, longest: int, part: Callable[[Shape], str]
) -> str | None:
    """None if it is not a grid. `part` gives the input for a cell of an ordinary kind."""
    row = domain.shape.item
    is_named = re.fullmatch(r"grid|matrix|mat|board|maze|image|table|field", domain.name)
    examples = function.example_values(domain.name)
    is_ragged = any(
        len({len(each) for each in value}) > 1 for value in examples if row.kind in ("list", "str")
    )
    is_said = (
        domain.is_grid or is_named or (function.says(r"matri|grid|\brow") and row.kind != "str")
    )
    if (
        domain.shape.kind not in ("list", "array")
        or row.kind not in ("list", "str", "array")
        or not is_said
        or domain.width
        or (is_ragged and not domain.is_square)
    ):
        return None
    options = [f"max_size={min(5, max(2, longest // 2))}"]
    options += ["square=True"] * (
        domain.is_square or function.says(r"square (matri|grid)|\bn ?(x|×|by) ?n\b")
    )
    options += [f"rows={domain.rows}"] * bool(domain.rows)
    cell = row if row.kind == "str" else row.item
    seen = sorted({c for value in examples for line in value for c in line}, key=repr)
    is_map = function.says(r"island|\bwall|maze|obstacle|blocked|0s and 1s|alive|live cell|binary")
    if cell.kind == "str":
        marks = [each for each in function.constants(str) if len(each) == 1]
        pair = {"#": ".", ".": "#", "1": "0", "0": "1"}.get(marks[0] if marks else "", "")
        cells = choices_of(domain.allowed or [*seen, *marks, *pair * (len(marks) == 1)] or "abc")
    elif (
        cell.kind == "int"
        and not domain.allowed
        and (set(seen) == {0, 1} or (is_map and set(seen) <= {0, 1}))
    ):
        cells = choices_of([0, 1])
    else:
        cells = part(cell)
    code = f"inputs.grids({cells}, {', '.join(options)})"
    if cell.is_number and function.says(r"\b(row|column)s?\b[^.]*(sorted|ascend|increas|decreas)"):
        ordered = "[sorted(sum(m, []))[i * len(row) :][: len(row)] for i, row in enumerate(m)]"
        if function.says(r"\bcolumns?\b[^.]*(sorted|ascend|increas|decreas)"):
            ordered = "[list(row) for row in zip(*map(sorted, zip(*map(sorted, m))))]"
        code += f".map(lambda m: {ordered})" * all(
            row == sorted(row) for m in examples for row in m
        )
    code += ".map(array)" * (domain.shape.kind == "array")
    return code + '.map(lambda rows: ["".join(row) for row in rows])' * (row.kind == "str")
