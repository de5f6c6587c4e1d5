"""Explains each glossary term where a page first uses it in the glossary's sense."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode

from bukti.render.glossary import Term

_SET_APART = re.compile(r"a|abbr|button|code|h\d|label|nav|pre|script|style|summary|table")
_INLINE = {"b", "em", "i", "mark", "span", "strong"}
_WORD = re.compile(r"\w+(?:[-.]\w+)*")
_SENTENCE_BREAK = re.compile(r"(?:^|[.!?:])\W*$")


def with_tooltips(content: str, terms: tuple[Term, ...]) -> str:
    """Every mention would be noise, so only the first is marked."""
    if not terms:
        return content
    page = LexborHTMLParser(f"<body>{content}")
    assert page.body
    names, unmarked = _by_first_word(terms), {term.name.lower(): term for term in terms}
    for node, passage, before in list(_running_text(page.body, page.body)):
        text, parts, done = node.text(), [], 0
        for match in _mentions(text, names):
            found = " ".join(match[0].split())
            term = unmarked.get(found.lower())
            if term and _is_meant(term, found, before + text[: match.start()], passage):
                del unmarked[found.lower()]
                tooltip = f'<abbr title="{escape(term.meaning)}" tabindex="0">{escape(match[0])}'
                parts += [escape(text[done : match.start()]), tooltip, "</abbr>"]
                done = match.end()
        if parts:
            marked = page.create_node("bukti-text")
            marked.inner_html = "".join(parts) + escape(text[done:])
            node.replace_with(marked, move=True)
    page.unwrap_tags(["bukti-text"])
    return page.body.inner_html or ""


def _running_text(
    parent: LexborNode, passage: LexborNode, before: str = ""
) -> Iterator[tuple[LexborNode, LexborNode, str]]:
    """Each piece of text, with its paragraph and what precedes it there."""
    for node in parent.iter(include_text=True):
        if node.is_text_node:
            yield node, passage, before
        elif node.is_element_node and not _is_set_apart(node):
            is_inline = node.tag in _INLINE
            yield from _running_text(node, *((passage, before) if is_inline else (node, "")))
        before = node.text().strip() or before


def _is_set_apart(node: LexborNode) -> bool:
    return bool(_SET_APART.fullmatch(node.tag or "")) or node.attrs.get("class") == "arithmatex"


@lru_cache(maxsize=1)
def _by_first_word(terms: tuple[Term, ...]) -> dict[str, list[str]]:
    """Other names too, longest first: "confidence interval" is no mention of "confidence"."""
    names: dict[str, list[str]] = {}
    every = {name.lower() for t in terms for name in (t.name, t.other, *t.variants)}
    for name in sorted(every, key=len, reverse=True):
        if first := _WORD.match(name):
            pattern = r"\s+".join(map(re.escape, name.split()))
            names.setdefault(first[0], []).append(pattern)
    return names


def _mentions(text: str, names: dict[str, list[str]]) -> Iterator[re.Match[str]]:
    end = 0
    for word in _WORD.finditer(text):
        if word.start() >= end and (patterns := names.get(word[0].lower())):
            pattern = re.compile(rf"(?:{'|'.join(patterns)})(?![\w-])", re.IGNORECASE)
            if match := pattern.match(text, word.start()):
                end = match.end()
                yield match


def _is_meant(term: Term, found: str, before: str, passage: LexborNode) -> bool:
    def is_near(words: tuple[str, ...]) -> bool:
        return any(word.lower() in " ".join(passage.text().lower().split()) for word in words)

    # Capitals of its own make it the name of something else, such as the menu "Kernel".
    is_capitalised = found[0].isupper() and term.name[0].islower()
    if found[1:] != term.name[1:] or (is_capitalised and not _SENTENCE_BREAK.search(before)):
        return False
    return (not term.near or is_near(term.near)) and not is_near(term.not_near)
