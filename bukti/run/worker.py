"""The process that a page runs in.

Each line of its input names libraries to import, and perhaps a job's folder. It runs that one
job; or, as a fork server, it forks for each and never runs a page's code itself.
"""

import ctypes
import gc
import json
import os
import pickle
import signal
import sys
import threading
import time
from pathlib import Path

import psutil

from bukti.model import Job
from bukti.run.execute import Script
from bukti.run.family import kill
from bukti.run.imports import after_import
from bukti.run.inputs import Tracker
from bukti.run.journal import STARTED, Children, Journal
from bukti.run.libraries import preload, warm_up
from bukti.run.spawning import share_definitions

_PR_SET_CHILD_SUBREAPER = 36


def main(variant: str, method: str) -> None:
    gc.disable()  # imports leave little garbage, and searching them for it is slow
    journal = Journal(Path(_await_job(forks=method == "fork")))
    gc.enable()
    job: Job = pickle.loads(journal.job.read_bytes())
    _redirect_streams(journal.output)
    if sys.platform == "linux":
        # Orphans then stay our children, and can be found.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    if int(variant):
        import time_machine

        # Another year, month, day and hour, so that output which shows any of them differs.
        time_machine.travel(time.time() + int(variant) * 34_567_891).start()
    after_import("multiprocessing.spawn", share_definitions)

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


def _await_job(forks: bool) -> str:
    """Returns the job's folder, in the process that is to run it."""
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb", buffering=0) as replies:
        for request in requests:
            libraries, folder = json.loads(request)
            preload(libraries)
            if forks or not folder:
                warm_up()
            gc.freeze()  # or each fork's collector would copy every page of memory
            if folder and not (forks and _fork()):
                replies.write(b"\n%b%d\n" % (STARTED, os.getpid()))
                return str(folder)
    # The build has gone, perhaps killed; its pages must not outlive it.
    kill(psutil.Process().children())
    os._exit(0)


def _fork() -> int:
    assert sys.platform == "linux"
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    if not (pid := os.fork()):
        os.setsid()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    return pid


def _redirect_streams(output: Path) -> None:
    """By file descriptor, so that C code and child processes are heard too, in order."""
    with open(os.devnull, "rb") as nothing, output.open("wb") as file:
        os.dup2(nothing.fileno(), 0)
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)


if __name__ == "__main__":
    main(*sys.argv[1:])
