"""Holds each page to its record."""

from collections.abc import Iterator
from dataclasses import replace

from bukti.compare import records
from bukti.compare.anchors import lost_anchors
from bukti.compare.drift import accept_command, drift
from bukti.compare.links import Outline
from bukti.compare.orphans import former_record, page_elsewhere
from bukti.model import Finding, Mistake, Record, Results, Settings, Source


def against_record(
    settings: Settings,
    source: Source,
    results: Results,
    computed: Record,
    outline: Outline,
    failed: bool,
) -> Iterator[Finding]:
    name, command = records.record_name(source.uri), accept_command(source.path)
    try:
        record = records.load(settings.root, name)
    except records.DamagedRecord as damage:
        yield Finding(name, damage.line, f"{damage} Write it afresh with: {command}", "drift")
        return
    except Mistake as mistake:
        yield Finding(name, 1, str(mistake))
        return
    if not record and not failed:
        former = former_record(settings, source.uri, computed)
        record = records.load(settings.root, former) if former else None
        renamed = f" It seems to be renamed, so it is compared with {former}." if former else ""
        message = f"this page has no record yet.{renamed} To review and record it, run: {command}"
        yield Finding(source.path, 1, message, "drift")
    if not record:
        return
    if record.format > 1 and (owner := page_elsewhere(settings, name, record)):
        message = (
            f"{name} is the record of {owner}, in another book. "
            "Give each book's mkdocs.yml a folder of its own."
        )
        yield Finding(source.path, 1, message)
        return
    if record.format == 1 and any(entry.kind == "figure" for entry in record.entries):
        message = (
            "drift: this page's record has format 1, whose figures can no longer be compared.\n"
            f"Look at the figures, then upgrade the record with: {command}\n"
            "To upgrade every record, run: bukti accept"
        )
        yield Finding(source.path, 1, message, "drift")
        record = replace(record, entries=tuple(e for e in record.entries if e.kind != "figure"))
        results = {
            index: tuple(replace(frame, figures=()) for frame in frames)
            for index, frames in results.items()
        }
    yield from drift(source, results, record)
    yield from lost_anchors(source, record, outline)
