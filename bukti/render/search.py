"""Indexes the finished site: its text with Pagefind, and its terms and headings in a guide."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bukti.model import Mistake
from bukti.render import guide


def index_site(site: Path) -> None:
    try:
        from pagefind.service import get_executable
    except ImportError:
        raise Mistake('search needs the "search" extra of mkdocs-bukti. Install it.') from None
    pagefind = [str(get_executable()), "--exclude-selectors", guide.NOT_PROSE, "--silent", "--site"]
    commands = [*pagefind, str(site)], [sys.executable, "-P", "-m", guide.__name__, str(site)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(_run, commands))


def _run(command: list[str]) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode not in (0, -signal.SIGINT):  # Ctrl+C, which stops us too
        reason = done.stdout.decode(errors="replace").strip() or f"exit status {done.returncode}"
        raise Mistake(f"could not index the site for searching: {reason}")
