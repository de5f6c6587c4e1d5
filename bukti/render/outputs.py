"""One output of a block, as HTML in which nothing can run."""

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


def text_box(markup: str, label: str) -> str:
    box = f'<div class="bukti-output highlight" data-label="{label}">'
    return f"{box}<pre><samp>{markup}</samp></pre></div>"


def coloured(text: str, language: str | None) -> str:
    if not language:
        return escape(text, quote=False)
    lexer = get_lexer_by_name(language, stripnl=False)
    return highlight(text, lexer, HtmlFormatter(nowrap=True)).removesuffix("\n")


def rich_box(html: str) -> str:
    # An empty header cell means nothing to a screen reader.
    html = _SANITISER.clean(html).replace("<th></th>", "<td></td>")
    return f'<div class="bukti-rich">{html}</div>'
