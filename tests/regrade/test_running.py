"""Faults, interruptions, isolation and the out folder."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from plygrade.grading import Kit
from plygrade.staff.cores import cores
from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from plygrade.staff.regrade.out_folder import claim
from plygrade.staff.regrade.running.grader import Orders
from plygrade.staff.regrade.running.parcel import Parcel
from plygrade.staff.regrade.running.pool import GraderDied, Pool
from support import REFERENCE, edit, write

PLYGRADE = [sys.executable, "-c", "from plygrade.staff.cli import main; main()"]
# Correct, but it waits a while with a process of its own, which a test can look out for.
DAWDLER = """import os, time
def shout(text):
    if text == "hi":
        if os.fork() == 0:
            time.sleep(60)
            os._exit(0)
        time.sleep(1)
    return text.upper() + "!"
"""


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, start_new_session=True, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def family_while_dawdling(process):
    """A grader, its worker and the worker's child."""
    generation, family = [psutil.Process(process.pid)], []
    try:
        for _ in range(3):
            generation = [child for each in generation for child in each.children()]
            family += generation
    except psutil.Error:
        return None
    return generation and family


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def trips_the_suite(log):
    return {"words.py": f"def shout(t):\n  return {str(log)!r} if ' ' in t else t.upper() + '!'\n"}


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_process_and_goes_on(desk, how):
    desk.hand_in(1, {})
    desk.hand_in(2, {"words.py": DAWDLER})
    restore = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with started(PLYGRADE + desk.arguments("-j", 1), stdout=subprocess.PIPE, **restore) as run:
        done = until(desk.records)
        family = until(lambda: family_while_dawdling(run))
        os.killpg(run.pid, how)  # as a terminal does; the group is the one started above
        output = run.communicate()[0]
    assert (run.returncode, "Stopped" in output) == ((130, True) if how == 2 else (-9, False))
    until(lambda: all(map(is_gone, family)))
    assert desk.records() == done
    assert "Graded 1 now; kept 1" in desk.regrade()
    assert done.items() < desk.records().items()
    assert set(desk.scores().values()) == {"100"}


def test_a_grader_fault_is_tried_twice_flagged_and_tried_again_next_time(graded):
    log = graded.folder / "log"
    graded.hand_in(8, trips_the_suite(log))
    log.with_suffix(".broken").touch()
    assert "failed, twice, on 1 submission" in graded.regrade(exit_code=1)
    [row] = [row for row in graded.table() if row["submission"] == "submission_8"]
    assert (row["score"], row["status"], log.read_text()) == ("", "not graded: grader fault", "xx")
    assert "Student 8" not in (graded.out / "canvas.csv").read_text("utf-8")
    assert "a bug in the suite" in (graded.out / "faults.txt").read_text()

    # The next time the suite works, but the grader's process dies once.
    log.with_suffix(".broken").rename(log.with_suffix(".deadly"))
    assert "Graded 1 now; kept 7" in graded.regrade()
    assert (graded.scores()["Student 8"], log.read_text()) == ("100", "xxxx")
    assert not (graded.out / "faults.txt").exists()


def test_a_kit_that_is_damaged_during_a_run_gives_no_grade(desk, monkeypatch):
    desk.hand_in(1, {"words.py": "from plylab import MAX\n" + REFERENCE["words.py"]})
    kit = kit_for(find_course(desk.course).assignment("tiny"))
    copy = shutil.copytree(kit.path, desk.folder / "kit")
    monkeypatch.setattr("plygrade.staff.commands.regrade.kit_for", lambda *_: Kit.open(copy))
    grade = Pool.grade

    def clean_then_grade(pool, parcel):
        (copy / "library/plylab/__init__.py").unlink(missing_ok=True)
        return grade(pool, parcel)

    monkeypatch.setattr(Pool, "grade", clean_then_grade)
    desk.regrade(exit_code=1)
    assert [(row["score"], row["status"]) for row in desk.table()] == [
        ("", "not graded: grader fault")
    ]
    assert "damaged" in (desk.out / "faults.txt").read_text()
    monkeypatch.undo()
    assert "Graded 1 now" in desk.regrade()
    assert desk.scores() == {"Student 1": "100"}


def test_a_grader_that_takes_too_long_is_ended(desk):
    kit = kit_for(find_course(desk.course).assignment("tiny"))
    pool = Pool(Orders(kit.path, desk.folder, (), patience=0.2), reuse=True)
    with pytest.raises(GraderDied, match="no result in time"):
        pool.grade(Parcel({"words.py": DAWDLER.encode()}))


def test_a_submission_cannot_read_a_classmate_the_results_or_the_course(graded):
    files = [
        graded.export / "submission_1/words.py",
        graded.out / "grades.csv",
        graded.course / "solutions/tiny/words.py",
    ]
    assert all(each.is_file() for each in files)
    peek = f"""def shout(text):
    for path in {list(map(str, files))}:
        try:
            return open(path).read()
        except PermissionError:
            pass
    return text.upper() + "!"
"""
    graded.hand_in(8, {"words.py": peek})
    if "file confinement" in graded.regrade():
        pytest.skip("this machine cannot confine files, and the TA was told")
    assert graded.scores()["Student 8"] == "100"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"grades.csv": "mine"}, "not an earlier regrade"),
        ({"regrade.json": "{}"}, "no valid regrade.json"),
        ({"regrade.json": json.dumps({"format": 2, "assignment": "tiny"})}, "format 2"),
        ({"regrade.json": json.dumps({"format": 1, "assignment": "other"})}, "regrade of other"),
    ],
)
def test_a_folder_that_is_not_ours_is_left_alone(desk, files, said):
    desk.hand_in(1, {})
    write(desk.out, files)
    assert said in desk.regrade(exit_code=2)
    assert {path.name: path.read_text() for path in desk.out.iterdir()} == files


def test_a_folder_in_use_is_refused(graded):
    with claim(graded.out, "tiny") as out:
        assert "Another regrade" in graded.regrade(exit_code=2)
        assert out.work.is_dir()


def test_the_results_may_not_go_among_the_submissions(desk):
    write(desk.export / "ana", REFERENCE)
    desk.out = desk.export / "results"
    assert "neither may hold the other" in desk.regrade(exit_code=2)


def test_a_container_s_quota_limits_the_cores(tmp_path):
    quota = write(tmp_path, {"cpu.max": "50000 100000\n"}) / "cpu.max"
    assert cores(quota) == 1
    edit(quota, "50000", "max")
    assert cores(quota) == cores(tmp_path / "absent") >= 1


# The parts of a cluster, listening on loopback only and with no dashboard open to others.
NODE = """import asyncio, sys, distributed
async def main(role, argument):
    place = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
    if role == "scheduler":
        node = distributed.Scheduler(port=0, **place)
    else:
        node = distributed.Worker(argument, nthreads=1, local_directory=role, **place)
    async with node:
        print(node.address, flush=True)
        await node.finished()
asyncio.run(main(*sys.argv[1:]))
"""


def test_a_cluster_that_loses_a_worker_gives_the_same_grades(graded):
    graded.hand_in(8, {"words.py": DAWDLER})
    for number in (3, 4, 5):
        shutil.rmtree(graded.export / f"submission_{number}")
    graded.regrade()
    local = {name: (graded.out / name).read_bytes() for name in ("grades.csv", "class.html")}
    graded.out = graded.folder / "from-cluster"
    with ExitStack() as stack:

        def node(role, argument=""):
            command = [sys.executable, "-c", NODE, role, argument]
            return stack.enter_context(started(command, cwd=graded.folder, stdout=subprocess.PIPE))

        address = node("scheduler").stdout.readline().strip()
        workers = [node(name, address) for name in ("one", "two")]
        assert all(each.stdout.readline().startswith("tcp://127.0.0.1") for each in workers)
        run = stack.enter_context(started(PLYGRADE + graded.arguments("--scheduler", address)))
        victim, family = until(
            lambda: next(((w, f) for w in workers if (f := family_while_dawdling(w))), None)
        )
        victim.kill()
        assert run.wait(120) == 0
        until(lambda: all(map(is_gone, family)))
        [survivor] = set(workers) - {victim}
        assert psutil.Process(survivor.pid).children() == []
        assert not list((graded.folder / survivor.args[-2]).rglob("plygrade-*"))
    assert {name: (graded.out / name).read_bytes() for name in local} == local
