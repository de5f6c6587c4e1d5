"""Nilai hilang dan kategori: dari tabel berlubang ke pipeline."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import StratifiedKFold, train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import (
    MinMaxScaler,
    OneHotEncoder,
    OrdinalEncoder,
    RobustScaler,
    StandardScaler,
)

# --8<-- [end:impor]
# --8<-- [start:data]
kredit = pd.read_csv("data/kredit/credit_data.csv")
kredit = kredit.drop_duplicates()
X = kredit.drop(columns="Status")
y = (kredit["Status"] == "bad").astype(int)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, stratify=y, random_state=42
)
lubang = X_latih.isna().sum()
lubang[lubang > 0].to_frame("kosong")
# --8<-- [end:data]

# --8<-- [start:buang]
bolong = X_latih.isna().any(axis=1)
asal = bolong.map({False: "lengkap", True: "berlubang"})
macet = y_latih.groupby(asal).agg(["size", "mean"])
macet.round(2)
# --8<-- [end:buang]

# --8<-- [start:isi]
latih = np.array([3, 4, np.nan, 5, 28])
uji = np.array([np.nan, 9])

# --8<-- [start:isi-belajar]
median = np.nanmedian(latih)
# --8<-- [end:isi-belajar]
kosong = np.isnan(uji)
# --8<-- [start:isi-pakai]
terisi = np.where(kosong, median, uji)
# --8<-- [end:isi-pakai]
sendiri = np.column_stack([terisi, kosong])
print(sendiri)
# --8<-- [end:isi]

# --8<-- [start:imputer]
pengisi = SimpleImputer(strategy="median", add_indicator=True)
pengisi.fit(latih.reshape(-1, 1))
pustaka = pengisi.transform(uji.reshape(-1, 1))
assert np.array_equal(sendiri, pustaka)
# --8<-- [end:imputer]

# --8<-- [start:one-hot]
rumah = np.array(["sewa", "milik", "dinas", "sewa"])
daftar = np.unique(rumah)
kode = (rumah.reshape(-1, 1) == daftar).astype(int)
pd.DataFrame(kode, index=rumah, columns=daftar)
# --8<-- [end:one-hot]

# --8<-- [start:penyandi]
penyandi = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
penyandi.fit(rumah.reshape(-1, 1))
hasil = penyandi.transform(rumah.reshape(-1, 1))
assert np.array_equal(kode, hasil)
print(penyandi.transform([["milik"], ["indekos"]]))
# --8<-- [end:penyandi]

# --8<-- [start:ordinal]
jenjang = ["sd", "smp", "sma", "sarjana"]
berurut = OrdinalEncoder(categories=[jenjang])
sekolah = [["sma"], ["sd"], ["sarjana"]]
print(berurut.fit_transform(sekolah).ravel())
# --8<-- [end:ordinal]

# --8<-- [start:skala]
gaji = np.array([[3], [4], [4], [5], [28]])
penskala = {
    "min-maks": MinMaxScaler(),
    "standar": StandardScaler(),
    "robust": RobustScaler(),
}
berskala = pd.DataFrame(index=gaji.ravel())
for nama, alat in penskala.items():
    berskala[nama] = alat.fit_transform(gaji).ravel()
berskala.round(2)
# --8<-- [end:skala]

# --8<-- [start:kolom]
kategori = ["Home", "Marital", "Records", "Job"]
angka = [k for k in X.columns if k not in kategori]
# --8<-- [end:kolom]


# --8<-- [start:pipa]
def buat_model() -> Pipeline:
    # --8<-- [start:pipa-angka]
    jalur_angka = make_pipeline(
        SimpleImputer(strategy="median", add_indicator=True),
        StandardScaler(),
    )
    # --8<-- [end:pipa-angka]
    # --8<-- [start:pipa-kategori]
    jalur_kategori = make_pipeline(
        SimpleImputer(strategy="constant", fill_value="kosong"),
        OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    # --8<-- [end:pipa-kategori]
    # --8<-- [start:pipa-gabung]
    olah = ColumnTransformer(
        [
            ("angka", jalur_angka, angka),
            ("kategori", jalur_kategori, kategori),
        ]
    )
    # --8<-- [end:pipa-gabung]
    return Pipeline([("olah", olah), ("model", LogisticRegression())])


# --8<-- [end:pipa]
# --8<-- [start:pakai]
model = buat_model().fit(X_latih, y_latih)
keluaran = model["olah"].get_feature_names_out()
print(X.shape[1], "kolom menjadi", len(keluaran))

pemohon = X_latih.head(1).copy()
pemohon["Income"] = np.nan
pemohon["Home"] = "indekos"
peluang_baru = model.predict_proba(pemohon)[0, 1]
print(f"peluang macet {peluang_baru:.2f}")
# --8<-- [end:pakai]

# --8<-- [start:ragam]
bernomor = OrdinalEncoder(
    handle_unknown="use_encoded_value", unknown_value=-1
)
ragam = {
    "utuh": buat_model(),
    "buang baris": buat_model(),
    "tanpa indikator": buat_model().set_params(
        olah__angka__simpleimputer__add_indicator=False
    ),
    "kategori bernomor": buat_model().set_params(
        olah__kategori__onehotencoder=bernomor
    ),
    "tanpa kategori": buat_model().set_params(olah__kategori="drop"),
}
# --8<-- [end:ragam]

# --8<-- [start:banding]
lipatan = StratifiedKFold(5, shuffle=True, random_state=42)
skor = pd.DataFrame(columns=list(ragam), dtype=float)
peluang = pd.DataFrame(0.0, X_latih.index, list(ragam))
for i, (a, b) in enumerate(lipatan.split(X_latih, y_latih)):
    X_val, y_val = X_latih.iloc[b], y_latih.iloc[b]
    for nama, m in ragam.items():
        X_a = X_latih.iloc[a]
        # --8<-- [start:banding-buang]
        if nama == "buang baris":
            X_a = X_a.dropna()
        # --8<-- [end:banding-buang]
        m.fit(X_a, y_latih.loc[X_a.index])
        p = m.predict_proba(X_val)[:, 1]
        peluang.loc[X_val.index, nama] = p
        skor.loc[i, nama] = balanced_accuracy_score(y_val, p > 0.5)

selisih = skor.sub(skor["utuh"], axis=0)
pd.DataFrame(
    {
        "skor": skor.mean(),
        "selisih": selisih.mean(),
        "kalah": (selisih < 0).sum(),
    }
).round(3)
# --8<-- [end:banding]
