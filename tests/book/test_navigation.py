"""The menu, by finger and by keyboard, and the links between pages."""

import pytest
from browsing import DESKTOP, REPOSITORY, TREE, violations
from contents import PAGES, url_of
from playwright.sync_api import expect


def tab_to(page, target):
    for _ in range(30):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
        expect(page.locator(":focus")).to_be_in_viewport()
    pytest.fail(f"the keyboard does not reach {target}")


def test_menu_lists_every_page_and_opens_only_the_current_part(site, visit):
    page = visit(TREE, **DESKTOP)
    links = page.locator(".menu a").evaluate_all("links => links.map(link => link.href)")
    assert {site.url + url_of(uri) for uri in PAGES} <= set(links)
    expect(page.locator(".menu [open] > summary")).to_have_text("Klasifikasi")
    expect(page.locator(".menu summary", has_text="Proyek")).to_be_in_viewport()
    page.locator(".menu summary", has_text="Teks").click()
    expect(page.locator(".menu [open] > summary")).to_have_text("Teks")
    last = visit("kontribusi/batasan/", **DESKTOP)
    expect(last.locator(".menu [aria-current]")).to_be_in_viewport()


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_drawer_works_by_keyboard(site, visit, key):
    page = visit(TREE, **DESKTOP | {"viewport": {"width": 1024, "height": 700}})
    opener, current = page.get_by_label("Menu", exact=True), page.locator(".menu [aria-current]")
    expect(current).to_be_hidden()
    tab_to(page, opener)
    page.keyboard.press(key)
    expect(opener).to_have_attribute("aria-expanded", "true")
    expect(current).to_be_focused()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(current).to_be_hidden()

    page.keyboard.press(key)
    tab_to(page, page.locator(".menu summary", has_text="Teks"))
    page.keyboard.press(key)
    tab_to(page, page.locator(".menu").get_by_text("Naive Bayes"))
    page.keyboard.press("Enter")
    expect(page).to_have_url(site.url + "teks/naive-bayes/")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_drawer_shows_the_reader_s_place_and_the_page_s_sections(visit, scheme):
    page = visit("proyek/melaporkan-hasil/", color_scheme=scheme, reduced_motion="reduce")
    page.get_by_label("Menu", exact=True).tap()
    expect(page.locator(".menu [aria-current]")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    section = page.locator(".menu-bagian a").nth(2)
    assert section.bounding_box()["height"] >= 44
    section.tap()
    expect(page.locator(section.get_attribute("href"))).to_be_in_viewport()
    expect(section).to_be_hidden()
    expect(page.locator("[inert]")).to_have_count(0)


def test_drawer_works_without_javascript(site, visit):
    page = visit("dasar/", java_script_enabled=False)
    page.get_by_label("Menu", exact=True).tap()
    page.locator(".menu").get_by_text("Evaluasi Model").tap()
    expect(page).to_have_url(site.url + "dasar/evaluasi-model/")


def test_missing_page_is_explained_in_indonesian(site, visit):
    page = visit("tidak/ada/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Halaman tidak ditemukan")
    assert "404" in page.complaints.pop()
    assert violations(page) == []
    page.get_by_role("link", name="kembali ke beranda").tap()
    expect(page).to_have_url(site.url)


def test_previous_next_and_repository_links(site, visit):
    """`visit` would fail on a request to the repository's host."""
    page = visit(TREE, wait_until="networkidle")
    edit = f"{REPOSITORY}/edit/main/docs/{TREE[:-1]}.md"
    expect(page.get_by_title("Ubah halaman ini")).to_have_attribute("href", edit)
    expect(page.locator(".menu a").last).to_have_attribute("href", REPOSITORY)
    page.get_by_label("Selanjutnya: Support Vector Machine").tap()
    page.get_by_label("Sebelumnya: Decision Tree").tap()
    expect(page).to_have_url(site.url + TREE)
