"""Compares what a page computed with what was recorded."""

import difflib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bukti.model import Block, Entry, Finding, Line, Record, Results, Source, Value
from bukti.spelling import nearest

_MAX_DIFF_LINES = 40


def entries_of(source: Source, results: Results) -> list[tuple[int, Entry]]:
    """Everything computed that a reader sees, each with the index of its item."""
    entries = []
    for index, frames in results.items():
        item = source.items[index]
        if isinstance(item, Value):
            entries.append((index, Entry("value", item.step.code, frames[0].text)))
        elif isinstance(item, Block):
            label = item.code.partition("\n")[0][:60]
            for frame in frames:
                if frame.label:
                    entries.append((index, Entry("frame", "", frame.label)))
                if frame.outputs:
                    entries.append((index, Entry("output", label, frame.text)))
                for figure in frame.figures:
                    entries.append((index, Entry("figure", "", figure.summary)))
    return entries


def differences(
    source: Source, results: Results, recorded: Sequence[Entry]
) -> Iterator[tuple[Line, str, str]]:
    """For each item that differs: where it is, what it is, and a diff."""
    computed = entries_of(source, results)
    stopped_early = len(results) < len(source.steps)
    if stopped_early:
        recorded = recorded[: len(computed)]
    pairs: dict[int | None, list[tuple[Entry | None, Entry | None]]] = defaultdict(list)
    gone_at = -1
    for old, position, new in _unequal(recorded, [entry for _, entry in computed]):
        if new:
            pairs[computed[position][0]].append((old, new))
        else:
            pairs[None].append((old, None))
            # What is gone has no place of its own; the next block most likely held it.
            after = computed[position - 1][0] if position else -1
            gone_at = next((index for index in source.blocks if index > after), after)

    for index, changes in pairs.items():
        olds, news = zip(*changes, strict=True)
        kinds = " and ".join(sorted({entry.kind for entry in olds + news if entry}))
        diff = _diff(olds, news)
        if index is None:
            at = source.items[gone_at].at if gone_at >= 0 else Line(source.path, 1)
            yield at, f"recorded {kinds} near here is gone", diff
        elif isinstance(item := source.items[index], Value):
            verb = "differs" if olds[0] else "is new"
            sentence = item.at.text.strip()[:300]
            yield item.at, f"the value of {item.step.code} {verb}", f"> {sentence}\n{diff}"
        else:
            yield item.at, f"this block's {kinds} {'differs' if any(olds) else 'is new'}", diff


def drift(source: Source, results: Results, record: Record) -> Iterator[Finding]:
    for at, what, diff in differences(source, results, record.entries):
        yield at.finding(
            f"drift: {what}.\n{diff}\n"
            f"If that is right and the text still holds, run: {accept_command(source.path)}",
            "drift",
        )


def lost_anchors(
    source: Source, record: Record, headings: dict[str, str], ids: frozenset[str]
) -> Iterator[Finding]:
    """`headings` maps each heading's anchor to its text."""
    added = [anchor for anchor in headings if anchor not in record.anchors]
    for anchor in record.anchors:
        if anchor not in ids:
            successor = nearest(anchor, added, cutoff=0)
            title = headings[successor] if successor else "\0"
            yield source.locate(f"# {title}", title).finding(
                f"drift: the anchor #{anchor} is gone, so links to it would break.\n"
                f"To keep it, end the heading with {{ #{anchor} }}\n"
                f"To give it up, run: {accept_command(source.path)}",
                "drift",
            )


def accept_command(path: str) -> str:
    return f'bukti accept "{path}"' if " " in path else f"bukti accept {path}"


def _unequal(
    old: Sequence[Entry], new: Sequence[Entry]
) -> Iterator[tuple[Entry | None, int, Entry | None]]:
    old_keys, new_keys = ([(entry.kind, entry.text) for entry in side] for side in (old, new))
    if [entry.kind for entry in old] == [entry.kind for entry in new]:
        # The same shape: pair by position, or equal numbers in other sentences would mislead.
        yield from ((old[n], n, new[n]) for n in range(len(new)) if old_keys[n] != new_keys[n])
        return
    matcher = difflib.SequenceMatcher(None, old_keys, new_keys, autojunk=False)
    for tag, old_start, old_end, start, end in matcher.get_opcodes():
        if tag != "equal":
            for offset, (was, now) in enumerate(
                zip_longest(old[old_start:old_end], new[start:end])
            ):
                yield was, min(start + offset, end), now


def _diff(olds: Sequence[Entry | None], news: Sequence[Entry | None]) -> str:
    old, new = (
        [line for entry in side if entry for line in entry.text.split("\n")]
        for side in (olds, news)
    )
    changes = list(difflib.unified_diff(old, new, lineterm="", n=2))[3:]
    lines = [
        f"{line[0]} {line[1:300]}" if line[1:].isprintable() else f"{line[0]} {line[1:300]!r}"
        for line in changes[:_MAX_DIFF_LINES]
    ]
    if len(changes) > _MAX_DIFF_LINES:
        lines.append(f"... and {len(changes) - _MAX_DIFF_LINES} more lines")
    return "\n".join(["--- recorded", "+++ computed", *lines])
