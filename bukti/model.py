"""The data that moves between the stages."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

# What a file or folder looked like when it was read; see files.stamp.
Input = tuple[str, object]

# Markdown sees only a slot where a result belongs, so a result is never parsed as Markdown.
SLOT = re.compile("\ue000([0-9]+)\ue001")


def slot(index: int) -> str:
    return f"\ue000{index}\ue001"


@dataclass(frozen=True)
class Settings:
    root: Path
    snippet_folders: tuple[Path, ...]
    language: str
    timeout: float


@dataclass(frozen=True)
class Finding:
    path: str
    line: int
    message: str
    # `bukti accept` settles drift, is refused by an error, and is no concern of a link.
    kind: Literal["error", "drift", "link"] = "error"


class Mistake(Exception):
    """Something an author must mend; whoever knows the place turns it into a finding."""


@dataclass(frozen=True)
class Line:
    """A line of a page, with the file and line number that an author would edit."""

    path: str
    number: int
    text: str = ""

    def finding(self, message: str, kind: Literal["error", "drift", "link"] = "error") -> Finding:
        return Finding(self.path, self.number, message, kind)


@dataclass(frozen=True)
class Step:
    """Code to run. It holds no position, so that a prose edit leaves it equal."""

    code: str
    kind: Literal["block", "hidden", "cell", "value"]
    raises: str = ""
    warns: tuple[str, ...] = ()
    slider: tuple[str, ...] = ()  # one assignment per frame: "depth = 3"
    session: str = ""
    workdir: str = ""
    width: str = ""
    role: tuple[str, ...] = ()


@dataclass(frozen=True)
class Block:
    at: Line
    lines: tuple[Line, ...]
    options: Mapping[str, str]
    step: Step | None  # None when it is only shown

    @property
    def code(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def shown(self) -> bool:
        return self.options["source"] != "no"


@dataclass(frozen=True)
class Value:
    at: Line
    step: Step


@dataclass(frozen=True)
class LineReference:
    at: Line
    first: Line
    last: Line


@dataclass(frozen=True)
class Source:
    """A page as read: its Markdown, with slot n standing for items[n]."""

    uri: str
    path: str
    is_lab: bool
    markdown: str = ""
    script: str = ""  # the text of the page's own script in snippets/, if it includes one
    lines: tuple[Line, ...] = ()
    items: tuple[Block | Value | LineReference, ...] = ()
    findings: tuple[Finding, ...] = ()
    inputs: frozenset[Input] = frozenset()

    @property
    def steps(self) -> dict[int, Step]:
        return {
            index: item.step
            for index, item in enumerate(self.items)
            if not isinstance(item, LineReference) and item.step
        }

    @property
    def blocks(self) -> dict[int, Block]:
        return {index: item for index, item in enumerate(self.items) if isinstance(item, Block)}

    def locate(self, *texts: str) -> Line:
        """The first line that holds the first of these texts to be found, else the top."""
        typed = (max(SLOT.sub("\n", text).split("\n"), key=len).strip() for text in texts)
        found = (line for text in typed for line in self.lines if text in line.text)
        return next(found, Line(self.path, 1))


@dataclass(frozen=True)
class Job:
    steps: tuple[Step, ...]
    script: Path  # what the code sees as __file__; it runs in that folder
    timeout: float
    decimal_sign: str
    group_sign: str


@dataclass(frozen=True)
class Figure:
    svg: str
    width: int
    height: int
    summary: str


@dataclass(frozen=True)
class Frame:
    """One run of a step: a slider has several, each labelled with its assignment."""

    label: str
    text: str
    figures: tuple[Figure, ...] = ()
    is_number: bool = False


@dataclass(frozen=True)
class Problem:
    step: int
    message: str
    # Where it arose: a line of a step, or of one of the book's own modules.
    origin: tuple[int | str, int] | None = None


@dataclass(frozen=True)
class Run:
    frames: tuple[tuple[Frame, ...], ...] = ()  # for each step that finished
    problems: tuple[Problem, ...] = ()
    inputs: frozenset[Input] = frozenset()


# The frames of each item that ran, by its index in Source.items.
Results = Mapping[int, tuple[Frame, ...]]


@dataclass(frozen=True)
class Entry:
    kind: str
    label: str  # helps a reviewer, and is never compared: renaming a variable is no drift
    text: str


@dataclass(frozen=True)
class Record:
    anchors: tuple[str, ...]
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Verdict:
    source: Source
    results: Results
    record: Record  # as computed
    findings: tuple[Finding, ...]
    inputs: frozenset[Input]
