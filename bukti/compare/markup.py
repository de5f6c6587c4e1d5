"""Finds what Markdown did not understand: it reports nothing, and publishes the raw text."""

import html
import re
from collections.abc import Iterator

from bukti.model import RENDERED_FORMULA, SLOT, Block, Finding, Source

_NOT_PROSE = re.compile(r"<(pre|code|script|style)\b.*?</\1>|<!--.*?-->", re.DOTALL)
_FORMULA = re.compile(f"{RENDERED_FORMULA}(.?)", re.DOTALL)
_RAW = {
    r"\{(?:python|lines)\}": "put the whole inline value between two backticks.",
    r"(?<=<p>)(?:!!!|\?\?\?\+?) \w+": (
        "give the box's title straight quotes, and enable admonition or pymdownx.details."
    ),
    r"(?<=<p>)&lt;!--": "this comment never ends. Close it with -->",
    r"\| *:?---": "leave an empty line before the table, and give its first rows equal cells.",
}
_RAW_FORMULA = {
    r"\$\$|\$ ?\\[a-z]+|\$[^$\s]*[_^(]|\$ [^$\n]*[_^=][^$\n]* \$": (
        "write $x$ with no space inside, or $$ on lines of its own between empty lines. "
        r"In a table, write \mid for a bar."
    )
}


def garbled(content: str, source: Source, has_formulas: bool) -> Iterator[Finding]:
    yield from _lost_items(content, source)
    prose = _NOT_PROSE.sub(" ", content)
    for _, latex, following in _FORMULA.findall(prose):
        if following.isdigit() or following == "\ue000":
            message = r"these dollar signs are read as a formula. For money, write \$."
        elif re.search(r"(?<!\\)%", latex):
            message = r"% hides the rest of a formula's line. Write \% instead."
        else:
            continue
        yield source.locate(html.unescape(latex)).finding(message)
    prose = _FORMULA.sub(r" \3", prose)
    for pattern, remedy in (_RAW | _RAW_FORMULA if has_formulas else _RAW).items():
        if match := re.search(f"(?:{pattern})[^<\n]{{0,30}}", prose):
            at = source.locate(html.unescape(match[0]))
            yield at.finding(f"this would be published as raw text: {remedy}")


def _lost_items(content: str, source: Source) -> Iterator[Finding]:
    options = (text for block in source.blocks.values() for text in block.options.values())
    slots = set(map(int, SLOT.findall("".join([content, *options]))))
    for index, item in enumerate(source.items):
        if isinstance(item, Block) and index not in slots:
            yield item.at.finding(
                "Markdown does not see a block here. Indent it only inside a list or a "
                "box (!!!), by four spaces, and check that the box's extension is enabled."
            )
        elif index not in slots:
            yield item.at.finding(
                "this value never reaches the page. If it is in a table, its row has more "
                "cells than the header: remove a |."
            )
