"""Who a worker runs as, and which files it may use."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.machinery import PathFinder
from pathlib import Path

from plygrade.worker.imports import PACKAGES

_USERS = range(50_000, 60_000)  # within the 65,536 ids that a container is sure to have
_SYSTEM = ("/usr", "/lib", "/lib64", "/bin", "/etc", "/nix", "/gnu", "/proc", "/sys", "/dev")


@contextmanager
def reserved_user() -> Iterator[int | None]:
    """An id that is no account's and no other grader's, or None if we cannot change user."""
    if sys.platform != "linux" or not hasattr(os, "geteuid") or os.geteuid() != 0:
        yield None
        return
    import _socket  # `socket` takes longer to import

    # An abstract socket's name is a machine-wide lock that ends with its process.
    with closing(_socket.socket(_socket.AF_UNIX)) as lock:
        for offset in range(len(_USERS)):
            user = _USERS[(os.getpid() + offset) % len(_USERS)]
            if _has_account(user):
                continue
            try:
                lock.bind(f"\0plygrade-user-{user}")
            except OSError:
                continue
            yield user
            return
    yield None


def _has_account(user: int) -> bool:
    import pwd

    try:
        pwd.getpwuid(user)
    except KeyError:
        return False
    return True


def site_folders(listed: Iterable[str] = ()) -> list[str]:
    """Where this interpreter has the packages that student code may import."""
    # Not the current folder or a starter, where a stray numpy.py may lie.
    folders = [
        os.path.abspath(folder)
        for folder in sys.path
        if os.path.isdir(folder) and any(".dist-info" in n or ".egg-info" in n for n in _ls(folder))
    ]
    names = (*PACKAGES, *listed)
    return [each for each in folders if any(PathFinder.find_spec(n, [each]) for n in names)]


def _ls(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def readable(needed: Iterable[str], conceal: Iterable[str]) -> dict[str, list[str]]:
    """Landlock grants for the system, Python and `needed`, with `conceal` carved out."""
    secrets = [os.path.realpath(path) for path in conceal]
    grants: dict[str, list[str]] = {"read": [], "list": []}

    def grant(path: str) -> None:
        if any(secret.startswith(path + os.sep) for secret in secrets):
            grants["list"].append(path)
            for child in (os.path.join(path, name) for name in _ls(path)):
                if child not in secrets and not os.path.islink(child):
                    grant(child)
        else:
            grants["read"].append(path)

    libraries = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    python = (sys.base_prefix, sys.base_exec_prefix, *filter(None, libraries))
    for root in dict.fromkeys(map(os.path.realpath, (*_SYSTEM, *python, *needed))):
        grant(root)
    return grants


def close_off(root: Path, library: Path, private: Iterable[Path]) -> list[Path]:
    """Keep the worker's user out by permissions too, as a platform may have no Landlock.

    Gives all that workers must not read: `private`, the results, and the kit but for its library.
    """
    secrets = [*(path for path in library.parent.iterdir() if path != library), *private]
    results = root / "results"
    masks = {**dict.fromkeys(secrets, 0o700), results: 0o755, root: 0o1755, library.parent: 0o755}
    for path, mask in masks.items():
        with suppress(OSError):
            mode = path.stat().st_mode
            if not mode & 0o1000:  # a sticky folder, such as /tmp, is shared on purpose
                path.chmod(mode & mask)
    return [*secrets, results]
