"""The real Pyodide, for tests that run Python in a browser."""

import os
from functools import cache
from pathlib import Path

from books import ROOT, unavailable

from bukti.browser.runtime import copy_runtime
from bukti.model import Mistake

# Where a site under test serves it, as PYODIDE_URL.
SERVED_AT = "pyodide/"


@cache
def runtime_folder():
    """The folder that PYODIDE_DIR names, else a copy from Pyodide's own site."""
    if given := os.environ.get("PYODIDE_DIR"):
        return Path(given).resolve()
    try:
        copy_runtime(folder := ROOT / ".venv/pyodide")
    except Mistake as mistake:
        unavailable(f"no Pyodide: name a copy in PYODIDE_DIR ({mistake})")
    return folder


def serve_runtime(site_folder):
    link = site_folder / SERVED_AT
    if not link.exists():
        link.symlink_to(runtime_folder(), target_is_directory=True)
