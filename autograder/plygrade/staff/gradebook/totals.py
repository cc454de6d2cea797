"""One student's course total, from their scores and the course's policy."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    points: Mapping[str, float]  # what each assignment is out of
    weights: Mapping[str, float]  # empty where every point counts the same
    drop: int = 0
    never_drop: Collection[str] = ()

    @property
    def out_of(self) -> float:
        if self.weights:
            return 100.0
        droppable = sorted(n for name, n in self.points.items() if name not in self.never_drop)
        return round(sum(self.points.values()) - sum(droppable[: self.drop]), 4)

    def total(self, scores: Mapping[str, float]) -> tuple[float, list[str]]:
        """The total and the dropped assignments. One that `scores` lacks does not count at all."""
        worth = {name: (self.weights or self.points)[name] for name in scores}
        earned = {
            name: score * worth[name] / self.points[name] if self.weights else score
            for name, score in scores.items()
        }

        def share(dropped: Collection[str]) -> float:
            kept = [name for name in scores if name not in dropped]
            return sum(map(earned.__getitem__, kept)) / (sum(map(worth.__getitem__, kept)) or 1)

        droppable = [name for name in scores if name not in self.never_drop and worth[name]]
        count = max(0, min(self.drop, sum(map(bool, worth.values())) - 1))
        # With unequal weights, the lowest score is not always the best one to drop. Dropping what
        # pulls the present share down the most, until that stops helping, finds the best choice.
        dropped, best = droppable[:count], -1.0
        while (better := share(dropped)) > best + 1e-12:
            best = better
            dropped = sorted(droppable, key=lambda name: earned[name] - best * worth[name])[:count]
        if not any(worth.values()):  # only extra credit is left
            return round(sum(earned.values()), 4), []
        return round(best * self.out_of, 4), [name for name in scores if name in dropped]
