"""Expands `--8<--` lines. Unlike pymdownx.snippets it keeps each line's origin, and is strict."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bukti.files import name_in, read_text, stamp
from bukti.model import Input, Line, Mistake, Settings
from bukti.spelling import hint

MAX_LINES = 100_000
MAX_DEPTH = 10

_INCLUDE = re.compile(r"([ \t>]*)-+8<-+(?:[ \t]*([^-\s\[].*?))?[ \t]*")
_QUOTED = re.compile(r""""([^"]+)"|'([^']+)'""")
_MARKER = re.compile(r"(?<![;-])-+8<-+\s*\[\s*(start|end)\s*:\s*([\w-]+)\s*\]", re.IGNORECASE)
_TARGET = re.compile(r"(.*?)(?::(?P<section>[^\W\d][\w-]*)|:(?P<ranges>[\d:,-]+))?")

_Markers = dict[tuple[str, str], list[int]]  # ("start", section) -> line numbers


@dataclass(frozen=True)
class BadLine(Line):
    """Stands in for lines that could not be read. Harmless inside an HTML comment."""

    reason: str = ""


class Snippets:
    """Reads the files of one page, and remembers which they were."""

    def __init__(self, settings: Settings, uri: str) -> None:
        self._settings = settings
        self._folders = [f or (settings.docs / uri).parent for f in settings.snippet_folders]
        self._files: dict[Path, list[Line]] = {}
        self._markers: dict[Path, _Markers] = {}
        self._expanded = 0
        self.inputs: set[Input] = set()

    def read(self, path: Path) -> list[Line]:
        if path not in self._files:
            self.inputs.add(stamp(path))
            name = name_in(self._settings.root, path)
            self._files[path] = numbered(name, read_text(path, name))
        return self._files[path]

    def expand(self, lines: Iterable[Line], depth: int = 0) -> Iterator[Line]:
        in_list = False  # between two bare markers, each line names a file
        for line in lines:
            self._expanded += 1
            if self._expanded > MAX_LINES:
                raise Mistake(f"the page and its snippets exceed {MAX_LINES:,} lines. Split it.")
            match = _INCLUDE.fullmatch(line.text) if "8<" in line.text else None
            if match and not match[2]:
                in_list = not in_list
                opener = line
            elif match:
                yield from self._include(line, match[1], match[2], depth)
            elif in_list and (name := line.text.strip()):
                yield from self._include(line, line.text.partition(name)[0], f'"{name}"', depth)
            elif "8<" not in line.text or not _MARKER.search(line.text):
                yield line
        if in_list:
            reason = 'this marker names no file. Write --8<-- "path/to/file.py:section".'
            yield BadLine(opener.path, opener.number, reason=reason)

    def select(self, target: str) -> list[Line]:
        """The lines of `file`, `file:section` or `file:first:last`, without section markers."""
        match = _TARGET.fullmatch(target.strip())
        assert match
        path = self._find(match[1].replace("\\", "/"))
        lines = self.read(path)
        if match["section"]:
            if path not in self._markers:
                self._markers[path] = _markers(lines)
            lines = _section(lines, self._markers[path], match["section"])
        elif match["ranges"]:
            lines = lines if lines[-1].text else lines[:-1] or lines
            spans = [span.split(":") + [""] for span in match["ranges"].split(",")]
            lines = [
                line
                for first, last, *_ in spans
                for line in lines[max(_row(first or "1", lines) - 1, 0) : _row(last or "-1", lines)]
            ]
        lines = trimmed([line for line in lines if not _MARKER.search(line.text)])
        if not lines and target.strip() != match[1]:
            raise Mistake(f'"{target}" holds no lines. Name a part of the file that has some.')
        return lines

    def _include(self, at: Line, indent: str, target: str, depth: int) -> Iterator[Line]:
        try:
            quoted = _QUOTED.fullmatch(target)
            if not quoted:
                path = target.strip("\"'“”‘’")
                raise Mistake(f'a snippet path needs straight quotes. Write --8<-- "{path}".')
            if depth >= MAX_DEPTH:
                raise Mistake("this snippet includes itself. Remove the --8<-- line.")
            name = quoted[1] or quoted[2]
            lines = [] if name.lstrip().startswith(";") else self.select(name)
        except Mistake as mistake:
            yield BadLine(at.path, at.number, indent, at.cell, str(mistake))
        else:
            for line in self.expand(lines, depth + 1):
                yield replace(line, text=indent + line.text) if indent else line

    def _find(self, name: str) -> Path:
        for folder in self._folders:
            path = Path(os.path.normpath(folder / name))
            if not path.resolve().is_relative_to(folder.resolve()):
                continue
            self.inputs.add(stamp(path))
            if path.is_file():
                return path
        folder = self._folders[0]
        top = folder / name.partition("/")[0]
        nearby = [*folder.glob("*.*"), *(top.rglob("*.*") if top.name.isidentifier() else ())]
        suggestion = hint(name, (name_in(folder, path) for path in nearby), '"{}"')
        raise Mistake(f'there is no file "{name}" in the book.{suggestion or " Correct the path."}')


def numbered(name: str, text: str) -> list[Line]:
    return [Line(name, number, line) for number, line in enumerate(text.split("\n"), 1)]


def unescaped(text: str) -> str:
    return re.sub(r";(?=;*-+8<-)", "", text, count=1)


def escaped(text: str) -> str:
    """For text that Markdown is about to read: what pymdownx.snippets would act on stays."""
    return re.sub(r"(?m)(?:^([ \t]*)(?=;*-+8<-)|(?<![;-])(?=;*-+8<-+[ \t]+\[))", r"\1;", text)


def trimmed(lines: list[Line]) -> list[Line]:
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _row(number: str, lines: list[Line]) -> int:
    """A negative number counts from the end."""
    if not re.fullmatch(r"-?\d+", number):
        raise Mistake(f'cannot read the line number "{number}". Write it like file.py:4:6')
    return int(number) if int(number) >= 0 else max(len(lines) + 1 + int(number), 0)


def _markers(lines: list[Line]) -> _Markers:
    markers: _Markers = {}
    for line in lines:
        if "8<" in line.text and (match := _MARKER.search(line.text)):
            markers.setdefault((match[1].lower(), match[2]), []).append(line.number)
    return markers


def _section(lines: list[Line], markers: _Markers, name: str) -> list[Line]:
    starts, ends = (markers.get((edge, name), []) for edge in ("start", "end"))
    path = lines[0].path
    if not starts:
        suggestion = hint(name, (section for edge, section in markers if edge == "start"))
        remedy = suggestion or f" Open it with # --8<-- [start:{name}]"
        raise Mistake(f'{path} has no section "{name}".{remedy}')
    if len(starts) > 1:
        raise Mistake(f'{path}:{starts[1]} starts section "{name}" a second time. Rename one.')
    if not ends or ends[0] < starts[0]:
        raise Mistake(
            f'{path}:{starts[0]} starts section "{name}", which never ends. '
            f"Close it with # --8<-- [end:{name}]"
        )
    return lines[starts[0] : ends[0] - 1]
