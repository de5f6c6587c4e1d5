"""Finds typing slips that Markdown accepts, and turns into a page that nobody meant."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bukti.model import Finding, Line
from bukti.read.fences import Fence

_SLIPS = {
    "box": (
        r'^(?P<margin> *)\?{3}\+? +[\w -]+(?:".*" *)?\n(?!(?: *\n)*(?P=margin) {4,}\S)',
        "this box is empty, so what follows is not folded. Indent its content by four spaces.",
    ),
    "conflict": (
        r"^<{7} ",
        "this is a Git conflict. Keep one version, and remove the <<<<<<<, ======= and >>>>>>>.",
    ),
    "fence": (
        r"^ *(?:['‘’´]{3}|``)python(?: +\w+=.*)? *$",
        "this block would not be run. Start and end it with three backticks: ```",
    ),
    "quiz": (r"^ *(?!<quiz>)(?i:< *(?:quiz|kuis) *>)", "a quiz starts <quiz> and ends </quiz>."),
    "list": (
        r"(?<=\n\n)(?:[^\W\d].*\n)+(?<=:\n)(?:[-*]|1\.) ",
        "the list would run on in this paragraph. Leave an empty line before its first item.",
    ),
}
_QUOTED = r"<!--(?s:.*?)-->|^ *<quiz>(?s:.*?)</quiz>|`[^`\n]+`"
_SLIP = re.compile(
    "|".join([*(f"(?P<{name}>{pattern})" for name, (pattern, _) in _SLIPS.items()), _QUOTED]),
    re.MULTILINE,
)


def slip_findings(parts: Sequence[Line | Fence]) -> Iterator[Finding]:
    # Of a fence, only its place and its indent matter.
    lines = [replace(x.lines[0], text=f"{x.margin}…") if isinstance(x, Fence) else x for x in parts]
    text = "".join(line.text.expandtabs(4) + "\n" for line in lines)
    for match in _SLIP.finditer(text):
        if match.lastgroup:
            yield lines[text.count("\n", 0, match.start())].finding(_SLIPS[match.lastgroup][1])
