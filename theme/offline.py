"""A MkDocs hook that lists the finished site, so that a browser can save it and update it."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

PAGE_BY_PAGE = True

WORKER = "luring.js"  # a worker reaches only the pages below its own address
INVENTORY = "luring.json"
VERSION = "luring-versi.json"

_WORKER_SOURCE = Path("assets", "luring", "pekerja.js")
_DOWNLOADS = (".ipynb", ".zip", ".py", ".pdf")
_NOT_FOR_READERS = (WORKER, INVENTORY, VERSION, "404.html", "sitemap.xml", "sitemap.xml.gz")

_is_preview = False


class _File(TypedDict):
    hash: str
    bytes: int


def on_startup(*, command: str, dirty: bool) -> None:
    global _is_preview
    _is_preview = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    config.extra["offline"] = not _is_preview


@event_priority(-100)  # after the search index and the redirects are written
def on_post_build(*, config: MkDocsConfig) -> None:
    if _is_preview:
        return
    site = Path(config.site_dir)
    write_worker(site, config.plugins["bukti"].config["pyodide_url"] or "")
    write_inventory(site)


def write_worker(site: Path, runtime_url: str) -> None:
    source = (site / _WORKER_SOURCE).read_text(encoding="utf-8")
    worker = source.replace('"{runtime}"', json.dumps(runtime_url))
    (site / WORKER).write_text(worker, encoding="utf-8")


def write_inventory(site: Path) -> None:
    """Call it again after any change to the site: a browser refuses a file that differs."""
    files: dict[str, _File] = {}
    for path in _files_to_save(site):
        content = (site / path).read_bytes()
        address = path.as_posix().removesuffix("index.html" if path.name == "index.html" else "")
        # Hosts compress, and it is what travels that a reader pays for.
        travels = min(len(content), len(gzip.compress(content, 6)))
        files[address] = {"hash": _hash(content), "bytes": travels}
    build = _hash(json.dumps({address: file["hash"] for address, file in files.items()}).encode())
    inventory = json.dumps({"build": build, "files": files}, separators=(",", ":"))
    version = json.dumps({"build": build, "bytes": sum(file["bytes"] for file in files.values())})
    (site / INVENTORY).write_text(inventory, encoding="utf-8")
    (site / VERSION).write_text(version, encoding="utf-8")


def _files_to_save(site: Path) -> Iterator[Path]:
    runtimes = [lock.parent for lock in site.rglob("pyodide-lock.json")]
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site)
        is_download = path.suffix in _DOWNLOADS and path.parts[0] != "assets"
        is_hidden = any(part.startswith(".") for part in path.parts)  # many hosts withhold these
        if is_download or is_hidden or path.as_posix() in _NOT_FOR_READERS:
            continue
        if file.is_file() and not any(map(file.is_relative_to, runtimes)):
            yield path


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
