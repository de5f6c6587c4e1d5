"""Every page on a phone, and the accessibility of one page of each kind."""

import pytest
from browsing import TREE, scrolls_sideways, show_everything, too_wide, violations
from contents import LABS, PAGES, url_of
from playwright.sync_api import expect

MUST_FIT = "div.bukti-math, pre > code"


@pytest.mark.parametrize("uri", PAGES)
def test_page_is_light_and_fits_a_phone(site, visit, uri):
    page = visit(url_of(uri), service_workers="block")
    show_everything(page)
    assert sum(page.fetched.values()) <= (300_000 if uri in LABS else 250_000)
    assert page.locator("script[src]:not([defer], [type=module])").count() == 0
    assert not scrolls_sideways(page)
    assert too_wide(page, MUST_FIT) == []
    figures = page.locator(".bukti-plate img").evaluate_all("images => images.map(x => x.src)")
    assert all((site.root / "site" / url.removeprefix(site.url)).is_file() for url in figures)


@pytest.mark.parametrize(
    ("url", "scheme"),
    [
        ("", "light"),
        ("", "dark"),
        (TREE, "light"),
        ("olah-data/membaca-data/", "dark"),
        ("praktikum/teks/", "light"),
        ("kontribusi/sintaks/", "dark"),
    ],
)
def test_page_is_accessible(visit, url, scheme):
    page = visit(url, color_scheme=scheme, reduced_motion="reduce")
    theme = {"light": "default", "dark": "slate"}[scheme]
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", theme)
    show_everything(page)
    for quiz, option in zip(page.locator(".quiz").all(), (0, 1, 2), strict=False):
        quiz.locator("input").nth(option).check()
        quiz.get_by_role("button").tap()
    assert violations(page) == []


def test_the_page_checks_catch_what_they_are_for(visit):
    page = visit("dasar/")
    page.evaluate(
        """document.querySelector('article').innerHTML = document.querySelector('h1').outerHTML + `
        <p style="color:#eee;width:900px">pucat</p>
        <div class="bukti-math" tabindex="0"><p style="width:900px">x</p></div>`;
        console.error('rusak')"""
    )
    assert scrolls_sideways(page)
    assert len(too_wide(page, MUST_FIT)) == 1
    assert [violation[0] for violation in violations(page)] == ["color-contrast"]
    assert page.complaints.pop() == "rusak"


@pytest.mark.parametrize("url", [TREE, "praktikum/teks/"])
def test_download_links_give_the_published_files(site, visit, url):
    page = visit(url)
    links = page.locator(".bukti-downloads a[download]").all()
    assert len(links) >= 2
    for link in links:
        with page.expect_download() as download:
            link.tap()
        published = site.root / "site" / url / download.value.suggested_filename
        assert download.value.path().read_bytes() == published.read_bytes()
