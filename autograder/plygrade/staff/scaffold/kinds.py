"""The working examples that `plygrade new --kind` starts from."""

from __future__ import annotations

from typing import NamedTuple


class Kind(NamedTuple):
    """Its templates are in the folder of its name."""

    question: str
    file: str
    style: str  # the name of its second correct solution
    is_script: bool = False
    like: str = ""  # another kind, whose templates it uses
    settings: str = ""  # further lines of assignment.yaml


KINDS = {
    "function": Kind("longest_run", "answers.py", "groupby"),
    "class": Kind("stack", "stack.py", "tuples"),
    "program": Kind("count", "count.py", "argparse", is_script=True),
}
KINDS["notebook"] = KINDS["function"]._replace(like="function", settings="notebook: true\n")
