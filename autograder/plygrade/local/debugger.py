"""Noticing that pytest runs under a debugger, whose breakpoints cannot stop a worker."""

from __future__ import annotations

import sys
from bdb import Bdb


def is_attached() -> bool:
    """A trace function alone is not enough, because coverage tools set one too."""
    pydevd = sys.modules.get("_pydevd_bundle.pydevd_constants")  # VS Code's and PyCharm's
    monitoring = getattr(sys, "monitoring", None)  # what debuggers use from Python 3.12 on
    return bool(
        getattr(pydevd, "get_global_debugger", lambda: None)()
        or (monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID))
        or isinstance(getattr(sys.gettrace(), "__self__", None), Bdb)
    )
