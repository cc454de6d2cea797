"""The program of a grader process: parcels come in, and a line of JSON goes out for each.

Its input closing is the only order to stop. That happens however the coordinator ends, so not
even SIGKILL leaves a grader or its workers behind.
"""

from __future__ import annotations

import _thread
import json
import os
import pickle
import queue
import signal
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

from plygrade.grading import Kit, grade
from plygrade.model.results import Report
from plygrade.staff.regrade.running.parcel import Parcel
from plygrade.uploads.names import listed, shown
from plygrade.worker.channel import silence

CLEAN_UP_SECONDS = 10.0


@dataclass(frozen=True)
class Orders:
    kit: Path
    work: Path  # a private folder, for unpacking
    conceal: tuple[Path, ...]
    patience: float  # seconds after which the grader itself is taken to hang


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)  # what a suite prints is no reply
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("The grader was told to stop."))
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    requests = os.fdopen(os.dup(0), "rb")
    silence(0)  # on Windows, importing numpy hangs while a thread waits on standard input
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    if (orders := inbox.get()) is None:
        return
    kit = Kit.open(orders.kit)
    while (parcel := inbox.get()) is not None:
        line = json.dumps(_grade(kit, parcel, orders).to_data()) + "\n"
        unsent = memoryview(line.encode())
        while unsent:
            unsent = unsent[replies.write(unsent) :]


def _listen(stream: IO[bytes], inbox: queue.SimpleQueue[Any]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            inbox.put(pickle.load(stream))
    _thread.interrupt_main(signal.SIGTERM)  # unwinds a grade, which ends its worker
    inbox.put(None)
    time.sleep(CLEAN_UP_SECONDS)
    os._exit(1)


def _grade(kit: Kit, parcel: Parcel, orders: Orders) -> Report:
    with tempfile.TemporaryDirectory(dir=orders.work, ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "submission")
        refused = [shown((name,)) for name in parcel.unpack(folder)]
        report = grade(kit, folder, conceal=(orders.work, *orders.conceal), walkthroughs=True)
    if not refused:
        return report
    note = f"Left out: {listed(refused)} could not be saved under that name."
    return replace(report, notes=(*report.notes, note), staff_notes=(*report.staff_notes, note))
