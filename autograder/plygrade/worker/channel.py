"""The worker's end of the pipe: length-prefixed frames, pickles in and plain data out."""

from __future__ import annotations

import os
from _thread import RLock
from typing import Any

from plygrade.worker import plain

HEADER = 4


def frame(payload: bytes) -> bytes:
    return len(payload).to_bytes(HEADER, "big") + payload


class Channel:
    """Takes over standard input and output, so that neither `input` nor `print` can reach them."""

    def __init__(self) -> None:
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.dup(1)
        self.lock = RLock()  # student code may have threads
        silence(0, 1)

    def receive(self) -> bytes:
        header = self._incoming.read(HEADER)
        if len(header) < HEADER:
            os._exit(0)
        return self._incoming.read(int.from_bytes(header, "big"))

    def send(self, *message: Any) -> None:
        data = frame(plain.dumps(list(message)))
        with self.lock:
            while data:
                data = data[os.write(self._outgoing, data) :]


def silence(*descriptors: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
    os.close(nowhere)
