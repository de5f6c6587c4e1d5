"""Checks a quiz for the slips that mkdocs-quiz would crash on, or silently garble."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from bukti.model import Finding, Line, Mistake

CHOICE = re.compile(r"^[-*] \[([ xX]?)\] (.*)\n?", re.MULTILINE)

_BLANK = re.compile(r"\[\[[^\]]+\]\]")
_LOOKS_LIKE_CHOICE = re.compile(r"^ *[-*] ?\[.?\](?!\()", re.MULTILINE)


def quiz_findings(prose: Sequence[Line]) -> Iterator[Finding]:
    text = "\n".join(line.text for line in prose)
    for match in re.finditer(r"(?s)<!--.*?-->|`[^`\n]*`|(<quiz>)", text):
        try:
            if match[1]:
                _check(text[match.end() :])
        except Mistake as mistake:
            yield prose[text.count("\n", 0, match.start())].finding(str(mistake))


def _check(rest_of_page: str) -> None:
    """`rest_of_page` is what follows <quiz>."""
    body, end, _ = rest_of_page.partition("</quiz>")
    if not end or "<quiz>" in body:
        raise Mistake("this quiz never ends. Close it with </quiz>.")
    # Inline values are gone by the time mkdocs-quiz reads it.
    body = re.sub(r"`\{python\}[^`]*`", "0", textwrap.dedent(body))
    choices = list(CHOICE.finditer(body))
    if _BLANK.search(body):
        if choices:
            raise Mistake("[[…]] makes a quiz a fill-in-the-blank. Put a space in it: [ [")
        return
    if not any(choice[1].strip() for choice in choices) or not body[: choices[0].start()].strip():
        raise Mistake("a quiz needs a question, and a right answer that is marked - [x].")
    between = CHOICE.sub("", body[choices[0].start() : choices[-1].end()])
    is_wrapped = re.search(r"^ *[^>\s]", between, re.M) or re.match(
        r" +[^>\s]", body[choices[-1].end() :]
    )
    if is_wrapped or len(_LOOKS_LIKE_CHOICE.findall(body)) != len(choices):
        raise Mistake("write each of the quiz's options on one line, starting - [ ] or - [x].")
