"""A page as a notebook that reads as the page does, and needs nothing of this package."""

import re
from collections.abc import Callable, Iterator
from html import escape
from urllib.parse import quote

from bukti.export import code as codes
from bukti.export.preamble import figure_style
from bukti.export.prose import fenced, listing_id, literal, plain_markdown, quoted, with_values
from bukti.model import SLOT, Block, Frame, Output, Results, Source, slot
from bukti.notebooks import Cell, code_cell, markdown_cell, output_of
from bukti.render.values import as_text

_BLOCK = re.compile(rf"(?m)^[ \t>]*{SLOT.pattern}$")
_GAP = re.compile(r"(?s)((`{3,}).+?\2)|\n{3,}")  # code and output keep their blank lines
_HIDDEN: Cell = {"jupyter": {"source_hidden": True}, "cellView": "form"}
_SOLUTION = '<details class="success">'


class Notebook:
    def __init__(self, source: Source, results: Results, words: dict[str, str]) -> None:
        self._source, self._results, self._words = source, results, words
        self._blocks = source.blocks
        self._codes = codes.selected(source, results, self._is_cell)

    def cells(self, address: Callable[[str], str | None], setup: str) -> Iterator[Cell]:
        """`address` gives a link's absolute URL, if the site has one."""
        draws = any(frame.figures for frames in self._results.values() for frame in frames)
        style = f"# {self._words['style']}\n{figure_style(' '.join(self._codes.values()))}"
        waiting = [setup, style if draws else ""]  # code that shows nothing, until there is a place
        prose, has_starter = "", False
        pieces = _BLOCK.split(plain_markdown(self._source.prose, self._words, address))
        for text, number in zip(pieces[::2], [*pieces[1::2], None], strict=True):
            prose += with_values(text, self._source, self._results, self._words)
            index = int(number or -1)
            block = self._blocks.get(index)
            if self._source.references_to(index):
                prose += f'\n<a id="{listing_id(index)}"></a>\n\n'
            if block and not self._is_cell(index):
                prose += self._as_prose(index, block)
                if code := self._codes.get(index):
                    waiting.append(codes.behind_the_scenes(code, block, self._results[index]))
            elif number and not block:  # a value on a line of its own
                prose += with_values(slot(index), self._source, self._results, self._words)
            else:
                yield from self._prose_cells(prose, has_starter)
                yield from self._code_cells(index, block, waiting) if block else ()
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
                yield markdown_cell(_GAP.sub(lambda gap: gap[1] or "\n\n", text).strip("\n"))

    def _as_prose(self, index: int, block: Block) -> str:
        frames = self._results.get(index, ())
        parts = [fenced(self._numbered(block.code, index), "python")] if block.shown else []
        for frame in frames:
            shown = (_as_markdown(x) for x in self._outputs(block, frame))
            parts += [quoted(markdown)] if (markdown := "\n\n".join(shown)) else []
        text = "\n\n".join([*parts, self._caption(block)])
        if self._source.is_lab and "solution" in block.options:
            return (
                f"{_SOLUTION}<summary>{self._words['solution']}</summary>\n\n{text}\n\n</details>"
            )
        return text

    def _code_cells(self, index: int, block: Block, waiting: list[str]) -> Iterator[Cell]:
        """A folded cell shows only its first line, so that line says what the cell is."""
        assert block.step
        frames, words, role = self._results[index], self._words, block.step.role
        support = "\n\n".join(filter(None, waiting))
        is_magic = block.code.startswith("%%")  # which has to be the first line
        if support and (block.shown or role or block.step.raises or is_magic):
            yield code_cell(f"# {words['hidden']}\n{support}", **_HIDDEN)
            support = ""
        if role == "exercise":
            yield code_cell(self._numbered(block.code, index))
        elif role == "check":
            verdicts = (
                f'except AssertionError as error:\n    print("{words["wrong"]}", error)\n'
                f'else:\n    print("{words["right"]}")'
            )
            code = f"# {words['check']}\ntry:\n{codes.indented(block.code)}\n{verdicts}"
            yield code_cell(code, **_HIDDEN)
        else:
            outputs = [output_of(x) for frame in frames for x in self._outputs(block, frame)]
            code = self._numbered(self._codes[index], index)
            code = codes.as_on_page(code, block, frames, in_notebook=True)
            metadata: dict[str, object] = (
                {"tags": ["raises-exception"]} if block.step.raises else {}
            )
            metadata |= {} if block.shown else _HIDDEN
            if not block.shown and not is_magic:
                code = f"# {words['hidden']}\n" + f"{support}\n\n{code}".lstrip("\n")
            yield code_cell(code, outputs, **metadata)
            if caption := self._caption(block):
                yield markdown_cell(f"<small>{caption}</small>")

    def _numbered(self, code: str, index: int) -> str:
        return codes.with_line_numbers(code, index, self._source, self._words["line"])

    def _option(self, block: Block, name: str) -> str:
        return as_text(block.options.get(name, ""), self._source, self._results, self._words)

    def _caption(self, block: Block) -> str:
        return literal(self._option(block, "caption"))

    def _outputs(self, block: Block, frame: Frame) -> list[Output]:
        """Figures become images, since a notebook that is not trusted yet shows no SVG."""
        alt = self._option(block, "alt")
        images = (f'<img src="{_address_of(x.svg)}" alt="{escape(alt)}">' for x in frame.figures)
        outputs = [Output(frame.label), *frame.outputs]
        return [*(x for x in outputs if x.text), *(Output(alt, "text/html", x) for x in images)]


def _address_of(svg: str) -> str:
    """Smaller than Base64, and several times smaller once it is compressed."""
    svg = re.sub(r"\s*\n\s*", " ", re.sub(r">\s*\n\s*<", "><", svg[svg.index("<svg") :]))
    # Within a tag, single quotes do as well and need no escaping.
    svg = re.sub(r"<[^>]*>", lambda tag: tag[0].replace("'", "&apos;").replace('"', "'"), svg)
    return "data:image/svg+xml," + quote(svg, safe=" '/:;=,()")


def _as_markdown(output: Output) -> str:
    if output.mime.startswith("image/"):
        return f'<img src="data:{output.mime};base64,{output.data}" alt="">'
    if output.mime != "text/html":
        return output.data or fenced(output.text, "text")
    # On one line and without dollar signs, so that neither Markdown nor MathJax reads it.
    html = re.sub(r"(?s)<style.*?</style>", "", output.data).replace("$", "&#36;")
    return "<div>" + re.sub(r"\s*\n\s*", " ", html) + "</div>"
