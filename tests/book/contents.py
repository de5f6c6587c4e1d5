"""The real book's pages, as the tests of its conventions see them."""

import re
from functools import cache
from pathlib import Path

from bukti.model import SLOT, Settings
from bukti.read.page import read_page

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"

LABS = sorted(f"praktikum/{path.name}" for path in (DOCS / "praktikum").glob("*.py"))
PAGES = sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("*.md")) + LABS
CHAPTERS = [
    uri
    for uri in PAGES
    if uri.startswith(("dasar/", "klasifikasi/", "ensemble/")) and not uri.endswith("index.md")
]
SCRIPTS = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("snippets/**/*.py"))


@cache
def source_of(uri):
    return read_page(Settings(ROOT, (ROOT,), "id", 60, DOCS), uri, DOCS / uri, is_lab=uri in LABS)


def prose_of(uri):
    """Everything typed for a reader, formulas included, without code, values or addresses."""
    source = source_of(uri)
    text = source.prose
    text = re.sub(r"(`+).+?\1|(?<=\])\(\S+?\)|<https?:\S+>|\{ *[#.][^{}]*\}", " ", text, flags=re.S)
    labels = [
        b.options.get(name, "") for b in source.blocks.values() for name in ("alt", "caption")
    ]
    return SLOT.sub(" ", "\n".join([text, *labels]))


def without_formulas(text):
    return re.sub(r"\$\$.+?\$\$|\$[^$]+\$", " ", text, flags=re.S)


def url_of(uri):
    return re.sub(r"(/|^)index\.md$", r"\1", uri) if "index" in uri else uri[:-3] + "/"
