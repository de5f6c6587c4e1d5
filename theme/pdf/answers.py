"""Takes quiz answers and solutions out of a chapter, and leaves the number of their page."""

from html import escape
from string import ascii_lowercase

from bs4 import BeautifulSoup, Tag


def take_answers(body: Tag, name: str) -> Tag | None:
    answers = _html("<div></div>")
    quizzes = body.select(".quiz")
    for number, quiz in enumerate(quizzes, 1):
        answers.append(_quiz(quiz, number, f"{name}--soal-{number}"))
    if quizzes:
        body.select(".soal")[-1].append(_pointer("Jawaban kuis", f"{name}--soal-1"))
    for number, fold in enumerate(body.select("details.success"), 1):
        answers.append(_solution(fold, f"{name}--latihan-{number}"))
    return answers if answers.contents else None


def _html(markup: str) -> Tag:
    return BeautifulSoup(markup, "html.parser").select("*")[0]


def _pointer(what: str, place: str) -> Tag:
    number = f'<span data-page-of="{place}-jawab"></span>'
    return _html(f'<p class="rujukan"><a href="#{place}-jawab">{what}: halaman {number}</a></p>')


def _answer(title: str, place: str) -> Tag:
    back = f'<a href="#{place}">halaman <span data-page-of="{place}"></span></a>'
    heading = f'<p class="judul"><b>{escape(title)}</b> {back}</p>'
    return _html(f'<div class="jawaban" id="{place}-jawab">{heading}</div>')


def _quiz(quiz: Tag, number: int, place: str) -> Tag:
    options = [label.decode_contents() for label in quiz.select("fieldset label")]
    right = [
        f"<b>({letter})</b> {option}"
        for letter, option, choice in zip(
            ascii_lowercase, options, quiz.select("fieldset input"), strict=False
        )
        if choice.has_attr("data-correct")
    ]
    hint = "<p><i>Pilih semua yang benar.</i></p>" if quiz.select("[type=checkbox]") else ""
    for blank in quiz.select("input[data-answer]"):
        right.append(escape(str(blank["data-answer"])))
        blank.replace_with("…………")
    answer = _answer(f"Soal {number}", place)
    answer.append(_html(f"<p>{'<br>'.join(right)}</p>"))
    for explanation in quiz.select("section"):
        answer.extend(list(explanation.contents))
    question = quiz.select(".quiz-question")[0].decode_contents()
    choices = "".join(f"<li>{option}</li>" for option in options)
    printed = f"<b>{number}.</b>{question}{hint}<ol>{choices}</ol>"
    quiz.replace_with(_html(f'<div class="soal" id="{place}">{printed}</div>'))
    return answer


def _solution(fold: Tag, place: str) -> Tag:
    # An exercise is a paragraph that opens with its name in bold.
    opening = fold.find_previous(
        lambda tag: tag.name == "h2" or (tag.name == "strong" and not tag.previous_sibling)
    )
    answer = _answer(opening.get_text().strip(". ") if opening else "Latihan", place)
    fold.select("summary")[0].decompose()
    answer.extend(list(fold.contents))
    pointer = _pointer("Pembahasan", place)
    (opening if opening and not opening.has_attr("id") else pointer)["id"] = place
    fold.replace_with(pointer)
    return answer
