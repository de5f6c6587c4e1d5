"""The process that a page runs in.

Given a job's folder it runs that job. Given none it is a fork server: it imports the libraries
once, never runs a page's code itself, and forks for each folder named on its standard input.
"""

import contextlib
import ctypes
import gc
import importlib
import os
import pickle
import re
import signal
import sys
import threading
import time
import warnings
from pathlib import Path

import psutil

from bukti.model import Job
from bukti.run.execute import Script
from bukti.run.inputs import Tracker
from bukti.run.journal import Children, Journal

# Importing these changes nothing that a page could observe; sklearn.experimental does.
_LIBRARY_IMPORT = re.compile(
    r"^\s*(?:from|import) ((?:numpy|scipy|pandas|matplotlib|sklearn(?!\.experimental))\b[\w.]*)"
    r"(?: import (\w+))?",
    re.MULTILINE,
)
_PR_SET_CHILD_SUBREAPER = 36


def main(variant: str, folder: str | None = None) -> None:
    journal = Journal(Path(folder or _serve()))
    job: Job = pickle.loads(journal.job.read_bytes())
    _redirect_streams(journal.output)
    if sys.platform == "linux":
        # Orphans then stay our children, and can be found.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if int(variant):
        import time_machine

        # Another year, month, day and hour, so that output which shows any of them differs.
        time_machine.travel(time.time() + int(variant) * 34_567_891).start()

    script = Script(job, journal)
    tracker = Tracker(journal, job, lambda: script.index)
    pid = os.getpid()
    script.run()
    if os.getpid() != pid:
        os._exit(0)
    children = tuple(child.pid for child in psutil.Process().children(recursive=True))
    tracker.finish(bool(children))
    journal.write(Children(children, tracker.last_spawning_step))
    if not children and threading.active_count() == 1:
        os._exit(0)  # nothing to wind down, and Python's own shutdown is slow


def _serve() -> str:
    """Returns only in a fork, with the folder of its job."""
    assert sys.platform == "linux"
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.disable()
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb", buffering=0) as replies:
        os.dup2(2, 1)
        for request in requests:
            folder = os.fsdecode(request.rstrip(b"\n"))
            _preload(pickle.loads(Journal(Path(folder)).job.read_bytes()))
            gc.freeze()  # or each fork's collector would copy every page of memory
            if pid := os.fork():
                replies.write(b"%d\n" % pid)
                continue
            os.setsid()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            gc.enable()
            if "numpy.random" in sys.modules:
                sys.modules["numpy.random"].seed()
            return folder
    # The build has gone, perhaps killed; its pages must not outlive it.
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            child.kill()
    os._exit(0)


def _preload(job: Job) -> None:
    could_draw = "matplotlib.pyplot" in sys.modules
    for module, name in _LIBRARY_IMPORT.findall("\n".join(step.code for step in job.steps)):
        # An import that fails or warns is left to the page, which reports it.
        with contextlib.suppress(Exception), warnings.catch_warnings(record=True) as caught:
            before = set(sys.modules)
            importlib.import_module(module)
            if (module, name) == ("matplotlib", "pyplot"):
                importlib.import_module("matplotlib.pyplot")
            if caught and module not in before:
                del sys.modules[module]
    if job.is_lab:
        importlib.import_module("bukti.run.cells")
    if not could_draw and "matplotlib.pyplot" in sys.modules:
        importlib.import_module("bukti.run.figures").warm_up()


def _redirect_streams(output: Path) -> None:
    """By file descriptor, so that C code and child processes are heard too, in order."""
    with open(os.devnull, "rb") as nothing, output.open("wb") as file:
        os.dup2(nothing.fileno(), 0)
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)


if __name__ == "__main__":
    main(*sys.argv[1:])
