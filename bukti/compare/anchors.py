"""Finds the recorded anchors that a page has lost, and the headings that took their place."""

from collections.abc import Iterator

from bukti.compare.diff import Alignment
from bukti.compare.drift import accept_command
from bukti.compare.links import Outline
from bukti.model import Finding, Line, Record, Source
from bukti.spelling import nearest

_NEARBY = 5  # new headings, on either side of where the old one stood


def lost_anchors(source: Source, record: Record, outline: Outline) -> Iterator[Finding]:
    anchors, known = list(outline.headings), set(record.anchors)
    added = [anchor for anchor in anchors if anchor not in known]
    lines = {line.text.strip("# "): line for line in source.lines[::-1] if line.text[:1] == "#"}
    passed = 0  # how many of `added` come before this part of the page
    for _, start, end, new_start, new_end in Alignment(record.anchors, anchors).get_opcodes():
        here = [anchor for anchor in anchors[new_start:new_end] if anchor not in known]
        for offset, anchor in enumerate(record.anchors[start:end]):
            if anchor in outline.ids:
                continue
            place = passed + min(offset, len(here))
            nearby = added[max(place - _NEARBY, 0) : place + _NEARBY]
            successor = here[offset] if len(here) == end - start else nearest(anchor, nearby, 0)
            at = Line(source.path, 1)
            if successor:
                title = outline.headings[successor]
                at = lines.get(title) or source.locate(f"# {title}", title)
            yield at.finding(
                f"drift: the anchor #{anchor} is gone, so links to it would break.\n"
                f"To keep it, end the heading with {{ #{anchor} }}\n"
                f"To give it up, run: {accept_command(source.path)}",
                "drift",
            )
        passed += len(here)
