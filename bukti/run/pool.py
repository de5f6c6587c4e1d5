"""Runs jobs side by side, and watches over each one's time, output and child processes."""

import contextlib
import os
import pickle
import sys
import tempfile
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import psutil

from bukti.disk import lock_on
from bukti.files import changed
from bukti.model import Input, Job, Problem, Run
from bukti.run.family import kill, kill_group, survivors
from bukti.run.journal import MAX_OUTPUT, TOO_MUCH_OUTPUT, Journal
from bukti.run.launch import launcher
from bukti.run.libraries import libraries_of

_SUPERSEDED = "the page was edited while it ran, and is about to run again."
_DIED = (
    "the page's process died here: a crash, os._exit() or no memory left. "
    "Run the code by itself to see which."
)
_LEFT_RUNNING = (
    "a process started here was still running when the page ended. Wait for it, or stop it."
)


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return max(int(os.environ.get("BUKTI_WORKERS") or cores or 1), 1)


class Pool:
    """Pools of different `variant` share no interpreter, hash seed or date."""

    def __init__(
        self, workers: int, variant: int = 0, preloads: bool = True, stays_warm: bool = False
    ) -> None:
        self._preloads = preloads  # or a page finds imported only what it imports itself
        self._threads = ThreadPoolExecutor(workers)
        # Started now, so that it is ready by the time the pages have been read.
        self._launcher = launcher(variant, stays_warm)
        self._closing = False

    def submit(self, job: Job, sources: frozenset[Input] = frozenset()) -> Future[Run]:
        """Given its `sources`, a job gives way to an edit, as when an endless loop is mended."""
        return self._threads.submit(self._run, job, sources)

    def close(self) -> None:
        self._closing = True
        self._threads.shutdown(cancel_futures=True)
        self._launcher.close()

    def _run(self, job: Job, sources: frozenset[Input]) -> Run:
        with tempfile.TemporaryDirectory(prefix="bukti-", ignore_cleanup_errors=True) as folder:
            journal = Journal(Path(folder))
            journal.begin(pickle.dumps(job))
            pid = self._launcher.start(libraries_of(job) if self._preloads else [], folder)
            failure = self._supervise(pid, journal, job, sources)
            self._launcher.get_ready()
            run, children = journal.read()
            if failure == _SUPERSEDED:
                run = replace(run, is_superseded=True)
            step = min(len(run.frames), len(job.steps) - 1)
            if children and (left := survivors(children.pids)):
                kill(left)
                step, failure = children.step, _LEFT_RUNNING
            kill_group(pid)
            if not children and not failure:
                journal.check_room()
                failure = _DIED
        return replace(run, problems=(*run.problems, Problem(step, failure))) if failure else run

    def _supervise(
        self, pid: int, journal: Journal, job: Job, sources: frozenset[Input]
    ) -> str | None:
        """Waits for the process to end, or ends it and says why."""
        deadline = time.monotonic() + job.timeout
        with contextlib.suppress(psutil.NoSuchProcess), contextlib.ExitStack() as held:
            process = psutil.Process(pid)
            while psutil.wait_procs([process], timeout=0.05)[1]:
                if journal.waiting.exists():
                    deadline = time.monotonic() + job.timeout
                    with contextlib.suppress(TimeoutError):
                        held.enter_context(lock_on(job.root).acquire(timeout=0))
                        journal.waiting.unlink()
                if journal.output.stat().st_size > MAX_OUTPUT:
                    reason = TOO_MUCH_OUTPUT
                elif time.monotonic() > deadline:
                    reason = _too_slow(job.timeout)
                elif self._closing or sources and (changed(sources) or journal.is_overtaken()):
                    reason = _SUPERSEDED
                else:
                    continue
                kill([process])
                return reason
        return None


def _too_slow(timeout: float) -> str:
    return (
        f"the page reached its time limit of {timeout:g} seconds in this code. "
        "Look for an endless loop, or raise the plugin's timeout in mkdocs.yml."
    )
