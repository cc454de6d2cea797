import pytest

from support import REFERENCE, edited_bundle

RULES = "rules:\n  late: {percent: 17}\n  attempts: {limit: 2}\nquestions:"


@pytest.fixture(scope="module")
def ruled(tmp_path_factory):
    return edited_bundle(tmp_path_factory, "questions:", RULES)


def metadata(hour, *previous):
    return {
        "created_at": f"2025-03-02T{hour:02}:00:00.000000-08:00",
        "assignment": {"due_date": "2025-03-01T23:59:00.000000-08:00"},
        "previous_submissions": list(previous),
    }


def earlier(hour, **entry):
    return {"submission_time": metadata(hour)["created_at"], "score": 0.0, **entry}


def test_a_late_penalty_is_explained_without_the_hidden_score(ruled):
    results = ruled.grade(REFERENCE, metadata(1))
    assert results["score"] == 83
    assert "loses 17% of its score" in results["output"]
    assert "83" not in results["output"] and "-17" not in results["output"]


def test_a_fault_is_free_and_a_refusal_keeps_the_last_result(ruled):
    fault = {"tests": [{"extra_data": {"outcome": "grader_fault"}}]}
    first = ruled.grade({}, metadata(2, earlier(1, results=fault)))
    second = ruled.grade(REFERENCE, metadata(3, earlier(1), earlier(2, results=first)))
    assert second["score"] == 83
    history = earlier(1), earlier(2), earlier(3, score="83.0", results=second)
    refused = ruled.grade({}, metadata(4, *history))
    assert (refused["score"], refused["tests"]) == (83, second["tests"])
    assert "was not graded" in refused["output"]
