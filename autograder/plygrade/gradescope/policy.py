"""A course's rules, applied to one submission."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from plygrade.gradescope.results import results_for
from plygrade.grading import Kit
from plygrade.model.results import Report


class SubmissionPolicy:
    """Imports are late, so that a course without rules pays nothing for them."""

    def __init__(self, kit: Kit, metadata: Path | None) -> None:
        self.as_html = kit.settings.output_format == "html"
        self.rules = kit.settings.rules if metadata else {}
        if metadata and self.rules:
            from plygrade.gradescope.metadata import read_metadata

            self.metadata = read_metadata(metadata)

    def refusal(self) -> dict[str, Any] | None:
        if not self.rules:
            return None
        from plygrade.gradescope.attempts import refusal

        return refusal(self.rules, self.metadata)

    def adjust(self, report: Report) -> Report:
        if not self.rules:
            return report
        from plygrade.gradescope.late import apply_late

        return apply_late(report, self.rules, self.metadata)

    def results(self, report: Report) -> dict[str, Any]:
        results = results_for(self.adjust(report), self.as_html)
        if not self.rules:
            return results
        from plygrade.gradescope.attempts import record_attempt

        return record_attempt(results, self.rules, self.metadata)
