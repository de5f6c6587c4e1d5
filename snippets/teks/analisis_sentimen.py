"""Analisis sentimen: dari teks mentah sampai kalimat Anda."""

# --8<-- [start:impor]
import re
import textwrap

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import (
    StratifiedKFold,
    cross_val_predict,
    train_test_split,
)
from sklearn.pipeline import Pipeline, make_pipeline

# --8<-- [end:impor]
# --8<-- [start:data]
ulasan = pd.read_csv("data/ulasan/prdect.csv")
ulasan["teks"] = ulasan["Customer Review"].str.lower()
ulasan = ulasan.drop_duplicates("teks")
ulasan["y"] = (ulasan["Sentiment"] == "Positive") * 1

latih, uji = train_test_split(
    ulasan, test_size=0.25, stratify=ulasan["y"], random_state=42
)
# --8<-- [end:data]


# --8<-- [start:token]
def token(teks: str) -> list[str]:
    return re.findall(r"\w\w+", teks.lower())


print(token("Brg OK, kirimnya lamaaa :( 5 hari!!"))
# --8<-- [end:token]

# --8<-- [start:tfidf]
contoh = [
    "barang bagus bagus",
    "barang rusak",
    "barang bagus",
]
kata = ["bagus", "barang", "rusak"]
tf = np.array([[token(t).count(k) for k in kata] for t in contoh])
# --8<-- [start:idf]
df = (tf > 0).sum(axis=0)
idf = np.log((1 + len(contoh)) / (1 + df)) + 1
# --8<-- [end:idf]
kali = tf * idf
panjang = np.sqrt((kali**2).sum(axis=1))
tfidf = kali / panjang[:, None]
print(*kata)
print(tfidf.round(2))

acuan = TfidfVectorizer().fit_transform(contoh)
assert np.allclose(tfidf, acuan.toarray())
# --8<-- [end:tfidf]

# --8<-- [start:ngram]
dua = TfidfVectorizer(ngram_range=(1, 2))
for bagian in dua.build_analyzer()("bagus tidak rusak"):
    print(bagian)
# --8<-- [end:ngram]

# --8<-- [start:baku]
ragam = {
    "tidak": "gak ga gk nggak ngga tdk tak",
    "belum": "blm",
    "sudah": "udah sdh",
    "yang": "yg",
    "dengan": "dgn",
    "tapi": "tp",
    "barang": "brg",
    "bagus": "bgs",
    "banget": "bgt",
    "mantap": "mantab mantul",
}
kamus = {k: b for b in ragam for k in ragam[b].split()}


def bakukan(teks: str) -> str:
    teks = re.sub(r"([a-z])\1\1+", r"\1", teks.lower())
    return " ".join(kamus.get(k, k) for k in token(teks))


print(bakukan("Brg gk bgs, lamaaa bgt!!"))
# --8<-- [end:baku]


# --8<-- [start:kupas]
def kupas(teks: str) -> str:
    """Buang beberapa imbuhan; sisakan 4 huruf."""
    teks = re.sub(r"(\w{4})(nya|kan|an)\b", r"\1", teks)
    return re.sub(r"\b(meng|peng|ber|ter|di)(\w{4})", r"\2", teks)


print(kupas("barangnya dikembalikan"))
print(kupas("pengiriman mengecewakan"))
# --8<-- [end:kupas]

# --8<-- [start:henti]
umum = """yang dan di ke dari ini itu dengan untuk
saya ada juga sudah bisa tapi tidak belum tanpa"""
henti = set(umum.split())


def saring(teks: str) -> str:
    return " ".join(k for k in teks.split() if k not in henti)


print(saring("barang ini tidak bagus"))
# --8<-- [end:henti]


# --8<-- [start:negasi]
def ikat(teks: str) -> str:
    pola = r"\b(tidak|kurang|belum|bukan) "
    return re.sub(pola, r"\1_", teks)


print(ikat("barang ini tidak bagus"))
# --8<-- [end:negasi]


# --8<-- [start:calon]
def buat_model(n: int = 1) -> Pipeline:
    return make_pipeline(
        TfidfVectorizer(ngram_range=(1, n), min_df=2),
        LogisticRegression(C=10),
    )


baku = latih["teks"].map(bakukan)
calon = {
    "mentah": (latih["teks"], 1),
    "baku": (baku, 1),
    "baku+kupas": (baku.map(kupas), 1),
    "baku+saring": (baku.map(saring), 1),
    "baku+ikat": (baku.map(ikat), 1),
    "baku+bigram": (baku, 2),
}
# --8<-- [end:calon]

# --8<-- [start:banding]
y = latih["y"].to_numpy()
pembagi = StratifiedKFold(4, shuffle=True, random_state=42)
lipatan = list(pembagi.split(baku, y))

peluang, skor = {}, {}
print(f"{'':11} akurasi selisih unggul")
for nama, (teks, n) in calon.items():
    peluang[nama] = cross_val_predict(
        buat_model(n), teks, y, cv=lipatan, method="predict_proba"
    )[:, 1]
    benar = (peluang[nama] > 0.5) == y
    skor[nama] = np.array([benar[v].mean() for _, v in lipatan])
    beda = skor[nama] - skor["mentah"]
    print(f"{nama:11} {skor[nama].mean():7.3f}", end=" ")
    print(f"{beda.mean():+7.3f} {(beda > 0).sum():4}/4")
# --8<-- [end:banding]

# --8<-- [start:salah]
periksa = latih.assign(p=peluang["baku+ikat"])
periksa["salah"] = (periksa["p"] > 0.5) != periksa["y"]
salah = periksa[periksa["salah"]].sort_index()
print(f"{len(salah)} salah tebak\n")

pilihan = salah.index.isin([1640, 2345, 2918, 3288, 4214, 4830])
for _, baris in salah[pilihan].iterrows():
    print(f"{baris['Sentiment']}, p positif {baris['p']:.2f}")
    print(textwrap.fill(baris["teks"], 42), end="\n\n")
# --8<-- [end:salah]

batas = 0.7
# --8<-- [start:ragu]
yakin = np.maximum(periksa["p"], 1 - periksa["p"])
dijawab = periksa[yakin >= batas]
print(f"dijawab {len(dijawab) / len(periksa):.1%}", end=", ")
print(f"akurasinya {1 - dijawab['salah'].mean():.3f}")
# --8<-- [end:ragu]


# --8<-- [start:akhir]
def siapkan(teks: str) -> str:
    return ikat(bakukan(teks))


model = make_pipeline(
    TfidfVectorizer(preprocessor=siapkan, min_df=2),
    LogisticRegression(C=10),
)
model.fit(latih["teks"], latih["y"])
akurasi = model.score(uji["teks"], uji["y"])
print(f"akurasi uji {akurasi:.3f}")
# --8<-- [end:akhir]

# --8<-- [start:sendiri]
kalimat = [
    "Mantappp, bahannya adem",
    "Barangnya gk bagus",
    "Gak mengecewakan",
    "Mantap, sehari langsung mati",
    "Rapat dimulai pukul sembilan",
]
jawaban = pd.DataFrame({"kalimat": kalimat})
jawaban["p"] = model.predict_proba(kalimat)[:, 1].round(2)
jawaban["kelas"] = np.where(
    model.predict(kalimat), "positif", "negatif"
)
jawaban.set_index("kalimat")
# --8<-- [end:sendiri]

# --8<-- [start:resep]
tabel = pd.read_csv("data/nusax/indonesian_train.csv")
tabel = tabel.dropna(subset=["text", "label"])
tabel = tabel.drop_duplicates("text")
belajar, ujian = train_test_split(
    tabel, test_size=0.25, stratify=tabel["label"], random_state=42
)

milikku = make_pipeline(
    TfidfVectorizer(preprocessor=siapkan),
    LogisticRegression(C=10),
)
milikku.fit(belajar["text"], belajar["label"])

ujian = ujian.assign(tebakan=milikku.predict(ujian["text"]))
f1 = f1_score(ujian["label"], ujian["tebakan"], average="macro")
print(f"F1 makro {f1:.2f}")
print(*milikku.predict(["Rapat dimulai pukul sembilan"]))
ujian.to_csv("hasil_sentimen.csv", index=False)
# --8<-- [end:resep]
