"""What the tests in a browser share."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False}
# The theme has a widget that would call this host's API from every page.
REPOSITORY = "https://github.com/example/buku"
TREE = "klasifikasi/decision-tree/"


def serious_violations(page):
    page.add_style_tag(content="* { content-visibility: visible !important }")  # so axe sees all
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )
