"""Checks the links of rendered pages, including those in quizzes, labs and raw HTML."""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import unquote, urljoin, urlsplit

from bukti.model import SLOT, Finding, Source
from bukti.spelling import hint

_MAX_HINTS = 20  # for a page: each one searches all the anchors of another
_ABSOLUTE = re.compile(r"\s*(?:/|[a-zA-Z][a-zA-Z0-9+.-]*:)")  # urlsplit raises on some of these
_ID = re.compile(r'<[a-z][^<>]*? (?:id|name)="([^"]+)"')
_TARGET = re.compile(r'<(?:a|img) (?:[^<>]*? )?(?:href|src)="([^"]+)"')
_HEADING = re.compile(r'<h([1-6]) (?:[^<>]*? )?id="([^"]+)"[^<>]*>(.*?)(?:<a class="head|</h\1>)')


@dataclass(frozen=True)
class Outline:
    headings: dict[str, str]  # anchor -> text
    ids: frozenset[str]
    links: tuple[str, ...]


def outline_of(content: str) -> Outline:
    return Outline(
        {
            html.unescape(anchor): html.unescape(re.sub(r"<.*?>", "", text))
            for _, anchor, text in _HEADING.findall(content)
        },
        frozenset(map(html.unescape, _ID.findall(content))),
        tuple(dict.fromkeys(map(html.unescape, _TARGET.findall(content)))),
    )


def local_links(url: str, outline: Outline) -> Iterator[tuple[str, str, str]]:
    """Each link that stays in the site: as written, the address it leads to, and its anchor."""
    for link in outline.links:
        if not _ABSOLUTE.match(link) and not SLOT.search(link):
            parts = urlsplit(link)
            yield link, unquote(urljoin(f"/{url}", parts.path))[1:], unquote(parts.fragment)


def broken_links(
    source: Source, url: str, outline: Outline, site: Mapping[str, frozenset[str] | None]
) -> Iterator[Finding]:
    """`site` maps the URL of each file to its anchors, or to None where they are unknown."""
    hints = _MAX_HINTS
    for link, target, anchor in local_links(url, outline):
        if target not in site:
            message = f"the link to {link} leads to no page or file. Correct its path."
            yield source.locate(f"({link}", link).finding(message, "link")
        elif anchor and (anchors := site[target]) is not None and anchor not in anchors:
            hints -= 1
            guess = hint(anchor, anchors, "#{}") if hints >= 0 else ""
            remedy = guess or " Link to one of its headings."
            message = f"the linked page has no anchor #{anchor}.{remedy}"
            yield source.locate(f"#{anchor})", f"#{anchor}").finding(message, "link")
