import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from books import Book, copy_of_the_book, unavailable
from browsing import PHONE, REPOSITORY
from filelock import FileLock
from hosting import installed_browser
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site(pytestconfig):
    """The real book, built by the first worker that needs it."""
    book = Book(Path(os.environ["TESTED_BOOK"]), config=None)
    book.url = os.environ["TESTED_URL"]
    if not pytestconfig.getoption("built"):
        with FileLock(book.root.with_suffix(".lock")):
            if not book.root.exists():
                copy_of_the_book(book.root).build(SITE_URL=book.url, REPO_URL=REPOSITORY).passed()
    assert (book.root / "site/index.html").exists(), "the book did not build"
    return book


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = installed_browser() or playwright.chromium.executable_path
        if not Path(path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not Path(path).exists():
            unavailable(
                "no browser: install Chromium or Chrome, or run `playwright install chromium`"
            )
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(request, browser):
    """Opens a page on a phone. The test fails if that page logs an error or asks another host.

    `base` is another book's address, `before(page)` runs ahead of the first request, and the other
    options are those of Playwright's `new_context`.
    """
    contexts, complaints = [], []

    def visit(url, base=None, before=None, wait_until="load", **options):
        base = base or request.getfixturevalue("site").url
        contexts.append(browser.new_context(**PHONE | options))
        page = contexts[-1].new_page()
        page.fetched, page.complaints = {}, complaints

        def refuse(route):
            complaints.append(route.request.url)
            route.abort()

        def note(response):
            page.fetched[response.url] = int(response.headers.get("content-length", 0))

        contexts[-1].route(re.compile(f"^(?!{re.escape(base)})"), refuse)
        page.on("response", note)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", lambda entry: entry.type == "error" and complaints.append(entry.text))
        if before:
            before(page)
        page.goto(base + url, wait_until=wait_until)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert complaints == []
