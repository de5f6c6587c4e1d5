"""Naive Bayes: dari hitungan kata sampai ulasan sungguhan."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline

# --8<-- [end:impor]
# --8<-- [start:kantong]
contoh = [
    "barang rusak",
    "barang cepat rusak",
    "barang bagus murah",
    "bagus cepat",
    "bagus murah",
]
y_kecil = np.array([0, 0, 1, 1, 1])  # 1: positif

kantong = CountVectorizer().fit(contoh)
kosakata = kantong.get_feature_names_out()
X_kecil = kantong.transform(contoh).toarray()
print(*kosakata)
print(X_kecil)
# --8<-- [end:kantong]


# --8<-- [start:latih-nb]
def latih_nb(
    X: np.ndarray, y: np.ndarray, alpha: float
) -> tuple[np.ndarray, np.ndarray]:
    """Log prior dan log peluang kata per kelas."""
    prior, p_kata = [], []
    for c in np.unique(y):
        prior.append(np.mean(y == c))
        # --8<-- [start:haluskan]
        jumlah = X[y == c].sum(axis=0) + alpha
        p_kata.append(jumlah / jumlah.sum())
        # --8<-- [end:haluskan]
    return np.log(prior), np.log(p_kata)


# --8<-- [end:latih-nb]
# --8<-- [start:tebak-nb]
log_prior, log_kata = latih_nb(X_kecil, y_kecil, 1)
x = kantong.transform(["murah cepat rusak"])
x = x.toarray()[0]

# --8<-- [start:skor]
skor = log_prior + log_kata @ x
# --8<-- [end:skor]
relatif = np.exp(skor - skor.max())
posterior = relatif / relatif.sum()

acuan = MultinomialNB(alpha=1).fit(X_kecil, y_kecil)
print("NumPy       ", posterior.round(3))
print("scikit-learn", acuan.predict_proba([x])[0].round(3))
# --8<-- [end:tebak-nb]

# --8<-- [start:data]
ulasan = pd.read_csv("data/ulasan/prdect.csv")
ulasan["teks"] = ulasan["Customer Review"].str.lower()
ulasan = ulasan.drop_duplicates("teks")
ulasan["y"] = (ulasan["Sentiment"] == "Positive") * 1

latih, uji = train_test_split(
    ulasan, test_size=0.25, stratify=ulasan["y"], random_state=42
)
print(f"{len(latih)} latih, {len(uji)} uji")
# --8<-- [end:data]

# --8<-- [start:model]
model = make_pipeline(CountVectorizer(), MultinomialNB())
model.fit(latih["teks"], latih["y"])

terbanyak = latih["y"].mode()[0]
dasar = (uji["y"] == terbanyak).mean()
akurasi = model.score(uji["teks"], uji["y"])
print(f"baseline    {dasar:.3f}")
print(f"Naive Bayes {akurasi:.3f}")
# --8<-- [end:model]

# --8<-- [start:bobot]
log_p = model[1].feature_log_prob_
bobot = pd.Series(
    log_p[1] - log_p[0],
    index=model[0].get_feature_names_out(),
)
print(bobot[["mantap", "barang", "tidak"]].round(2).to_string())
# --8<-- [end:bobot]

# --8<-- [start:sedikit]
X = model[0].transform(latih["teks"])
y = latih["y"].to_numpy()


def adu(n: int, seed: int) -> list[float]:
    """Akurasi kedua model dengan n ulasan latih."""
    X_a, X_b, y_a, y_b = train_test_split(
        X, y, train_size=n, test_size=900, stratify=y, random_state=seed
    )
    dikenal = X_a.getnnz(axis=0) > 0
    X_a, X_b = X_a[:, dikenal], X_b[:, dikenal]
    return [
        m.fit(X_a, y_a).score(X_b, y_b)
        for m in (MultinomialNB(), LogisticRegression())
    ]


hasil = {}
print("   n    NB    RL  NB unggul")
for n in (30, 100, 300, 3000):
    hasil[n] = np.array([adu(n, s) for s in range(10)])
    nb, rl = hasil[n].T
    print(f"{n:4} {nb.mean():.3f} {rl.mean():.3f}", end="  ")
    print(f"{(nb > rl).sum()} dari 10")
# --8<-- [end:sedikit]

# --8<-- [start:yakin]
for kali in (1, 2, 5):
    kalimat = "barang murah " * kali
    p = model.predict_proba([kalimat])[0, 1]
    print(f"ditulis {kali} kali: positif {p:.3f}")
# --8<-- [end:yakin]

# --8<-- [start:gauss]
penguin = pd.read_csv("data/penguin/penguins.csv")
penguin = penguin.dropna(subset="flipper_length_mm")
sirip = penguin.groupby("species")["flipper_length_mm"]
mu, var = sirip.mean(), sirip.var(ddof=0)
prior = sirip.size() / len(penguin)

tinggi = np.exp(-((205 - mu) ** 2) / (2 * var))
tinggi = tinggi / np.sqrt(2 * np.pi * var)
sendiri = prior * tinggi / (prior * tinggi).sum()

gauss = GaussianNB().fit(
    penguin[["flipper_length_mm"]].to_numpy(),
    penguin["species"],
)
pustaka = gauss.predict_proba([[205]])[0]
print(*gauss.classes_)
print("sendiri     ", sendiri.to_numpy().round(3))
print("scikit-learn", pustaka.round(3))
# --8<-- [end:gauss]
