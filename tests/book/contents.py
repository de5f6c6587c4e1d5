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
# Whatever is not named here is a chapter, in whichever folder it lies.
REFERENCE = re.compile(
    r"(.*/)?index\.md|kontribusi/.*|praktikum/.*"
    r"|(bekal|glosarium|memilih-model|menjalankan|pengajar|sumber-data)\.md"
)
CHAPTERS = [uri for uri in PAGES if not REFERENCE.fullmatch(uri)]
SETTINGS = Settings(ROOT, (ROOT,), "id", 300, DOCS)
SCRIPTS = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("snippets/**/*.py"))


@cache
def source_of(uri):
    return read_page(SETTINGS, uri, DOCS / uri, is_lab=uri in LABS)


def prose_of(source):
    """Everything typed for a reader, formulas included, without code, values or addresses."""
    text = source.prose
    text = re.sub(r"(`+).+?\1|(?<=\])\(\S+?\)|<https?:\S+>|\{ *[#.][^{}]*\}", " ", text, flags=re.S)
    text = re.sub(r"</?(?!quiz)[a-z]+(?: [^<>$]*)?>", " ", text)
    labels = [
        b.options.get(name, "") for b in source.blocks.values() for name in ("alt", "caption")
    ]
    return SLOT.sub(" ", "\n".join([text, *labels]))


def without_formulas(text):
    return re.sub(r"\$\$.+?\$\$|\$[^$]+\$", " ", text, flags=re.S)


def url_of(uri):
    return re.sub(r"(/|^)index\.md$", r"\1", uri) if "index" in uri else uri[:-3] + "/"
