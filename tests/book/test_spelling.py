"""Indonesian spelling, by hunspell and the word list beside this file."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from books import unavailable
from contents import PAGES, prose_of, source_of, without_formulas

WORDS = set(Path(__file__).with_name("words.txt").read_text(encoding="utf-8").split())


def misspelt(prose):
    # Foreign words are italic, and the references link to English titles.
    teaching, _, references = prose.partition("## Referensi Resmi")
    prose = teaching + re.sub(r"\[[^\[\]]*\]", " ", references)
    upright = re.sub(r"(?<!\*)\*{3}[^*]+\*{3}|(?<!\*)\*(?!\*)[^*]+\*", " ", without_formulas(prose))
    text = re.sub(r"</?quiz>|<!--.*?-->|(?:!!!|\?\?\?) \w+|\[[ x]\]|&\w+;", " ", upright)
    words = set(re.findall(r"\b[^\W\d_]{2,}\b", text))
    command = [shutil.which("hunspell") or "", "-d", "id_ID", "-i", "utf-8", "-l"]
    done = command[0] and subprocess.run(
        command, input="\n".join(words).encode(), capture_output=True
    )
    if not done or done.returncode:
        unavailable("no Indonesian spell checker: apt-get install hunspell hunspell-id")
    return sorted({word.lower() for word in done.stdout.decode().split()} - WORDS)


def test_a_misspelling_is_caught():
    assert misspelt("Kita **mempelajri** derau (*noise*).") == ["mempelajri"]


@pytest.mark.parametrize("uri", PAGES)
def test_spelling(uri):
    assert misspelt(prose_of(source_of(uri))) == [], (
        "mend these, or add them to tests/book/words.txt"
    )
