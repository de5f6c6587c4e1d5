"""The data that moves between the stages."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

# What a file or folder looked like when it was read; see files.stamp.
Input = tuple[str, object]
# `bukti accept` settles drift, is refused by an error, and is no concern of a link.
FindingKind = Literal["error", "drift", "link"]

# Markdown sees only a slot where a result belongs, so a result is never parsed as Markdown.
SLOT = re.compile("\ue000([0-9]+)\ue001")
# What pymdownx.arithmatex makes of a formula; it spans lines, so match it with re.DOTALL.
RENDERED_FORMULA = r'<(?P<tag>span|div) class="arithmatex">\\[(\[](?P<latex>.*?)\\[)\]]</(?P=tag)>'


def slot(index: int) -> str:
    return f"\ue000{index}\ue001"


@dataclass(frozen=True)
class Settings:
    root: Path
    snippet_folders: tuple[Path | None, ...]  # None is the folder of the page itself
    language: str
    timeout: float
    docs: Path
    site_url: str = ""
    glossary: str = ""
    checks_links: bool = False
    redirects: tuple[tuple[str, str], ...] = ()  # from an old page to a new one
    runs_in_browser: bool = False


@dataclass(frozen=True)
class Finding:
    path: str
    line: int
    message: str
    kind: FindingKind = "error"


class Mistake(Exception):
    """Something an author must mend; whoever knows the place turns it into a finding."""


@dataclass(frozen=True)
class Line:
    """A line of a page, with the file and line number that an author would edit."""

    path: str
    number: int
    text: str = ""
    cell: int = 0  # in an .ipynb file, which is edited by its cells

    def finding(self, message: str, kind: FindingKind = "error") -> Finding:
        where = f"\n(in cell {self.cell} of the notebook)" if self.cell else ""
        return Finding(self.path, self.number, message + where, kind)


@dataclass(frozen=True)
class Step:
    """Code to run. It holds no position, so that a prose edit leaves it equal."""

    code: str
    # A block and a lab's cell show their last expression; "exec" is markdown-exec's own kind.
    kind: Literal["block", "hidden", "cell", "exec", "value"]
    raises: str = ""
    warns: tuple[str, ...] = ()
    slider: tuple[str, ...] = ()  # one assignment per frame: "depth = 3"
    session: str = ""
    workdir: str = ""
    width: str = ""
    keeps_colour: bool = False
    transcript: str = ""  # the text of a pycon fence whose prompts are answered one by one
    role: str = ""  # "exercise" (its starter), "check" or "solution"
    exercise: str = ""


@dataclass(frozen=True)
class Block:
    at: Line
    lines: tuple[Line, ...]
    options: Mapping[str, str]
    step: Step | None  # None when it is only shown
    is_folded: bool = False  # in a box that the reader has to open, as a solution is

    @property
    def code(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def shown(self) -> bool:
        return self.options["source"] != "no"

    @property
    def listing(self) -> tuple[Line, ...]:
        """The lines that a reader sees. A slider's begin with its first value, so that they run."""
        given = [Line("", 0, text) for text in self.step.slider[:1]] if self.step else []
        return (*given, *(line for line in self.lines if "markdown-exec: hide" not in line.text))

    @property
    def is_starter(self) -> bool:
        return "exercise" in self.options

    @property
    def is_cell(self) -> bool:
        return self.step is not None and self.step.kind == "cell"

    @property
    def is_laid_out_with_its_output(self) -> bool:
        """Whether markdown-exec is given the output itself, and not a slot for it."""
        if not self.step or self.is_cell or self.step.slider:
            return False
        return self.step.kind == "exec" or self.options["source"] == "console"

    @property
    def first_number(self) -> int:
        return max(int(self.options.get("linenums", "1").split()[0]), 1)


@dataclass(frozen=True)
class Value:
    at: Line
    step: Step


@dataclass(frozen=True)
class LineReference:
    at: Line
    block: int  # its index in Source.items
    first: int
    last: int

    @property
    def anchor(self) -> str:
        return f"code-{self.block}-{self.first}-{self.last}"


@dataclass(frozen=True)
class Source:
    """A page as read. In its Markdown, items[n] is slot n, or the fence that says bukti="n"."""

    uri: str
    path: str
    is_lab: bool
    head: str = ""  # the front matter
    markdown: str = ""  # with the head
    prose: str = ""  # without it, and with a slot for each block too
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

    @cached_property
    def blocks(self) -> dict[int, Block]:
        return {index: item for index, item in enumerate(self.items) if isinstance(item, Block)}

    @property
    def prints_markdown(self) -> bool:
        return any(step.kind == "exec" for step in self.steps.values())

    @property
    def block_anchors(self) -> set[str]:
        return {block.options["anchor"] for block in self.blocks.values()} - {""}

    def references_to(self, block: int) -> list[LineReference]:
        return [x for x in self.items if isinstance(x, LineReference) and x.block == block]

    def locate(self, *texts: str) -> Line:
        """The first line that holds the first of these texts to be found, else the top."""
        typed = (max(SLOT.sub("\n", text).split("\n"), key=len).strip() for text in texts)
        found = (line for text in typed for line in self.lines if text in line.text)
        return next(found, Line(self.path, 1))


@dataclass(frozen=True)
class Job:
    steps: tuple[Step, ...]
    script: Path  # what the code sees as __file__; it runs in that folder
    root: Path
    is_lab: bool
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
class Output:
    """Printed text, or something displayed. `text` is what the record holds of it."""

    text: str
    mime: str = "text/plain"
    data: str = ""
    is_result: bool = False  # the value of the last expression


@dataclass(frozen=True)
class Frame:
    """One run of a step: a slider has several, each labelled with its assignment."""

    label: str
    outputs: tuple[Output, ...] = ()
    figures: tuple[Figure, ...] = ()
    is_number: bool = False

    @property
    def text(self) -> str:
        return "\n".join(output.text for output in self.outputs)

    @property
    def has_picture(self) -> bool:
        return bool(self.figures) or any(o.mime.startswith("image/") for o in self.outputs)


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
    # The data and modules that the code read, each under the name that it went by.
    files: tuple[tuple[str, Path], ...] = ()
    is_superseded: bool = False  # given up for an edit, in the preview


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
    docs: str = "docs"  # the book's docs_dir: two books may have their mkdocs.yml side by side
    format: int = 2  # format 1 described figures in another way


@dataclass(frozen=True)
class Verdict:
    source: Source
    results: Results
    record: Record  # as computed
    findings: tuple[Finding, ...]
    inputs: frozenset[Input]
    files: tuple[tuple[str, Path], ...] = ()
