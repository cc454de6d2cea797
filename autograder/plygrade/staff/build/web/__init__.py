"""The workbench: a folder for any static web host, made from the finished starter."""

from __future__ import annotations

import base64
import hashlib
import json
from pathlib import Path
from typing import Any

import jinja2

from plygrade.reports.html import style_sheet
from plygrade.staff.build import packing
from plygrade.staff.build.web import runtime
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, digest_of, read_contents, under
from plygrade.staff.kits import contents
from plylab.play.searches import MODULES

_MOST_SHOWN_BYTES = 200_000  # of a given file


def workbench(source: Source, built: Files) -> Files:
    """`built` has the starter and the handout."""
    wheels = runtime.wheels(source)
    library, modules = runtime.scripts()
    library |= wheels
    own = read_contents(Path(__file__).with_name("static"))
    template = jinja2.Environment(autoescape=True).from_string(own.pop("index.html").decode())
    own["workbench.css"] = style_sheet(own["workbench.css"].decode()).encode()
    own |= {name: built[name] for name in ("starter.zip", "handout.html")}
    own["front-end.zip"] = packing.zipped(contents.engine("web"))
    # Named by their contents, so that a browser's cache cannot mix two versions.
    app, lib = f"app-{digest_of(own)[:10]}", f"lib-{digest_of(library)[:10]}"
    imports = json.dumps({"imports": {name: f"./{lib}/{file}" for name, file in modules.items()}})
    inline = [imports.encode(), contents.engine("reports")["plygrade/reports/stepper.js"]]
    page = template.render(
        settings=source.settings,
        about={**_about(source), "library": lib, "wheels": list(wheels)},
        searches=_searches(source),
        app=app,
        imports=imports,
        allowed=[base64.b64encode(hashlib.sha256(each).digest()).decode() for each in inline],
    )
    return {"index.html": page.encode(), **under(app, own), **under(lib, library)}


def _about(source: Source) -> dict[str, Any]:
    settings = source.settings
    given = source.given_files().items()
    readable = ((n, d) for n, d in given if len(d) <= _MOST_SHOWN_BYTES and b"\0" not in d)
    return {
        "name": settings.name,
        "stubs": list(source.stubs().items()),
        "given": [(name, data.decode("utf-8", "replace")) for name, data in readable],
        "memory": max(each.limits.memory_mb for each in settings.questions),
    }


def _searches(source: Source) -> list[str]:
    """The assignment's functions that `plylab` can play with."""
    files = source.settings.file_by_function
    return [name for name, module in MODULES.items() if files.get(name) == f"{module}.py"]
