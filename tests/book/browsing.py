"""What the tests in a browser share."""

from axe_playwright_python.sync_playwright import Axe
from books import FULL

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False}
# The theme has a widget that would call this host's API from every page.
REPOSITORY = "https://github.com/example/buku"
SELF_CONTAINED = FULL.replace("language: id", "language: id, font: false")  # for a small book
TREE = "klasifikasi/decision-tree/"
# The theme's bar of buttons on each listing, and the blank corner of a pandas table.
_NOT_OUR_MARKUP = ("landmark-unique", "empty-table-header")


def violations(page):
    page.add_style_tag(content="* { content-visibility: visible !important }")  # so axe sees all
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in found
        if violation["id"] not in _NOT_OUR_MARKUP
        for node in violation["nodes"][:3]
    ]


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def show_everything(page):
    """Opens what is folded, and lays out the listings that wait to be scrolled to."""
    page.add_style_tag(content="* { content-visibility: visible !important }")
    page.evaluate("document.querySelectorAll('article details').forEach(box => box.open = true)")
    page.evaluate("document.fonts.ready")


def too_wide(page, selector):
    """The start of each such element that holds more than it shows."""
    return page.locator(selector).evaluate_all(
        """boxes => boxes.filter(box => box.scrollWidth > box.clientWidth + 1)
            .map(x => `${x.scrollWidth} > ${x.clientWidth}: ${x.textContent.slice(0, 60)}`)"""
    )


class Line:
    """Holds back a page's requests that match, as a slow line would, or fails them."""

    def __init__(self, pattern, state="open"):
        self.pattern, self.state, self.held = pattern, state, []

    def attach(self, page):
        page.route(self.pattern, self._take)

    def open(self):
        self.state = "open"
        while self.held:
            self.held.pop().continue_()

    def _take(self, route):
        if self.state == "slow":
            self.held.append(route)
        elif self.state == "cut":
            route.abort()
        else:
            route.continue_()
