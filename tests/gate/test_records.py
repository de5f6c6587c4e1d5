"""The record's format."""

import os

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bukti.compare import records
from bukti.compare.drift import drift
from bukti.model import Block, Entry, Frame, Line, Mistake, Output, Record, Source, Step

AWKWARD = ["\n", "\r", " ", "\t", "|", ": ", "=======", "<<<<<<< ", "output", "anchor #a", "\ufeff"]
texts = (
    st.lists(st.sampled_from(AWKWARD) | st.text(max_size=8), min_size=1).map("".join).filter(bool)
)

# As the first release wrote it. Every later release must read it.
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
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "first line"),
        (FORMAT_1 + "catatan\n", "not part of a record"),
        (FORMAT_1 + ': "put', "cut short"),
        (FORMAT_1.replace("format 1", "format 2"), "Upgrade bukti"),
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
