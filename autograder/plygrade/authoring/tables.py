"""A judge for pandas answers in which some of the layout is free."""

from __future__ import annotations

from typing import Any

from plygrade.model.call import Call, Judge
from plygrade.model.code import Code
from plygrade.model.values import is_number
from plygrade.worker.tables import Table


class SameTable(Judge):
    """The reference's DataFrame or Series. What is set to False does not have to match."""

    def __init__(
        self, index: bool = True, row_order: bool = True, column_order: bool = True
    ) -> None:
        self.index, self.row_order, self.column_order = index, row_order, column_order

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        return self._laid_out_like(call.run(code), expected)

    def _laid_out_like(self, got: Any, expected: Any) -> Any:
        if not (isinstance(got, Table) and isinstance(expected, Table)):
            return got
        columns, labels, rows = got
        is_free = not self.column_order
        if is_free and (order := _matching(columns or [], expected.columns or [])):
            columns, rows = expected.columns, [[row[n] for n in order] for row in rows]
        if not self.row_order:
            order = _matching(self._keys(labels, rows), self._keys(*expected[1:]), exact=False)
            if order is not None:
                labels, rows = [labels[n] for n in order], [rows[n] for n in order]
        is_free = not self.index and len(labels) == len(expected.labels)
        return Table(columns, expected.labels if is_free else labels, rows)

    def _keys(self, labels: list[Any], rows: list[Any]) -> list[Any]:
        return list(zip(labels, rows, strict=True)) if self.index else rows


def _matching(got: list[Any], expected: list[Any], exact: bool = True) -> list[int] | None:
    """For each expected item, the place of the one that has the same rank when both are sorted."""
    theirs, right = ([_rounded(item) for item in items] for items in (got, expected))
    if len(got) != len(expected) or (exact and sorted(theirs) != sorted(right)):
        return None
    ranked = (sorted(range(len(keys)), key=keys.__getitem__) for keys in (right, theirs))
    return [place for _, place in sorted(zip(*ranked, strict=True))]


def _rounded(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return " ".join(map(_rounded, value))
    # The odd factor keeps round numbers away from the points at which the last digit changes.
    return f"{round(value * 0.7390851332, 9) + 0.0:.7g}" if is_number(value) else repr(value)
