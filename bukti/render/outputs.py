"""One output of a block, as HTML in which nothing can run."""

import re
from html import escape

import nh3
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

# A styled table and a pipeline's diagram need their styles and their folds.
_SANITISER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"style", "input", "label", "tfoot"},
    clean_content_tags={"script"},
    attributes={
        **nh3.ALLOWED_ATTRIBUTES,
        "*": {"class", "id", "style", "title"},
        "input": {"type", "checked"},
        "label": {"for"},
    },
)
_ALIGNED = re.compile(r"^ |\S(?: {2}|\t)\s*\S|^\|")
_SETS_COLOURS = re.compile(r'(?:<style>[^<]*|style="[^"]*)(?:color|background)[\w-]*\s*:')
_SENTENCE_CELL = re.compile(r"<td>(?=[^<]{30})")


def text_box(text: str, language: str | None, label: str) -> str:
    return (
        f'<div class="bukti-output bukti-fitted highlight" data-label="{label}" '
        f'style="--columns:{_aligned_width(text)}">'
        f"<pre><samp>{coloured(text, language)}</samp></pre></div>"
    )


def _aligned_width(text: str) -> int:
    """Lines up to this long may be a table's or a tree's, which wrapping would garble."""
    widths = [len(line.expandtabs()) for line in text.split("\n") if _ALIGNED.search(line)]
    return max(widths) if len(widths) > 1 else 0


def coloured(text: str, language: str | None) -> str:
    if not language:
        return escape(text, quote=False)
    lexer = get_lexer_by_name(language, stripnl=False)
    return highlight(text, lexer, HtmlFormatter(nowrap=True)).removesuffix("\n")


def rich_box(html: str) -> str:
    # An empty header cell means nothing to a screen reader.
    html = _SANITISER.clean(html).replace("<th></th>", "<td></td>")
    html = re.sub(r"<table(?![^>]* class=)", '<table class="bukti-table"', html)
    html = _SENTENCE_CELL.sub('<td class="bukti-sentence">', html)
    # Its own colours were chosen for a white page, so it gets one in the dark theme too.
    paper = ' data-md-color-scheme="default"' if _SETS_COLOURS.search(html) else ""
    return f'<div class="bukti-rich"{paper}>{html}</div>'
