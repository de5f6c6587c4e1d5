"""Code on a phone: how it wraps, what is copied, and where a "baris" link leads."""

import re

import pytest
from browsing import TREE, show_everything
from playwright.sync_api import expect

# For each line, where each of its rows on the screen begins.
ROW_STARTS = """lines => lines.map(line => {
    const starts = new Map(), range = new Range();
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (let text; text = texts.nextNode();) for (const {index} of text.data.matchAll(/\\S/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        const {top, left} = range.getBoundingClientRect();
        if (!starts.has(top)) starts.set(top, left);
    }
    return [...starts.values()];
})"""


def test_the_rest_of_a_wrapped_line_hangs_to_the_right_of_its_start(visit):
    page = visit(TREE)
    show_everything(page)
    wrapped = [x for x in page.locator("[data-line]").evaluate_all(ROW_STARTS) if len(x) > 1]
    assert len(wrapped) > 20
    # A deep line whose first word does not fit beside its indentation has only hanging rows.
    assert all(min(rest) >= first for first, *rest in wrapped)
    assert sum(min(rest) > first + 10 for first, *rest in wrapped) > 0.95 * len(wrapped)


@pytest.mark.parametrize("url", [TREE, "praktikum/teks/", "kontribusi/sintaks/"])
def test_button_and_selection_copy_the_code_as_written(visit, url):
    page = visit(url, permissions=["clipboard-read", "clipboard-write"])
    listings = page.locator("pre:has(> code):not(details *)")
    listing = listings.filter(has_text=re.compile(r"\S\n\n+.*\S")).first
    written = listing.locator("code").text_content().rstrip()
    button = listing.get_by_title("Salin kode")
    button.tap()
    assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    assert page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n") == written
    listing.locator("code").select_text()
    assert page.evaluate("getSelection().toString()").rstrip() == written


def marks_the_lines_of(page, link):
    first, last = map(int, re.findall(r"\d+", link.text_content()))
    marked = page.locator(".bukti-marked")
    expect(marked).to_have_count(last - first + 1)
    expect(marked.first).to_have_attribute("data-line", str(first))
    expect(marked.first).to_be_in_viewport(ratio=1)


def test_line_link_marks_its_range_also_after_a_reload(visit):
    page = visit(TREE)
    link = page.locator(".bukti-lines", has_text="–").last
    link.tap()
    marks_the_lines_of(page, link)
    page.reload()
    marks_the_lines_of(page, link)
    shared = visit(TREE + link.get_attribute("href"))
    marks_the_lines_of(shared, link)


def test_back_returns_to_the_sentence_after_arriving_by_an_anchor(visit):
    page = visit(f"{TREE}#pemecahan-rekursif-ruang-fitur")
    link = page.locator(".bukti-lines").last
    for _ in range(2):
        link.tap()
        expect(page.locator(".bukti-marked").first).to_be_in_viewport()
        page.go_back()
        expect(link).to_be_focused()
        expect(link).to_be_in_viewport()
        expect(page.locator(".bukti-marked")).to_have_count(0)


def test_line_number_of_three_digits_is_whole(visit):
    line = visit(TREE).locator("[data-line]").first
    line.scroll_into_view_if_needed()
    left, width, digits = line.evaluate(
        """line => {
            const number = getComputedStyle(line, '::before');
            const pen = new OffscreenCanvas(1, 1).getContext('2d');
            pen.font = number.font;
            const left = line.getBoundingClientRect().left + parseFloat(number.left);
            return [left, parseFloat(number.width), pen.measureText('146').width];
        }"""
    )
    assert left >= 0
    assert width >= digits - 0.5


def test_anchor_lands_on_its_heading_below_many_listings(visit):
    page = visit(f"{TREE}#ringkasan")
    expect(page.locator("#ringkasan")).to_be_in_viewport()
    page.wait_for_load_state("networkidle")
    assert 40 < page.locator("#ringkasan").bounding_box()["y"] < 150
