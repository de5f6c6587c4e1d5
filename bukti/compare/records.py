"""The record: a page's reviewed results, as text that reads well in a diff."""

import json
import os
import re
from pathlib import Path, PurePosixPath

from bukti.files import read_text
from bukti.model import Entry, Mistake, Record

FOLDER = "tests/outputs"
FORMAT = Record.format

_MAX_RECORD_MB = 200
_HEADER = re.compile(r"bukti record, format (\d+)")
_KINDS = ("output", "value", "figure", "frame")


class DamagedRecord(Mistake):
    def __init__(self, line: int, reason: str, has_header: bool = True) -> None:
        super().__init__(reason)
        self.line, self.has_header = line, has_header


def record_name(uri: str) -> str:
    return f"{FOLDER}/{PurePosixPath(uri).with_suffix('.txt')}"


def dumps(record: Record) -> str:
    sections = [[f"bukti record, format {record.format}"]]
    if record.docs != Record.docs:
        sections[0].append(f"docs_dir {record.docs}")
    if record.anchors:
        sections.append([f"anchor #{anchor}" for anchor in record.anchors])
    for entry in record.entries:
        heading = " ".join([entry.kind, *entry.label.split()])
        sections.append([heading, *map(_encoded, entry.text.split("\n"))])
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


def _encoded(line: str) -> str:
    """What an editor or git might alter, such as a space at the end, is quoted."""
    if line.isprintable() and not line.endswith(" "):
        return f"| {line}" if line else "|"
    return f": {json.dumps(line)}"


def loads(text: str) -> Record:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            has_header = any(_HEADER.fullmatch(line.strip()) for line in lines[:2])
            raise DamagedRecord(number, "the record holds merge-conflict markers.", has_header)
    header = _HEADER.fullmatch(lines[0].strip())
    if not header:
        raise DamagedRecord(1, "the record's first line is missing.", has_header=False)
    if int(header[1]) > FORMAT:
        raise Mistake(f"the record has format {header[1]}, from a later bukti. Upgrade bukti.")

    docs = Record.docs
    anchors: list[str] = []
    entries: list[tuple[str, str, list[str]]] = []
    for number, line in enumerate(lines[1:], 2):
        word, _, rest = line.rstrip(" ").partition(" ")
        if word == "anchor":
            anchors.append(rest.strip().removeprefix("#"))
        elif word == "docs_dir":
            docs = rest
        elif word in _KINDS:
            entries.append((word, rest, []))
        elif word in ("|", ":") and entries:
            entries[-1][2].append(rest if word == "|" else _decoded(rest, number))
        elif line.strip():
            raise DamagedRecord(number, "this line is not part of a record.")
    read = tuple(Entry(kind, label, "\n".join(body)) for kind, label, body in entries)
    return Record(tuple(anchors), read, docs, int(header[1]))


def _decoded(quoted: str, number: int) -> str:
    try:
        return str(json.loads(quoted))
    except ValueError:
        raise DamagedRecord(number, "this quoted line of the record is cut short.") from None


def load(root: Path, name: str) -> Record | None:
    path = root / name
    return loads(read_text(path, name, _MAX_RECORD_MB)) if path.exists() else None


def save(root: Path, name: str, record: Record) -> None:
    """Replaces the file in one move, so that an interruption leaves it whole."""
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(dumps(record))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
