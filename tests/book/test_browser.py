"""The built book in real Chromium, on a phone's screen."""

import re

import pytest
from browsing import REPOSITORY, TREE, scrolls_sideways, serious_violations
from contents import CHAPTERS, LABS, PAGES, url_of
from playwright.sync_api import expect


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("uri", PAGES)
def test_page_is_light_narrow_and_accessible(visit, uri, scheme):
    page = visit(url_of(uri), color_scheme=scheme)
    page.wait_for_load_state("networkidle")
    assert sum(page.fetched.values()) <= (300_000 if uri in LABS else 250_000)
    theme = page.locator("body").get_attribute("data-md-color-scheme")
    assert theme == {"light": "default", "dark": "slate"}[scheme]

    page.evaluate("document.querySelectorAll('details').forEach(box => box.open = true)")
    page.evaluate(
        "Promise.all([...document.querySelectorAll('img[src]')]"
        ".map(image => (image.loading = 'eager', image.decode())))"
    )
    assert not scrolls_sideways(page)
    assert serious_violations(page) == []


def test_the_page_checks_catch_what_they_are_for(visit):
    page = visit("")
    page.evaluate(
        """document.querySelector('article').innerHTML =
        '<p style="color:#eee;width:900px">pucat</p>'; console.error('rusak')"""
    )
    assert scrolls_sideways(page)
    assert [violation[0] for violation in serious_violations(page)] == ["color-contrast"]
    assert page.complaints.pop() == "rusak"


@pytest.mark.parametrize("uri", CHAPTERS)
def test_slider_quiz_and_line_link_work(visit, uri):
    page = visit(url_of(uri))
    slider = page.locator(".bukti-slider").first
    frames, control = slider.locator(".bukti-frame"), slider.get_by_role("slider")
    last_image = frames.last.locator("img").first
    control.scroll_into_view_if_needed()
    height = slider.bounding_box()["height"]
    assert last_image.get_attribute("src") is None

    control.tap(position={"x": control.bounding_box()["width"] - 4, "y": 22})
    expect(frames.last).to_be_visible()
    expect(frames.first).to_be_hidden()
    assert last_image.evaluate("image => image.naturalWidth") > 0
    control.press("ArrowLeft")
    expect(frames.nth(-2)).to_be_visible()
    expect(slider.locator("label")).to_have_text(frames.nth(-2).get_attribute("data-label"))
    assert slider.bounding_box()["height"] == pytest.approx(height, abs=1)

    quiz = page.locator(".quiz").first
    quiz.locator("input:not([data-correct]) + label").first.tap(position={"x": 3, "y": 3})
    quiz.get_by_role("button", name="Kirim").tap()
    expect(quiz).to_contain_text("Jawaban salah")
    expect(quiz.locator("section")).to_be_visible()
    quiz.get_by_role("button", name="Coba Lagi").tap()
    for option in quiz.locator("input[data-correct]").all():
        option.tap()
    quiz.get_by_role("button", name="Kirim").tap()
    expect(quiz).to_contain_text("Jawaban benar")

    link = page.locator(".bukti-lines").first
    numbers = re.findall(r"\d+", link.inner_text())
    link.tap()
    marked = page.locator(".bukti-marked")
    expect(marked.first).to_be_in_viewport()
    expect(marked.first).to_have_attribute("data-line", numbers[0])
    expect(marked.last).to_have_attribute("data-line", numbers[-1])


@pytest.mark.parametrize("uri", CHAPTERS + LABS)
def test_downloads_and_copy_button_work(site, visit, uri):
    page = visit(url_of(uri), permissions=["clipboard-read", "clipboard-write"])
    for name, ending in (("Unduh skrip", ".py"), ("Unduh notebook", ".ipynb")):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).tap()
        [published] = (site.root / "site" / url_of(uri)).glob(f"*{ending}")
        assert download.value.suggested_filename == published.name
        assert download.value.path().read_bytes() == published.read_bytes()

    block = page.locator(".bukti-block:has(.bukti-output)").first
    block.get_by_title("Salin kode").tap()
    copied = page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")
    assert copied.strip() == block.locator("pre > code").text_content().strip()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_answered_quiz_is_accessible(visit, scheme):
    page = visit(TREE, color_scheme=scheme, reduced_motion="reduce")
    for number, selector in enumerate(("input[data-correct]", "input:not([data-correct])")):
        quiz = page.locator(".quiz").nth(number)
        quiz.locator(selector).first.tap()
        quiz.get_by_role("button", name="Kirim").tap()
    assert serious_violations(page) == []


def test_one_frame_shows_without_javascript_and_in_print(visit):
    without_scripts, printed = visit(TREE, java_script_enabled=False), visit(TREE)
    printed.emulate_media(media="print")
    for page in (without_scripts, printed):
        slider = page.locator(".bukti-slider").first
        expect(slider.locator("img:visible")).to_have_count(1)
        expect(slider.locator("input")).to_be_hidden()


def test_tooltip_opens_by_touch(visit):
    page = visit(TREE)
    term = page.locator("abbr").first
    meaning = term.get_attribute("title")
    term.tap()
    expect(page.get_by_role("tooltip").filter(has_text=meaning)).to_be_visible()
    assert not scrolls_sideways(page)


def test_missing_page_is_explained_in_indonesian(site, visit):
    page = visit("tidak/ada/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Halaman tidak ditemukan")
    assert "404" in page.complaints.pop()
    assert serious_violations(page) == []
    page.get_by_role("link", name="kembali ke beranda").tap()
    expect(page).to_have_url(site.url)


def test_previous_next_and_edit_links(site, visit):
    page = visit(TREE)
    edit = f"{REPOSITORY}/edit/main/docs/{TREE[:-1]}.md"
    expect(page.get_by_title("Ubah halaman ini")).to_have_attribute("href", edit)
    page.get_by_label("Selanjutnya: Support Vector Machine").tap()
    page.get_by_label("Sebelumnya: Decision Tree").tap()
    expect(page).to_have_url(site.url + TREE)
