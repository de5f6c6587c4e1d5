"""Runs jobs side by side, and watches over each one's time, output and child processes."""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import psutil

from bukti.files import changed
from bukti.model import Input, Job, Problem, Run
from bukti.run.journal import MAX_OUTPUT, TOO_MUCH_OUTPUT, Journal

_WORKER = (sys.executable, "-P", "-u", "-m", "bukti.run.worker")
_SUPERSEDED = "the page was edited while it ran, and is about to run again."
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


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return max(int(os.environ.get("BUKTI_WORKERS") or cores or 1), 1)


class Pool:
    """Pools of different `variant` share no interpreter, hash seed or date."""

    def __init__(self, workers: int, variant: int = 0) -> None:
        self._variant = str(variant)
        self._environment = {**os.environ, **_ENVIRONMENT, "PYTHONHASHSEED": self._variant}
        self._forks = sys.platform == "linux" and os.environ.get("BUKTI_START_METHOD") != "spawn"
        self._threads = ThreadPoolExecutor(workers)
        # Started now, so that it is ready by the time the pages have been read.
        self._server = self._launch() if self._forks else None
        self._server_lock = threading.Lock()
        self._closing = False

    def submit(self, job: Job, sources: frozenset[Input] = frozenset()) -> Future[Run]:
        """The job is given up when one of `sources` changes, as when an endless loop is mended."""
        return self._threads.submit(self._run, job, sources)

    def close(self) -> None:
        self._closing = True
        self._threads.shutdown(cancel_futures=True)
        if self._server:
            with self._server:
                self._server.kill()

    def _run(self, job: Job, sources: frozenset[Input]) -> Run:
        with tempfile.TemporaryDirectory(prefix="bukti-", ignore_cleanup_errors=True) as folder:
            journal = Journal(Path(folder))
            journal.job.write_bytes(pickle.dumps(job))
            journal.output.touch()
            pid = self._start(folder)
            failure = self._supervise(pid, journal, job.timeout, sources)
            run, children = journal.read()
            if failure == _SUPERSEDED:
                run = replace(run, inputs=sources)  # which have changed, so it is never reused
            step = min(len(run.frames), len(job.steps) - 1)
            if children is None:
                failure = failure or (
                    "the page's process died here: a crash, os._exit() or no memory left. "
                    "Run the code by itself to see which."
                )
            elif _kill(_survivors(children.pids)):
                step = children.step
                failure = (
                    "a process started here was still running when the page ended. "
                    "Wait for it, or stop it."
                )
            if sys.platform != "win32":
                with contextlib.suppress(OSError):
                    os.killpg(pid, signal.SIGKILL)
        return replace(run, problems=(*run.problems, Problem(step, failure))) if failure else run

    def _start(self, folder: str) -> int:
        if not self._forks:
            return self._launch(folder).pid
        with self._server_lock:
            if self._server is None or self._server.poll() is not None:
                self._server = self._launch()
            assert self._server.stdin and self._server.stdout
            self._server.stdin.write(os.fsencode(folder) + b"\n")
            self._server.stdin.flush()
            return int(self._server.stdout.readline())

    def _launch(self, *arguments: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [*_WORKER, self._variant, *arguments],
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # On Windows, a stream that began as the console cannot be redirected later.
            stderr=subprocess.STDOUT if arguments else None,
            start_new_session=True,
        )

    def _supervise(
        self, pid: int, journal: Journal, timeout: float, sources: frozenset[Input]
    ) -> str | None:
        """Waits for the process to end, or ends it and says why."""
        deadline = time.monotonic() + timeout
        with contextlib.suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            while psutil.wait_procs([process], timeout=0.05)[1]:
                if journal.output.stat().st_size > MAX_OUTPUT:
                    reason = TOO_MUCH_OUTPUT
                elif time.monotonic() > deadline:
                    reason = _too_slow(timeout)
                elif self._closing or changed(sources):
                    reason = _SUPERSEDED
                else:
                    continue
                _kill([process])
                return reason
        return None


def _too_slow(timeout: float) -> str:
    return (
        f"the page reached its time limit of {timeout:g} seconds in this code. "
        "Look for an endless loop, or raise the plugin's timeout in mkdocs.yml."
    )


def _survivors(pids: Iterable[int]) -> list[psutil.Process]:
    """Helpers such as joblib's end just after their parent, so they get a moment."""
    alive = []
    deadline = time.monotonic() + 2
    for pid in pids:
        with contextlib.suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            while process.status() != psutil.STATUS_ZOMBIE:
                if time.monotonic() > deadline:
                    alive.append(process)
                    break
                time.sleep(0.01)
    return alive


def _kill(processes: list[psutil.Process]) -> bool:
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            for member in [*process.children(recursive=True), process]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    member.kill()
    return bool(processes)
