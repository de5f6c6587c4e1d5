"""The glossary's syntax, and which mentions of a term get its tooltip."""

import re

import pytest

from bukti.render.glossary import completed, read_terms
from bukti.render.tooltips import with_tooltips

GLOSSARY = """\
<!-- glossary: letters -->

bias
:   Selisih. [A](a.md)
:   - *intersep*

*confidence*
:   Porsi. [A](a.md)

daun (*leaf*)
:   Ujung "cabang".
    [A](a.md#daun)
:   = *leaf node, simpul
    ujung*
:   + *pohon, cabang*

MAE
:   Galat. [A](a.md)

selang kepercayaan (*confidence interval*)
:   Rentang. [A](a.md)
"""


def test_entries_get_anchors_and_letters_and_show_only_their_other_names():
    page = completed(GLOSSARY + "\n## Bias { #bias }\n", "id")
    assert page.startswith("[B](#bias_1) [C](#confidence) [D](#daun) [M](#mae) [S](#selang-")
    assert "daun (*leaf*) { #daun " in page
    assert "*leaf node, simpul ujung*" in page
    assert "intersep" not in page and "pohon" not in page


@pytest.mark.parametrize(
    ("html", "marked"),
    [
        ("<p>Bias dan bias.</p>", ["Bias"]),
        ("<p>Dari menu <em>Bias</em>. Lalu <b>bias</b>.</p>", ["bias"]),
        ("<p>Selesai. <em>Bias</em> turun.</p>", ["Bias"]),
        ("<p>Kata Mae, MAE turun.</p>", ["MAE"]),
        ("<p><em>confidence\ninterval</em></p>", []),
        ("<p>Bercak di daun padi.</p><p>Pohon.</p>", []),
        ("<p><em>Daun</em> pada <a>pohon</a>.</p>", ["Daun"]),
        ("<p>Intersep disebut bias.</p>", []),
        ('<p title="a > bias"><a>bias</a><!-- bias --><code>bias</code> biasa tak-bias</p>', []),
        ('<div class="arithmatex">bias</div><script>"<p>bias"</script>', []),
    ],
)
def test_a_tooltip_goes_to_the_first_mention_in_the_glossarys_sense(html, marked):
    assert re.findall(r"<abbr.*?>(.*?)</abbr>", with_tooltips(html, read_terms(GLOSSARY))) == marked


def test_text_around_a_tooltip_stays_text():
    assert with_tooltips("<p>&lt;b&gt; daun &amp; pohon</p>", read_terms(GLOSSARY)) == (
        '<p>&lt;b&gt; <abbr title="Ujung &quot;cabang&quot;." tabindex="0">daun</abbr> '
        "&amp; pohon</p>"
    )
