"""An exception as the student should read it: its type, and their own frames only."""

from __future__ import annotations

import os
import re
from types import FrameType

from plygrade.worker import cells

Frame = tuple[str, int, str]  # path, line, function
Described = tuple[str, str, str, list[Frame], str]  # outcome, text, signature, frames, class

FORBIDDEN = "a forbidden name"  # in place of a class's name
TESTS_FOLDER = ".existing-tests-"  # starts the name of a folder that is not the student's

_SHOWN_FRAMES = 8
_MAX_MESSAGE = 600


class Missing(BaseException):
    """A graded function is not there. No `except Exception` may swallow this."""


class Forbidden(BaseException):
    """The code has used this method, which its question forbids."""


def forbidden_text(name: str, frames: list[Frame], folder: str) -> str:
    """`frames` are relative to `folder`."""
    listing = _listing([(os.path.join(folder, file), n, by) for file, n, by in frames], folder)
    return (
        f"{listing}\nThis line uses `{name}`, which is forbidden in this question. "
        "The question earns no points until you solve it without that."
    )


def describe(error: BaseException, folder: str) -> Described:
    if isinstance(error, Missing):
        return "missing", str(error), "", [], ""
    frames = _own(_raised_in(error), folder)
    if isinstance(error, Forbidden):
        places = _relative(frames, folder)
        return (
            "wrong",
            forbidden_text(str(error), places[-1:], folder),
            str(error),
            places,
            FORBIDDEN,
        )
    name, message = type(error).__name__, _message(error, folder)
    if isinstance(error, NotImplementedError) and frames:
        path, line, function = frames[-1]
        where = cells.place(_short(path, folder), read_source(path), line)
        what = "The program" if function == "<module>" else f"{function}()"
        text = f"{what} is not implemented yet ({where})."
        return "not_implemented", text, "", _relative(frames, folder), name
    if isinstance(error, SyntaxError) and error.filename and error.filename.startswith(folder):
        frames.append((error.filename, error.lineno or 1, ""))
        message = error.msg
    last_line = f"{name}: {message}" if message else name
    parts = [_listing(frames, folder), last_line, _advice(error)]
    text = "\n".join(part for part in parts if part)
    if isinstance(error, MemoryError):
        return "memory", text, "", _relative(frames, folder), name
    stable = name if isinstance(error, RecursionError) else re.sub(r"0x[0-9a-f]+", "", last_line)
    return "error", text, stable, _relative(frames, folder), name


def whereabouts(frame: FrameType | None, folder: str) -> tuple[str, list[Frame]]:
    """The student's frames of a stack that is still running, as text and as data."""
    frames: list[Frame] = []
    while frame is not None and len(frames) < 10_000:
        frames.append((frame.f_code.co_filename, frame.f_lineno or 0, frame.f_code.co_name))
        frame = frame.f_back
    own = _own(frames[::-1], folder)
    return _listing(own, folder), _relative(own, folder)


def _raised_in(error: BaseException) -> list[Frame]:
    frames: list[Frame] = []
    entry = error.__traceback__
    while entry is not None and len(frames) < 10_000:
        code = entry.tb_frame.f_code
        frames.append((code.co_filename, entry.tb_lineno or 0, code.co_name))
        entry = entry.tb_next
    return frames


def _own(frames: list[Frame], folder: str) -> list[Frame]:
    """Each of the student's lines once, the innermost last, so that recursion stays short."""
    library = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    distinct = reversed(dict.fromkeys(reversed(frames)))
    own = [each for each in distinct if each[0].startswith(folder + os.sep)]
    own = [each for each in own if os.sep + TESTS_FOLDER not in each[0]]
    return [each for each in own if not each[0].startswith(library + os.sep)][-_SHOWN_FRAMES:]


def _short(path: str, folder: str) -> str:
    return path[len(folder) + 1 :]


def _relative(frames: list[Frame], folder: str) -> list[Frame]:
    return [(_short(path, folder).replace(os.sep, "/"), line, name) for path, line, name in frames]


def _listing(frames: list[Frame], folder: str) -> str:
    lines = []
    for path, number, function in frames:
        inside = f", in {function}" if function else ""
        source = read_source(path)
        found = cells.locate(source, number)
        place = (
            '"{}", cell {}, line {}'.format(*found)
            if found
            else f'"{_short(path, folder)}", line {number}'
        )
        lines.append(f"File {place}{inside}")
        line = "".join(source.split("\n", number)[number - 1 : number]).removeprefix(cells.LEFT_OUT)
        if line.strip():
            lines.append(f"    {line.strip()[:200]}")
    return "\n".join(lines)


def read_source(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return file.read().decode("utf-8", "replace")
    except (OSError, MemoryError):
        return ""


def _message(error: BaseException, folder: str) -> str:
    try:
        text = str.__str__(str(error))
    except BaseException:
        return "(its message could not be printed)"
    shown = text[:_MAX_MESSAGE].replace(folder + os.sep, "")
    return shown + ("..." if len(text) > _MAX_MESSAGE else "")


def _advice(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "Your code asked Python to exit. Return a value instead."
    if isinstance(error, RecursionError):
        return "The recursion never reaches a base case, or goes too deep."
    if isinstance(error, MemoryError):
        return "Your code ran out of memory. Does a list or a dict grow without end?"
    if isinstance(error, ModuleNotFoundError):
        return (
            "You can import the standard library, the packages in requirements.txt, "
            "what came with the starter, and files that you hand in."
        )
    if type(error).__name__ == "BdbQuit":
        return "Your code started the debugger. Remove the set_trace() call."
    if isinstance(error, OSError) and error.errno in (27, 28):  # EFBIG, ENOSPC
        return "Your code wrote more to the disk than it may."
    if isinstance(error, BlockingIOError):
        return "Your code started more processes than it may."
    if isinstance(error, PermissionError):
        return "Graded code has no network, and can use files only in its own folder."
    return ""
