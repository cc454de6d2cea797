"""The `rules:` key of assignment.yaml."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from plygrade.staff.course.yaml_file import Strict

_TEN_YEARS_IN_HOURS = 87_600


def _no_yes_or_no(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("write a number here, not yes or no; leave the line out to turn it off")
    return value


def _without_percent_sign(value: Any) -> Any:
    return value.strip().removesuffix("%") if isinstance(value, str) else _no_yes_or_no(value)


Percent = Annotated[float, Field(ge=0, le=100), BeforeValidator(_without_percent_sign)]
Duration = Annotated[float, Field(ge=0, le=_TEN_YEARS_IN_HOURS), BeforeValidator(_no_yes_or_no)]


class Late(Strict):
    percent: Percent = 0
    per: Literal["day", "hour"] = "day"
    of: Literal["score", "total"] = "score"
    grace_minutes: Duration = 0
    max_percent: Percent = 100
    cutoff_hours: Duration | None = None
    group: Literal["latest", "earliest"] = "latest"

    @model_validator(mode="after")
    def _has_an_effect(self) -> Late:
        if not self.percent and self.cutoff_hours is None:
            raise ValueError("this rule does nothing: add `percent: 10` or `cutoff_hours: 72`")
        if self.max_percent < self.percent:
            raise ValueError(
                f"max_percent ({self.max_percent:g}) is below percent ({self.percent:g}): "
                "both are out of 100, so write 50 for a half"
            )
        return self


class Attempts(Strict):
    limit: Annotated[int, Field(ge=1), BeforeValidator(_no_yes_or_no)]
    per_hours: Annotated[Duration, Field(gt=0)] | None = None


class Rules(Strict):
    late: Late | None = None
    attempts: Attempts | None = None
