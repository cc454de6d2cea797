"""The worker's life: confine itself, say so, then answer calls until the grader hangs up."""

from __future__ import annotations

import os
import signal
import sys
from _pickle import loads
from typing import Any

from plygrade.worker import console, errors, imports, slow_lines
from plygrade.worker.calls import Stopped, perform
from plygrade.worker.channel import Channel, silence
from plygrade.worker.confine import confine
from plygrade.worker.packages import ListedPackages
from plygrade.worker.plain import NotPlain
from plygrade.worker.submission import Submission


class Worker:
    def __init__(self, channel: Channel, submission: Submission) -> None:
        self.channel = channel
        self.submission = submission
        self.prints = console.Prints(lambda text: channel.send("print", text))
        self.pid = os.getpid()
        self.spare = bytes(4 << 20)  # freed to leave room for reporting a MemoryError

    def serve(self) -> None:
        while True:
            number, self.prints.room, task = loads(self.channel.receive())
            reply = self.attempt(task)
            if os.getpid() != self.pid:  # a forked copy has returned from the student's function
                os._exit(0)
            try:
                self.channel.send(number, *reply)
            except BaseException as error:
                cause = error if type(error) is NotPlain else "it is not plain data"
                text = f"What your function returned cannot be checked: {cause}."
                self.channel.send(number, "failure", "wrong", text, "", [], "")

    def attempt(self, task: str | bytes) -> tuple[Any, ...]:
        """Import the file that `task` names, or make the call that it pickles."""
        try:
            if isinstance(task, str):
                folder = self.submission.folder
                return "result", slow_lines.timed(lambda: self.submission.load(task), folder)
            return "result", perform(task, self.submission, self.ask)
        except BaseException as error:
            self.spare = b""
            return "failure", *errors.describe(error, self.submission.folder)

    def ask(self, number: int, args: tuple[Any, ...]) -> Any:
        with self.channel.lock:
            self.channel.send("ask", number, list(args))
            kind, value = loads(self.channel.receive())
        if kind == "value":
            return value
        raise ValueError(value) if kind == "refused" else Stopped

    def tell_whereabouts(self, number: int, frame: Any) -> None:
        self.channel.send("where", *errors.whereabouts(frame, self.submission.folder))


def main() -> None:
    channel = Channel()
    config = loads(channel.receive())
    try:
        guards, route = confine(config)
    except OSError as error:
        channel.send("unconfined", str(error))
        return
    folder = route(config["folder"])
    imports.arrange(config["sites"], config["folder"], route)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), folder))
    sys.argv[:] = ["plygrade"]
    if config["packages"]:
        sys.meta_path.insert(0, ListedPackages(config["packages"], [*map(route, config["sites"])]))
    worker = Worker(channel, Submission(folder, config["file_by_function"]))
    worker.submission.forbid(config["forbid"])
    console.install(worker.prints)
    if hasattr(signal, "SIGUSR1"):
        signal.signal(signal.SIGUSR1, worker.tell_whereabouts)
    silence(2)
    channel.send("ready", guards)
    worker.serve()
