"""Asks Markdown's own parser where a page's fences are, and what encloses each piece of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from markdown import Markdown

from bukti.model import SLOT, Line

# Whatever gives indented text a meaning other than code.
_BOXES = ("admonition", "def_list", "md_in_html", "pymdownx.details", "pymdownx.tabbed")


@dataclass(frozen=True)
class Fence:
    lines: Sequence[Line]  # with the opener and the closer
    language: str
    options: dict[str, str]
    classes: list[str]
    anchor: str

    @property
    def margin(self) -> str:
        opener = self.lines[0].text
        return opener[: len(opener) - len(opener.lstrip(" \t>"))]


def split_fences(lines: Sequence[Line]) -> Iterator[Line | Fence]:
    found: list[tuple[str, str, dict[str, str], list[str], str]] = []

    def accept(_: str, given: dict[str, str], options: dict[str, str], *__: object) -> bool:
        options.update(given)
        return True

    def collect(code: str, language: str, _: str, options: Any, __: object, **header: Any) -> str:
        found.append((code, language or "", options, header["classes"], header["id_value"]))
        return ""

    fence = {"name": "*", "class": "", "validator": accept, "format": collect}
    settings = {"pymdownx.superfences": {"custom_fences": [fence]}}
    parser = Markdown(extensions=list(settings), extension_configs=settings)
    row, fences = 0, iter(found)
    for text in parser.preprocessors["fenced_code_block"].run([line.text for line in lines]):
        if text == lines[row].text:
            yield lines[row]
            row += 1
            continue
        code, *header = next(fences)
        is_empty = not code and lines[row + 1].text.strip(" \t>")
        end = row + (2 if is_empty else code.count("\n") + 3)
        yield Fence(lines[row:end], *header)  # type: ignore[arg-type]
        row = end


def surroundings(markdown: str) -> dict[int, str]:
    """For each slot that is not in running text: "code", "comment" or "folded"."""
    parser = Markdown(extensions=_BOXES)
    lines = markdown.split("\n")
    for preprocessor in parser.preprocessors:
        lines = preprocessor.run(lines)
    tree = parser.parser.parseDocument(lines).getroot()
    assert tree is not None
    texts = [*map(str, parser.htmlStash.rawHtmlBlocks), *tree.itertext()]
    parts = {
        "folded": ["".join(b.itertext()) for b in tree.iter("details") if "open" not in b.attrib],
        "code": ["".join(listing.itertext()) for listing in tree.iter("pre")],
        "comment": [found for text in texts for found in re.findall(r"(?s)<!--.*?-->", text)],
    }
    return {int(n): kind for kind, found in parts.items() for n in SLOT.findall("".join(found))}
