"""Outputs, tables, tooltips, formulas and colours, as they reach the eye."""

import io
import itertools
import re

import matplotlib
import numpy as np
import pandas as pd
import pytest
from browsing import DESKTOP, TREE, scrolls_sideways, too_wide, violations
from contents import ROOT
from PIL import Image
from playwright.sync_api import expect
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures, StandardScaler

from bukti.render.formulas import typeset
from bukti.render.outputs import rich_box, text_box

SCHEMES = ["light", "dark"]
FRAME = pd.DataFrame(np.arange(48).reshape(4, 12) * 1000).add_prefix("kolom_")
SENTENCE = "Kalimat yang panjang ini tidak akan muat dalam satu baris di layar ponsel."


@pytest.fixture
def show(site, visit):
    """Opens one of the book's pages with this HTML for its text."""

    def show(html, **options):
        whole = site.read("site/dasar/index.html")
        parts = r"(?s)(<article.*?>).*?(<h1.*?</h1>).*(</article>)"
        body = re.sub(parts, lambda x: x[1] + x[2] + html + x[3], whole)

        def substitute(page):
            page.route("**/dasar/", lambda r: r.fulfill(body=body, content_type="text/html"))

        return visit("dasar/", before=substitute, **options)

    return show


def pixels(locator):
    return np.array(Image.open(io.BytesIO(locator.screenshot())).convert("RGB"), dtype=int)


def test_printed_sentences_wrap_and_columns_stay_aligned(show):
    texts = (SENTENCE, FRAME.iloc[:, :5].to_string(), f"{FRAME.to_string()}\n{SENTENCE}")
    page = show("".join(text_box(text, None, "Keluaran") for text in texts))
    heights = page.locator("samp").evaluate_all(
        "all => all.map(x => x.offsetHeight / parseFloat(getComputedStyle(x).lineHeight))"
    )
    assert list(map(round, heights)) == [2, 5, 6]
    assert len(too_wide(page, ".bukti-output pre")) == 1
    expect(page.locator(".bukti-output pre").last).to_have_attribute("tabindex", "0")
    expect(page.locator("samp").last).to_have_css("font-size", "11px")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_tables_and_diagrams_are_legible_and_within_the_keyboard_s_reach(show, scheme):
    features = make_union(StandardScaler(), MinMaxScaler(), PolynomialFeatures())
    displayed = (FRAME, FRAME.style.highlight_max(), make_pipeline(features, Ridge()))
    page = show("".join(rich_box(x._repr_html_()) for x in displayed), color_scheme=scheme)
    boxes = page.locator(".bukti-rich")
    assert not scrolls_sideways(page)
    for box in boxes.all()[:2]:
        expect(box).to_have_attribute("tabindex", "0")
        box.press("ArrowRight")
        expect(box).not_to_have_js_property("scrollLeft", 0)
    boxes.last.get_by_role("checkbox").last.press("Space")
    expect(boxes.last.get_by_text("Parameters").last).to_be_visible()
    assert violations(page) == []


@pytest.mark.parametrize("edge", ["top", "bottom"])
def test_tooltip_is_legible_and_whole(visit, edge):
    page = visit(TREE)
    tooltip = page.get_by_role("tooltip")
    for term in page.locator("article abbr").all()[3:7]:
        top = {"top": 70, "bottom": 715}[edge]
        term.evaluate(f"term => scrollBy(0, term.getBoundingClientRect().top - {top})")
        term.focus() if edge == "top" else term.tap()
        expect(tooltip).to_have_text(term.get_attribute("data-meaning"))
        expect(tooltip).to_be_in_viewport(ratio=0.999)
        expect(tooltip).to_have_css("font-size", "15px")
        page.keyboard.press("Escape")
        expect(tooltip).to_be_hidden()


def test_tooltip_follows_the_mouse(visit):
    page = visit(TREE, **DESKTOP)
    page.locator("article abbr").first.hover()
    page.get_by_role("tooltip").hover()
    page.get_by_role("heading", level=1).hover()
    expect(page.get_by_role("tooltip")).to_be_hidden()


@pytest.mark.parametrize("latex", [r"\bar{x}", r"\bar{y}", r"\bar{r}", r"\overline{x}", r"\hat{y}"])
def test_accent_stands_clear_of_its_letter_on_a_coarse_screen(show, latex):
    page = show(f'<p id="uji">{typeset(latex, {}, is_block=False)}</p>', device_scale_factor=1)
    page.evaluate("document.fonts.ready")
    has_ink = pixels(page.locator("#uji")).min(axis=(1, 2)) < 215
    assert sum(inked for inked, _ in itertools.groupby(has_ink)) == 2


@pytest.mark.parametrize("scheme", SCHEMES)
def test_red_is_far_from_the_figure_colours_before_it(show, scheme):
    style = matplotlib.rc_params_from_file(ROOT / "bukti/run/matplotlibrc")
    colours = style["axes.prop_cycle"].by_key()["color"][:4]
    swatches = (f'<p class="bukti-figure" style="height:9px;background:{x}"></p>' for x in colours)
    page = show("".join(swatches), color_scheme=scheme)
    *others, red = [pixels(swatch)[4, 4] for swatch in page.locator(".bukti-figure").all()]
    # Orange and vermilion were 67 apart in the dark theme, and looked alike.
    assert min(np.linalg.norm(red - other) for other in others) > 110


def test_dark_theme_prints_as_the_light_one(visit):
    def printed(scheme):
        page = visit(TREE, color_scheme=scheme, reduced_motion="reduce")
        page.emulate_media(media="print")
        return [pixels(page.locator(part).first) for part in (".quiz", ".bukti-block")]

    assert all(map(np.array_equal, *map(printed, SCHEMES)))
