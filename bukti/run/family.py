"""Ends processes, with all that they started.

Run as a program, it reads process ids, and ends those processes when its input closes: that is
how they learn that the build was killed, even in the middle of compiled code.
"""

import contextlib
import os
import signal
import sys
import time
from collections.abc import Iterable

import psutil


def kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            for member in [*process.children(recursive=True), process]:
                with contextlib.suppress(psutil.Error):
                    member.kill()
            kill_group(process.pid)


def kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def survivors(pids: Iterable[int]) -> list[psutil.Process]:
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


if __name__ == "__main__":
    wards = []
    for line in sys.stdin:
        with contextlib.suppress(psutil.NoSuchProcess):
            wards.append(psutil.Process(int(line)))
    kill(ward for ward in wards if ward.is_running())
