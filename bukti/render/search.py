"""Indexes the finished site: its text with Pagefind, and its terms and headings in a guide."""

import subprocess
import sys
from pathlib import Path

from bukti.model import Mistake
from bukti.render import guide


class Indexer:
    """Indexes in the background, so that the preview need not wait for it."""

    def __init__(self) -> None:
        self._processes: list[subprocess.Popen[bytes]] = []

    def start(self, site: Path) -> None:
        try:
            from pagefind.service import get_executable
        except ImportError:
            raise Mistake('search needs the "search" extra of mkdocs-bukti. Install it.') from None
        pagefind = [str(get_executable()), "--exclude-selectors", guide.NOT_PROSE, "--silent"]
        self._processes = [
            subprocess.Popen([*command, site], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            for command in ([*pagefind, "--site"], [sys.executable, "-P", "-m", guide.__name__])
        ]

    def wait(self) -> None:
        while self._processes:
            process = self._processes.pop()
            output = process.communicate()[0]
            if process.returncode > 0:
                self.stop()
                raise Mistake(f"could not index the site for searching: {output.decode().strip()}")

    def stop(self) -> None:
        while self._processes:
            with self._processes.pop() as process:
                process.kill()
