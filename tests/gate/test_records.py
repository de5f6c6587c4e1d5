"""The record's format."""

import os
from pathlib import Path

import pytest
from books import DRAW, block
from hypothesis import assume, given
from hypothesis import strategies as st

from bukti.compare import records
from bukti.compare.diff import Alignment, unified
from bukti.compare.drift import drift
from bukti.model import Block, Entry, Frame, Line, Mistake, Output, Record, Source, Step

AWKWARD = ["\n", "\r", " ", "\t", "|", ": ", "=======", "<<<<<<< ", "output", "anchor #a", "\ufeff"]
texts = (
    st.lists(st.sampled_from(AWKWARD) | st.text(max_size=8), min_size=1).map("".join).filter(bool)
)

# Every later release must read what the first one wrote.
FORMAT_1 = """\
bukti record, format 1

anchor #judul

output print(x)
| satu
|
: "dua\\t"

frame
| k = 1

figure
| axes 1

value x:.3f
| 0,775
"""


def stored(text):
    record = Record(("a",), (Entry("output", text, text),))
    # As git and editors may treat the file.
    return records.loads("\n".join(line.rstrip() for line in records.dumps(record).splitlines()))


def findings(text, record):
    source = Source(
        "a.md", "a.md", False, items=(Block(Line("a.md", 1), (), {}, Step("", "block")),)
    )
    return list(drift(source, {0: (Frame("", (Output(text),)),)}, record))


@given(texts)
def test_any_output_survives_the_round_trip(text):
    assert [entry.text for entry in stored(text).entries] == [text]
    assert findings(text, stored(text)) == []


@given(texts, st.integers(0, 40), st.integers(0, 2), st.just("") | texts)
def test_any_change_is_detected(text, position, removed, inserted):
    changed = text[:position] + inserted + text[position + removed :]
    assume(changed != text)
    assert len(findings(changed, stored(text))) == 1


def test_format_1_opens_whole():
    assert records.loads(FORMAT_1) == Record(
        ("judul",),
        (
            Entry("output", "print(x)", "satu\n\ndua\t"),
            Entry("frame", "", "k = 1"),
            Entry("figure", "", "axes 1"),
            Entry("value", "x:.3f", "0,775"),
        ),
        format=1,
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "first line"),
        (FORMAT_1 + "catatan\n", "not part of a record"),
        (FORMAT_1 + ': "put', "cut short"),
        (FORMAT_1.replace("format 1", "format 3"), "Upgrade bukti"),
    ],
)
def test_unreadable_record_is_refused(text, reason):
    with pytest.raises(Mistake, match=reason):
        records.loads(text)


def test_interrupted_save_leaves_the_old_record_whole(tmp_path, monkeypatch):
    old = records.loads(FORMAT_1)
    records.save(tmp_path, "a.txt", old)

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        records.save(tmp_path, "a.txt", Record((), ()))
    assert records.load(tmp_path, "a.txt") == old
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]


def first_release(name):
    """A record as release 1 committed it, and headings with its anchors."""
    text = (Path(__file__).with_name("format_1") / f"{name}.txt").read_text(encoding="utf-8")
    return text, "".join(f"## {anchor}\n\n" for anchor in records.loads(text).anchors)


def test_records_of_the_first_release_still_hold_their_pages(make_book):
    (record, headings), (plain_record, plain) = map(first_release, ("sintaks", "konvensi"))
    page = (
        headings
        + block("akurasi = 31 / 40\nprint(akurasi)")
        + block("print('31 dari 40 benar')")
        + "`{python} akurasi:.1%`, `{python} 1 - akurasi:.3f`, `{python} 12000`\n\n"
        + block(DRAW + "plt.plot([0, pangkat])", 'slider="pangkat=1,2,3" alt="Kurva"')
        + block('int("tiga")', 'raises="ValueError"')
        + block("print(9)")
    )
    changed = page.replace("print(9)", "print(8)").replace("12000", "13").replace("klaim", "x")
    book = make_book({"docs/a.md": page, "docs/b.md": changed, "docs/c.md": plain})
    stored = {"a": record, "b": record, "c": plain_record}
    book.write({f"tests/outputs/{name}.txt": text for name, text in stored.items()})

    outcome = book.check().failed()
    [(_, upgrade)] = outcome.findings("docs/a.md")
    assert "format 1" in upgrade and "bukti accept docs/a.md" in upgrade
    _, value, output, anchor = (message for _, message in outcome.findings("docs/b.md"))
    assert "- 12.000" in value and "- 9\n    + 8" in output and "#klaim is gone" in anchor
    assert outcome.findings("docs/c.md") == []

    book.accept("a.md").passed()
    assert book.read("tests/outputs/a.txt").startswith("bukti record, format 2\n")
    book.check("a.md").passed()


lines = st.lists(st.integers(0, 3) | st.integers(0, 400), max_size=30)


@given(st.lists(st.tuples(lines, lines, st.integers(0, 150)), max_size=4), st.booleans())
def test_a_diff_leads_from_the_old_lines_to_the_new(parts, repeats):
    shared = [[0] * size if repeats else list(range(size)) for *_, size in parts]
    old, new = (
        [str(x) for part, same in zip(parts, shared, strict=True) for x in part[side] + same]
        for side in (0, 1)
    )
    diff = list(unified(old, new, context=1000))
    assert bool(diff) == (old != new)
    if diff:
        assert [line[1:] for line in diff if line[0] in " -"] == old
        assert [line[1:] for line in diff if line[0] in " +"] == new


@pytest.mark.parametrize("period", [7, 10**9], ids=["repetitive", "all different"])
def test_long_diff_takes_a_few_looks_at_each_line(period):
    looks = 0

    class Counted(int):
        def __hash__(self):
            nonlocal looks
            looks += 1
            return int(self)

    old = [Counted(n % period) for n in range(4000)]
    new = [line if n % 2 else Counted(10**10 + n) for n, line in enumerate(old)]
    assert sum(match.size for match in Alignment(old, new).get_matching_blocks()) == 2000
    assert looks < 20 * len(old)
