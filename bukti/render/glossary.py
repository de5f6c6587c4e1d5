"""Reads the glossary page's definition list, and completes that page from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown.extensions.toc import slugify_unicode, unique

from bukti.model import Finding, Source
from bukti.render.words import words_for

REVERSE_INDEX = "<!-- glossary: reverse index -->"
LETTERS = "<!-- glossary: letters -->"

# term (*other language*)
# :   Definition. [Where it is taught](page.md#anchor)
# :   = other names, by which a search finds it
# :   + words, of which a paragraph needs one for the term to have this meaning there
# :   - words, which show that it has another
_DEFINITION = re.compile(
    r"^(?P<head>(?P<term>[^\s(][^(\n]*?)(?: \(\*(?P<other>.+)\*\))?) *\n"
    r"(?P<body>: +(?P<meaning>(?:.|\n +)+?)\s+\[[^\]]+\]\((?P<link>\S+)\)\.? *$)"
    r"(?P<lists>(?:\n: +[=+-] .+(?:\n +\S.*)*)*)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Term:
    name: str
    other: str
    meaning: str
    link: str
    variants: tuple[str, ...]
    near: tuple[str, ...]
    not_near: tuple[str, ...]


def read_terms(markdown: str) -> tuple[Term, ...]:
    return tuple(map(_term, _DEFINITION.finditer(markdown)))


def malformed_entries(source: Source) -> Iterator[Finding]:
    unread = _DEFINITION.sub("", source.markdown)
    for definition in re.findall(r"^: +.*", unread, re.MULTILINE):
        yield source.locate(definition).finding(
            "cannot read this glossary entry. Write the term as `daun (*leaf*)`, its definition "
            "on the very next line, and end that with a link to where it is taught. Its other "
            "names may follow on the next line, as `:   = *leaf node, simpul daun*`."
        )


def completed(markdown: str, language: str) -> str:
    """Gives each entry an anchor, and fills in the row of letters and the reverse index."""
    words = words_for(language)
    anchors = set(re.findall(r"\{ *#([\w-]+)", markdown))
    letters: dict[str, str] = {}

    def entry(match: re.Match[str]) -> str:
        term = _term(match)
        anchor = unique(slugify_unicode(term.name, "-"), anchors)
        letters.setdefault(term.name[0].upper(), anchor)
        lines = [f"{match['head']} {{ #{anchor} .bukti-term }}", match["body"]]
        if term.variants:
            lines += [f":   {words['also']} *{', '.join(term.variants)}*{{ .bukti-variants }}"]
        return "\n".join(lines)

    page = _DEFINITION.sub(entry, markdown)
    links = " ".join(f"[{letter}](#{anchor})" for letter, anchor in sorted(letters.items()))
    terms = {term.other.lower(): term for term in read_terms(markdown)}
    rows = (f"| *{term.other}* | [{term.name}]({term.link}) |" for _, term in sorted(terms.items()))
    table = "\n".join([f"| {words['terms']} |", "|---|---|", *rows])
    return page.replace(LETTERS, links + "\n{ .bukti-letters }").replace(REVERSE_INDEX, table)


def _term(match: re.Match[str]) -> Term:
    def listed(sign: str) -> tuple[str, ...]:
        lines = re.findall(rf"\n: +[{sign}] ([^\n]+(?:\n .*)*)", match["lists"])
        return tuple(filter(None, map(_plain, ",".join(lines).split(","))))

    name = _plain(match["term"])
    meaning, link = _plain(match["meaning"]), match["link"]
    return Term(name, match["other"] or name, meaning, link, *map(listed, "=+-"))


def _plain(markdown: str) -> str:
    return " ".join(markdown.replace("*", "").replace("`", "").split())
