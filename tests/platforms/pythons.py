"""Other Pythons to run our work on. They come from conda-forge, and are kept for the next run."""

import os
import shutil
import signal
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from support import REPOSITORY

KEPT = Path(os.environ.get("PLATFORMS_DIR") or REPOSITORY / ".venv/platforms").resolve()
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def made(folder, make):
    """`make` runs once, unless it was interrupted."""
    done = folder / "is-complete"
    if not done.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make(folder)
        done.touch()
    return folder


def set_up(*command, **options):
    done = subprocess.run([str(word) for word in command], **PIPES, **options)
    assert done.returncode == 0, done.stdout.decode(errors="replace")


class Python:
    """A virtual environment with `requirements`, as a user would make one."""

    encoding = "utf-8"
    options = ()

    def __init__(self, version, requirements):
        self.version = version
        name = f"{type(self).__name__.lower()}-{version}"
        self.base = made(KEPT / name, self.download)
        digest = sha256(requirements.encode()).hexdigest()[:8]
        self.folder = KEPT / f"{name}-{digest}"
        made(self.folder, lambda _: self.create(requirements))

    def download(self, folder):
        assert shutil.which("micromamba"), "Install micromamba, which fetches the other Pythons."
        create = ["micromamba", "create", "-y", "-p", folder, "-c", "conda-forge"]
        set_up(*create, *self.options, f"python={self.version}")

    def create(self, requirements):
        set_up(self.base / "bin/python", "-m", "venv", self.folder)
        (self.folder / "requirements.txt").write_text(requirements)
        set_up(*self.command, "-m", "pip", "install", "-r", self.folder / "requirements.txt")

    @property
    def command(self):
        return [str(self.folder / "bin/python")]

    @property
    def site(self):
        return self.folder / f"lib/python{self.version}/site-packages"

    def variables(self):
        ours = ("PYTEST_", "PYTHON", "PLYGRADE_")
        return {name: value for name, value in os.environ.items() if not name.startswith(ours)}

    def path(self, path):
        return str(path)

    def start(self, folder, *args, **variables):
        """In a process group of its own, as in a terminal. Wine needs pipes for all streams."""
        words = [self.path(word) if isinstance(word, Path) else word for word in args]
        paths = {name: self.path(path) for name, path in variables.items()}
        options = {"env": {**self.variables(), **paths}, "cwd": folder, "start_new_session": True}
        # A shell's background jobs ignore Ctrl-C, and so would their children.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        return subprocess.Popen([*self.command, *words], **PIPES, **options)

    def finish(self, process, seconds=1200):
        """Its exit status, and what it printed."""
        try:
            printed = process.communicate(timeout=seconds)[0]
        finally:
            process.kill()
        return process.returncode, printed.decode(self.encoding).replace("\r\n", "\n")

    def run(self, folder, *args, **variables):
        return self.finish(self.start(folder, *args, **variables))


class Windows(Python):
    """Python for 64-bit Windows, under Wine. Its code page is cp1252."""

    encoding = "cp1252"
    options = ("--platform", "win-64")
    # Wine 8 cannot load a newer numpy or pydantic. This numpy's default integer has 32 bits.
    # pip reads markers for the Python that runs it, so it would leave out the last two.
    also = ("numpy<2", "pydantic==2.7.1", "colorama", "tzdata")

    def __init__(self, version, requirements):
        assert shutil.which("wine"), "Install Wine. On Debian: apt-get install wine wine64"
        made(KEPT / "wine", lambda _: self.boot("winecfg", "-v", "win10"))
        super().__init__(version, requirements)

    def download(self, folder):
        super().download(folder)
        (folder / "DLLs/_wmi.pyd").unlink()  # Wine 8 aborts in it, and Python can do without it

    def boot(self, *command):
        """Wine's services start with its first program, and would keep that one's pipes open."""
        (KEPT / "wine").mkdir(exist_ok=True)
        quiet = dict.fromkeys(PIPES, subprocess.DEVNULL)
        subprocess.run(["wineserver", "-p60"], env=self.variables(), **quiet)
        subprocess.run(["wine", *command], env=self.variables(), check=True, **quiet)

    def start(self, *args, **variables):
        self.boot("cmd", "/c", "exit")
        return super().start(*args, **variables)

    def create(self, requirements):
        self.boot("cmd", "/c", "exit")
        venv = ["-m", "venv", "--without-pip", self.path(self.folder)]
        set_up("wine", self.base / "python.exe", *venv, env=self.variables())
        pip = [sys.executable, "-m", "pip", "install", "--no-compile", "--only-binary=:all:"]
        target = ["--target", self.site, "--platform=win_amd64", "--python-version", self.version]
        set_up(*pip, *target, *self.also, *requirements.splitlines())

    @property
    def command(self):
        return ["wine", str(self.folder / "Scripts/python.exe")]

    @property
    def site(self):
        return self.folder / "Lib/site-packages"

    def variables(self):
        return {
            **super().variables(),
            "WINEPREFIX": str(KEPT / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine offers to download them
            "LC_ALL": "C.UTF-8",
            "USER": "Zoë Müller",  # the temporary folder is in the user's own
        }

    def path(self, path):
        return "Z:" + str(path).replace("/", "\\")


def python_for(platform, requirements):
    """`platform` is "windows", or a version such as "3.14"."""
    if platform == "windows":
        return Windows("3.12", requirements)
    return Python(platform, requirements)
