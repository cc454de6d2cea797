"""Where the release's files are, and what must stay the same in a results.json."""

from pathlib import Path

HERE = Path(__file__).parent
COURSE, CLASS = HERE / "course", HERE / "class"
# One day late, so that both the late rule and the limit on attempts have something to say.
METADATA = {
    "created_at": "2026-03-02T12:00:00-05:00",
    "assignment": {"due_date": "2026-03-01T23:59:00-05:00"},
    "users": [{"name": "wrong"}],
}


def files_of(submission):
    return {path.name: path.read_bytes() for path in (CLASS / submission).glob("*.py")}


def marks(results):
    """Everything that decides a grade, and none of the wording."""
    tests = [
        " ".join(
            [
                test["number"],
                *test["tags"],
                test["visibility"],
                f"{test['score']:g}/{test['max_score']:g}",
                test["extra_data"]["outcome"],
                test["extra_data"].get("mistake", "-"),
            ]
        )
        for test in results["tests"]
    ]
    return {"score": results["score"], "leaderboard": results["leaderboard"], "tests": tests}
