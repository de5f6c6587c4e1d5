"""A page as a notebook that reads as the page does, and needs nothing of this package."""

import base64
import re
from collections.abc import Callable, Iterator
from html import escape

from bukti.export.code import as_on_page, indented, selected, style
from bukti.export.prose import literal, plain_markdown, with_values
from bukti.model import SLOT, Block, Frame, Output, Results, Source, slot
from bukti.notebooks import Cell, code_cell, markdown_cell, output_of
from bukti.render.values import as_text

_BLOCK = re.compile(rf"(?m)^[ \t>]*{SLOT.pattern}$")
_HIDDEN: Cell = {"jupyter": {"source_hidden": True}, "cellView": "form"}
_SOLUTION = '<details class="success">'


class Notebook:
    def __init__(self, source: Source, results: Results, words: dict[str, str]) -> None:
        self._source, self._results, self._words = source, results, words
        self._blocks = source.blocks
        self._codes = selected(source, results, self._is_cell)

    def cells(self, address: Callable[[str], str | None], setup: str) -> Iterator[Cell]:
        """`address` gives a link's absolute URL, if the site has one."""
        draws = any(frame.figures for frames in self._results.values() for frame in frames)
        drawing = style("\n".join(self._codes.values()), self._words["style"]) if draws else ""
        opening = "\n\n".join(filter(None, (setup, drawing)))
        waiting = [opening] if opening else []  # code that shows nothing, until there is a place
        prose, has_starter = "", False
        pieces = _BLOCK.split(plain_markdown(self._source.prose, self._words, address))
        for text, number in zip(pieces[::2], [*pieces[1::2], None], strict=True):
            prose += with_values(text, self._source, self._results, self._words)
            index = int(number or -1)
            block = self._blocks.get(index)
            if block and not self._is_cell(index):
                prose += self._as_prose(index, block)
                waiting += filter(None, [self._codes.get(index)])
            elif number and not block:  # a value on a line of its own
                prose += with_values(slot(index), self._source, self._results, self._words)
            else:
                yield from self._prose_cells(prose, has_starter)
                if block and waiting:
                    yield code_cell("\n".join(waiting), **_HIDDEN)
                yield from self._code_cells(index, block) if block else ()
                prose, waiting = "", []
                has_starter = bool(block and block.step and block.step.role == "check")

    def _is_cell(self, index: int) -> bool:
        block, frames = self._blocks[index], self._results.get(index, ())
        if not block.step or not frames or block.is_folded:
            return False
        return block.shown or bool(block.step.role) or any(f.outputs or f.figures for f in frames)

    def _prose_cells(self, prose: str, has_starter: bool) -> Iterator[Cell]:
        """Each solution comes after a cell to try in."""
        for number, text in enumerate(re.split(f"(?={_SOLUTION})", prose)):
            if number > has_starter:
                yield code_cell(f"# {self._words['try']}\n")
            if text.strip():
                yield markdown_cell(re.sub(r"\n{3,}", "\n\n", text).strip("\n"))

    def _as_prose(self, index: int, block: Block) -> str:
        frames = self._results.get(index, ())
        parts = [f"````python\n{block.code}\n````"] if block.shown else []
        for frame in frames:
            parts += [f"````text\n{frame.text}\n````"] if frame.text else []
            parts += [figure.data for figure in self._figures(block, frame)]
        text = "\n\n".join([*parts, self._caption(block)])
        if self._source.is_lab and "solution" in block.options:
            return (
                f"{_SOLUTION}<summary>{self._words['solution']}</summary>\n\n{text}\n\n</details>"
            )
        return text

    def _code_cells(self, index: int, block: Block) -> Iterator[Cell]:
        assert block.step
        frames, words = self._results[index], self._words
        if block.step.role == "exercise":
            yield code_cell(block.code)
        elif block.step.role == "check":
            verdicts = (
                f'except AssertionError as error:\n    print("{words["wrong"]}", error)\n'
                f'else:\n    print("{words["right"]}")'
            )
            code = f"# {words['check']}\ntry:\n{indented(block.code)}\n{verdicts}"
            yield code_cell(code, **_HIDDEN)
        else:
            outputs = [
                output
                for frame in frames
                for output in (Output(frame.label), *frame.outputs, *self._figures(block, frame))
                if output.text
            ]
            metadata: dict[str, object] = {} if block.shown else dict(_HIDDEN)
            if block.step.raises:
                metadata["tags"] = ["raises-exception"]
            code = as_on_page(self._codes[index], block, frames, in_notebook=True)
            yield code_cell(code, list(map(output_of, outputs)), **metadata)
            if caption := self._caption(block):
                yield markdown_cell(caption)

    def _option(self, block: Block, name: str) -> str:
        return as_text(block.options.get(name, ""), self._source, self._results, self._words)

    def _caption(self, block: Block) -> str:
        return literal(self._option(block, "caption"))

    def _figures(self, block: Block, frame: Frame) -> Iterator[Output]:
        """As images, since a notebook that is not trusted yet shows no SVG."""
        alt = self._option(block, "alt")
        for figure in frame.figures:
            address = "data:image/svg+xml;base64," + base64.b64encode(figure.svg.encode()).decode()
            yield Output(alt, "text/html", f'<img src="{address}" alt="{escape(alt)}">')
