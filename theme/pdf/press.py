"""Prints a manuscript with Chromium, and fills in the page numbers that it refers to."""

import io
import shutil
import tempfile
from pathlib import Path

import pikepdf
from playwright.sync_api import Browser, Error, Page, Playwright, sync_playwright

from theme.pdf.manuscript import Unprintable

_MOST_PASSES = 4
_TEXT_WIDTH = 642  # of a page in cetak.css, in pixels
# Paper does not scroll, and Chromium would cut a wide table off or shrink the whole book for it.
_SHRINK_TO_FIT = """() => {
    const boxes = [...document.querySelectorAll("table, math[display=block]")];
    const scales = boxes.map(box => box.parentElement.clientWidth / box.scrollWidth);
    boxes.forEach((box, at) => { if (scales[at] < 1) box.style.zoom = scales[at] * 0.98; });
}"""
_BROKEN_IMAGES = """async () => {
    await document.fonts.ready;
    return [...document.images].filter(image => !image.naturalWidth).map(image => image.src);
}"""
_WRITE_NUMBERS = """numbers => {
    for (const place of document.querySelectorAll("[data-page-of]"))
        place.textContent = numbers[place.dataset.pageOf];
}"""


def printed(html: str) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        (path := Path(folder, "manuscript.html")).write_text(html, encoding="utf-8")
        page = _chromium(playwright).new_page(viewport={"width": _TEXT_WIDTH, "height": 1000})
        page.emulate_media(media="print")
        page.goto(path.as_uri(), timeout=0)
        if broken := page.evaluate(_BROKEN_IMAGES):
            raise Unprintable(f"cannot draw {broken[0]}. Run `make build` again.")
        page.evaluate(_SHRINK_TO_FIT)
        return _until_settled(page)


def _chromium(playwright: Playwright) -> Browser:
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    try:
        return playwright.chromium.launch(executable_path=found)
    except Error:
        try:
            return playwright.chromium.launch(channel="chrome")
        except Error:
            raise Unprintable(
                "no browser starts. Install Chrome, or run `playwright install chromium`."
            ) from None


def _until_settled(page: Page) -> tuple[bytes, int]:
    """Only a finished PDF tells where things are, and writing that down could move them."""
    numbers = _page_numbers(_print(page, is_draft=True))
    for _ in range(_MOST_PASSES):
        page.evaluate(_WRITE_NUMBERS, written := numbers)
        pdf = _print(page, is_draft=False)
        if (numbers := _page_numbers(pdf)) == written:
            # Chromium leaves its tags for screen readers uncompressed, which doubles the size.
            pdf.save(packed := io.BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.generate)
            return packed.getvalue(), len(pdf.pages)
    raise Unprintable("the page numbers keep moving. Give [data-page-of] more room in cetak.css.")


def _print(page: Page, is_draft: bool) -> pikepdf.Pdf:
    content = page.pdf(
        prefer_css_page_size=True, print_background=True, outline=not is_draft, tagged=not is_draft
    )
    return pikepdf.open(io.BytesIO(content))


def _page_numbers(pdf: pikepdf.Pdf) -> dict[str, int]:
    """By the id of everything that a link points to."""
    numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, 1)}
    return {name[1:]: numbers[place[0].objgen] for name, place in pdf.Root.Dests.items()}
