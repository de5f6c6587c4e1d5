"""Inline values and line references, as plain text and as LaTeX."""

import re

from bukti.model import SLOT, Frame, LineReference, Results, Source

_UNKNOWN = "?"  # in the preview, for a value that comes after an error


def as_text(template: str, source: Source, results: Results, words: dict[str, str]) -> str:
    def text(slot: re.Match[str]) -> str:
        index = int(slot[1])
        item = source.items[index]
        if not isinstance(item, LineReference):
            return results[index][0].text if index in results else _UNKNOWN
        if item.first == item.last:
            return f"{words['line']} {item.first}"
        return f"{words['lines']} {item.first}–{item.last}"

    return SLOT.sub(text, template)


def as_latex(frames: tuple[Frame, ...] | None) -> str:
    if not frames:
        return _UNKNOWN
    text = frames[0].text
    if frames[0].is_number:
        # Braces keep a decimal comma from being spaced like punctuation.
        return "{" + text.replace(",", "{,}").replace("%", r"\%") + "}"
    escaped = re.sub(r"[{}$&#%_]", r"\\\g<0>", text.replace("\\", "∖"))
    return r"\text{" + escaped.replace("^", "ˆ").replace("~", "∼") + "}"
