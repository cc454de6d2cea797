"""Grader processes on the workers of a dask.distributed cluster. No disk is shared."""

from __future__ import annotations

import hashlib
import logging
import shutil
import socket
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import distributed

import plygrade
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.running.grader import Orders
from plygrade.staff.regrade.running.parcel import Parcel, pack_folder
from plygrade.staff.regrade.running.pool import Graders, Pool

CONNECT_SECONDS = 20.0
WORKER_SECONDS = 120.0  # for which a cluster may have no workers
_AGAIN = "What is graded so far is kept: run the command again to go on."

_dask: Any = distributed  # it is only partly annotated


class _KitOnWorker(distributed.WorkerPlugin):
    """Dask sets this up on each worker, and on any that joins later."""

    def __init__(self, orders: Orders) -> None:
        self.orders, self.kit = orders, pack_folder(orders.kit)
        self.version = plygrade.__version__

    def setup(self, worker: Any) -> None:
        if self.version != plygrade.__version__:
            raise ValueError(f"it has plygrade {plygrade.__version__}, not {self.version}")
        home = Path(worker.local_directory)
        self.folder = Path(tempfile.mkdtemp(prefix="plygrade-", dir=home))
        kit, work = self.folder / "kit", self.folder / "work"
        self.kit.unpack(kit)
        work.mkdir()
        # The coordinator's folders too, in case this machine does see them.
        conceal = (home, *self.orders.conceal, self.orders.kit)
        # No process idles here, where it would outlast a coordinator that was killed.
        self.pool = Pool(replace(self.orders, kit=kit, work=work, conceal=conceal), reuse=False)

    def teardown(self, worker: Any) -> None:
        if hasattr(self, "pool"):
            self.pool.close()
            shutil.rmtree(self.folder, ignore_errors=True)


def _grade_on_worker(plugin: str, parcel: Parcel) -> bytes:
    pool: Pool = _dask.get_worker().plugins[plugin].pool
    return pool.grade(parcel)


class _Cluster:
    def __init__(self, client: Any, plugin: str, address: str) -> None:
        self.client, self.plugin, self.address = client, plugin, address
        self.executor = client.get_executor(pure=False)
        self.last_staffed = time.monotonic()

    def capacity(self) -> int:
        threads = 0
        try:
            threads = sum(self.client.nthreads().values())
        except Exception as error:  # dask raises many kinds once it has lost the scheduler
            raise CourseError(f"The scheduler at {self.address} is gone. {_AGAIN}") from error
        if threads:
            self.last_staffed = time.monotonic()
        elif time.monotonic() - self.last_staffed > WORKER_SECONDS:
            raise CourseError(f"The scheduler at {self.address} has no workers. {_AGAIN}")
        return threads

    def submit(self, parcel: Parcel) -> Future[bytes]:
        try:
            future: Future[bytes] = self.executor.submit(_grade_on_worker, self.plugin, parcel)
        except Exception as error:
            raise CourseError(f"The scheduler at {self.address} is gone. {_AGAIN}") from error
        return future


@contextmanager
def cluster_graders(orders: Orders, address: str) -> Iterator[Graders]:
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # we say what matters
    try:
        client = _dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise CourseError(f"No dask scheduler answers at {address}: {error}") from None
    # Named after the out folder, so that a resumed run replaces what a killed one left.
    origin = f"{socket.gethostname()} {orders.work}".encode(errors="replace")
    plugin = f"plygrade-{hashlib.sha256(origin).hexdigest()[:12]}"
    try:
        _send_kit(client, plugin, orders)
        yield _Cluster(client, plugin, address)
    finally:
        with suppress(Exception):
            if client.status == "running":
                client.unregister_worker_plugin(plugin)
        with suppress(Exception):
            client.close()


def _send_kit(client: Any, plugin: str, orders: Orders) -> None:
    try:
        client.register_plugin(_KitOnWorker(orders), name=plugin)
    except Exception as error:
        raise CourseError(
            f"A worker could not take the assignment ({error}). Install the same "
            "plygrade[cluster] on the scheduler and on every worker."
        ) from None
