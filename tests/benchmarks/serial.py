"""Runs pages' code in this one process, one page after another: the floor for a serial tool.

Usage: serial.py svg|none PAGE...   (whether figures are drawn)
"""

import io
import sys
from pathlib import Path

import matplotlib.pyplot as plt

from bukti.browser.plan import plain
from bukti.model import Settings
from bukti.read.page import read_page


def show():
    for number in plt.get_fignums() if sys.argv[1] == "svg" else ():
        plt.figure(number).savefig(io.StringIO(), format="svg")
    plt.close("all")


plt.show = show
root = Path.cwd()
sys.path.insert(0, str(root))
settings = Settings(root, (root,), "id", 60, root / "docs")
for uri in sys.argv[2:]:
    source = read_page(settings, uri, settings.docs / uri, is_lab=not uri.endswith(".md"))
    assert not source.findings, source.findings
    namespace = {"__name__": "__main__", "display": print}
    for step in source.steps.values():
        if step.kind != "value" and not step.raises and step.role not in ("exercise", "check"):
            for assignment in step.slider or [""]:
                exec(f"{assignment}\n{plain(step.code)}", namespace)
                show()
