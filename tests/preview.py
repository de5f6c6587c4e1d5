"""A running `mkdocs serve`, for tests and benchmarks."""

import contextlib
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
from books import environment

_LOCAL = build_opener(ProxyHandler({}))


class Preview:
    def __init__(self, book, program="mkdocs", *flags, **extra):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.address = f"127.0.0.1:{probe.getsockname()[1]}"
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "log")
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                [book.bin / program, "serve", "-a", self.address, *flags],
                cwd=book.root,
                env=environment(**extra),
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with contextlib.suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
            self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            self.process.wait(10)
        with contextlib.suppress(psutil.NoSuchProcess):
            self.process.kill()
        self._folder.cleanup()

    def fetch(self, url, timeout=60):
        """The status and the text; 0 if nothing answers."""
        try:
            with _LOCAL.open(f"http://{self.address}/{url}", timeout=timeout) as response:
                return response.status, response.read().decode()
        except HTTPError as error:
            with error:
                return error.code, error.read().decode()
        except OSError:
            return 0, ""

    def get(self, url, timeout=60):
        status, text = self.fetch(url, timeout)
        return f"HTTP {status}\n{text}" if status >= 400 else text

    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def until(self, condition, what="the condition", timeout=60):
        deadline = time.monotonic() + timeout
        while time.monotonic() < deadline and self.process.poll() is None:
            if outcome := condition():
                return outcome
            time.sleep(0.01)
        raise AssertionError(f"waited in vain for {what}:\n{self.log()[-3000:]}")

    def wait_for(self, url, text, timeout=60, present=True):
        def is_there():
            page = self.get(url, timeout)
            return (text in page) == present and page

        return self.until(is_there, f"{text!r} to {'come' if present else 'go'}", timeout)

    def wait_until_whole(self, timeout=60):
        self.until(lambda: re.search(r"bukti: \d+ pages?, ", self.log()), "all pages", timeout)

    def reloads(self, page):
        """Whether a tab that shows this page is told to reload, within a minute."""
        epoch = re.search(r"livereload\((\d+),", page)[1]
        return int(self.get(f"livereload/{epoch}/0", timeout=90)) > int(epoch)
