"""The search dialog in real Chromium."""

from books import copy_of_the_book
from playwright.sync_api import expect
from preview import Preview
from test_browser import TREE, visit  # noqa: F401

# ruff: noqa: F811


def search(page, query):
    if not page.locator("dialog.cari").is_visible():
        page.get_by_label("Cari di buku ini").tap()
    page.get_by_role("searchbox").fill("")
    expect(page.locator(".cari li")).to_have_count(0)
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(".cari [role=status]")).to_contain_text("Ditemukan")
    return page.locator(".cari li").first


def test_search_knows_indonesian(visit):
    page = visit("dasar/")
    assert not any("pagefind" in url for url in page.fetched)
    for query in ("pohon keputusan", "decision tree"):
        expect(search(page, query).get_by_role("heading")).to_have_text("Decision Tree")
    for query in ("pemecahan", "memecah", "dipecah"):
        link = search(page, query).get_by_role("link").first
        assert link.get_attribute("href").endswith(f"{TREE}#pemecahan-rekursif-ruang-fitur")
    link.tap()
    expect(page.locator("#pemecahan-rekursif-ruang-fitur")).to_be_in_viewport()


def test_search_in_the_preview_follows_edits(visit, tmp_path):
    book = copy_of_the_book(tmp_path)
    book.edit("mkdocs.yml", "exclude_docs: |\n", "exclude_docs: |\n  /*/*.md\n  *.py\n")
    with Preview(book) as preview:
        preview.wait_for("", "Bukti Angka")
        index = preview.wait_for("pagefind/pagefind-entry.json", "hash")
        book.write({"docs/index.md": book.read("docs/index.md") + "\nBerkelana.\n"})
        preview.wait_for("pagefind/pagefind-entry.json", index, present=False)
        page = visit("", base=f"http://{preview.address}/")
        expect(search(page, "berkelana")).to_contain_text("Berkelana")
        page.close()
