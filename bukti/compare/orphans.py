"""Records whose page is gone: each stands for a published address that would die."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from bukti.compare import records
from bukti.compare.drift import accept_command
from bukti.files import name_in
from bukti.model import Finding, Mistake, Record, Settings
from bukti.spelling import nearest

_PAGE_SUFFIXES = (".md", ".markdown", ".py", ".ipynb")


def orphaned_records(settings: Settings, uris: Iterable[str]) -> list[Finding]:
    """A finding is drift, which any `accept` settles, only once its address is redirected."""
    pages = {records.record_name(uri): uri for uri in uris}
    stored = _stored(settings)
    redirected = {records.record_name(old) for old, _ in settings.redirects}
    orphans = _ours(settings, stored - set(pages))
    newcomers = {name: uri for name, uri in pages.items() if name not in stored}
    recorded = _ours(settings, stored & set(pages)) if set(orphans) - redirected else {}
    findings = []
    for name, record in orphans.items():
        command = accept_command(name)
        if name in redirected:
            message = f"drift: this record's page is gone, and redirected. Delete it: {command}"
            findings.append(Finding(name, 1, message, "drift"))
            continue
        heir = _most_like(name, record, recorded) or nearest(name, newcomers, cutoff=0)
        old, new = _uri(name, ".md"), pages[heir] if heir else "index.md"
        message = (
            "drift: this record's page is gone, so links to it would break.\n"
            "Bring the page back, or redirect its address to the page that takes its place. "
            "With mkdocs-redirects, add to the plugins in mkdocs.yml:\n"
            "  - redirects:\n      redirect_maps:\n"
            f"        {_yaml(old)}: {_yaml(new)}\n"
            f"To give the address up, run: {command}"
        )
        findings.append(Finding(name, 1, message))
    return findings


def former_record(settings: Settings, uri: str, computed: Record) -> str | None:
    """The record that a page with none had before it was renamed."""
    gone = (name for name in _stored(settings) if not _page_in(settings.docs, name))
    orphans = _ours(settings, gone)
    told = (records.record_name(old) for old, new in settings.redirects if new == uri)
    alike = _most_like(records.record_name(uri), computed, orphans)
    return alike or next((name for name in told if name in orphans), None)


def page_elsewhere(settings: Settings, name: str, record: Record) -> str | None:
    """The record's page, if it belongs to another book whose mkdocs.yml lies beside ours."""
    folder = (settings.root / record.docs).resolve()
    page = _page_in(folder, name) if folder != settings.docs else None
    return name_in(settings.root, page) if page else None


def _stored(settings: Settings) -> set[str]:
    paths = (settings.root / records.FOLDER).rglob("*.txt")
    return {name_in(settings.root, path) for path in paths}


def _ours(settings: Settings, names: Iterable[str]) -> dict[str, Record]:
    """Whatever else lies among the records is someone else's, and is left alone."""
    found = {}
    for name in sorted(names):
        record = None
        with contextlib.suppress(Mistake):
            try:
                record = records.load(settings.root, name)
            except records.DamagedRecord as damage:
                record = Record((), ()) if damage.has_header else None
        if record and not page_elsewhere(settings, name, record):
            found[name] = record
    return found


def _most_like(name: str, record: Record, others: dict[str, Record]) -> str | None:
    """The one that shares the most with this record, if that is much."""

    def traits(name: str, record: Record) -> set[str]:
        texts = (text for entry in record.entries for text in (entry.label, entry.text))
        return {PurePosixPath(name).name, *record.anchors, *texts} - {""}

    own = traits(name, record)
    scores = {}
    for other in others:
        theirs = traits(other, others[other])
        scores[other] = 2 * len(own & theirs) / (len(own) + len(theirs))
    return max(
        (other for other in scores if scores[other] >= 0.4), key=scores.__getitem__, default=None
    )


def _page_in(folder: Path, name: str) -> Path | None:
    paths = (folder / _uri(name, suffix) for suffix in _PAGE_SUFFIXES)
    return next((path for path in paths if path.is_file()), None)


def _uri(name: str, suffix: str) -> str:
    return name.removeprefix(f"{records.FOLDER}/").removesuffix(".txt") + suffix


def _yaml(uri: str) -> str:
    return (
        uri if all(c.isalnum() or c in "/._-" for c in uri) else json.dumps(uri, ensure_ascii=False)
    )
