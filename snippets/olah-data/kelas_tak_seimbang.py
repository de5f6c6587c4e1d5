"""Kelas tidak seimbang: ROC, bobot kelas, SMOTE, dan ambang."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    StratifiedKFold,
    cross_val_predict,
    train_test_split,
)
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

# --8<-- [end:impor]
# --8<-- [start:auc]
label = np.array([1, 0, 1, 0, 0, 1, 0, 0])
skor = np.array([9, 8, 6, 5, 4, 3, 2, 1])


def hitung_auc(y: np.ndarray, s: np.ndarray) -> float:
    # --8<-- [start:auc-pasangan]
    beda = s[y == 1].reshape(-1, 1) - s[y == 0]
    # --8<-- [end:auc-pasangan]
    menang = (beda > 0).mean()
    seri = (beda == 0).mean()
    return float(menang + seri / 2)


auc_kecil = metrics.roc_auc_score(label, skor)
print(f"sendiri      {hitung_auc(label, skor):.3f}")
print(f"scikit-learn {auc_kecil:.3f}")
# --8<-- [end:auc]

# --8<-- [start:data]
kredit = pd.read_csv("data/kredit/credit_data.csv")
kredit = kredit.drop_duplicates()
X = kredit.drop(columns="Status")
y = (kredit["Status"] == "bad").to_numpy(int)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, stratify=y, random_state=42
)
kategori = ["Home", "Marital", "Records", "Job"]
angka = [k for k in X.columns if k not in kategori]
jalur_angka = make_pipeline(
    SimpleImputer(strategy="median", add_indicator=True),
    StandardScaler(),
)
jalur_kategori = make_pipeline(
    SimpleImputer(strategy="constant", fill_value="kosong"),
    OneHotEncoder(handle_unknown="ignore", sparse_output=False),
)
olah = make_column_transformer(
    (jalur_angka, angka), (jalur_kategori, kategori)
)
# --8<-- [end:data]

# --8<-- [start:peluang]
pipa = make_pipeline(olah, LogisticRegression())
lipatan = StratifiedKFold(5, shuffle=True, random_state=42)
peluang = cross_val_predict(
    pipa, X_latih, y_latih, cv=lipatan, method="predict_proba"
)[:, 1]
auc = metrics.roc_auc_score(y_latih, peluang)
ap = metrics.average_precision_score(y_latih, peluang)
print(f"porsi macet {y_latih.mean():.2f}")
print(f"AUC {auc:.2f}, AP {ap:.2f}")
# --8<-- [end:peluang]


# --8<-- [start:smote]
def smote(
    langka: np.ndarray, banyak: int, seed: int, k: int = 5
) -> np.ndarray:
    """Sampel buatan di antara sampel kelas langka."""
    rng = np.random.default_rng(seed)
    # --8<-- [start:smote-tetangga]
    cari = NearestNeighbors(n_neighbors=k).fit(langka)
    tetangga = cari.kneighbors(return_distance=False)
    # --8<-- [end:smote-tetangga]
    # --8<-- [start:smote-undi]
    asal = rng.integers(len(langka), size=banyak)
    ke = rng.integers(k, size=banyak)
    tujuan = tetangga[asal, ke]
    # --8<-- [end:smote-undi]
    # --8<-- [start:smote-sisip]
    u = rng.uniform(size=(banyak, 1))
    arah = langka[tujuan] - langka[asal]
    return langka[asal] + u * arah
    # --8<-- [end:smote-sisip]


dua = np.array([[2, 4], [6, 12]])
print(smote(dua, 3, seed=42, k=1).round(1))
# --8<-- [end:smote]


# --8<-- [start:seimbangkan]
def seimbangkan(
    Z: np.ndarray, y: np.ndarray, cara: str, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Samakan jumlah kelas 1 (langka) dan kelas 0."""
    rng = np.random.default_rng(seed)
    nol, satu = Z[y == 0], Z[y == 1]
    kurang = len(nol) - len(satu)
    if cara == "kurangi":
        nol = rng.permutation(nol)[: len(satu)]
    elif cara == "gandakan":
        salinan = rng.choice(satu, kurang)
        satu = np.vstack([satu, salinan])
    elif cara == "SMOTE":
        buatan = smote(satu, kurang, seed)
        satu = np.vstack([satu, buatan])
    y_baru = np.array([0] * len(nol) + [1] * len(satu))
    return np.vstack([nol, satu]), y_baru


# --8<-- [end:seimbangkan]
# --8<-- [start:bocor]
def uji_acak(seed: int) -> tuple[float, float]:
    """AUC jika SMOTE mendahului dan mengikuti pembagian."""
    Z = np.random.default_rng(seed).normal(size=(400, 10))
    y = np.array([1] * 40 + [0] * 360)
    hasil = []
    for dahulu in (True, False):
        A, t = Z, y
        if dahulu:  # keliru!
            A, t = seimbangkan(A, t, "SMOTE", seed)
        A, B, t, t_uji = train_test_split(
            A, t, stratify=t, random_state=seed
        )
        if not dahulu:
            A, t = seimbangkan(A, t, "SMOTE", seed)
        knn = KNeighborsClassifier().fit(A, t)
        p = knn.predict_proba(B)[:, 1]
        hasil.append(hitung_auc(t_uji, p))
    return hasil[0], hasil[1]


acak = np.array([uji_acak(s) for s in range(15)])
print(f"SMOTE lalu bagi {acak[:, 0].mean():.2f}")
print(f"bagi lalu SMOTE {acak[:, 1].mean():.2f}")
# --8<-- [end:bocor]

# --8<-- [start:lipatan]
semua = ["biasa", "bobot", "kurangi", "gandakan", "SMOTE"]
taksiran = {cara: np.zeros(len(y_latih)) for cara in semua}
for i, (a, b) in enumerate(lipatan.split(X_latih, y_latih)):
    # --8<-- [start:lipatan-olah]
    Z_a = olah.fit_transform(X_latih.iloc[a])
    Z_b = olah.transform(X_latih.iloc[b])
    # --8<-- [end:lipatan-olah]
    for cara in semua:
        # --8<-- [start:lipatan-seimbang]
        Z, t = seimbangkan(Z_a, y_latih[a], cara, i)
        # --8<-- [end:lipatan-seimbang]
        bobot = "balanced" if cara == "bobot" else None
        m = LogisticRegression(class_weight=bobot).fit(Z, t)
        # --8<-- [start:lipatan-nilai]
        taksiran[cara][b] = m.predict_proba(Z_b)[:, 1]
        # --8<-- [end:lipatan-nilai]
# --8<-- [end:lipatan]


# --8<-- [start:tabel]
def nilai(p: np.ndarray, ambang: float) -> dict[str, float]:
    alarm = p > ambang
    return {
        "AUC": metrics.roc_auc_score(y_latih, p),
        "presisi": metrics.precision_score(y_latih, alarm),
        "recall": metrics.recall_score(y_latih, alarm),
    }


baris = {c: nilai(taksiran[c], 0.5) for c in semua}
baris["ambang"] = nilai(taksiran["biasa"], y_latih.mean())
tabel = pd.DataFrame(baris).T
tabel.round(2)
# --8<-- [end:tabel]

# --8<-- [start:laporan]
pipa.fit(X_latih, y_latih)
p_uji = pipa.predict_proba(X_uji)[:, 1]
tebakan = (p_uji > 0.25).astype(int)
laporan = metrics.classification_report(
    y_uji,
    tebakan,
    target_names=["lancar", "macet"],
    output_dict=True,
)
akurasi = laporan.pop("accuracy")
print(f"akurasi {akurasi:.2f}")
rapor = pd.DataFrame(laporan).T
rapor.columns = ["presisi", "recall", "F1", "n"]
rapor.round(2).astype({"n": int})
# --8<-- [end:laporan]
