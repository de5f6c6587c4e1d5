"""Lists what a search needs and Pagefind lacks: the glossary, the headings, and every word.

It reads the finished site, in a process of its own beside Pagefind's.
"""

import json
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

GUIDE = "pagefind/guide.json"
NOT_PROSE = (
    ".headerlink, .quiz, [id^=quiz-progress], .bukti-downloads, .bukti-letters, .highlight, math"
)
_SKIPPED_BY_PAGEFIND = "[data-pagefind-ignore], form, label, nav, noscript, script, style, svg"


def guide_to(site: Path) -> dict[str, Any]:
    """Addresses are relative to the site's root."""
    pages, terms = [], []
    words: set[str] = set()
    for path in sorted(site.rglob("*.html")):
        body = LexborHTMLParser(path.read_bytes()).css_first("[data-pagefind-body]")
        if body is None:
            continue
        for node in reversed(body.css(f"{NOT_PROSE}, {_SKIPPED_BY_PAGEFIND}")):
            node.decompose()
        url = quote(re.sub(r"(^|/)index\.html$", r"\1", path.relative_to(site).as_posix()))
        headings = [[h.tag, h.id, _text(h)] for h in body.css(":is(h1, h2, h3)[id]")]
        pages.append({"url": url, "kind": body.attrs.get("data-kind"), "headings": headings})
        words.update(_words(body.text(separator=" ")))
        terms += [_term(entry, url) for entry in body.css(".bukti-term")]
    return {"pages": pages, "terms": terms, "words": " ".join(sorted(words))}


def _term(entry: LexborNode, url: str) -> dict[str, Any]:
    definition, *rest = _definitions(entry)
    link = definition.css("a")[-1]
    lesson = urljoin(f"/{url}", link.attrs.get("href")).removeprefix("/")
    link.decompose()
    variants = [_text(node) for part in rest for node in part.css(".bukti-variants")]
    return {
        "title": _text(entry),
        "variants": variants[0].split(", ") if variants else [],
        "meaning": _text(definition),
        "entry": f"{url}#{entry.id}",
        "lesson": lesson,
    }


def _definitions(entry: LexborNode) -> Iterator[LexborNode]:
    node = entry.next
    while node and node.tag != "dt":
        if node.tag == "dd":
            yield node
        node = node.next


def _words(text: str) -> Iterator[str]:
    """As Pagefind reads them: "k-NN" is the word "knn", and its parts are words too."""
    for token in set(unicodedata.normalize("NFKD", text).lower().split()):
        parts = re.findall(r"\w+", re.sub("[\u0300-\u036f]", "", token))
        yield from (word for word in ("".join(parts), *parts) if re.search(r"[^\W\d]", word))


def _text(node: LexborNode) -> str:
    return " ".join(node.text().split())


if __name__ == "__main__":
    target = Path(sys.argv[1], GUIDE)
    target.parent.mkdir(exist_ok=True)
    target.write_text(json.dumps(guide_to(Path(sys.argv[1])), separators=(",", ":")))
