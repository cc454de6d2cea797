"""What a student's pytest run ends with: the score table, and the HTML report."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from plygrade.grading import Grader, Kit
from plygrade.model.results import Report
from plygrade.reports import text


def joined(kit: Kit, parts: Sequence[Report]) -> Report:
    """One report from those of single questions, which xdist may have run in several processes."""
    results = {test.number: test for part in parts for test in part.tests}
    whole = Grader(kit).report({test.question for test in results.values()})
    return replace(
        whole,
        tests=tuple(results[test.number] for test in whole.tests),
        notes=tuple(dict.fromkeys(note for part in parts for note in part.notes)),
        staff_notes=tuple(dict.fromkeys(note for part in parts for note in part.staff_notes)),
        leaderboard=tuple({c.name: c for part in parts for c in part.leaderboard}.values()),
        walkthroughs={name: each for part in parts for name, each in part.walkthroughs.items()},
    )


def sections(report: Report, title: str, page: Path | None) -> dict[str, str]:
    """Texts by their headings; some may be empty. With a `page`, the report is written there."""
    found = {
        f"{name} passed": text.question_prints(tests)
        for name, tests in report.questions().items()
        if all(test.outcome == "passed" for test in tests)
    }
    found["for the course staff"] = "\n".join(report.staff_notes)
    parts = (text.notes(report), text.score_table(report), page and _write_page(report, page))
    found[title] = "\n\n".join(part for part in parts if part)
    return found


def page_path(asked: Path, label: str) -> Path:
    """`label` tells this starter's page from the others of the same run."""
    if asked.suffix.lower() not in (".html", ".htm"):
        asked = asked.with_name(asked.name + ".html")  # never over a student's own file
    return asked.with_stem(f"{asked.stem}-{label}") if label else asked


def _write_page(report: Report, path: Path) -> str:
    from plygrade.reports import html

    try:
        path.write_text(html.render(report), encoding="utf-8")
    except OSError as error:
        return f"The report could not be written: {error}"
    return f"Open {path} in a browser to see the report."
