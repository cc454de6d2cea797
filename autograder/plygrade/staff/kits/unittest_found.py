"""An existing test as the worker lists it, with what its decorators and marks say."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from plygrade.grading.unittests import Method, Release
from plygrade.model.results import Visibility


class Found(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)

    file: str
    group: str  # its class, if it has one
    method: str  # with the id of its parameters
    summary: str
    places: list[tuple[str, int]]  # the file and first line of it, and of what wraps it
    partial: bool
    weight: Annotated[float, Field(ge=0)] | None
    number: str | None
    tags: list[str] | None
    visibility: Visibility | None
    hide_errors: str | None
    leaderboard_column: str | None
    leaderboard_sort_order: Literal["desc", "asc"] | None

    @property
    def name(self) -> str:
        return f"{self.group}.{self.method}".lstrip(".")

    @property
    def function(self) -> str:
        return self.method.partition("[")[0]

    @property
    def title(self) -> str:
        parameters = self.method.removeprefix(self.function)
        return f"{self.summary} {parameters}".strip() if self.summary else self.name

    @property
    def place(self) -> tuple[str, int | None]:
        return self.places[-1] if self.places else (self.file, None)

    def as_method(self, following: Found | None, release: Release | None) -> Method:
        """`following` is the next test of its release."""
        closes = "suite"
        if following:
            closes = (
                "module"
                if following.file != self.file
                else "class" * (following.group != self.group)
            )
        return Method(
            file=self.file,
            group=self.group,
            name=self.method,
            closes=closes,
            weight=self.weight or 0.0,
            partial=self.partial,
            hide_errors=self.hide_errors or "",
            column=self.leaderboard_column or "",
            order=self.leaderboard_sort_order or "desc",
            release=vars(release) if release else None,
        )

    def spellings(self) -> set[str]:
        """The names by which a setting can mean it."""
        own = {self.method, self.function}
        own |= {f"{self.group}.{each}".lstrip(".") for each in own}
        own |= {each.replace(".", "::", self.group.count(".") + 1) for each in own if self.group}
        files = (self.file, self.file.rpartition("/")[2])
        return own | {f"{file}::{each}" for file in files for each in own}
