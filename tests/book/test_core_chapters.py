"""The core chapters' results and anchors, stated apart from the records.

A careless `bukti accept` rewrites a record, and cannot rewrite these.
"""

import re

import pytest
from books import copy_of_the_book, outputs_of, text_of

TREE = "klasifikasi/decision-tree"
ENSEMBLE = "ensemble/konsep-ensemble-learning"
SCRIPT = "snippets/ensemble/konsep_ensemble_learning.py"

ANCHORS = {
    TREE: [
        "pemecahan-rekursif-ruang-fitur",
        "mengukur-kemurnian-simpul",
        "pohon-yang-tumbuh-tanpa-batas",
    ],
    ENSEMBLE: [
        "kebijaksanaan-kerumunan-dan-teorema-juri",
        "dua-syarat-akurasi-dan-keragaman",
        "tiga-keluarga-ensemble",
        "bukti-angka-mayoritas-tiga-voter",
        "membaca-hasil-eksperimen",
        "referensi-resmi",
    ],
}
OUTPUTS = {
    TREE: [
        "akar (5 ham, 5 spam) 0.500 kiri (4 ham, 0 spam) 0.000 kanan (1 ham, 5 spam) 0.278",
        "rata-rata tertimbang 0.167 penurunan 0.333",
        "penurunan 0.610",
        "max_depth=1 akurasi latih 0.90 keliru pada (7,1) akurasi uji 1.00",
        "max_depth=None akurasi latih 1.00 akurasi uji 0.75 keliru pada (9,1)",
        "|--- tautan <= 5.00 | |--- class: 0 |--- tautan > 5.00 | |--- kata_promosi <= 2.00",
        "tautan 0.667 kata_promosi 0.333",
    ],
    ENSEMBLE: [
        "pemilih 0.300 galat mayoritas, independen 0.216 galat mayoritas, identik 0.300",
        "anggota 40%: mayoritas 0.352",
        "pohon A akurasi 0.775, 9 salah pohon B akurasi 0.775, 9 salah",
        "pohon C akurasi 0.700, 12 salah mayoritas akurasi 0.800, 8 salah 6 sampel mengecoh",
        "prediksi identik: ya",
        "salinan 3 akurasi 0.700, 12 salah mayoritas akurasi 0.700, 12 salah",
        "seandainya independen 0.6",
        "A dan B 0.86 korelasi galat A dan C 0.43 korelasi galat B dan C 0.43",
        "dari 6 kesalahan bersama, 4 berlabel terbalik",
        "anggota terbaik 19 68 113 rata-rata anggota 157",
        "rata-rata anggota 0.742",
        "mayoritas 0.771",
    ],
}
IN_PROSE = {TREE: ["0,278", "0,167", "0,333", "0,610"], ENSEMBLE: ["0,216", "35,2%", "0,771"]}


@pytest.mark.parametrize("url", ANCHORS)
def test_anchors_stand_in_order_with_their_permalinks(site, url):
    found = re.findall(r'<h2 id="([^"]+)">.*?href="#\1"[^>]*>#</a></h2>', site.article(url))
    assert [anchor for anchor in found if anchor in ANCHORS[url]] == ANCHORS[url]


@pytest.mark.parametrize("url", OUTPUTS)
def test_results(site, url):
    output = " ".join(" ".join(outputs_of(site.article(url))).split())
    assert [result for result in OUTPUTS[url] if result not in output] == []
    assert [value for value in IN_PROSE[url] if value not in text_of(site.article(url))] == []


def test_a_seed_that_falsifies_the_prose_cannot_be_accepted(tmp_path):
    book = copy_of_the_book(tmp_path)
    book.edit(SCRIPT, "test_size=40, random_state=42", "test_size=40, random_state=0")
    records = book.files("tests")
    assert "drift" in book.check(ENSEMBLE).failed().text
    assert "mengalahkan anggota terbaik" in book.accept(ENSEMBLE).failed().text
    assert book.files("tests") == records
