"""Numbers a listing's lines, and gives its block a frame that the page's scripts can find."""

import re
from html import escape

from bukti.model import Block, LineReference, Source

_LINE = re.compile(r'<span id="[^"]*-\d+-\d+">')  # as Pygments marks a line


def numbered(html: str, index: int, source: Source) -> str:
    block = source.blocks[index]
    references = {
        item.anchor: item.first
        for item in source.items
        if isinstance(item, LineReference) and item.block == index
    }
    rows = enumerate(block.listing if block.shown else (), block.first_number)
    has_gutter = "linenos" in html  # the site's own, or the fence's

    def line(_: re.Match[str]) -> str:
        number, shown = next(rows, (0, None))
        if shown is None:
            return "<span>"
        indent = len(shown.text) - len(shown.text.lstrip(" "))
        style = f' style="--indent:{indent}"' if indent else ""
        anchors = (f'<a id="{name}"></a>' for name, first in references.items() if first == number)
        return f'<span data-{"row" if has_gutter else "line"}="{number}"{style}>{"".join(anchors)}'

    return _LINE.sub(line, html)


def wrapped(html: str, index: int, block: Block) -> str:
    classes = " ".join(filter(None, ["bukti-block" * block.shown, block.options["classes"]]))
    attributes = {"class": classes, "id": block.options["anchor"], "data-block": str(index)}
    if block.shown:
        attributes["style"] = f"--lines: {len(block.listing)}"
        attributes["data-role"] = (block.step.role or "example") if block.step else ""
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    return f"<div{written}>{html}</div>"
