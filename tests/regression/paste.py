"""Run each job's lines beside its files, as a student would paste them. Prints what came out.

A forked child runs each, as a new Python for every mistake would take minutes.
"""

import contextlib
import io
import json
import os
import random
import signal
import sys
import traceback


def run(folder, lines, pipe):
    def out_of_time(number, frame):
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, out_of_time)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1.5)
    sys.path.insert(0, folder)
    random.seed(0)
    printed, broken = io.StringIO(), False
    try:
        with contextlib.redirect_stdout(printed):
            exec(lines, {})
    except Exception as error:
        innermost = traceback.extract_tb(error.__traceback__)[-1].filename
        ours = isinstance(error, (NameError, SyntaxError, ImportError))
        broken = ours and not innermost.startswith(folder)
        printed.write(repr(error))
    os.write(pipe, json.dumps([broken, printed.getvalue()[:20_000]]).encode())


def forked(folder, lines):
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        run(folder, lines, writing)
        os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        data = pipe.read()
    os.waitpid(pid, 0)
    return json.loads(data)


if __name__ == "__main__":
    import numpy  # noqa: F401

    import plylab.games  # noqa: F401

    print(json.dumps([forked(*job) for job in json.load(sys.stdin)]))
