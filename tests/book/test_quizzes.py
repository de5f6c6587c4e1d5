"""Quizzes of each form, in a small book with the stock theme."""

import json

import pytest
from books import Book
from browsing import SELF_CONTAINED, Line
from hosting import SUB_PATH, hosted
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("quizzes")

PAGE = """\
# Kuis

<quiz>
Satu?
- [ ] keliru
> Bukan ini.
- [x] tepat

Penjelasan.
</quiz>

<quiz>
Beberapa?
- [x] ini
- [x] itu
- [ ] lain
</quiz>

<quiz>
Ibu kota Jawa Barat adalah [[Bandung]].
</quiz>
"""
KEY = f"bukti:{SUB_PATH}:quiz:quiz-"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    files = {"docs/index.md": PAGE, "docs/polos.md": "# Polos\n"}
    book = Book(tmp_path_factory.mktemp("quizzes"), files, SELF_CONTAINED).published()
    with hosted(book.root / "site") as book.url:
        yield book


def answer(page, number, *options):
    quiz = page.locator(".quiz").nth(number)
    for option in options:
        quiz.get_by_label(option).tap()
    quiz.get_by_role("button", name="Kirim").tap()
    return quiz.get_by_role("status")


def stored(page):
    entries = page.evaluate("Object.entries(localStorage)")
    return {key.removeprefix(KEY): json.loads(text)["right"] for key, text in entries if KEY in key}


def test_no_page_carries_the_plugin_s_script(book):
    for url in ("", "polos"):
        assert not any(x in book.article(url) for x in ("<script", "<style", "quiz-progress"))


def test_verdict_belongs_to_the_selection(book, visit):
    page = visit("", book.url)
    verdict = answer(page, 0, "keliru")
    expect(verdict).to_contain_text("Jawaban salah")
    expect(page.get_by_text("Bukan ini.")).to_be_visible()
    expect(page.get_by_text("Penjelasan.")).to_be_visible()
    assert stored(page) == {"0": False}
    page.get_by_label("tepat").tap()
    expect(verdict).to_be_empty()
    expect(page.get_by_text("Bukan ini.")).to_be_hidden()
    expect(answer(page, 0)).to_have_text("Jawaban benar.")
    assert stored(page) == {"0": True}


def test_no_answer_is_a_prompt_and_reveals_nothing(book, visit):
    page = visit("", book.url)
    expect(answer(page, 0)).to_contain_text("Pilih jawaban")
    expect(answer(page, 2)).to_contain_text("Lengkapi")
    expect(page.get_by_text("Penjelasan.")).to_be_hidden()
    assert stored(page) == {}


def test_several_answers_and_blanks(book, visit):
    page = visit("", book.url)
    expect(answer(page, 1, "ini")).to_contain_text("Belum lengkap")
    expect(answer(page, 1, "itu")).to_contain_text("benar.")
    expect(answer(page, 1, "lain")).to_contain_text("salah")
    for typed, verdict in (("Bogor", "salah"), (" bandung ", "benar")):
        page.get_by_role("textbox").fill(typed)
        expect(answer(page, 2)).to_contain_text(verdict)
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("bandung")


def test_answers_from_two_tabs_are_both_kept(book, visit):
    first = visit("", book.url)
    second = first.context.new_page()
    second.goto(first.url)
    answer(first, 0, "tepat")
    answer(second, 1, "ini", "itu")
    first.reload()
    expect(first.get_by_text("Jawaban benar.")).to_have_count(2)
    expect(first.locator(".quiz :checked")).to_have_count(3)


@pytest.mark.parametrize("old", ['{"right": true, "answers": [false, true], "wording": "?"}', "{"])
def test_answer_to_another_question_is_not_shown(book, visit, old):
    page = visit("", book.url)
    page.evaluate("([key, old]) => localStorage.setItem(key, old)", [f"{KEY}0", old])
    page.reload()
    expect(page.locator(".quiz :checked")).to_have_count(0)
    expect(answer(page, 0, "tepat")).to_have_text("Jawaban benar.")


def test_quiz_works_where_storage_is_full(book, visit):
    page = visit("", book.url)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    expect(answer(page, 0, "tepat")).to_have_text("Jawaban benar.")


def test_choice_made_before_the_script_arrives_is_kept(book, visit):
    line = Line("**/quizzes.js")
    page = visit("", book.url, before=line.attach)
    answer(page, 0, "keliru")
    line.state = "slow"
    page.reload(wait_until="commit")
    page.get_by_label("tepat").tap()
    line.open()
    page.wait_for_load_state()
    expect(page.get_by_label("tepat")).to_be_checked()
    expect(page.get_by_text("Jawaban salah")).to_be_hidden()


def test_without_javascript_a_choice_shows_the_explanation(book, visit):
    page = visit("", book.url, java_script_enabled=False)
    expect(page.get_by_text("Penjelasan.")).to_be_hidden()
    page.get_by_label("tepat").tap()
    expect(page.get_by_text("Penjelasan.")).to_be_visible()
    expect(page.get_by_role("button", name="Kirim")).to_have_count(0)
