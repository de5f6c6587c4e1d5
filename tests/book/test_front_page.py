"""The front page: its first screen, its list of chapters, and the reader's progress."""

import re

import pytest
from browsing import DESKTOP, PHONE, TREE, violations
from contents import DOCS, PAGES
from playwright.sync_api import expect

LAB = "praktikum/dasar/"


def mark(page, url):
    return page.locator(f"article li > a[href='{url}'] ~ .tanda")


def read_until(page, selector, noted):
    page.locator(selector).evaluate("element => element.scrollIntoView()")
    page.wait_for_function(
        "noted => localStorage[`bukti:${location.pathname}:visit`]?.includes(noted)", arg=noted
    )


def answer(quiz):
    for option in quiz.locator("input[data-correct]").all():
        option.tap()
    quiz.get_by_role("button", name="Kirim").tap()


def test_every_page_of_the_book_is_linked():
    linked = set(re.findall(r"\]\((.*?)\)", (DOCS / "index.md").read_text(encoding="utf-8")))
    assert {uri for uri in PAGES if not uri.startswith("kontribusi/")} - linked == {"index.md"}


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_first_screen_has_a_figure_and_the_code_that_agrees_with_it(site, visit, screen):
    page = visit("", **screen)
    figure, code = page.locator(".bukti-slider"), page.locator(".bukti-block")
    for element in (figure, code):
        expect(element).to_be_in_viewport(ratio=0.99)
    drawn = site.read("site/" + figure.locator("img").first.get_attribute("src"))
    assert code.locator("samp").inner_text().strip() in drawn


def test_progress_is_shown_resumed_and_cleared(site, visit):
    page = visit(LAB)
    read_until(page, ".md-footer", '"ended":true')
    page.goto(site.url + TREE)
    quizzes = page.locator(".quiz")
    count = quizzes.count()
    answer(quizzes.first)
    read_until(page, "#ringkasan", '"anchor":"ringkasan"')

    home = page.context.new_page()
    home.goto(site.url)
    expect(mark(home, LAB)).to_have_text("✓ selesai")
    expect(mark(home, TREE)).to_have_text(f"kuis 1/{count}")
    resume = home.get_by_role("link", name="Lanjutkan: Decision Tree")
    expect(resume).to_have_attribute("href", f"{site.url}{TREE}#ringkasan")
    assert violations(home) == []

    for quiz in quizzes.all()[1:]:
        answer(quiz)
    expect(mark(home, TREE)).to_have_text("✓ selesai")
    expect(home.locator(".kemajuan")).to_contain_text("menyelesaikan 2 dari")
    page.close()

    other_book = "bukti:/kursus/bukti-angka/lain/bab/:solved:a"
    home.evaluate("key => localStorage[key] = 1", other_book)
    home.once("dialog", lambda question: question.dismiss())
    home.get_by_role("button", name="Hapus kemajuan").tap()
    expect(home.locator(".tanda")).to_have_count(2)
    home.once("dialog", lambda question: question.accept())
    home.get_by_role("button", name="Hapus kemajuan").tap()
    expect(home.locator(".tanda")).to_have_count(0)
    expect(home.get_by_role("link", name="Mulai belajar")).to_be_visible()
    keys = home.evaluate("Object.keys(localStorage)")
    assert [key for key in keys if key.startswith("bukti:")] == [other_book]


def test_damaged_notes_are_ignored(visit):
    script = f"""for (const [kind, text] of [["visit", "{{"], ["quiz:a", "null"]])
        localStorage[`bukti:${{location.pathname}}{TREE}:${{kind}}`] = text"""
    page = visit("", before=lambda page: page.add_init_script(script))
    expect(page.locator(".kemajuan")).to_contain_text("akan tampil di sini")
