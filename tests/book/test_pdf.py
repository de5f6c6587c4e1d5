"""`make pdf`, on a few pages of the real book."""

import json
import re
import shutil
import sys

import pytest
from books import ROOT, Book
from browsing import TREE
from hosting import SUB_PATH
from pypdf import PdfReader

from theme.offline import INVENTORY

CONFIG = """\
site_name: Bukti Angka
theme: {name: material, favicon: assets/ikon.svg}
nav:
  - index.md
  - Klasifikasi: [klasifikasi/index.md, klasifikasi/decision-tree.md]
  - kontribusi/index.md
"""
pytestmark = pytest.mark.xdist_group("pdf")


def print_book(book):
    return book.run(sys.executable, "-m", "theme.pdf", PYTHONPATH=str(ROOT))


def copy_of(site, root):
    shutil.copytree(site.root / "site", root / "site")
    return Book(root, {"docs/index.md": ""}, CONFIG)


@pytest.fixture(scope="module")
def printed(site, browser, tmp_path_factory):
    book = copy_of(site, tmp_path_factory.mktemp("pdf"))
    print_book(book).passed()
    book.pdf = PdfReader(book.root / "site/bukti-angka.pdf")
    book.pages = [" ".join(page.extract_text().split()) for page in book.pdf.pages]
    return book


def page_named(printed, words):
    number = re.search(rf"{words} ?(\d+)", " ".join(printed.pages))[1]
    return printed.pages[int(number) - 1]


def test_contents_and_bookmarks_lead_to_each_chapter(printed):
    cover, contents = printed.pages[:2]
    assert "Bukti Angka" in cover
    assert "Kontributor" not in contents
    _, part, (*_, chapter, sections), back, _ = printed.pdf.outline
    assert "Ringkasan" in [section.title for section in sections if not isinstance(section, list)]
    for bookmark in (part, chapter, back):
        number = printed.pdf.get_destination_page_number(bookmark) + 1
        assert re.search(rf"{bookmark.title} ?{number}\b", contents)
    assert [part.title, chapter.title] == ["Klasifikasi", "Decision Tree"]


def test_answers_are_at_the_back_on_the_page_that_is_named(printed):
    assert "Soal 1 halaman" in (answers := page_named(printed, "Jawaban kuis: halaman"))
    assert re.search(r"\([a-e]\) \S", answers)
    assert "Latihan 1 halaman" in page_named(printed, "Pembahasan: halaman")
    assert "Latihan 1." in page_named(printed, "Latihan 1 halaman")
    explanation = re.search(r'<section class="content.*?<p>([^<]{12})', printed.article(TREE), re.S)
    holds = [number for number, text in enumerate(printed.pages) if explanation[1] in text]
    assert holds == [printed.pages.index(answers)]


def test_links_stay_inside_or_go_to_the_published_site(printed):
    links = [link.get_object() for page in printed.pdf.pages for link in page.get("/Annots", ())]
    inside = {link["/Dest"] for link in links if "/Dest" in link}
    outside = {link["/A"]["/URI"] for link in links if "/A" in link}
    assert any("-code-" in name for name in inside)
    assert inside <= set(printed.pdf.named_destinations)
    assert any(url.endswith(f"{SUB_PATH}klasifikasi/regresi-logistik/") for url in outside)
    assert all(url.startswith("http") for url in outside)


def test_figures_are_vectors(printed):
    assert "bukti-figure" in printed.article(TREE)
    assert [image.name for page in printed.pdf.pages for image in page.images] == []


def test_the_home_page_links_to_the_pdf_only_once_it_is_there(site, printed):
    assert ".pdf" not in site.article()
    assert re.search(rf'href="bukti-angka.pdf".*?{len(printed.pages)} halaman', printed.article())
    before, after = (
        json.loads(book.read(f"site/{INVENTORY}"))["files"] for book in (site, printed)
    )
    assert [address for address in after if after[address] != before.get(address)] == [""]


def test_an_incomplete_site_is_refused(site, browser, tmp_path):
    book = copy_of(site, tmp_path)
    shutil.rmtree(tmp_path / "site/assets/figures")
    assert "cannot draw" in print_book(book).failed().text
    assert not list(tmp_path.glob("site/*.pdf"))
    shutil.rmtree(tmp_path / "site")
    assert "Run `make build` first" in print_book(book).failed().text
