"""The files that a page offers, and the links to them."""

import io
import json
import re
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import quote, urljoin

from bukti.export.notebook import Notebook
from bukti.export.preamble import fetching
from bukti.export.script import script_of
from bukti.model import Settings, Verdict
from bukti.notebooks import notebook_of
from bukti.render.words import words_for

FILES = "assets/files"

_CREDITS = re.compile(r"(LICEN[CS]E|README|COPYING|NOTICE|CREDITS)\b", re.IGNORECASE)


def public_files(settings: Settings, verdict: Verdict) -> dict[str, Path] | None:
    """What the page read, by its name in the code; None if any of it must stay private."""
    for name, path in verdict.files:
        real = path.resolve()
        if not real.is_relative_to(settings.root):
            return None
        parts = real.relative_to(settings.root).parts
        is_public = parts[0] == "data" or real.is_relative_to(settings.docs) or real.suffix == ".py"
        if not is_public or any(part.startswith(".") for part in (*parts, *name.split("/"))):
            return None
    return dict(verdict.files)


def address_of(settings: Settings, path: Path) -> str:
    """Where the site serves a public file."""
    return f"{FILES}/{path.resolve().relative_to(settings.root).as_posix()}"


def downloads(
    settings: Settings,
    verdict: Verdict,
    files: Mapping[str, Path],
    link: Callable[[str], str | None],
) -> tuple[dict[str, bytes], str]:
    """The files that go beside the page, and the HTML that offers them."""
    source, words = verdict.source, words_for(settings.language)
    steps = [block.step for block in source.blocks.values() if block.step]
    if not any(block.shown and block.step for block in source.blocks.values()):
        return {}, ""
    if len({step.session for step in steps}) > 1 or any(step.workdir for step in steps):
        return {}, ""  # as one script, such a page would give other results
    urls = {n: urljoin(settings.site_url, quote(address_of(settings, p))) for n, p in files.items()}
    setup = fetching(urls, words["fetch"]) if urls and settings.site_url else ""
    cells = list(Notebook(source, verdict.results, words).cells(link, setup))
    stem = PurePosixPath(source.uri).stem
    offers = {"notebook": (f"{stem}.ipynb", json.dumps(notebook_of(cells), ensure_ascii=False))}
    if script := script_of(source, verdict.results, words, setup):
        name = f"{'praktikum_' if source.is_lab else ''}{stem.replace('-', '_')}"
        if name in sys.stdlib_module_names or re.search(
            rf"(import|from) {re.escape(name)}\b", script
        ):
            name += "_"  # or Python would import the script in place of that module
        offers = {"script": (f"{name}.py", script), **offers}
    contents = {name: text.encode() for name, text in offers.values()}
    names = {kind: name for kind, (name, _) in offers.items()}
    if files:
        packed = {name: path.read_bytes() for name, path in _with_credits(settings, files)}
        packed |= contents
        if beside_its_data := script_of(source, verdict.results, words, setup=""):
            packed[names["script"]] = beside_its_data.encode()
        contents[f"{stem}.zip"] = zipped(packed)
        names = {"zip": f"{stem}.zip", **({"notebook": names["notebook"]} if setup else {})}
    links = (f'<a href="{quote(name)}" download>{words[kind]}</a>' for kind, name in names.items())
    return contents, f'<p class="bukti-downloads">{" ".join(links)}</p>'


def _with_credits(settings: Settings, files: Mapping[str, Path]) -> Iterator[tuple[str, Path]]:
    for name, path in files.items():
        yield name, path
        if path.is_relative_to(settings.root / "data"):
            for other in sorted(path.parent.iterdir()):
                if _CREDITS.match(other.name) and other.is_file() and not other.is_symlink():
                    yield str(PurePosixPath(name).with_name(other.name)), other


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # undated, so that every build gives the same bytes
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
