"""Voting dan stacking: menggabungkan model yang berbeda jenis."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.datasets import load_breast_cancer, make_classification
from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    StackingClassifier,
    VotingClassifier,
)
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import (
    GridSearchCV,
    RepeatedStratifiedKFold,
    StratifiedKFold,
    train_test_split,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

# --8<-- [end:impor]


# --8<-- [start:data]
def bagi(X: np.ndarray, y: np.ndarray, seed: int) -> list:
    return train_test_split(
        X, y, train_size=400, stratify=y, random_state=seed
    )


def buat_data(seed: int) -> list:
    X, y = make_classification(
        n_samples=2400, n_informative=5, flip_y=0.05, random_state=seed
    )
    return bagi(X, y, seed)


X_latih, X_uji, y_latih, y_uji = buat_data(42)
# --8<-- [end:data]


# --8<-- [start:anggota]
def buat_anggota(seed: int, kedalaman: int | None = 4) -> dict:
    logistik = make_pipeline(StandardScaler(), LogisticRegression())
    knn = make_pipeline(StandardScaler(), KNeighborsClassifier(15))
    pohon = DecisionTreeClassifier(
        max_depth=kedalaman, random_state=seed
    )
    return {"logistik": logistik, "k-NN": knn, "pohon": pohon}


def tabel_peluang(
    daftar: dict, X: np.ndarray, y: np.ndarray, X_baru: np.ndarray
) -> np.ndarray:
    """Latih pada (X, y); satu kolom peluang X_baru per anggota."""
    kolom = []
    for model in daftar.values():
        terlatih = clone(model).fit(X, y)
        kolom.append(terlatih.predict_proba(X_baru)[:, 1])
    return np.column_stack(kolom)


anggota = buat_anggota(42)
P_uji = tabel_peluang(anggota, X_latih, y_latih, X_uji)
for m, nama in enumerate(anggota):
    print(f"{nama:8} {np.mean((P_uji[:, m] > 0.5) == y_uji):.3f}")
# --8<-- [end:anggota]

# --8<-- [start:voting]
suara = {
    "hard": (P_uji > 0.5).sum(axis=1) >= 2,
    "soft": P_uji.mean(axis=1) > 0.5,
}
cocok = {}
for cara, prediksi in suara.items():
    model = VotingClassifier(list(anggota.items()), voting=cara)
    model.fit(X_latih, y_latih)
    cocok[cara] = np.array_equal(prediksi, model.predict(X_uji))
    akurasi = np.mean(prediksi == y_uji)
    print(f"{cara} {akurasi:.3f}, sama: {cocok[cara]}")
# --8<-- [end:voting]


# --8<-- [start:stacking]
def luar_lipatan(
    daftar: dict, X: np.ndarray, y: np.ndarray
) -> np.ndarray:
    """Peluang tiap sampel dari model yang belum melihatnya."""
    # --8<-- [start:kosong]
    P = np.zeros((len(y), len(daftar)))
    # --8<-- [end:kosong]
    # --8<-- [start:isi]
    for latih, sisa in StratifiedKFold(5).split(X, y):
        P[sisa] = tabel_peluang(daftar, X[latih], y[latih], X[sisa])
    # --8<-- [end:isi]
    return P


# --8<-- [start:meta]
P_luar = luar_lipatan(anggota, X_latih, y_latih)
meta = LogisticRegression().fit(P_luar, y_latih)
# --8<-- [end:meta]
# --8<-- [start:prediksi]
P_uji = tabel_peluang(anggota, X_latih, y_latih, X_uji)
akurasi_stacking = meta.score(P_uji, y_uji)
# --8<-- [end:prediksi]

for nama, bobot in zip(anggota, meta.coef_[0]):
    print(f"bobot {nama:8} {bobot:5.2f}")
print(f"intersep       {meta.intercept_[0]:5.2f}")
print(f"akurasi uji     {akurasi_stacking:.3f}")
# --8<-- [end:stacking]

# --8<-- [start:pustaka]
model = StackingClassifier(
    list(anggota.items()), final_estimator=LogisticRegression(), cv=5
).fit(X_latih, y_latih)

sama = np.allclose(
    model.predict_proba(X_uji), meta.predict_proba(P_uji)
)
print("Sama dengan scikit-learn:", sama)
# --8<-- [end:pustaka]


# --8<-- [start:dua-cara]
def dua_cara(kedalaman: int | None, seed: int) -> tuple[dict, dict]:
    """Bobot dan akurasi uji stacking yang benar dan yang bocor."""
    X_latih, X_uji, y_latih, y_uji = buat_data(seed)
    daftar = buat_anggota(seed, kedalaman)
    tabel = {
        "out-of-fold": luar_lipatan(daftar, X_latih, y_latih),
        "bocor": tabel_peluang(daftar, X_latih, y_latih, X_latih),
    }
    P_uji = tabel_peluang(daftar, X_latih, y_latih, X_uji)
    bobot, skor = {}, {}
    for cara, P in tabel.items():
        meta = LogisticRegression().fit(P, y_latih)
        bobot[cara] = meta.coef_[0]
        skor[cara] = meta.score(P_uji, y_uji)
    return bobot, skor


per_kedalaman = {d: dua_cara(d, 42) for d in (1, 4, 6, None)}
# --8<-- [end:dua-cara]

# --8<-- [start:bocor]
rugi = np.zeros(4)
for s in range(4):
    _, skor = dua_cara(None, seed=s)
    rugi[s] = skor["out-of-fold"] - skor["bocor"]
print("out-of-fold dikurangi bocor:")
print(rugi.round(3))
# --8<-- [end:bocor]


# --8<-- [start:adu]
def adu(data: list, seed: int) -> dict:
    """Akurasi uji keempat cara pada satu pembagian data."""
    X_latih, X_uji, y_latih, y_uji = data
    daftar = buat_anggota(seed)
    P_luar = luar_lipatan(daftar, X_latih, y_latih)
    P_uji = tabel_peluang(daftar, X_latih, y_latih, X_uji)
    # --8<-- [start:pilih]
    skor_cv = [np.mean((p > 0.5) == y_latih) for p in P_luar.T]
    pilihan = np.argmax(skor_cv)
    # --8<-- [end:pilih]
    meta = LogisticRegression().fit(P_luar, y_latih)
    prediksi = {
        "tunggal": P_uji[:, pilihan] > 0.5,
        "hard": (P_uji > 0.5).sum(axis=1) >= 2,
        "soft": P_uji.mean(axis=1) > 0.5,
        "stacking": meta.predict(P_uji),
    }
    return {cara: np.mean(p == y_uji) for cara, p in prediksi.items()}


# --8<-- [end:adu]


# --8<-- [start:ulang]
def laporkan(skor: pd.DataFrame) -> None:
    print("          skor selisih menang kalah")
    for cara in skor.columns:
        selisih = skor[cara] - skor["tunggal"]
        print(
            f"{cara:8} {skor[cara].mean():.3f} {selisih.mean():+7.3f}"
            f" {np.sum(selisih > 0):6} {np.sum(selisih < 0):5}"
        )


skor_buatan = pd.DataFrame([adu(buat_data(s), s) for s in range(12)])
laporkan(skor_buatan)
# --8<-- [end:ulang]

# --8<-- [start:kanker]
X_kanker, y_kanker = load_breast_cancer(return_X_y=True)
skor_kanker = pd.DataFrame(
    [adu(bagi(X_kanker, y_kanker, s), s) for s in range(10)]
)
laporkan(skor_kanker)
# --8<-- [end:kanker]

# --8<-- [start:kredit]
kredit = pd.read_csv("data/kredit/credit_data.csv")
y_kredit = (kredit["Status"] == "bad").to_numpy()
fitur = pd.get_dummies(kredit.drop(columns="Status"))
X_setel, X_nilai, y_setel, y_nilai = train_test_split(
    fitur.to_numpy(dtype=float),
    y_kredit,
    train_size=1500,
    stratify=y_kredit,
    random_state=42,
)

alur = Pipeline(
    [
        ("isi", SimpleImputer(strategy="median", add_indicator=True)),
        ("log", FunctionTransformer(np.log1p)),
        ("skala", StandardScaler()),
        ("model", LogisticRegression()),
    ]
)
# --8<-- [end:kredit]

# --8<-- [start:setel]
svm = SVC(gamma=0.003)
pohon = DecisionTreeClassifier(random_state=42)
boosting = HistGradientBoostingClassifier(random_state=42)
calon = [
    ("logistik", LogisticRegression(), "C", [0.01, 0.1, 1]),
    ("SVM", svm, "C", [0.3, 3, 30]),
    ("k-NN", KNeighborsClassifier(), "n_neighbors", [15, 45, 135]),
    ("pohon", pohon, "min_samples_leaf", [10, 30, 90]),
    ("boosting", boosting, "max_depth", [1, 2, 3]),
]
terbaik, auc = {}, {}
for nama, model, setelan, pilihan in calon:
    cari = GridSearchCV(
        clone(alur).set_params(model=model),
        {"model__" + setelan: pilihan},
        scoring="roc_auc",
        cv=3,
    ).fit(X_setel, y_setel)
    terbaik[nama], auc[nama] = cari.best_estimator_, cari.best_score_
    print(f"{nama:8} AUC terbaik {auc[nama]:.3f}")
# --8<-- [end:setel]

# --8<-- [start:gabung]
duo = {nama: terbaik[nama] for nama in ("logistik", "boosting")}
sepuluh = RepeatedStratifiedKFold(
    n_splits=5, n_repeats=2, random_state=42
)
baris = []
for latih, uji in sepuluh.split(X_nilai, y_nilai):
    P = tabel_peluang(duo, X_nilai[latih], y_nilai[latih], X_nilai[uji])
    baris.append(
        {
            "tunggal": roc_auc_score(y_nilai[uji], P[:, 0]),
            "boosting": roc_auc_score(y_nilai[uji], P[:, 1]),
            "soft": roc_auc_score(y_nilai[uji], P.mean(axis=1)),
        }
    )

skor_kredit = pd.DataFrame(baris)
laporkan(skor_kredit)
# --8<-- [end:gabung]
