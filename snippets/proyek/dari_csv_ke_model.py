"""Satu proyek utuh: dari CSV sampai model yang siap dipakai."""

# --8<-- [start:impor]
import joblib
import numpy as np
import pandas as pd
import sklearn
from sklearn.compose import ColumnTransformer
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    RandomForestClassifier,
)
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.model_selection import (
    GridSearchCV,
    StratifiedKFold,
    cross_val_predict,
    cross_val_score,
    train_test_split,
)
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

# --8<-- [end:impor]
# --8<-- [start:biaya]
BIAYA_LOLOS = 3  # macet, tetapi tidak ditandai
BIAYA_TANDA = 1  # lancar, tetapi ditandai


def biaya(y: pd.Series, tanda: np.ndarray) -> float:
    """Biaya salah tebak per 100 pemohon."""
    lolos = np.sum((y == 1) & (tanda == 0))
    keliru = np.sum((y == 0) & (tanda == 1))
    total = BIAYA_LOLOS * lolos + BIAYA_TANDA * keliru
    return float(100 * total / len(y))


# --8<-- [end:biaya]
# --8<-- [start:baca]
mentah = pd.read_csv("data/kredit/credit_data.csv")
tabel = mentah.drop_duplicates().dropna(subset="Status")
print("baris:", len(mentah), "menjadi", len(tabel))

X = tabel.drop(columns="Status")
y = (tabel["Status"] == "bad").astype(int)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=42
)
print("latih:", len(y_latih), "uji:", len(y_uji))
print(f"porsi macet: {y_latih.mean():.2f}")
# --8<-- [end:baca]

# --8<-- [start:periksa]
angka = list(X.select_dtypes("number").columns)
kategori = [k for k in X.columns if k not in angka]
print(kategori)

ringkas = X_latih[angka].agg(["min", "max"]).T
ringkas["kosong"] = X_latih[angka].isna().sum()
ringkas.round(2)
# --8<-- [end:periksa]


# --8<-- [start:alur]
def buat_alur(model: object) -> Pipeline:
    jalur_angka = make_pipeline(
        SimpleImputer(strategy="median", add_indicator=True),
        StandardScaler(),
    )
    jalur_kategori = make_pipeline(
        SimpleImputer(strategy="constant", fill_value="kosong"),
        OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    olah = ColumnTransformer(
        [
            ("angka", jalur_angka, angka),
            ("kategori", jalur_kategori, kategori),
        ]
    )
    # --8<-- [start:nama-langkah]
    return Pipeline([("olah", olah), ("model", model)])
    # --8<-- [end:nama-langkah]


# --8<-- [end:alur]
# --8<-- [start:calon]
calon = {
    "baseline": DummyClassifier(),
    "logistik": LogisticRegression(max_iter=1000),
    "hutan": RandomForestClassifier(
        n_estimators=20, min_samples_leaf=10, random_state=42
    ),
    "boosting": HistGradientBoostingClassifier(
        max_iter=35, learning_rate=0.2, max_depth=3, random_state=42
    ),
}
lipatan = StratifiedKFold(5, shuffle=True, random_state=42)
auc = pd.DataFrame()
for nama, model in calon.items():
    auc[nama] = cross_val_score(
        buat_alur(model),
        X_latih,
        y_latih,
        cv=lipatan,
        scoring="roc_auc",
    )

selisih = auc.sub(auc["logistik"], axis=0)
banding = pd.DataFrame({"AUC": auc.mean()})
banding["selisih"] = selisih.mean()
banding["menang"] = (selisih > 0).sum()
banding.round(3)
# --8<-- [end:calon]

# --8<-- [start:setel]
kisi = [
    {
        "model": [calon["logistik"]],
        "model__C": [0.01, 1, 10],
    },
    {
        "model": [calon["boosting"]],
        "model__max_depth": [2, 3],
    },
]
cari = GridSearchCV(
    buat_alur(calon["logistik"]), kisi, cv=lipatan, scoring="roc_auc"
)
cari.fit(X_latih, y_latih)
terpilih = cari.best_estimator_

catatan = pd.DataFrame(cari.cv_results_)
judul = {
    "param_model__C": "C",
    "param_model__max_depth": "kedalaman",
    "mean_test_score": "AUC",
}
catatan[list(judul)].rename(columns=judul).round(3)
# --8<-- [end:setel]

# --8<-- [start:ambang]
ambang = BIAYA_TANDA / (BIAYA_TANDA + BIAYA_LOLOS)
p_val = cross_val_predict(
    terpilih, X_latih, y_latih, cv=lipatan, method="predict_proba"
)[:, 1]
for t in (0.5, ambang):
    print(f"ambang {t:.2f}: biaya {biaya(y_latih, p_val > t):.1f}")
# --8<-- [end:ambang]

# --8<-- [start:uji]
p_uji = terpilih.predict_proba(X_uji)[:, 1]
tanda = p_uji > ambang
auc_uji = roc_auc_score(y_uji, p_uji)
semua = np.ones(len(y_uji))
print(f"AUC uji            {auc_uji:.3f}")
print(f"biaya model        {biaya(y_uji, tanda):.1f}")
print(f"biaya tandai semua {biaya(y_uji, semua):.1f}")

konfusi = confusion_matrix(y_uji, tanda)
pd.DataFrame(konfusi, ["lancar", "macet"], ["lolos", "ditandai"])
# --8<-- [end:uji]

# --8<-- [start:simpan]
paket = {
    "model": terpilih,
    "ambang": ambang,
    "angka": angka,
    "pilihan": {
        k: sorted(X_latih[k].dropna().unique()) for k in kategori
    },
    "versi": sklearn.__version__,
}
joblib.dump(paket, "kredit.joblib")

# --8<-- [start:muat]
dimuat = joblib.load("kredit.joblib")
# --8<-- [end:muat]
p_ulang = dimuat["model"].predict_proba(X_uji)[:, 1]
print("prediksi sama:", np.allclose(p_uji, p_ulang))
# --8<-- [end:simpan]


# --8<-- [start:prediksi]
def prediksi(paket: dict, isian: dict) -> tuple[float, bool]:
    """Peluang macet, dan perlu tidaknya ditandai."""
    baris = {}
    for k in paket["model"].feature_names_in_:
        if k not in isian:
            raise ValueError(f"kolom {k} tidak ada")
        if pd.isna(isian[k]):
            baris[k] = np.nan
        elif k in paket["angka"]:
            if isinstance(isian[k], str):
                raise ValueError(f"{k} harus angka, bukan teks")
            baris[k] = float(isian[k])
        elif isian[k] in paket["pilihan"][k]:
            baris[k] = isian[k]
        else:
            raise ValueError(f"{k} tidak dikenal: {isian[k]}")
    masukan = pd.DataFrame([baris])
    p = float(paket["model"].predict_proba(masukan)[0, 1])
    return p, p > paket["ambang"]


# --8<-- [end:prediksi]
# --8<-- [start:pemohon]
pemohon = {
    "Seniority": 2,
    "Home": "rent",
    "Time": 48,
    "Age": 29,
    "Marital": "single",
    "Records": "no",
    "Job": "fixed",
    "Expenses": 45,
    "Income": None,  # tidak diisi
    "Assets": 0,
    "Debt": 0,
    "Amount": 900,
    "Price": 1200,
}
peluang, ditandai = prediksi(dimuat, pemohon)
print(f"peluang macet {peluang:.2f}")
print("tinjau ulang" if ditandai else "proses biasa")
# --8<-- [end:pemohon]

# --8<-- [start:salah-ketik]
try:
    prediksi(dimuat, pemohon | {"Job": "Fixed"})
except ValueError as pesan:
    print("Isian ditolak.", pesan)
# --8<-- [end:salah-ketik]
