"""Frames to and from a worker, without ever blocking on it for longer than asked."""

from __future__ import annotations

import os
import select
from collections import deque
from contextlib import suppress

from plygrade.worker.channel import HEADER, frame
from plygrade.worker.plain import MAX_BYTES, NotPlain

_CHUNK = 1 << 16


class Pipes:
    """`receive` raises EOFError once the worker has hung up, and NotPlain on a bad frame."""

    def __init__(self, to_worker: int, from_worker: int) -> None:
        self.to_worker, self.from_worker = to_worker, from_worker
        self._buffer = bytearray()

    def send(self, payload: bytes) -> None:
        raise NotImplementedError

    def _read(self, seconds: float) -> bytes | None:
        raise NotImplementedError

    def close(self) -> None:
        """Call once the worker is dead."""

    def receive(self, seconds: float) -> bytes | None:
        """The next frame, or None if it is not whole after one wait of up to `seconds`."""
        whole = self._take()
        if whole is None:
            data = self._read(seconds)
            if data == b"":
                raise EOFError
            self._buffer += data or b""
            whole = self._take()
        return whole

    def _take(self) -> bytes | None:
        if len(self._buffer) < HEADER:
            return None
        end = HEADER + int.from_bytes(self._buffer[:HEADER], "big")
        if end > HEADER + MAX_BYTES:
            raise NotPlain("the frame is too long")
        if len(self._buffer) < end:
            return None
        payload = bytes(self._buffer[HEADER:end])
        del self._buffer[:end]
        return payload


class PolledPipes(Pipes):
    def __init__(self, to_worker: int, from_worker: int) -> None:
        super().__init__(to_worker, from_worker)
        os.set_blocking(to_worker, False)
        self._unsent = b""
        self._poll = select.poll()
        self._poll.register(from_worker, select.POLLIN)

    def send(self, payload: bytes) -> None:
        self._unsent += frame(payload)
        self._flush()

    def _flush(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self.to_worker, self._unsent) :]
        except BlockingIOError:
            if len(self._unsent) > 16 * MAX_BYTES:
                raise NotPlain("the worker asks without listening") from None
        except OSError:
            self._unsent = b""  # the reading side reports the death

    def _read(self, seconds: float) -> bytes | None:
        if self._unsent:
            self._flush()
        if self._poll.poll(1 if self._unsent else seconds * 1000):
            return os.read(self.from_worker, _CHUNK)
        return None


class ThreadedPipes(Pipes):
    """For Windows, which cannot poll a pipe."""

    def __init__(self, to_worker: int, from_worker: int) -> None:
        import threading

        super().__init__(to_worker, from_worker)
        self._changed = threading.Condition()
        self._incoming: deque[bytes] = deque()
        self._outgoing: deque[bytes] = deque()
        self._closed = False
        # Each thread has its own descriptor, so that closing ours never waits for it.
        for job, end in ((self._keep_reading, from_worker), (self._keep_writing, to_worker)):
            threading.Thread(target=job, args=(os.dup(end),), daemon=True).start()

    def send(self, payload: bytes) -> None:
        self._put(self._outgoing, frame(payload))

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _read(self, seconds: float) -> bytes | None:
        return self._get(self._incoming, seconds)

    def _put(self, queue: deque[bytes], data: bytes) -> None:
        with self._changed:
            queue.append(data)
            self._changed.notify_all()

    def _get(self, queue: deque[bytes], seconds: float | None) -> bytes | None:
        with self._changed:
            self._changed.wait_for(lambda: queue or self._closed, seconds)
            self._changed.notify_all()
            return queue.popleft() if queue else None

    def _keep_reading(self, descriptor: int) -> None:
        with suppress(OSError), open(descriptor, "rb", buffering=0) as pipe:
            while not self._closed and (data := pipe.read(_CHUNK)):
                self._put(self._incoming, data)
                with self._changed:
                    self._changed.wait_for(lambda: len(self._incoming) < 64 or self._closed)
        self._put(self._incoming, b"")

    def _keep_writing(self, descriptor: int) -> None:
        with suppress(OSError), open(descriptor, "wb") as pipe:
            while data := self._get(self._outgoing, None):
                pipe.write(data)
                pipe.flush()


def connect(to_worker: int, from_worker: int) -> Pipes:
    return (PolledPipes if hasattr(select, "poll") else ThreadedPipes)(to_worker, from_worker)
