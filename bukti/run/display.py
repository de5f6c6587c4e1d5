"""What a value looks like when it is displayed, and what the record keeps of that."""

import ast
import base64
import hashlib
import re
import sys
from collections.abc import Mapping
from html.parser import HTMLParser
from types import ModuleType
from typing import Any

from bukti.model import Output

Bundle = Mapping[str, Any]  # by MIME type, as in Jupyter

_PLACEHOLDER = re.compile(r"\[?<.*>\]?", re.DOTALL)
# What these return is a receipt for what they did.
_ACTIONS = {"write", "write_text", "write_bytes", "dump", "system"}


def is_by_product(value: object, expression: ast.expr, namespace: Bundle, kind: str) -> bool:
    if isinstance(expression, ast.Call) and isinstance(function := expression.func, ast.Attribute):
        owner = namespace.get(re.split(r"\W", ast.unparse(function))[0])
        draws = _is_drawing(owner) and not function.attr.startswith("get")
        if draws or function.attr in _ACTIONS:
            return True
    if hasattr(value, "fit") and isinstance(expression, ast.Call) and kind != "cell":
        return True
    return value is None or _is_drawing(value)


def _is_drawing(value: Any) -> bool:
    if isinstance(value, list | tuple) and value:
        return _is_drawing(value[-1])
    if type(value).__name__ == "ndarray" and value.dtype == "O" and value.size:
        return _is_drawing(value.flat[0])
    module = value.__name__ if isinstance(value, ModuleType) else type(value).__module__
    return module.startswith(("matplotlib", "mpl_toolkits", "seaborn"))


def is_table(value: object) -> bool:
    return type(value).__module__.startswith("pandas") and hasattr(value, "_repr_html_")


def bundle_of(value: Any) -> Bundle:
    if not is_table(value):
        return {"text/plain": repr(value)}
    # In a terminal pandas drops the columns that do not fit; a page scrolls instead.
    with sys.modules["pandas"].option_context("display.max_columns", 100):
        return {"text/html": value._repr_html_()}


def output_of(bundle: Bundle, is_result: bool) -> Output | None:
    plain = bundle.get("text/plain", "")
    plain = "" if _PLACEHOLDER.fullmatch(plain) and " at 0x" in plain else plain
    if html := bundle.get("text/html"):
        # A Styler names its cells at random.
        html = re.sub(r"\bT_[0-9a-f]{5}", "T_" + _digest(_text_of(html)), html)
        has_words = plain and not _PLACEHOLDER.fullmatch(plain)
        text = plain if has_words else _text_of(html) + _styles(html)
        return Output(text or f"html {_digest(html)}", "text/html", html, is_result)
    if markdown := bundle.get("text/markdown"):
        return Output(markdown, "text/markdown", markdown, is_result)
    for mime in ("image/png", "image/jpeg", "image/gif", "image/svg+xml"):
        if data := bundle.get(mime):
            data = data.encode() if mime == "image/svg+xml" else data
            data = base64.b64encode(data).decode() if isinstance(data, bytes) else data.strip()
            return Output(f"{mime} {_digest(data)}", mime, data, is_result)
    plain = bundle.get("text/latex", plain)
    return Output(plain, is_result=is_result) if plain else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _styles(html: str) -> str:
    """A Styler's colours are content too."""
    rules = re.findall(r"#T_[^{]*\{[^}]*\}", html)
    return f"\nstyles {_digest(''.join(rules))}" if rules else ""


def _text_of(html: str) -> str:
    reader = _TextReader()
    reader.feed(html)
    lines = (" ".join(line.split()).removesuffix(" |") for line in reader.text.split("\n"))
    return "\n".join(filter(None, lines))


class _TextReader(HTMLParser):
    """A line for each row or paragraph, with a bar between cells."""

    text = ""

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:
            self.text += data.replace("\n", " ")

    def handle_endtag(self, tag: str) -> None:
        self.text += {"td": " | ", "th": " | ", "tr": "\n", "p": "\n", "caption": "\n"}.get(tag, "")
