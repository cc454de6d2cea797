import json
import random
from datetime import datetime, timedelta, timezone

import pytest
from pydantic import ValidationError

from plygrade.gradescope.attempts import record_attempt, refusal
from plygrade.gradescope.late import apply_late, late_adjustment
from plygrade.gradescope.metadata import Metadata, parse_metadata, parse_time, read_metadata
from plygrade.gradescope.rules_text import describe_rules
from plygrade.model.results import Report, TestResult
from plygrade.staff.course.rules_schema import Rules

DUE = datetime(2025, 3, 1, 23, 59, tzinfo=timezone(timedelta(hours=-8)))
REPORT = Report("a", "A", (TestResult("q", "1", "t", False, "hidden", 100, 80, "wrong"),))


def checked(**rules):
    return Rules(**rules).model_dump(mode="json", exclude_none=True)


def at(hours):
    return (DUE + timedelta(hours=hours)).isoformat()


def handed_in(hours, *members):
    return {
        "created_at": at(hours),
        "assignment": {"due_date": at(0), "late_due_date": at(100)},
        "users": [{"assignment": dates} for dates in members],
    }


def late_score(data, **late):
    return apply_late(REPORT, checked(late={"percent": 10, **late}), parse_metadata(data)).score


@pytest.mark.parametrize(
    ("hours", "late", "score"),
    [
        (-1, {}, 80),
        (0, {}, 80),
        (0.001, {}, 72),
        (24, {}, 72),
        (24.001, {}, 64),
        (500, {}, 0),
        (2.5, {"per": "hour"}, 56),
        (1, {"of": "total"}, 70),
        (210, {"of": "total"}, 0),
        (0.25, {"grace_minutes": 15}, 80),
        (0.26, {"grace_minutes": 15}, 72),
        (24.25, {"grace_minutes": 15}, 72),
        (500, {"max_percent": "25%"}, 60),
        (48, {"cutoff_hours": 48}, 64),
        (48.01, {"cutoff_hours": 48, "max_percent": 20}, 0),
        (1, {"percent": 0, "cutoff_hours": 2}, 80),
        (1, {"percent": 0, "cutoff_hours": 0}, 0),
    ],
)
def test_late_penalties(hours, late, score):
    assert late_score(handed_in(hours), **late) == score


def test_extensions_and_groups():
    extended = {"due_date": at(48)}
    assert late_score(handed_in(47, extended)) == 80
    assert late_score(handed_in(49, extended), cutoff_hours=24) == 72
    assert late_score(handed_in(47, None, extended)) == 80
    assert late_score(handed_in(47, None, extended), group="earliest") == 64


def test_a_late_due_date_of_ones_own_lifts_the_cutoff():
    assert late_score(handed_in(49, {"late_due_date": at(100)}), cutoff_hours=24) == 0
    assert late_score(handed_in(49, {"late_due_date": at(200)}), cutoff_hours=24) == 56


def test_the_explanation_is_the_same_whatever_was_earned():
    rules = checked(late={"percent": 10, "of": "total", "max_percent": 50})
    reasons = {
        late_adjustment(rules, DUE + timedelta(hours=25), DUE, earned, 100).reason
        for earned in (0, 7, 100)
    }
    assert reasons == {
        "This submission came 1 day 1 hour after your due date, 2025-03-01 23:59 (UTC-0800), so it "
        "loses 20% of the assignment's points. Late work loses 10% of the assignment's points for "
        "each day or part of one, up to 50%."
    }


def test_rules_are_off_by_default():
    metadata = parse_metadata(handed_in(500))
    assert apply_late(REPORT, checked(), metadata) == REPORT
    assert refusal(checked(), metadata) is None
    assert record_attempt({"score": 1}, checked(), metadata) == {"score": 1}
    assert describe_rules(checked()) == []


@pytest.mark.parametrize(
    "text",
    [
        "2025-03-01T23:59:00.000000-08:00",
        "2025-03-01T23:59:00-0800",
        "2025-03-02T07:59Z",
        "2025-03-02 07:59:00.000000000 Z",
        "2025-03-02T13:29:00.0+05:30",
    ],
)
def test_spellings_of_one_time(text):
    assert parse_time(text) == DUE


@pytest.mark.parametrize(
    "change",
    [
        {"created_at": None},
        {"created_at": "2025-03-09T00:00:00"},
        {"created_at": "2025-13-45T00:00:00Z"},
        {"assignment": None},
        {"assignment": {"due_date": 5}},
        {"users": "someone"},
        {"users": [{"assignment": "extended"}]},
        {"users": [{}, {"assignment": {"due_date": "next week"}}]},
    ],
)
def test_odd_metadata_costs_nothing_and_staff_are_told(change):
    metadata = parse_metadata(handed_in(50) | change)
    report = apply_late(REPORT, checked(late={"percent": 10}), metadata)
    assert report.score == 80
    assert "No late penalty" in report.staff_notes[0]


@pytest.mark.parametrize("content", [None, b"", b"null", b"[1]", b"{", b"\xff\0", b"[" * 5000])
def test_a_missing_or_broken_file_is_no_metadata(tmp_path, content):
    if content is not None:
        (tmp_path / "m.json").write_bytes(content)
    assert read_metadata(tmp_path / "m.json") == Metadata()


class Platform:
    """Keeps a student's history as Gradescope does: unordered, with only the latest results."""

    def __init__(self, **rule):
        self.rules, self.history = checked(attempts=rule), []

    def data(self, hours):
        older = [{**entry, "results": {}} for entry in self.history[:-1]]
        return handed_in(hours) | {"previous_submissions": self.history[-1:] + older}

    def submit(self, hours, score, outcome="wrong"):
        metadata = parse_metadata(self.data(hours))
        test = {"score": score, "visibility": "after_published", "extra_data": {"outcome": outcome}}
        graded = {"score": score, "output": "Graded.", "tests": [test], "leaderboard": [score]}
        results = refusal(self.rules, metadata) or record_attempt(graded, self.rules, metadata)
        self.add(hours, score=str(results["score"]), results=json.loads(json.dumps(results)))
        return results

    def add(self, hours, **entry):
        self.history.append({"submission_time": at(hours), **entry})


def test_a_refusal_keeps_the_last_result_and_uses_no_attempt():
    platform = Platform(limit=2, per_hours=24)
    assert "leaves 1 attempt now" in platform.submit(0, 10)["output"]
    last = platform.submit(1, 20)
    for hours in (2, 3, 23.9):
        refused = platform.submit(hours, 99)
        assert all(refused[key] == last[key] for key in ("score", "tests", "leaderboard"))
        assert refused["output"] == (
            "This submission was not graded and used no attempt. Your last result stands. You have "
            "2 graded attempts in any period of 1 day. You can submit again from 2025-03-02 23:59 "
            "(UTC-0800).\n\nGraded."
        )
    later = [platform.submit(hours, hours)["score"] for hours in (24, 24.5, 25)]
    assert later == [24, 24, 25]


def test_a_fault_uses_no_attempt_even_once_its_results_are_gone():
    platform = Platform(limit=3)
    platform.submit(0, 0, "grader_fault")
    platform.add(0.5, score=0, autograder_error=True, results=platform.history[0]["results"])
    assert [platform.submit(hours, hours)["score"] for hours in (1, 2, 3, 4)] == [1, 2, 3, 3]


def test_after_a_platform_error_the_score_is_kept_and_stays_unreleased():
    platform = Platform(limit=1, per_hours=24)
    platform.submit(0, 70)
    platform.submit(5, 80)
    platform.add(6, score=0.0, autograder_error=True)
    refused = platform.submit(7, 90)
    assert refused["score"] == 70
    assert [test["visibility"] for test in refused["tests"]] == ["after_published"]
    assert platform.submit(24, 95)["score"] == 95


def test_later_submissions_do_not_count_when_staff_run_the_grader_again():
    platform = Platform(limit=1)
    platform.submit(0, 10)
    platform.submit(1, 20)
    assert refusal(platform.rules, parse_metadata(platform.data(0))) is None


def test_the_limit_agrees_with_a_full_record_of_random_terms():
    rng = random.Random(0)
    for _ in range(30):
        platform, used, kept, hours = Platform(limit=3, per_hours=10), [], None, 0
        for score in range(20):
            hours += rng.randint(1, 3)
            outcome = rng.choice(["wrong", "wrong", "grader_fault"])
            allowed = sum(hours - time < 10 for time in used) < 3
            assert platform.submit(hours, score, outcome)["score"] == (score if allowed else kept)
            if allowed and outcome == "wrong":
                used, kept = [*used, hours], score


def damaged(value, rng):
    if rng.random() < 0.06:
        return rng.choice([None, True, -1, 10**400, float("nan"), "", "x", [], [None], {}])
    if isinstance(value, dict):
        return {key: damaged(each, rng) for key, each in value.items()}
    return [damaged(each, rng) for each in value] if isinstance(value, list) else value


def test_damaged_metadata_never_raises_or_gives_invalid_json(tmp_path):
    platform, rng, refusals = Platform(limit=1), random.Random(0), 0
    platform.submit(0, 10)
    platform.submit(1, 20)
    rules = platform.rules | checked(late={"percent": 10})
    for _ in range(300):
        data = platform.data(2) | {"users": [{"assignment": {"due_date": at(1)}}]}
        (tmp_path / "m.json").write_text(json.dumps(damaged(data, rng)))
        metadata = read_metadata(tmp_path / "m.json")
        assert apply_late(REPORT, rules, metadata).score in (72, 80)
        refused = refusal(rules, metadata)
        refusals += refused is not None
        json.dumps(refused or record_attempt({"score": 1}, rules, metadata), allow_nan=False)
    assert 0 < refusals < 300


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"late": {}}, "does nothing"),
        ({"late": {"percent": 110}}, "100"),
        ({"late": {"percent": 10, "max_percent": 0.5}}, "write 50 for a half"),
        ({"late": {"percent": 10, "cutoff_hours": False}}, "not yes or no"),
        ({"late": {"percent": 10, "grace": 5}}, "grace"),
        ({"attempts": {"limit": 0}}, "limit"),
        ({"attempts": {"limit": 1, "per_hours": 0}}, "per_hours"),
    ],
)
def test_a_mistaken_rule_is_refused(rules, message):
    with pytest.raises(ValidationError, match=message):
        Rules(**rules)


def test_the_rules_in_words():
    late = {"percent": 2.5, "per": "hour", "grace_minutes": 90, "cutoff_hours": 72}
    assert describe_rules(checked(late=late, attempts={"limit": 1})) == [
        "Lateness is counted from 1 hour 30 minutes after the due date.",
        "Late work loses 2.5% of its score for each hour or part of one.",
        "Work that is more than 3 days late earns no points.",
        "Extensions count, and a group has its members' latest due date.",
        "You have 1 graded attempt in all.",
        "A submission past that limit is not graded, and your last result stands.",
    ]
