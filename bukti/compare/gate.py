"""Holds each page to its record, and each record to its page."""

from collections.abc import Iterable, Iterator

from bukti.compare import records
from bukti.compare.drift import accept_command, drift, lost_anchors
from bukti.compare.links import Outline
from bukti.files import name_in
from bukti.model import Finding, Mistake, Results, Settings, Source


def against_record(
    settings: Settings, source: Source, results: Results, outline: Outline, failed: bool
) -> Iterator[Finding]:
    name, command = records.record_name(source.uri), accept_command(source.path)
    try:
        record = records.load(settings.root, name)
    except records.DamagedRecord as damage:
        yield Finding(name, damage.line, f"{damage} Write it afresh with: {command}", "drift")
    except Mistake as mistake:
        yield Finding(name, 1, str(mistake))
    else:
        if record:
            yield from drift(source, results, record)
            yield from lost_anchors(source, record, outline.headings, outline.ids)
        elif not failed:
            message = f"this page has no record yet. To review and record it, run: {command}"
            yield Finding(source.path, 1, message, "drift")


def orphaned_records(settings: Settings, uris: Iterable[str]) -> list[Finding]:
    stored = {name_in(settings.root, p) for p in (settings.root / records.FOLDER).rglob("*.txt")}
    return [
        Finding(
            name,
            1,
            "drift: this record's page is gone, so links to it would break.\n"
            f"Bring the page back, or delete the record with: {accept_command(name)}",
            "drift",
        )
        for name in sorted(stored - set(map(records.record_name, uris)))
    ]
