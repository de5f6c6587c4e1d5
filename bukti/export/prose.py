"""Rewrites the site's Markdown as the plainer Markdown that notebooks understand."""

import re
from collections.abc import Callable, Iterator
from itertools import count
from string import ascii_lowercase

from bukti.model import SLOT, LineReference, Results, Source
from bukti.read.quizzes import CHOICE
from bukti.render.values import as_latex, as_text

_CODE = r"(?P<code>(?P<ticks>`+).+?(?P=ticks)|~~~.+?~~~)"
_SITE_SYNTAX = re.compile(
    _CODE + r"|(?P<image>!?)\[(?P<text>[^\[\]]*)\]\((?P<target>[^()\s]+)\)(?:\{[^{}\n]*\})?"
    r"|(?P<definition>\n:   )|<!--.*?-->| \{ *#[\w-]+ *\}",
    re.DOTALL,
)
_QUIZ = re.compile(_CODE + r"|^<quiz>(?P<quiz>.*?)</quiz>", re.DOTALL | re.MULTILINE)
_BOX = re.compile(r'( *)(!!!|\?\?\?\+?|===) *([\w -]*?) *(?:"(.*)")? *')
_FORMULA_OR_SLOT = re.compile(
    rf"{_CODE}|(?P<formula>\$\$.+?\$\$|\$(?=\S)[^$]+(?<=\S)\$)|{SLOT.pattern}", re.DOTALL
)


def plain_markdown(text: str, words: dict[str, str], address: Callable[[str], str | None]) -> str:
    def rewrite(match: re.Match[str]) -> str:
        if match["target"]:
            url = address(match["target"])
            return f"{match['image']}[{match['text']}]({url})" if url else match["text"]
        return "<br>\n" if match["definition"] else match["code"] or ""

    def number(match: re.Match[str]) -> str:
        return match["code"] or _quiz(next(numbers), match["quiz"], words)

    numbers = count(1)
    text = _QUIZ.sub(number, "\n".join(_unboxed(text)))
    return _SITE_SYNTAX.sub(rewrite, text)


def with_values(text: str, source: Source, results: Results, words: dict[str, str]) -> str:
    def fill(match: re.Match[str]) -> str:
        if match["formula"]:
            return SLOT.sub(lambda slot: as_latex(results.get(int(slot[1]))), match[0])
        filled = as_text(match[0], source, results, words)
        if match["code"]:
            return filled
        item = source.items[int(match[0][1:-1])]
        if isinstance(item, LineReference):
            return f"[{filled}](#{listing_id(item.block)})"
        # At the start of a line, "73." would begin a list.
        is_first = not text[: match.start()].rpartition("\n")[2].strip()
        return (
            f"&#{ord(filled[0])};{literal(filled[1:])}" if is_first and filled else literal(filled)
        )

    return _FORMULA_OR_SLOT.sub(fill, text)


def listing_id(index: int) -> str:
    return f"code-{index}"


def fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def quoted(markdown: str) -> str:
    return f"<blockquote>\n\n{markdown}\n\n</blockquote>"


def literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>$#|&]", lambda sign: f"&#{ord(sign[0])};", text)


def _unboxed(text: str) -> Iterator[str]:
    """A box's content loses its indent. A folded box stays folded; another becomes a quotation."""
    boxes: list[tuple[int, str]] = []  # the margin of each open box, and what closes it
    fence = ""  # inside one, a box is only quoted
    for line in [*text.split("\n"), "<!---->"]:
        indent = len(line) - len(line.lstrip(" "))
        while boxes and line.strip() and indent < boxes[-1][0]:
            yield boxes.pop()[1]
        if (marks := re.match(r" *(`{3,}|~{3,})[^`]*$", line)) and marks[1].startswith(fence):
            fence = "" if fence else marks[1]
        box = None if fence else _BOX.fullmatch(line)
        if not box or not (title := box[4] or box[3].capitalize()):
            yield line[4 * len(boxes) :]
        elif box[2] == "???":
            yield f'<details class="{box[3]}"><summary>{title}</summary>\n'
            boxes.append((indent + 4, "\n</details>\n"))
        else:
            margin = " " * (indent - 4 * len(boxes))
            yield f"{margin}<blockquote>\n\n{margin}**{title}**\n"
            boxes.append((indent + 4, f"\n{margin}</blockquote>\n"))


def _quiz(number: int, body: str, words: dict[str, str]) -> str:
    choices = list(CHOICE.finditer(body))
    if not choices:
        return body
    lettered = list(zip(ascii_lowercase, choices, strict=False))
    listed = "\n".join(f"- ({letter}) {choice[2]}" for letter, choice in lettered)
    right = ", ".join(letter for letter, choice in lettered if choice[1] in ("x", "X"))
    return (
        f"**{number}.** {body[: choices[0].start()].strip()}\n\n{listed}\n\n"
        f"<details><summary>{words['answer']}</summary>\n\n"
        f"**({right})** {body[choices[-1].end() :].strip()}\n\n</details>"
    )
