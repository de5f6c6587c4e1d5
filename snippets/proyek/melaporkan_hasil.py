"""Melaporkan hasil: selang, perbandingan, dan batas model."""

# --8<-- [start:impor]
import re
from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.stats import binomtest
from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import (
    CountVectorizer,
    TfidfVectorizer,
)
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report, f1_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

# --8<-- [end:impor]
# --8<-- [start:data]
latih = pd.read_csv("data/nusax/indonesian_train.csv")
valid = pd.read_csv("data/nusax/indonesian_valid.csv")
uji = pd.read_csv("data/nusax/indonesian_test.csv")

kelas = ["negatif", "netral", "positif"]
kode = {"negative": 0, "neutral": 1, "positive": 2}
y_latih = latih["label"].map(kode).to_numpy(int)
y_valid = valid["label"].map(kode).to_numpy(int)
y_uji = uji["label"].map(kode).to_numpy(int)

sebaran = pd.DataFrame(index=kelas)
sebaran["latih"] = np.bincount(y_latih)
sebaran["validasi"] = np.bincount(y_valid)
sebaran["uji"] = np.bincount(y_uji)
sebaran.transpose()
# --8<-- [end:data]

# --8<-- [start:calon]
calon = {
    "baseline": make_pipeline(CountVectorizer(), DummyClassifier()),
    "NB": make_pipeline(CountVectorizer(), MultinomialNB()),
    "RL kata": make_pipeline(
        TfidfVectorizer(), LogisticRegression(C=10)
    ),
    "RL huruf": make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4)),
        LogisticRegression(C=10),
    ),
}
f1_valid = {}
for nama, model in calon.items():
    model.fit(latih["text"], y_latih)
    h = model.predict(valid["text"])
    f1_valid[nama] = f1_score(y_valid, h, average="macro")
    print(f"{nama:9} {f1_valid[nama]:.2f}")
# --8<-- [end:calon]

# --8<-- [start:tebak]
tebakan = {
    nama: model.predict(uji["text"]) for nama, model in calon.items()
}
utama = tebakan["RL huruf"]
akurasi = np.mean(utama == y_uji)
print(f"akurasi {akurasi:.2f}")
# --8<-- [end:tebak]


# --8<-- [start:f1]
def f1_makro(y: np.ndarray, h: np.ndarray) -> float:
    tepat = np.bincount(y[y == h], minlength=len(kelas))
    asli = np.bincount(y, minlength=len(kelas))
    ditebak = np.bincount(h, minlength=len(kelas))
    penyebut = np.maximum(asli + ditebak, 1)
    return float(np.mean(2 * tepat / penyebut))


acuan = f1_score(y_uji, utama, average="macro")
assert np.isclose(f1_makro(y_uji, utama), acuan)
# --8<-- [end:f1]


# --8<-- [start:bootstrap]
def bootstrap(
    y: np.ndarray | pd.Series,
    h: np.ndarray | pd.Series,
    nilai: Callable = f1_makro,
) -> np.ndarray:
    """Skor pada 1000 undian data uji."""
    y, h = np.asarray(y), np.asarray(h)
    # --8<-- [start:seed]
    rng = np.random.default_rng(42)
    # --8<-- [end:seed]
    skor = []
    for _ in range(1000):
        # --8<-- [start:undi]
        i = rng.integers(len(y), size=len(y))
        skor.append(nilai(y[i], h[i]))
        # --8<-- [end:undi]
    return np.array(skor)


def selang(skor: np.ndarray, persen: float = 95) -> np.ndarray:
    ekor = (100 - persen) / 2
    return np.percentile(skor, [ekor, 100 - ekor])


undian = {nama: bootstrap(y_uji, h) for nama, h in tebakan.items()}
bawah, atas = selang(undian["RL huruf"])
print(f"F1 makro {f1_makro(y_uji, utama):.2f}")
print(f"selang   {bawah:.2f} sampai {atas:.2f}")
# --8<-- [end:bootstrap]


# --8<-- [start:cakupan]
def simulasi(n: int) -> np.ndarray:
    """Selang akurasi dari 1000 data uji tiruan."""
    rng = np.random.default_rng(42)
    teramati = rng.binomial(n, 0.75, 1000) / n
    ulang = rng.binomial(n, teramati, (500, 1000)) / n
    return np.percentile(ulang, [2.5, 97.5], axis=0)


tiruan = {n: simulasi(n) for n in (25, 100, 400, 1600)}
print("   n lebar memuat 0.75")
for n, (kiri, kanan) in tiruan.items():
    kena = (kiri <= 0.75) & (kanan >= 0.75)
    print(f"{n:4} {np.mean(kanan - kiri):5.2f} {kena.mean():6.0%}")
# --8<-- [end:cakupan]

# --8<-- [start:pasangan]
beda = {}
print("RL huruf dikurangi:")
for lawan in ("NB", "RL kata"):
    beda[lawan] = undian["RL huruf"] - undian[lawan]
    d = f1_makro(y_uji, utama) - f1_makro(y_uji, tebakan[lawan])
    a, b = selang(beda[lawan])
    print(f"{lawan:8} {d:+.3f} ({a:+.3f} s.d. {b:+.3f})")
# --8<-- [end:pasangan]

# --8<-- [start:mcnemar]
benar_rl = utama == y_uji
benar_nb = tebakan["NB"] == y_uji
hanya_rl = int(np.sum(benar_rl & ~benar_nb))
hanya_nb = int(np.sum(~benar_rl & benar_nb))
nilai_p = binomtest(hanya_rl, hanya_rl + hanya_nb).pvalue
print(f"hanya RL huruf yang benar: {hanya_rl}")
print(f"hanya NB yang benar: {hanya_nb}")
print(f"nilai p: {nilai_p:.3f}")
print("di bawah 0.05:", nilai_p < 0.05)
# --8<-- [end:mcnemar]


# --8<-- [start:tabel]
def koma(angka: float) -> str:
    return f"{angka:.2f}".replace(".", ",")


baris = {}
for nama, h in tebakan.items():
    a, b = selang(undian[nama])
    baris[nama] = {
        "akurasi": koma(np.mean(h == y_uji)),
        "F1 makro": koma(f1_makro(y_uji, h)),
        "selang F1": f"{koma(a)}–{koma(b)}",
    }
tabel = pd.DataFrame(baris)
tabel.T.to_csv("hasil_tabel.csv", sep=";", encoding="utf-8-sig")
tabel.transpose()
# --8<-- [end:tabel]

# --8<-- [start:per-kelas]
rincian = classification_report(
    y_uji, utama, target_names=kelas, output_dict=True
)
per_kelas = pd.DataFrame(rincian)[kelas].transpose()
per_kelas.columns = ["presisi", "recall", "F1", "n"]
per_kelas.round(2).astype({"n": int})
# --8<-- [end:per-kelas]

# --8<-- [start:bahasa]
bahasa = {
    "Indonesia": uji,
    "Jawa": pd.read_csv("data/nusax/javanese_test.csv"),
    "Sunda": pd.read_csv("data/nusax/sundanese_test.csv"),
}
jawab = {}
f1_bahasa = pd.DataFrame()
for asal, data in bahasa.items():
    assert data["id"].equals(uji["id"])
    for nama in ("RL huruf", "NB"):
        h = calon[nama].predict(data["text"])
        jawab[asal, nama] = h
        f1_bahasa.loc[asal, nama] = f1_makro(y_uji, h)
f1_bahasa.round(2)
# --8<-- [end:bahasa]

# --8<-- [start:netral]
print("porsi tebakan netral RL huruf")
for asal in bahasa:
    porsi = np.mean(jawab[asal, "RL huruf"] == 1)
    print(f"  {asal:10} {porsi:.0%}")
print(f"seharusnya   {np.mean(y_uji == 1):.0%}")
# --8<-- [end:netral]


# --8<-- [start:sendiri]
def mae(y: np.ndarray, h: np.ndarray) -> float:
    return float(np.abs(y - h).mean())


acak = np.random.default_rng(42)
laporan = pd.DataFrame({"asli": acak.uniform(3, 8, 150)})
laporan["tebakan"] = laporan["asli"] + acak.normal(size=150)
laporan["wilayah"] = ["desa", "desa", "kota", "kota", None] * 30

for wilayah, isi in laporan.groupby("wilayah", dropna=False):
    asli, h = isi["asli"].to_numpy(), isi["tebakan"].to_numpy()
    a, b = selang(bootstrap(asli, h, mae))
    print(f"{wilayah:4} n={len(isi)}", end=" ")
    print(f"MAE {mae(asli, h):.2f} ({a:.2f} s.d. {b:.2f})")
# --8<-- [end:sendiri]


# --8<-- [start:samarkan]
def samarkan(teks: str) -> str:
    teks = re.sub(r"\S+@\S+\.\w+", "SUREL", teks)
    teks = re.sub(r"@\w+", "AKUN", teks)
    return re.sub(r"\+?\d[\d -]{7,}\d", "NOMOR", teks)


pesan = "Bu Anu, hubungi 080000000000 atau @contoh"
for versi in (pesan, samarkan(pesan)):
    kosakata = CountVectorizer().fit([versi])
    print(*kosakata.get_feature_names_out())
# --8<-- [end:samarkan]
