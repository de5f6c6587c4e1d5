"""Numbers a listing's lines, and gives its block a frame that the page's scripts can find."""

import re
from html import escape

from bukti.model import Block, Source

_LINE = re.compile(r'<span id="[^"]*-\d+-\d+">')  # as Pygments marks a line
# Before a method's dot, and after a bracket that opens something.
_BREAK = re.compile(r'(?=<span class="o">\.</span>)|(?<=[(\[]</span>)(?=<span class="[nsmk])')
_LONG_RUN = re.compile(r"\S{24}")
_PHONE_COLUMNS = 43


def numbered(html: str, index: int, source: Source) -> str:
    block = source.blocks[index]
    references = {reference.anchor: reference.first for reference in source.references_to(index)}
    rows = enumerate(block.listing if block.shown else (), block.first_number)
    has_gutter = "linenos" in html  # the site's own, or the fence's

    def line(code: str) -> str:
        number, shown = next(rows, (0, None))
        if shown is None:
            return f"<span>{code}"
        if _LONG_RUN.search(shown.text):  # or a phone would break it in the middle of a name
            own, newline, rest = code.partition("\n")
            code = _BREAK.sub("<wbr>", own) + newline + rest
        indent = len(shown.text) - len(shown.text.lstrip(" "))
        style = f' style="--indent:{indent}"' if indent else ""
        anchors = (f'<a id="{name}"></a>' for name, first in references.items() if first == number)
        attribute = "data-row" if has_gutter else "data-line"
        return f'<span {attribute}="{number}"{style}>{"".join(anchors)}{code}'

    head, *lines = _LINE.split(html)
    return head + "".join(map(line, lines))


def wrapped(html: str, index: int, block: Block) -> str:
    classes = " ".join(filter(None, ["bukti-block" * block.shown, block.options["classes"]]))
    attributes = {"class": classes, "id": block.options["anchor"], "data-block": str(index)}
    if block.shown:
        rows = sum(len(line.text) // _PHONE_COLUMNS + 1 for line in block.listing)
        attributes["style"] = f"--lines: {len(block.listing)}; --phone-lines: {rows}"
        attributes["data-role"] = (block.step.role or "example") if block.step else ""
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    return f"<div{written}>{html}</div>"
