"""What the site publishes so that a page's blocks can run in the browser."""

import contextlib
import hashlib
import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from html import escape
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from bukti.browser.plan import Plans, fingerprint
from bukti.browser.runtime import RUNTIME
from bukti.export.downloads import address_of, zipped
from bukti.model import Settings, Verdict

PAYLOAD = "python.json"

_PACKAGE = Path(__file__).parents[1]
_NATIVE = {"cells", "execute", "inputs", "journal", "pool", "worker", "payload", "runtime"}
_NATIVE |= {"family", "launch", "libraries", "spawning"}


def site_files(url: str) -> dict[str, bytes]:
    """The build's own runner, and where the runtime is to be had."""
    modules = [*_PACKAGE.glob("run/**/*.py"), *_PACKAGE.glob("browser/*.py")]
    paths = [
        _PACKAGE / name for name in ("__init__.py", "files.py", "model.py", "run/matplotlibrc")
    ]
    paths += sorted(path for path in modules if path.stem not in _NATIVE)
    runner = {path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    built_with = {}
    for name in RUNTIME["packages"]:
        with contextlib.suppress(PackageNotFoundError):
            built_with[name] = version(name)
    runtime = {**RUNTIME, "url": url.rstrip("/") + "/", "builtWith": built_with}
    return {
        "assets/bukti/runner.zip": zipped(runner),
        "assets/bukti/runtime.json": json.dumps(runtime).encode(),
    }


def page_payload(
    settings: Settings, verdict: Verdict, files: Mapping[str, Path], name: str
) -> tuple[bytes, str] | None:
    """The file that goes beside the page under `name`, and the HTML that points to it."""
    blocks = {n: b for n, b in verdict.source.blocks.items() if b.step and n in verdict.results}
    steps = {index: block.step for index, block in blocks.items() if block.step}
    if not any(b.shown for b in blocks.values()) or any(s.workdir for s in steps.values()):
        return None
    shown = tuple(index for index, block in blocks.items() if block.shown)
    page: dict[str, Any] = {
        "steps": {index: asdict(step) for index, step in steps.items()},
        "expected": {n: list(map(fingerprint, verdict.results[n])) for n in shown},
        "imports": _imports(tuple(steps.items()), shown),
        "files": {given: address_of(settings, path) for given, path in files.items()},
    }
    digest = hashlib.sha256(json.dumps(page).encode()).hexdigest()[:16]
    # An edit is kept for as long as its block's own code stays the same.
    keys, seen = {}, Counter[str]()
    for index in shown:
        seen[code := steps[index].code] += 1
        keys[index] = hashlib.sha256(f"{seen[code]} {code}".encode()).hexdigest()[:12]
    about = {
        "digest": digest,
        "blocks": {n: {"key": keys[n], "exercise": steps[n].exercise} for n in shown},
    }
    link = f'<span id="bukti-python" hidden data-src="{escape(name)}"'
    content = json.dumps({**page, "digest": digest}, ensure_ascii=False).encode()
    return content, f'{link} data-about="{escape(json.dumps(about))}"></span>'


@cache
def _imports(steps: Any, shown: tuple[int, ...]) -> dict[int, list[str]]:
    plans = Plans(dict(steps))
    return {index: sorted(plans.plan(index).imports) for index in shown}
