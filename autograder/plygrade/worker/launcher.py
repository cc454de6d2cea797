"""A clean process from which workers are forked, as starting Python anew for each is slow.

It never sees an answer, a worker's settings or a student's code, so a worker inherits none.
It also ends its workers, with all that they started, when the grader is gone. Linux only.
"""

from __future__ import annotations

import gc
import os
import sys
from _signal import SIGKILL  # type: ignore[import-not-found]
from _socket import CMSG_SPACE, socket
from struct import unpack

from plygrade.worker import imports, main

START, POLL, REAP = b"s", b"p", b"r"

_STREAMS = 3


def run() -> None:
    _preload()
    grader = socket(fileno=0)
    workers: set[int] = set()
    try:
        is_worker = _serve(grader, workers)
    except OSError:
        is_worker = False
    if not is_worker:
        for pid in workers:
            _end(pid)
        os._exit(0)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()
    main.main()


def _preload() -> None:
    names = [*imports.listed_for_preloading(sys.path[0]), *sys.argv[2].split()]
    imports.preload(["plygrade.worker.kernel", "resource", *names], sites=sys.argv[3:])
    gc.freeze()  # or each worker's collector would copy the pages that they share


def _serve(grader: socket, workers: set[int]) -> bool:
    """Returns True in a new worker, and False when the grader hangs up."""
    while True:
        request, attached, _, _ = grader.recvmsg(1 << 16, CMSG_SPACE(4 * _STREAMS))
        kind, detail = request[:1], request[1:]
        reply: object = ""
        if kind == START:
            streams = unpack(f"{_STREAMS}i", attached[0][2])
            if not (reply := os.fork()):
                grader.detach()
                _settle_in(detail, streams)
                return True
            workers.add(reply)
            for descriptor in streams:
                os.close(descriptor)
        elif kind == POLL:
            # The worker is left a zombie, so that its id stays its own until the grader is done.
            if ended := os.waitid(os.P_PID, int(detail), os.WEXITED | os.WNOHANG | os.WNOWAIT):
                reply = ended.si_status * (1 if ended.si_code == os.CLD_EXITED else -1)
        elif kind == REAP:
            workers.remove(int(detail))
            _end(int(detail))
        else:
            return False
        grader.send(f"={reply}".encode())


def _settle_in(folder: bytes, streams: tuple[int, ...]) -> None:
    try:
        for number, descriptor in enumerate(streams):
            os.dup2(descriptor, number)  # the first of these closes the way to the grader
            os.close(descriptor)
        os.setsid()
        os.chdir(folder)
    except OSError as error:
        os.write(2, str(error).encode())
        os._exit(1)


def _end(pid: int) -> None:
    for kill in (os.killpg, os.kill):  # a worker that has only just started has no group
        try:  # noqa: SIM105 - importing contextlib would slow every start
            kill(pid, SIGKILL)
        except OSError:
            pass
    os.waitpid(pid, 0)
