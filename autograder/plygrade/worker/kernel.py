"""Linux's own guards, none of which needs privileges. Each raises OSError where it is refused."""

from __future__ import annotations

import ctypes
import errno
import os
import stat
from collections.abc import Iterable, Mapping
from struct import pack

_libc = ctypes.CDLL(None, use_errno=True)

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 1, 22, 36, 38


def _call(function: str, *args: int | bytes) -> int:
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in args]
    result: int = getattr(_libc, function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _prctl(option: int, first: int, second: int | bytes = 0) -> None:
    _call("prctl", option, first, second, 0, 0)


def tie_to_grader() -> None:
    """Die with the grader, and keep orphans as our children so that it can find them."""
    _prctl(_PR_SET_PDEATHSIG, 9)
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)


_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}  # column below, audit id
_REFUSED = {
    "socket": (41, 198),
    "connect": (42, 203),
    "io_uring_setup": (425, 425),  # it can open sockets too
    "ptrace": (101, 117),
    "unshare": (272, 97),
    "shmget": (29, 194),  # this and the next hold memory that no limit counts
    "memfd_create": (319, 279),
}
# These succeed without effect, so every descendant stays in the group that the grader ends.
_IGNORED = {"setsid": (112, 157), "setpgid": (109, 154)}


def filter_calls() -> None:
    """No network, and no way out of the worker's process group."""
    if os.uname().machine not in _MACHINES or ctypes.sizeof(ctypes.c_void_p) != 8:
        raise OSError(errno.ENOSYS, "no filter for this processor")
    column, architecture = _MACHINES[os.uname().machine]
    load, if_equal, if_at_least, answer = 0x20, 0x15, 0x35, 0x06
    allow, fail_with = 0x7FFF0000, 0x00050000
    refuse = (answer, 0, 0, fail_with | errno.EPERM)
    program = [(load, 0, 0, 4), (if_equal, 1, 0, architecture), refuse]
    program += [(load, 0, 0, 0), (if_at_least, 0, 1, 0x40000000), refuse]  # the x32 numbers
    for calls, verdict in ((_REFUSED, refuse), (_IGNORED, (answer, 0, 0, fail_with))):
        for numbers in calls.values():
            program += [(if_equal, 0, 1, numbers[column]), verdict]
    program.append((answer, 0, 0, allow))
    code = ctypes.create_string_buffer(b"".join(pack("HBBI", *step) for step in program))
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    _prctl(_PR_SET_SECCOMP, 2, pack("HP", len(program), ctypes.addressof(code)))


_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_ALL = (1 << 15) - 1
_RIGHTS = {
    "list": _READ_DIR,
    "read": _EXECUTE | _READ_FILE | _READ_DIR,
    "write": _ALL & ~(_EXECUTE | _READ_FILE | _READ_DIR),
}
_OF_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE


def restrict_files(grants: Mapping[str, Iterable[str]]) -> None:
    """Landlock: only the paths under "list", "read" and "write" can be used, and only so."""
    version = _call("syscall", _CREATE_RULESET, 0, 0, 1)
    handled = _ALL >> max(0, 3 - version)  # versions 2 and 3 each added a right
    attributes = pack("QQQ", handled, 0, 3 if version >= 6 else 0)  # 3: no signals to outsiders
    ruleset = _call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)
    for right, paths in grants.items():
        for path in paths:
            _grant(ruleset, path, _RIGHTS[right] & handled)
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    _call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _grant(ruleset: int, path: str, rights: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except OSError:
        return
    if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
        rights &= _OF_FILES
    _call("syscall", _ADD_RULE, ruleset, 1, pack("=Qi", rights, descriptor), 0)
    os.close(descriptor)
