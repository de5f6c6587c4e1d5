"""Provides a fresh process for each job: by a fork on Linux, and by a new interpreter elsewhere.

macOS can fork, but its system libraries, NumPy's Accelerate among them, may crash in the child.
"""

import contextlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from bukti.model import Mistake
from bukti.run.journal import STARTED

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
# Whatever could make a result depend on the machine is the same everywhere.
_ENVIRONMENT = {
    **dict.fromkeys((*_THREAD_COUNTS, "VECLIB_MAXIMUM_THREADS"), "1"),
    "COLUMNS": "80",
    "LC_ALL": "C.UTF-8",
    "TZ": "UTC",
    "SOURCE_DATE_EPOCH": "0",
    "MPLBACKEND": "agg",
    "MATPLOTLIBRC": str(Path(__file__).with_name("matplotlibrc")),
    "PYTHONIOENCODING": "utf-8",
    "PYTHONOPTIMIZE": "",
    "PYTHONUTF8": "1",
    "PYTHONWARNINGS": "",
}


def launcher(variant: int, stays_warm: bool) -> "Forks | Spawns":
    if sys.platform == "linux" and os.environ.get("BUKTI_START_METHOD") != "spawn":
        return Forks(variant)
    return Spawns(variant, stays_warm)


class Forks:
    def __init__(self, variant: int) -> None:
        self._variant = variant
        self._lock = threading.Lock()
        self._server = _Program("worker", variant, "fork")

    def start(self, libraries: Sequence[str], folder: str) -> int:
        with self._lock:
            if self._server.has_ended():
                self._server = _Program("worker", self._variant, "fork")
            return self._server.start(libraries, folder)

    def get_ready(self) -> None:
        """The server always is."""

    def close(self) -> None:
        self._server.end()


class Spawns:
    """The next job's process starts ahead of it. If `stays_warm`, it also imports meanwhile."""

    def __init__(self, variant: int, stays_warm: bool) -> None:
        self._variant, self._stays_warm = variant, stays_warm
        self._lock = threading.Lock()
        self._libraries: dict[str, None] = {}
        self._guard = _Program("family", variant)
        self._taken: list[_Program] = []
        self._spares = [self._worker()]

    def start(self, libraries: Sequence[str], folder: str) -> int:
        with self._lock:
            self._taken = [taken for taken in self._taken if not taken.has_ended()]
            self._libraries |= dict.fromkeys(libraries)
            worker = next((x for x in self._spares if not x.has_ended()), None) or self._worker()
            self._spares = [] if self._stays_warm else [self._worker()]
        try:
            return worker.start(libraries, folder)
        finally:
            with self._lock:
                self._taken.append(worker)

    def get_ready(self) -> None:
        """Once a job is done: importing beside it would slow the page that someone waits for."""
        with self._lock:
            if self._stays_warm and not self._spares:
                self._spares = [self._worker()]
                self._spares[0].tell([list(self._libraries), None])

    def close(self) -> None:
        self._guard.end(by_itself=True)
        for worker in (*self._spares, *self._taken):
            worker.end()

    def _worker(self) -> "_Program":
        worker = _Program("worker", self._variant, "spawn")
        self._guard.tell(worker.pid)
        return worker


class _Program:
    def __init__(self, module: str, variant: int, *arguments: str) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", f"bukti.run.{module}", str(variant), *arguments],
                env={**os.environ, **_ENVIRONMENT, "PYTHONHASHSEED": str(variant)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                # Ctrl+C is for the build, which then ends its pages.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise _cannot_start(str(error)) from None
        self.pid = self._process.pid

    def tell(self, message: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):  # it has ended, and `start` says why
            self._process.stdin.write(json.dumps(message).encode() + b"\n")

    def start(self, libraries: Sequence[str], folder: str) -> int:
        """The id of the process that runs the job."""
        assert self._process.stdout
        self.tell([libraries, folder])
        last_words = ""
        for line in self._process.stdout:
            if line.startswith(STARTED):
                return int(line.removeprefix(STARTED))
            last_words = line.decode(errors="replace").strip() or last_words
        status = self._process.wait()
        raise _cannot_start(last_words or f"it ended with status {status}")

    def has_ended(self) -> bool:
        if has_ended := self._process.poll() is not None:
            self.end()
        return has_ended

    def end(self, by_itself: bool = False) -> None:
        with self._process:
            if not by_itself:
                self._process.kill()


def _cannot_start(cause: str) -> Mistake:
    return Mistake(
        f"Python cannot start a process for a page: {cause}\n"
        "Free some memory, or install the requirements afresh."
    )
