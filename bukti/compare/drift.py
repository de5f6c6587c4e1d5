"""Compares what a page computed with what was recorded."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from bukti.compare.diff import Alignment, unified
from bukti.model import Block, Entry, Finding, Line, Record, Results, Source, Value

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
    last_gone = 0
    for old, position, new in _unequal(recorded, [entry for _, entry in computed]):
        pairs[computed[position][0] if new else None].append((old, new))
        last_gone = last_gone if new else position

    for index, changes in pairs.items():
        unequal = [(old, new) for old, new in changes if not (old and new and _same(old, new))]
        olds, news = zip(*(unequal or changes), strict=True)
        kinds = " and ".join(sorted({entry.kind for entry in olds + news if entry}))
        verb = "has moved" if not unequal else "differs" if any(olds) else "is new"
        diff = _diff(olds, news) if unequal else "It is the same, but comes in another order."
        if index is None:
            # What is gone has no place of its own; the next block most likely held it.
            after = computed[last_gone - 1][0] if last_gone else -1
            near = next((index for index in source.blocks if index > after), after)
            at = source.items[near].at if near >= 0 else Line(source.path, 1)
            yield at, f"recorded {kinds} near here is gone", diff
        elif isinstance(item := source.items[index], Value):
            sentence = item.at.text.strip()[:300]
            yield item.at, f"the value of {item.step.code} {verb}", f"> {sentence}\n{diff}"
        else:
            yield item.at, f"this block's {kinds} {verb}", diff


def drift(source: Source, results: Results, record: Record) -> Iterator[Finding]:
    for at, what, diff in differences(source, results, record.entries):
        yield at.finding(
            f"drift: {what}.\n{diff}\n"
            f"If that is right and the text still holds, run: {accept_command(source.path)}",
            "drift",
        )


def accept_command(path: str) -> str:
    return f'bukti accept "{path}"' if " " in path else f"bukti accept {path}"


def _same(old: Entry, new: Entry) -> bool:
    return (old.kind, old.text) == (new.kind, new.text)


def _unequal(
    old: Sequence[Entry], new: Sequence[Entry]
) -> Iterator[tuple[Entry | None, int, Entry | None]]:
    """Each change, with its position in `new`. A pair of equal entries is one that has moved."""
    old_keys, new_keys = ([(entry.kind, entry.text) for entry in side] for side in (old, new))
    whole = _identities(old), _identities(new)
    gaps = [
        (range(*ends[:2]), range(*ends[2:]))
        for tag, *ends in Alignment(old_keys, new_keys).get_opcodes()
        if tag != "equal"
    ]
    if [entry.kind for entry in old] == [entry.kind for entry in new]:
        # The same shape: pair by position, or equal numbers in other sentences would mislead.
        places = [n for n in range(len(new)) if old_keys[n] != new_keys[n]]
        if {whole[0][n] for n in places}.isdisjoint(whole[1][n] for n in places):
            gaps = [(range(n, n + 1), range(n, n + 1)) for n in places]

    # Each entry that is left over, with the number of its gap.
    gone = {i: number for number, (olds, _) in enumerate(gaps) for i in olds}
    come = {j: number for number, (_, news) in enumerate(gaps) for j in news}
    origins: dict[int, int] = {}

    def pair(key: Callable[[int, int, Entry, int], Hashable]) -> None:
        waiting = defaultdict(list)
        for i in reversed(gone):
            waiting[key(0, i, old[i], gone[i])].append(i)
        for j in come:
            if j not in origins and (found := waiting[key(1, j, new[j], come[j])]):
                origins[j] = found.pop()
                del gone[origins[j]]

    pair(lambda side, n, entry, gap: whole[side][n])  # moved
    pair(lambda side, n, entry, gap: (gap, entry.kind, _label(entry)))  # changed
    pair(lambda side, n, entry, gap: (entry.kind, _label(entry) or (side, n)))  # both
    pair(lambda side, n, entry, gap: (gap, entry.kind))  # rewritten
    for olds, news in gaps:
        yield from ((old[origins[j]] if j in origins else None, j, new[j]) for j in news)
        yield from ((old[i], news.stop, None) for i in olds if i in gone)


def _identities(entries: Sequence[Entry]) -> list[Hashable]:
    """What an entry keeps when it moves: also its code, and the slider's value that gave it."""
    frames = ["", *(entry.text if entry.kind == "frame" else "" for entry in entries)]
    return [(e.kind, _label(e), e.text, frame) for e, frame in zip(entries, frames, strict=False)]


def _label(entry: Entry) -> str:
    return " ".join(entry.label.split())  # as a record holds it


def _diff(olds: Sequence[Entry | None], news: Sequence[Entry | None]) -> str:
    old, new = (
        [line for entry in side if entry for line in entry.text.split("\n")]
        for side in (olds, news)
    )
    changes = list(unified(old, new, context=2))[1:]
    lines = [
        f"{line[0]} {line[1:300]}" if line[1:].isprintable() else f"{line[0]} {line[1:300]!r}"
        for line in changes[:_MAX_DIFF_LINES]
    ]
    if len(changes) > _MAX_DIFF_LINES:
        lines.append(f"... and {len(changes) - _MAX_DIFF_LINES} more lines")
    return "\n".join(["--- recorded", "+++ computed", *lines])
