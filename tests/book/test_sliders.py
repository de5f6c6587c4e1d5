"""Sliders and figures: on a good line, a slow one and a cut one, on paper, and without scripts."""

import pytest
from browsing import Line, scrolls_sideways
from playwright.sync_api import expect

PAGE = "klasifikasi/k-nearest-neighbors/"
FIGURES = "**/assets/figures/*"


class Slider:
    def __init__(self, page):
        self.box = page.locator(".bukti-block .bukti-slider").first
        self.control = self.box.get_by_role("slider")
        self.frames = self.box.locator(".bukti-frame")
        self.status = self.box.get_by_role("status")
        self.listing = page.locator(".bukti-block:has(.bukti-slider) pre > code").first

    def shows(self, number):
        frame = self.frames.nth(number)
        expect(frame).to_be_visible()
        expect(self.box.locator(".bukti-frame:visible")).to_have_count(1)
        label = frame.get_attribute("data-label")
        expect(self.box.locator("label")).to_have_text(label)
        assert self.listing.text_content().startswith(f"{label}\n")


def has_arrived(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)


def forgive_the_cut(page):
    page.complaints[:] = [text for text in page.complaints if "net::ERR_" not in text]


def test_label_listing_and_figure_follow_the_thumb(visit):
    page = visit(PAGE)
    slider = Slider(page)
    slider.control.scroll_into_view_if_needed()
    has_arrived(slider.frames.first.locator("img"))
    assert slider.frames.last.locator("img").evaluate("image => image.src") not in page.fetched
    height, code = slider.box.bounding_box()["height"], slider.listing.text_content()
    slider.control.tap(position={"x": slider.control.bounding_box()["width"] - 4, "y": 22})
    slider.shows(-1)
    slider.control.press("ArrowLeft")
    slider.shows(-2)
    assert slider.box.bounding_box()["height"] == pytest.approx(height, abs=1)
    slider.control.press("Home")
    slider.shows(0)
    assert slider.listing.text_content() == code


def test_on_a_slow_line_the_old_frame_keeps_its_label(visit):
    line = Line(FIGURES)
    slider = Slider(visit(PAGE, before=line.attach, service_workers="block"))
    line.state = "slow"
    slider.control.press("End")
    expect(slider.status).to_have_text("Memuat…")
    slider.shows(0)
    slider.control.press("ArrowLeft")
    line.open()
    slider.shows(-2)
    expect(slider.status).to_be_empty()


@pytest.mark.parametrize("remedy", ["button", "slider", "reconnection"])
def test_frame_lost_to_a_cut_is_fetched_again(visit, remedy):
    page = visit(PAGE, service_workers="block")
    slider = Slider(page)
    line = Line(FIGURES, "cut")
    line.attach(page)
    slider.control.press("End")
    retry = slider.frames.last.get_by_role("button", name="Coba lagi")
    retry.tap()  # in vain
    expect(retry).to_be_visible()
    slider.shows(-1)
    line.open()
    if remedy == "button":
        retry.tap()
    elif remedy == "slider":
        slider.control.press("Home")
        slider.control.press("End")
    else:
        page.context.set_offline(True)
        page.context.set_offline(False)
    has_arrived(slider.frames.last.locator("img"))
    expect(slider.frames.last.get_by_role("button")).to_have_count(0)
    forgive_the_cut(page)


def test_what_happened_before_the_script_arrived_is_caught_up_with(visit):
    script, figures = Line("**/figures.js", "slow"), Line(FIGURES, "cut")
    page = visit(PAGE, before=lambda x: (script.attach(x), figures.attach(x)), wait_until="commit")
    plate = page.locator(".bukti-result > .bukti-plate").first
    plate.scroll_into_view_if_needed()
    expect(plate.locator("img")).to_have_js_property("complete", True)
    slider = Slider(page)
    slider.control.press("End")
    figures.open()
    script.open()
    slider.shows(-1)
    plate.get_by_role("button", name="Coba lagi").tap()
    has_arrived(plate.locator("img"))
    forgive_the_cut(page)


@pytest.mark.parametrize("medium", ["print", "no scripts"])
def test_where_nothing_slides_every_frame_shows_under_its_value(visit, medium):
    page = visit(PAGE, java_script_enabled=medium == "print")
    if medium == "print":
        page.pdf()  # which must fetch the figures that were never on the screen
        page.emulate_media(media="print")
    slider = Slider(page)
    expect(slider.box.locator("input")).to_be_hidden()
    expect(slider.box.get_by_text("Sebagai ganti penggeser")).to_be_visible()
    assert slider.frames.count() > 2
    for frame in slider.frames.all():
        expect(frame.get_by_text(frame.get_attribute("data-label"))).to_be_visible()
        expect(frame.locator("img")).to_be_visible()
        has_arrived(frame.locator("img"))
    assert not scrolls_sideways(page)
