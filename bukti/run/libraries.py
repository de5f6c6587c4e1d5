"""Imports a page's libraries ahead of it, so that pages can share the wait or be spared it."""

import contextlib
import importlib
import re
import sys
import warnings
from collections.abc import Iterable

from bukti.model import Job

# Importing these changes nothing that a page could observe; sklearn.experimental does.
_IMPORT = re.compile(
    r"^\s*(?:from|import) ((?:numpy|scipy|pandas|matplotlib|sklearn(?!\.experimental))\b[\w.]*)",
    re.MULTILINE,
)


def libraries_of(job: Job) -> list[str]:
    code = "\n".join(step.code for step in job.steps)
    code = code.replace("from matplotlib import pyplot", "import matplotlib.pyplot")
    return [*dict.fromkeys(_IMPORT.findall(code)), *["bukti.run.cells"] * job.is_lab]


def preload(names: Iterable[str]) -> None:
    for name in names:
        if name in sys.modules:
            continue
        # An import that fails or warns is left to the page, which reports it.
        with contextlib.suppress(Exception), warnings.catch_warnings(record=True) as caught:
            importlib.import_module(name)
            if caught:
                del sys.modules[name]


def warm_up() -> None:
    """Worth it only ahead of time, or for several pages."""
    if "matplotlib.pyplot" in sys.modules and "bukti.run.figures" not in sys.modules:
        importlib.import_module("bukti.run.figures").warm_up()
