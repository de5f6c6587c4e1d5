"""Fills a rendered page's slots with results, after Markdown is done with it."""

import hashlib
import re
from collections.abc import Sequence
from html import escape, unescape

from bukti.model import (
    RENDERED_FORMULA,
    SLOT,
    Block,
    Figure,
    Finding,
    Frame,
    LineReference,
    Mistake,
    Output,
    Results,
    Source,
    slot,
)
from bukti.render.formulas import typeset
from bukti.render.labs import render_cells
from bukti.render.listings import numbered, wrapped
from bukti.render.outputs import coloured, rich_box, text_box
from bukti.render.values import as_text
from bukti.render.words import words_for

FIGURES = "assets/figures"

_FORMULA_OR_SLOT = re.compile(rf"{RENDERED_FORMULA}(?P<stop>[.,;:?)]*)|{SLOT.pattern}", re.DOTALL)


class Filler:
    """After `fill`, `figures` holds the files to publish and `findings` the bad formulas."""

    def __init__(self, source: Source, results: Results, language: str, to_root: str) -> None:
        self._source = source
        self._results = results
        self._words = words_for(language)
        self._to_root = to_root
        self.figures: dict[str, bytes] = {}
        self.findings: list[Finding] = []
        outputs = {
            index: [output for frame in results.get(index, ()) for output in frame.outputs]
            for index, block in source.blocks.items()
            if block.is_cell
        }
        self._cells = render_cells(source, outputs)
        self._by_jupyter = {
            output: content
            for index, (_, contents) in self._cells.items()
            for output, content in zip(outputs[index], contents, strict=False)
            if output.mime in ("text/html", "text/markdown")
        }

    def fill(self, content: str) -> str:
        # One pass, so that nothing a result holds is taken for a slot or a formula.
        return _FORMULA_OR_SLOT.sub(
            lambda match: self._formula(match) if match["tag"] else self._item(int(match[4])),
            content,
        )

    def _text(self, template: str) -> str:
        return escape(as_text(template, self._source, self._results, self._words))

    def _item(self, index: int) -> str:
        item = self._source.items[index]
        if isinstance(item, LineReference):
            return f'<a class="bukti-lines" href="#{item.anchor}">{self._text(slot(index))}</a>'
        if not isinstance(item, Block):
            return self._text(slot(index))
        result = self._result(index, item)
        if index not in self._cells:
            return result
        cell = wrapped(numbered(self._cells[index][0], index, self._source) + result, index, item)
        fold = f'<details class="success"><summary>{self._words["solution"]}</summary>'
        return f"{fold}{cell}</details>" if "solution" in item.options else cell

    def _formula(self, match: re.Match[str]) -> str:
        written, tag = unescape(match["latex"]).strip(), match["tag"]
        try:
            math = typeset(written, self._results, is_block=tag == "div")
        except Mistake as mistake:
            self.findings.append(self._source.locate(written).finding(str(mistake)))
            math = escape(written)
        # Punctuation goes inside, so that it never wraps away from its formula.
        return f'<{tag} class="bukti-math">{math}{match["stop"]}</{tag}>'

    def _result(self, index: int, block: Block) -> str:
        frames = self._results.get(index, ())
        panes = [self._frame(block, frame) for frame in frames]
        if not any(panes):
            return ""
        body = _slider(index, frames, panes, self._words["unslid"]) if frames[0].label else panes[0]
        if caption := block.options.get("caption"):
            body += f"<figcaption>{self._text(caption)}</figcaption>"
        return f'<figure class="bukti-result">{body}</figure>'

    def _frame(self, block: Block, frame: Frame) -> str:
        alt = self._text(block.options.get("alt", ""))
        alt += escape(f" ({frame.label})") if frame.label else ""
        outputs = () if block.is_laid_out_with_its_output else frame.outputs
        images = (self._image(figure, alt) for figure in frame.figures)
        return "".join([*(self._output(block, output, alt) for output in outputs), *images])

    def _output(self, block: Block, output: Output, alt: str) -> str:
        if output.mime.startswith("image/"):
            address = escape(f"data:{output.mime};base64,{output.data}")
            return f'<img class="bukti-picture" src="{address}" alt="{alt}">'
        if output.data:
            return rich_box(self._by_jupyter.get(output, output.data))
        if block.options.get("html") == "yes":
            return output.text
        return text_box(output.text, block.options.get("result"), self._words["output"])

    def _image(self, figure: Figure, alt: str) -> str:
        svg = figure.svg.encode()
        name = f"{FIGURES}/{hashlib.sha256(svg).hexdigest()[:16]}.svg"
        self.figures[name] = svg
        room = f"width:{figure.width}px;aspect-ratio:{figure.width}/{figure.height}"
        return (
            f'<div class="bukti-plate" style="{room}">'
            f'<img class="bukti-figure" loading="lazy" src="{self._to_root}{name}" alt="{alt}" '
            f'width="{figure.width}" height="{figure.height}"></div>'
        )


def _slider(index: int, frames: Sequence[Frame], panes: Sequence[str], note: str) -> str:
    """`note` and each frame's assignment show where nothing can slide, as on paper."""
    first = escape(frames[0].label)
    stack = "".join(
        f'<div class="bukti-frame{"" if number else " bukti-current"}" '
        f'data-label="{escape(frame.label)}"><div class="bukti-assignment" data-pagefind-ignore>'
        f"{coloured(frame.label, 'python')}</div>{panes[number]}</div>"
        for number, frame in enumerate(frames)
    )
    return (
        f'<div class="bukti-slider"><div class="bukti-control">'
        f'<label for="slider-{index}">{first}</label><span role="status"></span>'
        f'<input id="slider-{index}" type="range" min="0" max="{len(frames) - 1}" value="0" '
        f'aria-valuetext="{first}" autocomplete="off"></div>'
        f'<p class="bukti-unslid" data-pagefind-ignore>{note}</p>'
        f'<div class="bukti-frames">{stack}</div></div>'
    )
