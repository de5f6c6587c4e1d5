"""Reads a page's blocks, inline values and line references, and marks their places in it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from bukti.files import name_in
from bukti.model import (
    Block,
    Finding,
    Line,
    LineReference,
    Mistake,
    Settings,
    Source,
    Step,
    Value,
    slot,
)
from bukti.read.exercises import misplaced_parts
from bukti.read.fences import Fence, split_fences, surroundings
from bukti.read.labs import CellStart, lab_lines
from bukti.read.options import checked, is_python, make_step, mended
from bukti.read.quizzes import quiz_findings
from bukti.read.slips import slip_findings
from bukti.read.snippets import BadLine, Snippets, numbered, trimmed, unescaped
from bukti.spelling import nearest

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)((?:[^\n]|\n(?![ \t>]*\n))+?)(?<!`)\1(?!`)")
_INLINE = re.compile(r"\s*\{\s*(\w+)\s*\}\s*(.+?)\s*", re.DOTALL)
_OPENER = re.compile(r"[ \t>]*((?:[-*+]|\d+\.) +)?(`{3,}(?=[^`]*(?:=.*)?$)|~{3,})(.*)")
# markdown-exec reads these from the fence. The others matter where the code runs, or to its result.
_FOR_MARKDOWN_EXEC = ("html", "result", "tabs", "id", "idprefix", "updatetoc", "title", "linenums")

# Plain text, or what may need reading: a fence, a code span, or a line that went wrong.
_Piece = str | Fence | re.Match[str] | BadLine


def read_page(settings: Settings, uri: str, origin: Path | str, is_lab: bool = False) -> Source:
    """`origin` is the page's file, or the text of a page that another plugin generated."""
    snippets = Snippets(settings, uri)
    name = uri if isinstance(origin, str) else name_in(settings.root, origin)
    source = Source(uri, name, is_lab)
    try:
        lines = numbered(name, origin) if isinstance(origin, str) else snippets.read(origin)
        lines = list(snippets.expand(lab_lines(lines) if is_lab else lines))
        if stray := next((line for line in lines if "\ue000" in line.text), None):
            raise Mistake(f"line {stray.number} holds the reserved character U+E000. Remove it.")
        source = _Reader(source, snippets).read(lines)
    except Mistake as mistake:
        source = replace(source, findings=(Finding(name, 1, str(mistake)),))
    return replace(source, inputs=frozenset(snippets.inputs))


def _front_matter(text: str) -> str:
    """What MkDocs takes for a page's metadata. It would publish broken YAML as a heading."""
    match = _FRONT_MATTER.match(text)
    if not match or not re.match(r"(?:#.*\n|\s)*[\w\"'-]+:", match[1]):
        return ""
    try:
        return match[0] if isinstance(yaml.safe_load(match[1]), dict) else ""
    except yaml.YAMLError as error:
        raise Mistake(
            f"the front matter is not YAML: {getattr(error, 'problem', error)}. Put each value "
            "between double quotes, and use single quotes inside it."
        ) from None


class _Reader:
    def __init__(self, source: Source, snippets: Snippets) -> None:
        self._source = source
        self._snippets = snippets
        self._items: list[Block | Value | LineReference] = []
        self._ranges: dict[int, list[Line]] = {}  # what each line reference names
        self._findings: list[Finding] = []

    def read(self, lines: list[Line]) -> Source:
        head = _front_matter("\n".join(line.text for line in lines))
        parts = list(split_fences(lines[head.count("\n") :]))
        pieces = list(_pieces(parts))
        places = surroundings("".join(_sketch(n, piece) for n, (_, piece) in enumerate(pieces)))
        markdown, prose = head, ""
        for number, (at, piece) in enumerate(pieces):
            try:
                index = len(self._items)
                text = self._piece(at, piece, places.get(number, ""))
                is_block = isinstance(piece, Fence) and len(self._items) > index
                markdown += text
                prose += _sketch(index, piece) if is_block else text
            except Mistake as mistake:
                self._findings.append(at.finding(str(mistake)))
                if isinstance(piece, BadLine) and _OPENER.match(piece.text):
                    break  # its closing line has turned every later fence inside out
        findings = self._findings or [
            *slip_findings(parts),
            *self._resolve_references(),
            *misplaced_parts(item for item in self._items if isinstance(item, Block)),
        ]
        if slips := list(quiz_findings([line for line in parts if isinstance(line, Line)])):
            findings += slips
            markdown, prose = markdown.replace("<quiz>", ""), prose.replace("<quiz>", "")
        source = replace(
            self._source, head=head, markdown=markdown, prose=prose, lines=tuple(lines)
        )
        return replace(source, items=tuple(self._items), findings=tuple(findings))

    def _piece(self, at: Line, piece: _Piece, place: str) -> str:
        if isinstance(piece, str):
            return piece
        if place == "comment":
            return ""
        if isinstance(piece, Fence):
            return self._fence(piece, is_folded=place == "folded")
        if isinstance(piece, BadLine):
            raise Mistake(piece.reason)
        return piece[0] if place == "code" else self._inline(piece, at)

    def _fence(self, fence: Fence, is_folded: bool) -> str:
        at, *body, closer = fence.lines
        self._findings += [x.finding(x.reason) for x in body if isinstance(x, BadLine)]
        given = at.options if isinstance(at, CellStart) else fence.options
        if not is_python(fence.language, given):
            return "".join(line.text + "\n" for line in fence.lines)
        if self._source.is_lab and not isinstance(at, CellStart):
            given = {"exec": "no", **given}  # as in Jupyter, where prose never runs
        options = checked(given)
        options |= {"language": fence.language.lower(), "anchor": fence.anchor}
        options["classes"] = " ".join(fence.classes)
        lines = _code_lines(body, fence.margin)
        code = "\n".join(line.text for line in lines)
        step = make_step(code, options["language"], options, isinstance(at, CellStart))
        index = len(self._items)
        self._items.append(Block(at, lines, options, step, is_folded or "solution" in options))
        # After the block, so that a caption can quote what the block computed.
        for name in ("title", "alt", "caption"):
            if name in options:
                options[name] = self._with_slots(replace(at, text=options[name]))
        if step and step.slider and any(isinstance(item, Value) for item in self._items[index:]):
            raise Mistake("a slider's frames share their caption and alt. Print the value instead.")
        passed = [(n, options[n].replace('"', "”")) for n in _FOR_MARKDOWN_EXEC if n in options]
        tag = " ".join([f'python exec="on" bukti="{index}"', *(f'{n}="{v}"' for n, v in passed)])
        opener = fence.margin + closer.text.strip(" \t>") + tag
        return "".join(text + "\n" for text in (opener, *(x.text for x in body), closer.text))

    def _with_slots(self, option: Line) -> str:
        return _CODE_SPAN.sub(lambda span: self._inline(span, option), option.text)

    def _inline(self, span: re.Match[str], at: Line) -> str:
        if re.fullmatch(r"\{python [^{}]+\}", span[2]):
            raise Mistake("the brace closes right after the word. Write `{python} value`.")
        match = _INLINE.fullmatch(span[2])
        if not match or not nearest(match[1], ("python", "py", "lines"), cutoff=0.8):
            return span[0]
        word, body = match[1].lower(), re.sub(r"\s*\n[ \t>]*", " ", match[2])
        if at.text.lstrip(" \t>").startswith("#") or re.match(
            r".*\n(=+|-+) *\n", span.string[span.end() :]
        ):
            raise Mistake("a heading cannot hold a computed value. Move it to the text.")
        if word in ("python", "py"):
            # In a table, a bar has to be written \|.
            self._items.append(Value(at, Step(body.replace(r"\|", "|"), "value")))
        elif word == "lines":
            self._ranges[len(self._items)] = self._snippets.select(body)
            self._items.append(LineReference(at, 0, 0, 0))
        else:
            meant = nearest(word, ("python", "lines"))
            raise Mistake(f"{{{match[1]}}} is not known. Did you mean {{{meant}}}?")
        return slot(len(self._items) - 1)

    def _resolve_references(self) -> Iterator[Finding]:
        """Each points into the nearest listing that shows its lines."""
        shown = {n: b for n, b in enumerate(self._items) if isinstance(b, Block) and b.shown}
        for index, lines in self._ranges.items():
            at, wanted = self._items[index].at, {(line.path, line.number) for line in lines}
            for n in sorted(shown, key=lambda n: abs(n - index)):
                rows = enumerate(shown[n].listing, shown[n].first_number)
                if numbers := [row for row, line in rows if (line.path, line.number) in wanted]:
                    self._items[index] = LineReference(at, n, numbers[0], numbers[-1])
                    break
            else:
                yield at.finding(
                    "no block on this page shows these lines. "
                    "Include that section, or refer to one that is shown."
                )


def _pieces(parts: Sequence[Line | Fence]) -> Iterator[tuple[Line, _Piece]]:
    prose: list[Line] = []
    for part in parts:
        if isinstance(part, Line) and not isinstance(part, BadLine):
            if not (opener := _OPENER.match(part.text)):
                prose.append(part)
                continue
            part = BadLine(
                part.path, part.number, part.text, part.cell, _unopened(*opener.groups())
            )
        yield from _code_spans(prose)
        yield part.lines[0] if isinstance(part, Fence) else part, part
        prose = []
    yield from _code_spans(prose)


def _code_spans(prose: Sequence[Line]) -> Iterator[tuple[Line, _Piece]]:
    text, position, row = "".join(line.text + "\n" for line in prose), 0, 0
    for span in _CODE_SPAN.finditer(text):
        if span[2].lstrip().startswith("{"):
            row += text.count("\n", position, span.start())
            yield prose[row], text[position : span.start()]
            yield prose[row], span
            row, position = row + span[0].count("\n"), span.end()
    if prose:
        yield prose[0], text[position:]


def _sketch(number: int, piece: _Piece) -> str:
    """The piece as a slot that keeps its indent."""
    if isinstance(piece, Fence):
        return f"{piece.margin}{slot(number)}\n"
    if isinstance(piece, BadLine):
        return f"{piece.text}{slot(number)}\n"
    return piece if isinstance(piece, str) else slot(number)


def _unopened(bullet: str | None, fence: str, header: str) -> str:
    """Why SuperFences took this line for prose."""
    if bullet:
        return "a block cannot start on a list marker's line. Move it to the next one."
    trial = numbered("", f"{fence}{header}\n{fence}")
    if not isinstance(next(split_fences(trial)), Fence):
        remedy = mended(header) or 'options like title="…"'
        return f"cannot read this block's options. Write {remedy}, with straight quotes."
    return f"this block is never closed. End it with {fence}, indented like this line."


def _code_lines(body: Sequence[Line], margin: str) -> tuple[Line, ...]:
    """Tabs count as four in the margin, and are kept in the code."""
    width = len(margin.expandtabs(4))
    texts = [
        x.text[next((n for n in range(width) if len(x.text[:n].expandtabs(4)) >= width), width) :]
        for x in body
    ]
    texts = textwrap.dedent("\n".join(texts)).split("\n")
    lines = [replace(x, text=unescaped(text)) for x, text in zip(body, texts, strict=False)]
    return tuple(trimmed(lines))
